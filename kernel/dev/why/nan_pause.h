// Pausing the game in the frame, and at the line, where a NaN is born.
#ifndef KERNEL_DEV_WHY_NAN_PAUSE_H
#define KERNEL_DEV_WHY_NAN_PAUSE_H

#include "core/base/map.h"
#include "core/session.h"

/// All zero is off.
typedef struct nan_pause {
    bool on;
    map known; ///< "ID PATH" for each NaN that the last frame left
} nan_pause;

/// After a frame that has finished on that input. If it has made a NaN of a position or a field,
/// undoes the frame as a fault, and returns false.
bool nan_pause_check(nan_pause *pause, session *s, const device_event_array *input);

void nan_pause_free(nan_pause *pause);

#endif
