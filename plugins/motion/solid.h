// Solids: pieces of maps, upright boxes, and the shapes, which are all other colliders.
#ifndef MOTION_SOLID_H
#define MOTION_SOLID_H

#include <graft/graft.h>
#include <graft/tilemap.h>

typedef struct solid {
    const gr_map_solid *piece; ///< its `map` is the map or the object. For a shape, the box around
    const gr_hull *shape;      ///< null if the piece is all there is to it
} solid;

static inline bool has_collider(const gr_object *o) {
    return o->collider.size.x > 0 && o->collider.size.y > 0;
}

/// Upright boxes count as shapes too. Each call of the service sets it.
extern bool solids_are_rough;

/// Whether it has a collider that is not an upright box. False for null.
bool solid_is_shape(const gr_object *o);

/// The box around the object's collider, or its position if it has none. Writes the shape, which
/// has no points for anything else.
gr_map_solid solid_of(const gr_object *o, gr_hull *shape);

/// What a rider follows: the object's position, and how far turning has moved its collider.
gr_vec2 solid_anchor(const gr_object *o);

#endif
