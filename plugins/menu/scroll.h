// What scrolls: a menu as a whole, and boxes in it.
#ifndef MENU_SCROLL_H
#define MENU_SCROLL_H

#include "geometry.h"
#include "state.h"

typedef struct scroller {
    uint64_t key; ///< 0 if it is not one
    int axis;
    box window, track; ///< through which its contents show, and where its bar can be gripped
    float content, at;
} scroller;

/// Of a row, or with -1 of the menu.
scroller scroller_of(const Menu *m, int index);
bool scroller_overflows(const scroller *s);
box scroller_thumb(const Menu *m, const scroller *s);

/// How far a box has scrolled. It is remembered for as long as one menu follows another.
float scroll_get(const Menu *m, uint64_t key);
void scroll_set(const Menu *m, uint64_t key, float at);

/// Scrolls what is under the pointer, or else what is around the focus.
void scroll_by_wheel(Menu *m, gr_vec2 mouse, gr_vec2 wheel);

/// Scrolls a row, or with -1 the menu, by a few lines. Returns whether it had further to go.
bool scroll_by_key(Menu *m, int index, int axis, int by);

/// Likewise for the nearest around the focus that has, since text may lie beyond the last button.
bool scroll_around_focus(Menu *m, int axis, int by);

/// Whether a scroll bar lies there. That of a plain list only shows where it is.
bool scroll_bar_at(const Menu *m, gr_vec2 mouse);

/// As scroll_bar_at, and grips it for scroll_drag.
bool scroll_grab(const Menu *m, gr_vec2 mouse);
void scroll_drag(Menu *m, gr_vec2 mouse);

#endif
