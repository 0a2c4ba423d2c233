#include "downmix.h"

const char *downmix_wave_layout(int channels) {
    static const char *const layouts[CODEC_CHANNELS_MAX] = {
        "C", "LR", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-clr", "LRC-lrlr"};
    return layouts[channels - 1];
}

const char *downmix_ogg_layout(int channels) {
    static const char *const layouts[CODEC_CHANNELS_MAX] = {
        "C", "LR", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrc-", "LCRlrlr-"};
    return layouts[channels - 1];
}

static sample weight_of(char speaker) {
    const float half_power = 0.70710678f;
    switch (speaker) {
    case 'L': return (sample){1, 0};
    case 'R': return (sample){0, 1};
    case 'C': return (sample){half_power, half_power};
    case 'l': return (sample){half_power, 0};
    case 'r': return (sample){0, half_power};
    case 'c': return (sample){0.5f, 0.5f};
    default: return (sample){0, 0};
    }
}

void downmix_shares(const char *layout, sample shares[CODEC_CHANNELS_MAX]) {
    sample sum = {0, 0};
    for (int i = 0; layout[i]; i++) {
        shares[i] = weight_of(layout[i]);
        sum = (sample){sum.left + shares[i].left, sum.right + shares[i].right};
    }
    for (int i = 0; layout[i]; i++) {
        if (sum.left > 0) shares[i].left /= sum.left;
        if (sum.right > 0) shares[i].right /= sum.right;
    }
}
