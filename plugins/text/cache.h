// The layouts that were used lately, within a bound on their number and their memory.
#ifndef TEXT_CACHE_H
#define TEXT_CACHE_H

#include "layout.h"

/// The layout, painted at `em` unless that is 0. It is good until the next call.
const layout *cache_get(const char *text, const char *font_asset, float wrap, float em);

void cache_clear(void);

#endif
