// The time manager: the frame's number, the fixed step, and the groups' scales of time.
#ifndef KERNEL_CORE_MANAGERS_TIME_TIME_H
#define KERNEL_CORE_MANAGERS_TIME_TIME_H

#include <graft/object.h>

#include <math.h>
#include <stdint.h>

typedef struct time_manager {
    uint64_t frame; ///< state: the running frame, from 1; between frames, how many have finished
    double step;    ///< seconds
} time_manager;

/// Step 1 of the frame.
static inline void time_advance(time_manager *time) { time->frame++; }

/// A float such as 0.1f is slightly over its 6 frames, and gives 6.
static inline double time_to_frames(const time_manager *time, float seconds) {
    double frames = seconds > 0 ? seconds / time->step : 0, whole = round(frames);
    return fabs(frames - whole) <= frames * 1e-6 ? whole : frames;
}

typedef struct time_scales {
    float of[GR_GROUP_COUNT];
} time_scales;

static inline void time_reset_scales(time_scales *scales) {
    for (int i = 0; i < GR_GROUP_COUNT; i++) scales->of[i] = 1;
}

/// Fails for a scale that is out of range. One near 0 becomes 0, since plugins divide by the
/// others.
static inline bool time_set_scale(time_scales *scales, int index, float scale) {
    if (!(scale >= 0 && scale <= GR_TIME_SCALE_MAX)) return false;
    scales->of[index] = scale < 1e-3f ? 0 : scale;
    return true;
}

static inline bool time_is_scaled(const time_scales *scales) {
    for (int i = 0; i < GR_GROUP_COUNT; i++)
        if (scales->of[i] != 1) return true;
    return false;
}

#endif
