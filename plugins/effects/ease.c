// Easings, from arithmetic and gr_sin alone, so that they are the same on every machine.
#include "effects.h"

static float in(float t) { return t * t; }
static float in_cubic(float t) { return t * t * t; }
static float in_back(float t) { return t * t * (2.7f * t - 1.7f); }
static float in_elastic(float t) { return t * t * t * t * gr_cos((1 - t) * 6.5f * GR_PI); }

// A fall, and then three hops that are each half as long as the last.
static float out_bounce(float t) {
    float half = 4 / 11.0f, middle = 0;
    for (int hop = 0; hop < 3 && t > middle + half; hop++) {
        middle += half * 1.5f;
        half /= 2;
    }
    return 1 - 7.5625f * (half * half - (t - middle) * (t - middle));
}

static float out_of(float (*curve)(float), float t) { return 1 - curve(1 - t); }
static float both_of(float (*curve)(float), float t) {
    return t < 0.5f ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2;
}

float ease_at(int easing, float t) {
    if (!(t > 0)) return 0;
    if (t >= 1) return 1;
    switch (easing) {
    case GR_EASE_LINEAR: return t;
    case GR_EASE_IN: return in(t);
    case GR_EASE_OUT: return out_of(in, t);
    case GR_EASE_IN_OUT: return both_of(in, t);
    case GR_EASE_IN_CUBIC: return in_cubic(t);
    case GR_EASE_OUT_CUBIC: return out_of(in_cubic, t);
    case GR_EASE_IN_OUT_CUBIC: return both_of(in_cubic, t);
    case GR_EASE_IN_OUT_SINE: return (1 - gr_cos(t * GR_PI)) / 2;
    case GR_EASE_IN_BACK: return in_back(t);
    case GR_EASE_OUT_BACK: return out_of(in_back, t);
    case GR_EASE_OUT_ELASTIC: return out_of(in_elastic, t);
    case GR_EASE_OUT_BOUNCE: return out_bounce(t);
    default: gr_warn("no easing %d", easing); return t;
    }
}
