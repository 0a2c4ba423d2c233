// What the core asks of geometry. It keeps the shapes and the rules, and knows none of the maths.
#ifndef KERNEL_BACKENDS_GEOMETRY_GEOMETRY_H
#define KERNEL_BACKENDS_GEOMETRY_GEOMETRY_H

#include "core/world/shape.h"

/// Refuses a bad shape. Otherwise puts a polygon's points clockwise, and clears what is unused.
bool geometry_check(gr_shape *shape, problem *why);

/// What a shape that has been checked covers at a place, and the upright box around that.
void geometry_hull(const gr_shape *shape, const placement *in, gr_hull *made);
box geometry_bounds(const gr_shape *shape, const placement *in);

/// Whether two placed colliders overlap. If so, and `how` is not null, writes how `a` meets `b`.
bool geometry_overlaps(const world *w, const object *a, const object *b, gr_contact *how);

#endif
