// A source: a clip's samples in the order in which they are played, at the clip's own rate.
#ifndef AUDIO_SOURCE_H
#define AUDIO_SOURCE_H

#include "clip.h"

/// Where to start a source that repeats, to leave out what comes before its loop.
#define SOURCE_AT_LOOP (-1.0)

typedef struct source {
    const clip *clip;
    decoder *decoder; ///< for a long clip
    int64_t at;
    bool repeats;
} source;

/// Starts where a playable clip is after so many seconds of play. Returns false if it has ended by
/// then. It needs source_close either way, and is quick if the clip is short.
bool source_open(source *s, const clip *c, bool repeats, double seconds);

/// Gives `count` samples, or fewer at the end.
int source_read(source *s, sample *out, int count);

static inline int source_rate(const source *s) {
    return s->decoder ? s->decoder->rate : s->clip->rate;
}

void source_close(source *s);

#endif
