// Vectors, angles and random numbers, with results that do not depend on the C library. Angles are
// in radians, from +x towards +y: clockwise on the screen.
#ifndef GRAFT_MATH_H
#define GRAFT_MATH_H

#include "abi.h"

#if !defined(__GNUC__) && !defined(__clang__)
#include <math.h>
#endif

#define GR_PI 3.14159265358979323846f

/// Sine, cosine, and the angle of the point (x, y) from -pi to pi. Any time.
static inline float gr_sin(float angle);
static inline float gr_cos(float angle);
static inline float gr_atan2(float y, float x);

/// The square root, which IEEE 754 makes the same everywhere.
static inline float gr_sqrt(float x) {
#if defined(__GNUC__) || defined(__clang__)
    return __builtin_sqrtf(x);
#else
    return sqrtf(x);
#endif
}

/// `x` without its sign.
static inline float gr_abs(float x) { return x < 0 ? -x : x; }

/// The smaller, and the larger.
static inline float gr_min(float a, float b) { return a < b ? a : b; }
static inline float gr_max(float a, float b) { return a > b ? a : b; }

/// `x`, kept from `low` to `high`.
static inline float gr_clamp(float x, float low, float high) {
    return x < low ? low : x > high ? high : x;
}

/// `a` when `t` is 0, and `b` when it is 1.
static inline float gr_lerp(float a, float b, float t) { return a + (b - a) * t; }

/// `x`, moved towards `goal` by at most `step`.
static inline float gr_approach(float x, float goal, float step) {
    return gr_clamp(goal, x - step, x + step);
}

/// The vector (x, y).
static inline gr_vec2 gr_xy(float x, float y) {
    gr_vec2 v = {x, y};
    return v;
}

/// The sum, the difference, a multiple, the dot product and the length.
static inline gr_vec2 gr_add(gr_vec2 a, gr_vec2 b) { return gr_xy(a.x + b.x, a.y + b.y); }
static inline gr_vec2 gr_sub(gr_vec2 a, gr_vec2 b) { return gr_xy(a.x - b.x, a.y - b.y); }
static inline gr_vec2 gr_mul(gr_vec2 v, float by) { return gr_xy(v.x * by, v.y * by); }
static inline float gr_dot(gr_vec2 a, gr_vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float gr_length(gr_vec2 v) { return gr_sqrt(gr_dot(v, v)); }

/// The distance between two points.
static inline float gr_distance(gr_vec2 a, gr_vec2 b) { return gr_length(gr_sub(a, b)); }

#ifdef __cplusplus
extern "C++" {
static inline gr_vec2 operator+(gr_vec2 a, gr_vec2 b) { return gr_add(a, b); }
static inline gr_vec2 operator-(gr_vec2 a, gr_vec2 b) { return gr_sub(a, b); }
static inline gr_vec2 operator*(gr_vec2 v, float by) { return gr_mul(v, by); }
static inline gr_vec2 &operator+=(gr_vec2 &a, gr_vec2 b) { return a = a + b; }
static inline gr_vec2 &operator-=(gr_vec2 &a, gr_vec2 b) { return a = a - b; }
}
#endif

/// `v` at length 1. The zero vector stays zero.
static inline gr_vec2 gr_normalize(gr_vec2 v) {
    float length = gr_length(v);
    return length > 0 ? gr_xy(v.x / length, v.y / length) : v;
}

/// `v` turned by an angle.
static inline gr_vec2 gr_rotate(gr_vec2 v, float angle) {
    float c = gr_cos(angle), s = gr_sin(angle);
    return gr_xy(v.x * c - v.y * s, v.x * s + v.y * c);
}

/// 32 bits from the game's generator, which --seed seeds. It is game state, so drawing cannot use
/// it. C leaves the order of a call's arguments open: draw one number in each statement.
static inline uint32_t gr_random_bits(void);

/// Starts the generator anew, as --seed does: the same seed gives the same numbers on every system.
static inline void gr_seed_random(uint64_t seed);

/// A number from `low` to `high`. Only rounding can make it `high` itself.
static inline float gr_random(float low, float high) {
    return gr_lerp(low, high, (float)(gr_random_bits() >> 8) / 16777216.0f);
}

/// An integer from `low` to `high`, both included.
static inline int gr_random_int(int low, int high) {
    uint64_t count = high < low ? 1 : (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(gr_random_bits() * count >> 32));
}

#endif
