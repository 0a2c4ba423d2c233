// A naive model of shapes, by another method than the kernel's. Of two shapes it makes the set of
// all differences of their points, and measures from the origin to that.
#ifndef JUMBLE_MODEL_H
#define JUMBLE_MODEL_H

#include <graft/graft.h>

typedef struct spot {
    double x, y;
} spot;

/// All within `radius` of the convex outline through the points.
typedef struct figure {
    int count;
    double radius;
    spot at[GR_POLYGON_MAX * GR_POLYGON_MAX + 1];
} figure;

figure model_figure(gr_shape shape, gr_collider collider, gr_vec2 pos, float angle);
figure model_point(gr_vec2 at);

/// The moves that would make `a` meet `b`.
figure model_difference(const figure *a, const figure *b);

/// From the figure's edge to the point: negative inside.
double model_distance(const figure *f, spot to);

/// The least of that between the origin and `way`.
double model_least_distance(const figure *f, spot way);

/// How far the figure reaches along a direction.
double model_reach(const figure *f, spot direction);

#endif
