// The shapes of colliders. The kind is in the object's flags, and a polygon's points in a side
// table.
#ifndef KERNEL_CORE_WORLD_SHAPE_H
#define KERNEL_CORE_WORLD_SHAPE_H

#include "core/world/pose.h"

typedef struct polygon_row {
    gr_id id;
    gr_shape shape;
} polygon_row;

gr_shape shape_of(const world *w, const object *self);

/// For a shape that has been checked. Returns whether it is another than before.
bool shape_set(world *w, object *self, const gr_shape *shape);

placement shape_placement(gr_collider c, pose at);

/// The box around the object's collider now. Writes what its turn_row keeps of that.
box shape_place(const world *w, const object *self, placement *kept);

#endif
