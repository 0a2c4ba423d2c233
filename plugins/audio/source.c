#include "source.h"

#include <math.h>

static bool go_to(source *s, int64_t position) {
    s->at = position;
    return !s->decoder || decoder_seek(s->decoder, position);
}

static int64_t position_after(const clip *c, bool repeats, double seconds) {
    if (seconds == SOURCE_AT_LOOP) return c->loop.start;
    int64_t played = seconds > 0 ? (int64_t)fmin(seconds * c->rate + 0.5, 1e18) : 0;
    if (!repeats || played < c->loop.end) return played;
    return c->loop.start + (played - c->loop.start) % (c->loop.end - c->loop.start);
}

bool source_open(source *s, const clip *c, bool repeats, double seconds) {
    *s = (source){.clip = c, .repeats = repeats};
    int64_t position = position_after(c, repeats, seconds);
    if (position >= c->length && !repeats) return false;
    if (!c->levels && !(s->decoder = decoder_open(c->bytes, &(flaw){0}))) return false;
    return !position || go_to(s, position) || (repeats && go_to(s, 0));
}

static int read_up_to(source *s, int64_t end, sample *out, int count) {
    if (s->at >= end) return 0;
    if (count > end - s->at) count = (int)(end - s->at);
    if (s->decoder) return decoder_read(s->decoder, out, count);
    const int channels = s->clip->channels;
    const float *levels = s->clip->levels + s->at * channels;
    for (int i = 0; i < count; i++, levels += channels)
        out[i] = (sample){levels[0], levels[channels - 1]};
    return count;
}

int source_read(source *s, sample *out, int count) {
    const span loop = s->clip->loop;
    int64_t end = s->clip->length;
    if (s->repeats && loop.end < end) end = loop.end;
    if (s->repeats && s->decoder && s->decoder->loops_itself) end = INT64_MAX;
    int done = 0;
    while (done < count) {
        int got = read_up_to(s, end, out + done, count - done);
        // A damaged file may end anywhere, even before its loop.
        if (!got && !(s->repeats && s->at > loop.start && go_to(s, loop.start))) break;
        s->at += got;
        done += got;
    }
    return done;
}

void source_close(source *s) {
    decoder *old = s->decoder;
    s->decoder = NULL; // First, in case the watchdog jumps out of what follows.
    decoder_close(old);
}
