// Where a menu's parts lie on the screen.
#ifndef MENU_LAYOUT_H
#define MENU_LAYOUT_H

#include "state.h"

// In sizes of the text: the margin of the panel and of a row, and the room for a slider's number.
static const float PADDING = 0.7f, READOUT = 3;

typedef struct box {
    gr_vec2 centre, size;
} box;

static inline float box_left(box b) { return b.centre.x - b.size.x / 2; }
static inline float box_right(box b) { return b.centre.x + b.size.x / 2; }
static inline float box_top(box b) { return b.centre.y - b.size.y / 2; }
static inline bool box_holds(box b, gr_vec2 p) {
    return gr_abs(p.x - b.centre.x) <= b.size.x / 2 && gr_abs(p.y - b.centre.y) <= b.size.y / 2;
}

typedef struct layout {
    box panel, title;
    box window;    ///< through which the rows show
    float content; ///< their height
} layout;

/// Gives the rows their places, and the menu its width. With `reveal`, scrolls to the focus.
void layout_arrange(Menu *m, bool reveal);

layout layout_of(const Menu *m);
box layout_row(const Menu *m, const Row *row);

/// The part of a row that shows its value; of a slider, its track.
box layout_value(const Menu *m, const Row *row);

#endif
