#include "lookup.h"
#include "wave.h"

#include <math.h>
#include <stdlib.h>

enum { RATE_MAX = 768000, LONGEST_ADPCM_BLOCK = 8192 };

// Many writers of WAV are one past the end, so a late end is no flaw.
static span span_of(loop_points points, int64_t length, flaw *why) {
    span loop = {points.start, points.length ? points.start + points.length : points.end};
    if (!loop.end || loop.end > length) loop.end = length;
    if (loop.start >= 0 && loop.start < loop.end) return loop;
    flawed(why, "its loop from sample %.0f to %.0f is empty, so the whole file repeats",
           (double)loop.start, (double)loop.end);
    return (span){0, length};
}

static bool open_codec(decoder *d, loop_points *points, flaw *why) {
    if (codec_has(d, 0, "MThd"))
        return flawed(why, "it is MIDI, which holds no sound; render it to Ogg Vorbis");
    const format_kind kind = format_kind_of(codec_bytes(d));
    if (!(d->codec = lookup_codec(kind, why))) return false;
    const format_bytes untagged = format_after_tags(codec_bytes(d));
    // A bare MP3 keeps its tags, which hold its loop points.
    if (kind != FORMAT_MPEG || format_has(untagged, 0, "RIFF")) {
        d->bytes = untagged.at;
        d->size = untagged.size;
    }
    const int64_t unpadded = wave_narrow(d, points);
    flaw cause = {0};
    if (!d->codec->open(d, points, &cause))
        return flawed(why,
                      "it is not WAV, Ogg Vorbis, MP3 or another known format, or is damaged (%s)",
                      cause.text);
    if (d->rate < 1 || d->rate > RATE_MAX)
        return flawed(why, "its rate is %d Hz, and must be from 1 to %d", d->rate, RATE_MAX);
    // Some writers get that length wrong, so it is believed only within the last block.
    if (unpadded && unpadded < d->length && d->length - unpadded < LONGEST_ADPCM_BLOCK)
        d->length = unpadded;
    if (d->length <= 0) return flawed(why, "it holds no samples");
    if (cause.text[0]) flawed(why, "%s", cause.text);
    return true;
}

decoder *decoder_open(asset_bytes bytes, flaw *why) {
    decoder *d = malloc(sizeof *d);
    if (!d) return flawed(why, "there is no memory for it"), NULL;
    *d = (decoder){.bytes = (const unsigned char *)bytes.at, .size = (int64_t)bytes.size};
    loop_points points = {0};
    if (!open_codec(d, &points, why)) {
        decoder_close(d);
        return NULL;
    }
    d->loop = span_of(points, d->length, why);
    return d;
}

// A file of floats can hold anything, and one NaN would silence the whole mix.
static float tamed(float level) { return fabsf(level) <= 1e6f ? level : 0; }

int decoder_read(decoder *d, sample *out, int count) {
    int got = d->codec->read(d, out, count < CODEC_BLOCK ? count : CODEC_BLOCK);
    for (int i = 0; i < got; i++) out[i] = (sample){tamed(out[i].left), tamed(out[i].right)};
    return got > 0 ? got : 0;
}

bool decoder_seek(decoder *d, int64_t position) { return d->codec->seek(d, position); }

void decoder_close(decoder *d) {
    if (d && d->state) d->codec->close(d);
    free(d);
}
