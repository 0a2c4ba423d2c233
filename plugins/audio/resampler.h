// Playing a source at another speed, through a windowed sinc. At a speed of 1 it passes the
// samples on as they are, and the speed can leave that at any time without a seam.
#ifndef AUDIO_RESAMPLER_H
#define AUDIO_RESAMPLER_H

#include "source.h"

enum { RESAMPLER_ROOM = 1024 };

/// It starts with `has_started` false, and the rest may then be anything.
typedef struct resampler {
    bool has_started;
    uint64_t at, step; ///< the place in `window` and the speed, in units of 2^-32
    int filled;
    int end; ///< where in `window` the source has ended, or INT_MAX
    sample window[RESAMPLER_ROOM];
} resampler;

/// Must be called before the first read.
void resampler_prepare(void);

/// Gives `count` samples, or fewer at the end. `speed` is the source's samples for each of those,
/// and is reached by a glide over this call.
int resampler_read(resampler *r, source *from, double speed, sample *out, int count);

#endif
