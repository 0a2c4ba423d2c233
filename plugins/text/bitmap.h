// The pixels of one glyph.
#ifndef TEXT_BITMAP_H
#define TEXT_BITMAP_H

#include "font.h"

#include <graft/graft.h>

/// All zero is empty. Otherwise it has a transparent border of one pixel.
typedef struct bitmap {
    gr_color *pixels; ///< the caller frees them
    int width, height;
    int left, top; ///< from the glyph's origin, downwards
} bitmap;

typedef struct bitmap_style {
    int size;    ///< of the em, in quarters of a pixel
    int shift;   ///< to the right, in 64ths of a pixel
    bool hinted; ///< for the display's own pixels
} bitmap_style;

/// The glyph in white, or in its own colours.
bitmap bitmap_of_glyph(font *face, uint32_t glyph, bitmap_style style);

/// The shape of `inner` in white, grown by `radius` pixels. If `hollow`, what that hides is left
/// out.
bitmap bitmap_outline(const bitmap *inner, float radius, bool hollow);

#endif
