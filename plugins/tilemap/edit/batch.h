// Changes to a map's file, made all at once or not at all.
#ifndef TILEMAP_EDIT_BATCH_H
#define TILEMAP_EDIT_BATCH_H

#include "../placed.h"
#include "draft.h"

#include <graft/map_edit.h>

typedef struct batch {
    placed placed;
    const dialect *dialect;
    asset_bytes original;
    passage file; ///< it has a plain point for each new object, until batch_save
    char step[16];
    PILE(draft) drafts;
    int next_number;
    layer new_layer; ///< for new objects, if the map has none that suits; else its number is 0
    flaw why;
} batch;

/// Each returns false after noting the cause in `why`. Call batch_close in any case.
bool batch_open(batch *b, gr_id map);
/// Sets the properties that refer to an object to none. It must precede all changes.
bool batch_unlink(batch *b, gr_id deleted);
bool batch_change(batch *b, const gr_map_change *change);
bool batch_save(batch *b);
void batch_close(batch *b);

#endif
