// Hulls: the one form that every shape takes for geometry.
#ifndef KERNEL_BACKENDS_GEOMETRY_HULL_H
#define KERNEL_BACKENDS_GEOMETRY_HULL_H

#include "core/world/shape.h"

/// As gr_hull, in doubles, so that shapes which only touch are found to.
typedef struct hull {
    int count;
    double radius;
    struct hull_point {
        double x, y;
    } at[GR_POLYGON_MAX];
} hull;

/// Without a positive size, only a polygon has points.
void hull_of_shape(const gr_shape *shape, const placement *in, hull *made);

/// As it was last placed. It has no points if there is none.
void hull_of_collider(const world *w, const object *self, hull *made);

/// The upright box around a hull that has points.
box hull_bounds(const hull *h);

#endif
