// Sharing out a menu's room among its rows and boxes, much as CSS's flexbox does. Widths come
// first, since a text's height depends on its width.
#ifndef MENU_FLEX_H
#define MENU_FLEX_H

#include "geometry.h"
#include "state.h"

/// A row while its menu is being described. The arrays are by axis.
typedef struct node {
    Part part;
    uint64_t scope;  ///< the key of the nearest box with a name or an id: itself, or one around it
    int end;         ///< the row after all that are in it
    float fixed[2];  ///< the size that it asks for, or 0
    float offset[2]; ///< from its anchor
    float grow, gap;
    int columns;
    gr_anchor anchor, align;
    gr_vec2 frame;    ///< the size of an image that is to fit its room
    float natural[2]; ///< the size that it would like
    float least[2];   ///< to which it shrinks without harm
    float start[2];   ///< from its box's corner, before scrolling; or if anchored, the screen's
    float length[2];
} node;

/// Forgets all nodes but -1, which is the menu itself.
void flex_clear(void);
void flex_free(void);

/// The pointers are good until the next flex_add.
node *flex_add(int parent);
node *flex_node(int index);

/// Finds each node's natural and least size. For AXIS_Y, the widths must have been shared out.
void flex_measure(const Menu *m, int axis);

/// Finds each node's start and length, where the menu has `room` and the screen has `screen`.
void flex_share(const Menu *m, int axis, float room, float screen);

/// The axis along which a box's contents follow each other, and scroll.
static inline int flex_axis(const Part *part) { return part->flow == FLOW_ROW ? AXIS_X : AXIS_Y; }

static const float SCROLL_BAR = 0.6f; // in sizes of the text: its room beside what scrolls

#endif
