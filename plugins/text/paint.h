// Draws a layout as quads from the atlas.
#ifndef TEXT_PAINT_H
#define TEXT_PAINT_H

#include "layout.h"
#include "markup.h"

/// The style has its defaults, and its `fade` is in its colour. `scale` includes its `shrink`.
void paint_text(const layout *set, const gr_text *style, float scale, const marked_text *tags);

#endif
