// The atlas: the glyphs that were drawn lately, packed into a few textures.
#ifndef TEXT_ATLAS_H
#define TEXT_ATLAS_H

#include "bitmap.h"

typedef enum glyph_layer { LAYER_FILL, LAYER_OUTLINE, LAYER_HOLLOW_OUTLINE } glyph_layer;

/// One way of painting glyphs.
typedef struct glyph_style {
    uint16_t size;   ///< of the em, in quarters of a pixel
    uint16_t hinted; ///< whether it is for the display's own pixels
    uint16_t radius; ///< of an outline, in quarters of a pixel
    uint16_t layer;  ///< a glyph_layer
} glyph_style;

typedef struct atlas_glyph {
    gr_texture texture; ///< none if it has no ink
    uint16_t x, y, width, height;
    int16_t left, top; ///< from the glyph's origin, downwards
} atlas_glyph;

/// Call it before a picture's first glyph. It empties an atlas that is mostly of past glyphs.
void atlas_begin_picture(void);

/// The most pixels to the em at which further glyphs of this picture should be painted. It falls
/// once the picture has used a great many, which bounds the memory.
float atlas_size_limit(void);

/// The glyph, `shift` 64ths of a pixel to the right. Good until the next call. Its texels stay as
/// they are for the rest of the picture.
const atlas_glyph *atlas_get(font *face, uint32_t glyph, int shift, glyph_style style);

void atlas_clear(void);

#endif
