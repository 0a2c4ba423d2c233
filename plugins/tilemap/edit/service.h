// The service for tools. The contract is in include/graft/map_edit.h.
#ifndef TILEMAP_EDIT_SERVICE_H
#define TILEMAP_EDIT_SERVICE_H

/// Inside GR_PLUGIN. The engine for a browser is built without this folder.
void edit_provide(void);

#endif
