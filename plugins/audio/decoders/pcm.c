// A WAV of plain integers or floats. It gives the levels that libsndfile would, and spares most
// games on the web that library.
#include "codec.h"

#include <stdlib.h>
#include <string.h>

static bool pcm_open(decoder *d, loop_points *points, flaw *why) {
    (void)points;
    wave_format *format = d->state = malloc(sizeof *format);
    if (!format) return flawed(why, "no memory");
    *format = format_of_wave(format_chunk((format_bytes){d->head, d->head_size}, "fmt "));
    if (!format->block_size) return flawed(why, "its samples have no size");
    d->rate = (int)format->rate;
    d->length = d->size / format->block_size;
    return true;
}

static float level_at(const unsigned char *at, const wave_format *format) {
    switch (format->bits) {
    case 8: return (float)(at[0] - 128) * 0x1p-7f;
    case 16: return (float)(int16_t)format_u16(at) * 0x1p-15f;
    case 24: return (float)(int32_t)(format_u16(at) << 8 | (uint32_t)at[2] << 24) * 0x1p-31f;
    case 32: {
        if (format->encoding == WAVE_INTEGERS) return (float)(int32_t)format_u32(at) * 0x1p-31f;
        float level;
        memcpy(&level, at, sizeof level);
        return level;
    }
    default: {
        double level;
        memcpy(&level, at, sizeof level);
        return (float)level;
    }
    }
}

static int pcm_read(decoder *d, sample *out, int count) {
    const wave_format format = *(const wave_format *)d->state;
    const int64_t left = (d->size - d->cursor) / format.block_size;
    if (count > left) count = (int)left;
    const unsigned char *at = d->bytes + d->cursor;
    for (int i = 0; i < count; i++, at += format.block_size) {
        out[i].left = level_at(at, &format);
        out[i].right = format.channels == 1 ? out[i].left : level_at(at + format.bits / 8, &format);
    }
    d->cursor = at - d->bytes;
    return count;
}

static bool pcm_seek(decoder *d, int64_t position) {
    const wave_format *format = d->state;
    if (position > d->length) return false;
    d->cursor = position * format->block_size;
    return true;
}

static void pcm_close(decoder *d) { free(d->state); }

const codec codec_pcm = {pcm_open, pcm_read, pcm_seek, pcm_close};
