#include "wave.h"

#include <string.h>

enum { WAVE_MS_ADPCM = 2, WAVE_IMA_ADPCM = 0x11 };

static unsigned char *put_head(unsigned char *to, const char name[static 4], int64_t size) {
    for (int i = 0; i < 4; i++) {
        to[i] = (unsigned char)name[i];
        to[4 + i] = (unsigned char)(size >> 8 * i);
    }
    return to + 8;
}

// The first of a sampler's loops. Its end is its last sample.
static loop_points points_of(format_bytes sampler) {
    enum { COUNT = 28, START = 44, END = 48, SIZE = 52 };
    if (sampler.size < SIZE || !format_u32(sampler.at + COUNT)) return (loop_points){0};
    int64_t last = format_u32(sampler.at + END);
    return (loop_points){.start = format_u32(sampler.at + START), .end = last ? last + 1 : 0};
}

int64_t wave_narrow(decoder *d, loop_points *points) {
    enum { FRAMING = 28, FORMAT_MAX = sizeof d->head - FRAMING };
    const format_bytes file = codec_bytes(d), format = format_chunk(file, "fmt ");
    const format_bytes data = format_chunk(file, "data"), fact = format_chunk(file, "fact");
    if (format.size < 16 || !data.at) return 0;
    *points = points_of(format_chunk(file, "smpl"));
    d->bytes = data.at;
    d->size = data.size;
    const uint32_t encoding = format_of_wave(format).encoding;
    if (encoding == WAVE_MP3) return 0;

    const int64_t kept = format.size < FORMAT_MAX ? format.size & ~1 : FORMAT_MAX;
    d->head_size = FRAMING + kept;
    unsigned char *next = put_head(d->head, "RIFF", d->head_size - 8 + data.size);
    put_head(next, "WAVE", 0);
    next = put_head(next + 4, "fmt ", kept);
    memcpy(next, format.at, (size_t)kept);
    put_head(next + kept, "data", data.size);
    bool is_padded = encoding == WAVE_MS_ADPCM || encoding == WAVE_IMA_ADPCM;
    return is_padded && fact.size >= 4 ? format_u32(fact.at) : 0;
}
