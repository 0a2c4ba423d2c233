#include "core/base/angle.h"

#include <math.h>
#include <stdint.h>

static const double pi = 3.14159265358979323846;

// Taylor series, which within an eighth of a turn are far finer than a float.
static double small_sin(double x) {
    double s = x * x;
    return x * (1 + s * (-1.0 / 6 +
                         s * (1.0 / 120 +
                              s * (-1.0 / 5040 + s * (1.0 / 362880 + s * (-1.0 / 39916800))))));
}

static double small_cos(double x) {
    double s = x * x;
    return 1 + s * (-1.0 / 2 +
                    s * (1.0 / 24 +
                         s * (-1.0 / 720 +
                              s * (1.0 / 40320 + s * (-1.0 / 3628800 + s * (1.0 / 479001600))))));
}

static float turned_sin(double angle, int quarters) {
    if (fabs(angle) < 0.75) return (float)(quarters ? small_cos(angle) : small_sin(angle));
    if (!isfinite(angle)) return NAN;
    if (fabs(angle) > 1e9) angle = fmod(angle, 2 * pi);
    int64_t nearest = (int64_t)(angle * (2 / pi) + (angle < 0 ? -0.5 : 0.5));
    double rest = angle - (double)nearest * (pi / 2);
    uint64_t quadrant = (uint64_t)(nearest + quarters);
    double value = quadrant & 1 ? small_cos(rest) : small_sin(rest);
    return (float)(quadrant & 2 ? -value : value);
}

float angle_sin(float angle) { return turned_sin(angle, 0); }
float angle_cos(float angle) { return turned_sin(angle, 1); }

// For a slope from 0 to 1. Halving the angle twice brings it where the series is quick.
static double slope_angle(double t) {
    for (int i = 0; i < 2; i++) t /= 1 + sqrt(1 + t * t);
    double s = t * t;
    return 4 * t *
           (1 + s * (-1.0 / 3 +
                     s * (1.0 / 5 + s * (-1.0 / 7 + s * (1.0 / 9 + s * (-1.0 / 11 + s / 13))))));
}

float angle_of(float y, float x) {
    if (isnan(x) || isnan(y)) return NAN;
    double rise = fabsf(y), run = fabsf(x);
    double angle = rise == 0     ? 0
                   : rise == run ? pi / 4
                   : rise < run  ? slope_angle(rise / run)
                                 : pi / 2 - slope_angle(run / rise);
    return copysignf((float)(signbit(x) ? pi - angle : angle), y);
}
