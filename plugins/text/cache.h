// The layouts that were used lately, within a bound on their number and their memory.
#ifndef TEXT_CACHE_H
#define TEXT_CACHE_H

#include "layout.h"

/// As layout_make. The layout is good until the next call.
const layout *cache_get(const char *text, const char *const font_assets[FONT_NAMES], int64_t room);

void cache_clear(void);

#endif
