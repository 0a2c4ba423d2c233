// The numbers that physics takes. Past them, floats are too coarse or the solver's products
// overflow.
#ifndef PHYSICS_NUMBERS_H
#define PHYSICS_NUMBERS_H

#include <graft/math.h>

#include <math.h>

#define MOST_LENGTH 1e7f ///< also of a speed and an angle
#define MOST_MASS 1e15f
#define MOST_PUSH 1e24f

/// A NaN is within nothing.
static inline bool is_within(gr_vec2 v, float most) {
    return fabsf(v.x) <= most && fabsf(v.y) <= most;
}
static inline bool is_length(gr_vec2 v) { return is_within(v, MOST_LENGTH); }
static inline bool is_amount(float x, float most) { return x >= 0 && x <= most; }

/// Above 0 if `b` points clockwise of `a`.
static inline float cross(gr_vec2 a, gr_vec2 b) { return a.x * b.y - a.y * b.x; }

#endif
