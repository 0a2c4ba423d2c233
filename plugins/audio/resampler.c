#include "resampler.h"

#include <limits.h>
#include <math.h>
#include <string.h>

// Above a speed of 1 the filter is stretched, to take out what would alias. That costs time in
// proportion, so it has a limit.
enum { LOBES = 16, POINTS_A_LOBE = 256, STRETCH_MAX = 8, SPEED_MAX = 256 };
enum { REACH = LOBES * STRETCH_MAX + 1, POINTS = LOBES * POINTS_A_LOBE };

static const uint64_t ONE = UINT64_C(1) << 32;

// One half of the filter, with Blackman's window.
static struct { float weight, slope; } filter[POINTS];

static float weight_at(int point) {
    if (point % POINTS_A_LOBE == 0) return point == 0 ? 1 : 0;
    double x = 3.14159265358979323846 * point / POINTS_A_LOBE;
    return (float)(sin(x) / x * (0.42 + 0.5 * cos(x / LOBES) + 0.08 * cos(2 * x / LOBES)));
}

void resampler_prepare(void) {
    for (int i = POINTS; i--;) {
        filter[i].weight = weight_at(i);
        filter[i].slope = (i + 1 < POINTS ? filter[i + 1].weight : 0) - filter[i].weight;
    }
}

// Drops what is out of reach behind, and reads on. Silence follows the source's end.
static void refill(resampler *r, source *from) {
    int dropped = (int)(r->at >> 32) - REACH;
    if (dropped > r->filled) dropped = r->filled;
    r->filled -= dropped;
    memmove(r->window, r->window + dropped, (size_t)r->filled * sizeof *r->window);
    r->at -= (uint64_t)dropped << 32;
    if (r->end == INT_MAX) {
        r->filled += source_read(from, r->window + r->filled, RESAMPLER_ROOM - r->filled);
        if (r->filled < RESAMPLER_ROOM) r->end = r->filled;
    } else {
        r->end -= dropped;
    }
    memset(r->window + r->filled, 0, (size_t)(RESAMPLER_ROOM - r->filled) * sizeof *r->window);
    r->filled = RESAMPLER_ROOM;
}

typedef struct weighted_sum {
    float left, right, weight;
} weighted_sum;

// The samples on one side of the place. Distances are points of the filter, in units of 2^-16.
static weighted_sum sum_side(const sample *next, int direction, uint32_t distance,
                             uint32_t stride) {
    weighted_sum sum = {0};
    for (; distance < (uint32_t)POINTS << 16; distance += stride, next += direction) {
        float between = (float)(distance & 0xffff) * (1.0f / 65536);
        float weight = filter[distance >> 16].weight + filter[distance >> 16].slope * between;
        sum.left += next->left * weight;
        sum.right += next->right * weight;
        sum.weight += weight;
    }
    return sum;
}

static sample interpolate(const resampler *r) {
    const sample *before = r->window + (r->at >> 32);
    uint64_t fraction = r->at % ONE, stretch = r->step < ONE ? ONE : r->step;
    if (r->step == ONE && !fraction) return *before;
    if (stretch > STRETCH_MAX * ONE) stretch = STRETCH_MAX * ONE;
    uint32_t stride = (uint32_t)((ONE << 16) * POINTS_A_LOBE / stretch);
    uint32_t behind = (uint32_t)(fraction * stride >> 32);
    weighted_sum a = sum_side(before, -1, behind, stride);
    weighted_sum b = sum_side(before + 1, 1, stride - behind, stride);
    float weight = a.weight + b.weight;
    return (sample){(a.left + b.left) / weight, (a.right + b.right) / weight};
}

int resampler_read(resampler *r, source *from, double speed, sample *out, int count) {
    const uint64_t step = (uint64_t)ceil(fmin(speed, SPEED_MAX) * (double)ONE);
    if (!r->has_started) {
        r->has_started = true;
        r->at = REACH * ONE;
        r->step = step;
        r->filled = REACH;
        r->end = INT_MAX;
        memset(r->window, 0, REACH * sizeof *r->window);
    }
    const int64_t glide = ((int64_t)step - (int64_t)r->step) / count;
    for (int i = 0; i < count; i++) {
        if ((int)(r->at >> 32) + REACH >= r->filled) refill(r, from);
        if ((int)(r->at >> 32) >= r->end) return i;
        out[i] = interpolate(r);
        r->step += (uint64_t)glide;
        r->at += r->step;
    }
    r->step = step;
    return count;
}
