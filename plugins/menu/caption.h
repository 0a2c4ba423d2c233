// The room that a text takes, estimated without its font: a layout is state.
#ifndef MENU_CAPTION_H
#define MENU_CAPTION_H

#include "state.h"

static const float LINE = 1.25f; // in sizes of the text

/// The text of a row, however long.
const char *caption_text(const Menu *m, const Row *row, const Caption *caption);

/// Its width and height when it wraps at `wrap`. All three are in sizes of the text.
gr_vec2 caption_estimate(const char *text, bool markup, float wrap);

#endif
