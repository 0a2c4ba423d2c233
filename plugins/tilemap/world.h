// A world in a scene: an object like a map, which owns a map for each of its parts.
#ifndef TILEMAP_WORLD_H
#define TILEMAP_WORLD_H

#include "placed.h"

/// Brings its maps in line with its file, as spawn_sync does for a map's objects.
void world_sync(const placed *p);

/// The box around a map's cells in the world, or around all the maps of a world.
span world_bounds(const placed *p);

/// As gr_map_at.
gr_id world_map_at(gr_id id, gr_vec2 point);

#endif
