// Game objects whose changes a tool has written to their map, and which so need not be made anew.
#ifndef TILEMAP_KEPT_H
#define TILEMAP_KEPT_H

#include "placed.h"

/// The line of script by which the game object comes to stand for the map's.
flaw kept_line(const placed *p, const thing *t, gr_id id, bool is_new);

/// The command of that line: map-keep MAP NUMBER DIGEST OBJECT, and for a new one also X Y.
const char *kept_command(int count, const char *const *words);

/// After a rewind to between its creation and that line, the game object that the map's was made
/// from, which the map now owns. Otherwise null.
gr_id kept_take_back(const placed *p, const thing *t);

void kept_free(void);

#endif
