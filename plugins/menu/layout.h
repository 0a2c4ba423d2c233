// Where a menu's parts lie on the screen.
#ifndef MENU_LAYOUT_H
#define MENU_LAYOUT_H

#include "state.h"

static const float READOUT = 3; // in sizes of the text: the room for a slider's number

typedef struct layout {
    box panel;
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
