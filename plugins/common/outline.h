// The edge of a shape, as a polygon.
#ifndef COMMON_OUTLINE_H
#define COMMON_OUTLINE_H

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

#ifdef __cplusplus
}
#endif

#endif
