#include "wave.h"

#include <string.h>

enum { TAG_MS_ADPCM = 2, TAG_IMA_ADPCM = 0x11, TAG_MP3 = 0x55 };

typedef struct chunk {
    const unsigned char *at;
    int64_t size;
} chunk;

static bool is_named(const decoder *d, int64_t at) {
    for (int i = 0; i < 4; i++)
        if (at + i >= d->size || d->bytes[at + i] < ' ' || d->bytes[at + i] > '~') return false;
    return true;
}

// The file's own size is not believed: a program that writes to a pipe cannot go back to fill in
// sizes, and leaves them zero or huge.
static chunk find_chunk(const decoder *d, const char name[static 4]) {
    for (int64_t at = 12; at + 8 <= d->size;) {
        int64_t size = codec_u32(d->bytes + at + 4), left = d->size - at - 8;
        if (size > left || (!size && codec_has(d, at, "data") && !is_named(d, at + 8))) size = left;
        if (codec_has_(d, at, name, 4)) return (chunk){d->bytes + at + 8, size};
        at += 8 + size;
        // An odd size is padded, though some writers forget.
        bool lacks_pad = is_named(d, at) && at + 8 <= d->size &&
                         codec_u32(d->bytes + at + 4) <= d->size - at - 8;
        if (size % 2 && !lacks_pad) at++;
    }
    return (chunk){0};
}

static unsigned char *put_head(unsigned char *to, const char name[static 4], int64_t size) {
    for (int i = 0; i < 4; i++) {
        to[i] = (unsigned char)name[i];
        to[4 + i] = (unsigned char)(size >> 8 * i);
    }
    return to + 8;
}

// The first of a sampler's loops. Its end is its last sample.
static loop_points points_of(chunk sampler) {
    enum { COUNT = 28, START = 44, END = 48, SIZE = 52 };
    if (sampler.size < SIZE || !codec_u32(sampler.at + COUNT)) return (loop_points){0};
    int64_t last = codec_u32(sampler.at + END);
    return (loop_points){.start = codec_u32(sampler.at + START), .end = last ? last + 1 : 0};
}

wave wave_narrow(decoder *d, loop_points *points) {
    enum { FRAMING = 28, FORMAT_MAX = sizeof d->head - FRAMING };
    if (!codec_has(d, 0, "RIFF") || !codec_has(d, 8, "WAVE")) return (wave){0};
    const chunk format = find_chunk(d, "fmt "), data = find_chunk(d, "data");
    const chunk fact = find_chunk(d, "fact");
    if (format.size < 16 || !data.at) return (wave){0};
    *points = points_of(find_chunk(d, "smpl"));
    d->bytes = data.at;
    d->size = data.size;
    const int tag = format.at[0] | format.at[1] << 8;
    if (tag == TAG_MP3) return (wave){.is_mp3 = true};

    const int64_t kept = format.size < FORMAT_MAX ? format.size & ~1 : FORMAT_MAX;
    d->head_size = FRAMING + kept;
    unsigned char *next = put_head(d->head, "RIFF", d->head_size - 8 + data.size);
    put_head(next, "WAVE", 0);
    next = put_head(next + 4, "fmt ", kept);
    memcpy(next, format.at, (size_t)kept);
    put_head(next + kept, "data", data.size);
    bool is_padded = tag == TAG_MS_ADPCM || tag == TAG_IMA_ADPCM;
    return (wave){.length = is_padded && fact.size >= 4 ? codec_u32(fact.at) : 0};
}
