// Tracks: where colliders have come from, for gr_track_of. An object's `placed` tells most of it,
// so only those that have more to tell get an entry.
#ifndef KERNEL_CORE_MANAGERS_COLLISION_TRACK_H
#define KERNEL_CORE_MANAGERS_COLLISION_TRACK_H

#include "core/world/shape.h"

#include <graft/collision.h>

/// Index 0 is about the time since all colliders were last placed, and 1 about the frame before.
typedef struct track_entry {
    gr_id id;
    box from[2];
    gr_vec2 jump[2];
    uint32_t known;   ///< a bit for each `from` that holds
    uint32_t lasting; ///< 1 for an object without a collider, which has no `placed` to go by
} track_entry;

typedef struct track_table {
    const world *world;
    uint32_t groups;    ///< state: those whose moves are kept for a second frame
    side_table entries; ///< state
} track_table;

/// Call this before an object's `placed` is overwritten in mid-frame.
void track_keep(track_table *tracks, const object *self);

/// The object has just got where it is without passing the places between. `jump` is zero
/// unless by gr_teleport.
void track_break(track_table *tracks, const object *self, gr_vec2 jump);

/// Just before all colliders are placed.
void track_advance(track_table *tracks);

/// As gr_track_of. With `follow`, the object is followed from now on.
gr_track track_read(track_table *tracks, const object *self, bool follow);

#endif
