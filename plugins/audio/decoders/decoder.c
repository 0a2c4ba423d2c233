#include "wave.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RATE_MAX = 768000, LONGEST_ADPCM_BLOCK = 8192 };

int64_t codec_read_bytes(decoder *d, void *to, int64_t count) {
    int64_t done = 0;
    for (; done < count && d->cursor < d->head_size; done++)
        ((unsigned char *)to)[done] = d->head[d->cursor++];
    int64_t at = d->cursor - d->head_size;
    int64_t more = count - done < d->size - at ? count - done : d->size - at;
    if (more <= 0) return done;
    memcpy((char *)to + done, d->bytes + at, (size_t)more);
    d->cursor += more;
    return done + more;
}

int64_t codec_seek_bytes(decoder *d, int64_t offset, int whence) {
    int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? d->cursor : d->head_size + d->size;
    if (offset < -from || offset > INT64_MAX - from) return -1;
    return d->cursor = from + offset;
}

bool codec_has_(const decoder *d, int64_t offset, const char *mark, size_t size) {
    return offset + (int64_t)size <= d->size && memcmp(d->bytes + offset, mark, size) == 0;
}

// Taggers put these before files of any format, and some leave zeros after them.
static int64_t size_of_id3_tags(const decoder *d) {
    int64_t at = 0;
    while (codec_has(d, at, "ID3") && at + 10 <= d->size) {
        const unsigned char *head = d->bytes + at;
        at += (head[5] & 0x10 ? 20 : 10) + (head[6] << 21 | head[7] << 14 | head[8] << 7 | head[9]);
        while (codec_has(d, at, "\0")) at++;
    }
    return at;
}

// libsndfile could take Vorbis, FLAC and MP3 too, but not every kind, nor in each system's version,
// and it hides their tags.
static const codec *codec_by_mark(const decoder *d, int64_t at) {
    enum { FIRST_PACKET = 28 }; // of Ogg
    static const char others[][5] = {"RIFF", "RIFX", "RF64", "riff",
                                     "FORM", "caff", ".snd", "Crea"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (codec_has(d, at, others[i])) return &codec_sndfile;
    if (codec_has(d, at, "fLaC")) return &codec_flac;
    if (!codec_has(d, at, "OggS")) return NULL;
    if (codec_has(d, at + FIRST_PACKET, "OpusHead")) return &codec_sndfile;
    return codec_has(d, at + FIRST_PACKET, "\177FLAC") ? &codec_flac : &codec_vorbis;
}

// Modules have too many marks to list, and some have none.
static const codec *choose_codec(decoder *d) {
    const int64_t tags = size_of_id3_tags(d);
    const codec *marked = codec_by_mark(d, tags);
    if (marked) {
        d->bytes += tags;
        d->size -= tags;
        return marked;
    }
    bool has_sync = d->size > 1 && d->bytes[0] == 0xff && d->bytes[1] >= 0xe0;
    return tags || has_sync ? &codec_mpeg : &codec_tracker;
}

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
    d->codec = choose_codec(d);
    const wave inside = wave_narrow(d, points);
    if (inside.is_mp3) d->codec = &codec_mpeg;
    flaw cause = {0};
    if (!d->codec->open(d, points, &cause))
        return flawed(why,
                      "it is not WAV, Ogg Vorbis, MP3 or another known format, or is damaged (%s)",
                      cause.text);
    if (d->rate < 1 || d->rate > RATE_MAX)
        return flawed(why, "its rate is %d Hz, and must be from 1 to %d", d->rate, RATE_MAX);
    // Some writers get that length wrong, so it is believed only within the last block.
    if (inside.length && inside.length < d->length &&
        d->length - inside.length < LONGEST_ADPCM_BLOCK)
        d->length = inside.length;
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
