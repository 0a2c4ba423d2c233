// Rounding to whole pixels, which the letterbox and all that is painted inside it must agree on.
#ifndef KERNEL_BACKENDS_WINDOW_PIXEL_H
#define KERNEL_BACKENDS_WINDOW_PIXEL_H

#include "core/platform.h"

#define FARTHEST_PIXEL 65536.0f

/// The first pixel whose middle lies past an edge, up to the farthest.
static inline int pixel_round(float edge) {
    const float far = FARTHEST_PIXEL;
    return (int)((edge < -far  ? -far
                  : edge > far ? far
                               : edge) +
                 (far + 1 - PIXEL_MIDDLE)) -
           (int)far;
}

#endif
