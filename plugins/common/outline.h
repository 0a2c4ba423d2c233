// The edge of a shape, as a polygon, and the box around it.
#ifndef COMMON_OUTLINE_H
#define COMMON_OUTLINE_H

#include <graft/math.h>
#include <graft/shape.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { OUTLINE_MAX = 72 };

/// Convex, and clockwise on the screen. The last point leads back to the first.
typedef struct outline {
    int count;
    gr_vec2 points[OUTLINE_MAX];
} outline;

/// Its points lie on the hull's edge. Its sides cut a curve by at most `tolerance`, as far as 64
/// sides to a full circle allow, and a circle has at least 8. A hull without a radius gives its own
/// points. The result is the same on every system.
outline outline_of(const gr_hull *hull, float tolerance);

/// Writes the corners of the upright box around a hull that has points.
static inline void outline_bounds(const gr_hull *hull, gr_vec2 *min, gr_vec2 *max) {
    gr_vec2 low = hull->points[0], high = low;
    for (const gr_vec2 *p = hull->points + 1; p < hull->points + hull->count; p++) {
        low = gr_xy(gr_min(low.x, p->x), gr_min(low.y, p->y));
        high = gr_xy(gr_max(high.x, p->x), gr_max(high.y, p->y));
    }
    *min = gr_sub(low, gr_xy(hull->radius, hull->radius));
    *max = gr_add(high, gr_xy(hull->radius, hull->radius));
}

#ifdef __cplusplus
}
#endif

#endif
