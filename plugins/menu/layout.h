// Where a menu's parts lie on the screen.
#ifndef MENU_LAYOUT_H
#define MENU_LAYOUT_H

#include "geometry.h"
#include "state.h"

static const float READOUT = 3; // in sizes of the text: the room for a slider's number

typedef struct layout {
    box panel;
    box window;    ///< through which the rows show
    float content; ///< their height
} layout;

/// The screen, or for a personal menu its player's part of that.
box layout_area(const Menu *m);

/// Gives the menu that is being described, and its rows, their places. With `reveal`, scrolls to
/// the focus.
void layout_arrange(Menu *m, bool reveal);

layout layout_of(const Menu *m);
box layout_row(const Menu *m, int index);

/// Outside this, a row has scrolled out of sight.
box layout_clip(const Menu *m, int index);

/// The part of a row that shows its value; of a slider, its track.
box layout_value(const Menu *m, int index);

/// Through which the contents of a box that scrolls show.
box layout_window(const Menu *m, const Part *part);

#endif
