// What the player does to a menu in one frame.
#ifndef MENU_STEER_H
#define MENU_STEER_H

#include "state.h"

/// All but `back` and `moved` is meant for the row that has the focus.
typedef struct turn {
    bool back;
    bool moved; ///< the focus has, by a key
    bool chosen;
    int nudge;  ///< -1 or 1
    bool drags; ///< a slider, to `fill`
    float fill;
    bool typed;          ///< the entry's text has been accepted
    const char *control; ///< that a binding was waiting for
} turn;

/// Moves the focus over the rows of the frame before.
turn steer_menu(Menu *m, int player);

/// Notes where the pointers are, so that the next frame can tell which have moved.
void steer_note_mice(Menu *m);

#endif
