// Decoding a file of sound that lies in memory. A decoder calls no kernel, so it works on any one
// thread at a time.
#ifndef AUDIO_DECODER_H
#define AUDIO_DECODER_H

#include "../../common/asset.h"

#include <stdint.h>

/// One moment of sound, in which 1 is full scale. Every length and position counts these.
typedef struct sample {
    float left, right;
} sample;

/// From `start` up to just before `end`.
typedef struct span {
    int64_t start, end;
} span;

typedef struct decoder {
    int rate;          ///< samples a second. In files that were joined, reading can change it
    int64_t length;    ///< as the file gives it; a damaged one ends earlier
    span loop;         ///< what repeats: by the file's loop points, or else all of it
    bool loops_itself; ///< it never ends, and needs no seek to repeat

    // The rest is for the codecs.
    const struct codec *codec;
    void *state;
    const unsigned char *bytes;
    int64_t size;
    unsigned char head[256]; ///< is read before the bytes
    int64_t head_size, cursor;
} decoder;

/// The bytes must outlast the decoder. Gives null and the cause, or a decoder and perhaps a flaw
/// that it can play in spite of.
decoder *decoder_open(asset_bytes bytes, flaw *why);

/// Gives some of the next `count` samples, and says how many: 0 only at the end.
int decoder_read(decoder *d, sample *out, int count);

bool decoder_seek(decoder *d, int64_t position);

/// Null is harmless.
void decoder_close(decoder *d);

#endif
