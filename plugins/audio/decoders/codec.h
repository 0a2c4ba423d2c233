// What stands behind a decoder: a library for each family of formats, and what they share.
#ifndef AUDIO_CODEC_H
#define AUDIO_CODEC_H

#include "decoder.h"
#include "format.h"

enum {
    CODEC_BLOCK = 256, ///< the most samples that one read asks for
    CODEC_CHANNELS_MAX = 8
};

/// The loop points that a file gives, in samples. All zero is none.
typedef struct loop_points {
    int64_t start, end, length;
} loop_points;

typedef struct codec {
    /// Sets `rate`, `length` and `state`. Whatever it returns, `close` follows if there is a state.
    bool (*open)(decoder *d, loop_points *points, flaw *why);
    int (*read)(decoder *d, sample *out, int count);
    bool (*seek)(decoder *d, int64_t position);
    void (*close)(decoder *d);
} codec;

extern const codec codec_flac, codec_mpeg, codec_pcm, codec_sndfile, codec_tracker, codec_vorbis;

/// The decoder's head and bytes as one file. A seek gives the new place, or -1.
int64_t codec_read_bytes(decoder *d, void *to, int64_t count);
int64_t codec_seek_bytes(decoder *d, int64_t offset, int whence);

static inline format_bytes codec_bytes(const decoder *d) {
    return (format_bytes){d->bytes, d->size};
}

/// Whether these bytes stand at that offset.
#define codec_has(d, offset, mark) format_has(codec_bytes(d), offset, mark)

#endif
