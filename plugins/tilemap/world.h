// A world in a scene: an object like a map, which owns a map for each of its parts.
#ifndef TILEMAP_WORLD_H
#define TILEMAP_WORLD_H

#include "placed.h"

/// Brings its maps in line with its file, as spawn_sync does for a map's objects. One that
/// has moved is recreated, unless `shifts`: then it goes there with what it owns within its bounds.
void world_sync(const placed *p, bool shifts);

/// Teleports an object, and all that it owns.
void world_shift(gr_id id, gr_vec2 by);

/// The box around a map's cells in the world, or around all the maps of a world.
span world_bounds(const placed *p);

/// As gr_map_at.
gr_id world_map_at(gr_id id, gr_vec2 point);

#endif
