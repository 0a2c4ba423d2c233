// From a file's channels to two. A layout has a letter for each channel: L, R and C in front, l, r
// and c at the sides or behind, and - for one that is left out, as the subwoofer's is.
#ifndef AUDIO_DOWNMIX_H
#define AUDIO_DOWNMIX_H

#include "codec.h"

/// The usual layouts of 1 to CODEC_CHANNELS_MAX channels, in WAV and FLAC, and in Vorbis and Opus.
const char *downmix_wave_layout(int channels);
const char *downmix_ogg_layout(int channels);

/// Fills in each channel's share of the two sides. The shares of a side add up to 1, so nothing
/// clips that did not before.
void downmix_shares(const char *layout, sample shares[CODEC_CHANNELS_MAX]);

/// Adds one channel's `count` levels, which lie `stride` apart.
static inline void downmix_add(sample *out, int count, const float *levels, size_t stride,
                               sample share) {
    for (int i = 0; i < count; i++, levels += stride) {
        out[i].left += *levels * share.left;
        out[i].right += *levels * share.right;
    }
}

#endif
