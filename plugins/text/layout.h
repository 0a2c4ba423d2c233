// Layouts: text broken into lines, each line into runs of one font and direction, and each run
// shaped into glyphs. A layout is the same at every size.
#ifndef TEXT_LAYOUT_H
#define TEXT_LAYOUT_H

#include "font.h"

#define LINE_HEIGHT 1.25f

/// The room of a line that never wraps.
#define ROOM_ENDLESS (INT64_MAX - 1)

typedef struct glyph {
    uint32_t id;
    int x, y;           ///< from its run's origin, in 64ths of the ruler's pixels; y is upwards
    uint16_t character; ///< the first that it stands for
    uint16_t parts;     ///< how many, if it is a ligature such as "fi" that can be cut between them
} glyph;

typedef struct run {
    font *face;
    int first, count; ///< of the layout's glyphs
    int line;
    float x, line_width; ///< in ems
    float overhang;      ///< from `x` to the origin, in ems: how far its ink reaches to the left
} run;

/// All zero is empty.
typedef struct layout {
    glyph *glyphs;
    run *runs;
    uint16_t *offsets; ///< the byte of the text at which each character starts
    int glyph_count, run_count, line_count, character_count;
    float width, baseline;         ///< in ems; the latter from the top of a line
    int64_t least_room, most_room; ///< any room from the one to the other gives this layout
    size_t bytes;                  ///< that it holds
} layout;

/// The room of a line that wraps at so many ems, or with 0 never, in the ruler's pixels.
int64_t layout_room(float wrap);

/// Without a font or memory, the layout is empty.
layout layout_make(const char *text, const char *const font_assets[FONT_NAMES], int64_t room);

void layout_free(layout *set);

#endif
