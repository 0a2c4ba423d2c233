// Making game objects of a map's objects.
#ifndef TILEMAP_SPAWN_H
#define TILEMAP_SPAWN_H

#include "placed.h"

/// Brings the objects in line with the map's file: creates those that are new in it, deletes those
/// that it has lost, and does both for those that it has changed. The rest are left as they are.
void spawn_sync(const placed *p);

/// The game object that was made of the object with that ID, or null.
gr_id spawn_id_of(const placed *p, int64_t number);

/// The map's object that a game object was made of, or null.
const thing *spawn_source_of(gr_id id, placed *in);

#endif
