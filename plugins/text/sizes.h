// Tells text at rest from text whose size is changing. Painting glyphs anew for every picture is
// slow and makes them shiver, so changing text is scaled from a few sizes, which nobody sees.
//
// A text has no identity, and so the sizes themselves are followed: one that lasts is at rest. All
// count as at rest until new ones come in numbers or keep coming, and always in a screenshot or
// offscreen.
#ifndef TEXT_SIZES_H
#define TEXT_SIZES_H

#include <stdbool.h>

/// A frame is busy once so many glyphs have been drawn at new sizes.
enum { SIZES_BUSY = 64 };

/// Call it before a picture's first text.
void sizes_begin_picture(void);

/// Notes that glyphs are drawn at exactly so many pixels to the em, and tells if they are at rest.
bool sizes_at_rest(float pixels, int glyph_count);

#endif
