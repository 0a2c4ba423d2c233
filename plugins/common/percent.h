// Settings that are parts of a whole. They are kept in hundredths, which every C library reads and
// writes alike.
#ifndef COMMON_PERCENT_H
#define COMMON_PERCENT_H

#include <graft/graft.h>

#include <stdio.h>
#include <stdlib.h>

/// `text` is a setting's, or null.
static inline float percent_read(const char *text, float otherwise, float most) {
    return text ? gr_clamp((float)strtoll(text, NULL, 10) / 100, 0, most) : otherwise;
}

static inline void percent_set(int player, const char *key, float part, float most) {
    char text[16];
    snprintf(text, sizeof text, "%d", part > 0 ? (int)(gr_clamp(part, 0, most) * 100 + 0.5f) : 0);
    gr_set_player_setting(player, key, text);
}

#endif
