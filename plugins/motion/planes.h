// A solid as a box sees it. The solid is grown by the box, which leaves a point and a few planes.
// All is in doubles, so that only the last rounding to a float has an error.
#ifndef MOTION_PLANES_H
#define MOTION_PLANES_H

#include "solid.h"

enum { PLANES_MAX = GR_POLYGON_MAX + 4 };

/// A surface is a floor or a ceiling up to 60 degrees, and a wall from there.
static const double FLAT_ENOUGH = 0.5;

/// A slide along a slope is parallel to it but for this much rounding.
static const double PARALLEL = 1e-9;

typedef struct point {
    double x, y;
} point;

static inline double dot(point a, point b) { return a.x * b.x + a.y * b.y; }
static inline point plus(point a, point b, double times) {
    return (point){a.x + b.x * times, a.y + b.y * times};
}

static inline bool is_floor(point normal) { return normal.y <= -FLAT_ENOUGH; }
static inline bool is_ceiling(point normal) { return normal.y >= FLAT_ENOUGH; }

typedef struct mover {
    point centre, half;
    double skin; ///< an overlap of no more than this is a touch, and rounding makes no more
} mover;

typedef struct plane {
    point normal;
    double gap; ///< from it out to the mover
} plane;

typedef struct planes {
    int count;
    plane at[PLANES_MAX];
} planes;

/// Where two meet, the earlier counts: a slope before the flat, and a floor before a wall. Of all
/// the planes around a curve, it gives the one that would face the mover at `seen_from`.
void planes_find(const mover *m, solid s, point seen_from, planes *found);

/// The one with the widest gap.
const plane *planes_nearest(const planes *all);

/// Writes where the mover's centre is when it comes to a round solid, or returns false if it never
/// does. For any other solid, that is where it starts.
bool planes_approach(const mover *m, point way, solid s, point *reached);

#endif
