// Layouts: text broken into lines, and each line into pieces of one font.
#ifndef TEXT_LAYOUT_H
#define TEXT_LAYOUT_H

#include "font.h"

#include <graft/graft.h>

#define LINE_HEIGHT 1.25f

typedef struct piece {
    font *face;
    int first, count; ///< of the layout's characters
    int line;
    float x, width, line_width; ///< in ems
    gr_texture texture;         ///< none until it is painted
    gr_vec2 texels;
    int baseline; ///< a row of the texture
} piece;

/// All zero is empty.
typedef struct layout {
    int32_t *characters;
    piece *pieces;
    int piece_count, line_count;
    float width, baseline; ///< in ems; the latter from the top of a line
    float em;              ///< in texels, once it is painted
    size_t bytes;          ///< that it holds, with its textures
} layout;

/// `wrap` is in ems, or 0. Without a font or memory, the layout is empty.
layout layout_make(const char *text, const char *font_asset, float wrap);

/// Makes the textures, at `em` texels to the em, or at fewer if they would be huge.
void layout_paint(layout *set, float em);

void layout_free(layout *set);

#endif
