// Axes, anchors and boxes, so that one piece of code serves rows and columns.
#ifndef MENU_GEOMETRY_H
#define MENU_GEOMETRY_H

#include "../common/look.h"

enum { AXIS_X, AXIS_Y };

static inline float along(gr_vec2 v, int axis) { return axis == AXIS_X ? v.x : v.y; }

/// The vector that has `main` along that axis, and `across` along the other.
static inline gr_vec2 oriented(int axis, float main, float across) {
    return axis == AXIS_X ? gr_xy(main, across) : gr_xy(across, main);
}

static inline float box_start(box b, int axis) {
    return along(b.centre, axis) - along(b.size, axis) / 2;
}
static inline float box_end(box b, int axis) {
    return along(b.centre, axis) + along(b.size, axis) / 2;
}

static inline box box_between(gr_vec2 from, gr_vec2 to) {
    return (box){gr_mul(gr_add(from, to), 0.5f),
                 {fmaxf(to.x - from.x, 0), fmaxf(to.y - from.y, 0)}};
}

/// What lies in both. It has a side of 0 if nothing does.
static inline box box_meet(box a, box b) {
    return box_between(
        gr_xy(fmaxf(box_left(a), box_left(b)), fmaxf(box_top(a), box_top(b))),
        gr_xy(fminf(box_right(a), box_right(b)), fminf(box_end(a, AXIS_Y), box_end(b, AXIS_Y))));
}

static inline box box_inset(box b, float by) {
    return (box){b.centre, {fmaxf(b.size.x - 2 * by, 0), fmaxf(b.size.y - 2 * by, 0)}};
}

/// None, with a warning, for a number that is no anchor.
static inline gr_anchor anchor_take(gr_anchor given) {
    if ((unsigned)given <= GR_ANCHOR_BOTTOM_RIGHT) return given;
    gr_warn("%d is no gr_anchor", (int)given);
    return GR_ANCHOR_NONE;
}

/// 0 at the start of the axis, 1 in its middle, and 2 at its end.
static inline int anchor_side(gr_anchor anchor, int axis) {
    return axis == AXIS_X ? ((int)anchor - 1) % 3 : ((int)anchor - 1) / 3;
}

/// How far from the start it puts something that leaves that much room.
static inline float anchor_shift(gr_anchor anchor, int axis, float spare) {
    return spare * (float)anchor_side(anchor, axis) / 2;
}

#endif
