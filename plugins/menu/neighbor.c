#include "neighbor.h"

#include "flex.h"
#include "layout.h"

static const float SLACK = 0.5f; // by which boxes may overlap and still follow each other

typedef struct search {
    const Menu *menu;
    int axis, by;
    box from;
    bool is_wrapping; ///< what lies the other way counts, the furthest first
} search;

static bool is_within(const Menu *m, int index, int outer) {
    while (index > outer) index = menu_parent(m, index);
    return index == outer;
}

// Seen from outside a box that scrolls, what has scrolled away lies at the edge of its window.
static box seen_from(const Menu *m, int index, int outer) {
    box seen = layout_row(m, index);
    for (int at = menu_parent(m, index); at > outer; at = menu_parent(m, at)) {
        if (!menu_part(m, at)->scroll) continue;
        const box window = layout_window(m, menu_part(m, at));
        const gr_vec2 play = {fmaxf(window.size.x - seen.size.x, 0) / 2,
                              fmaxf(window.size.y - seen.size.y, 0) / 2};
        seen.centre =
            gr_xy(gr_clamp(seen.centre.x, window.centre.x - play.x, window.centre.x + play.x),
                  gr_clamp(seen.centre.y, window.centre.y - play.y, window.centre.y + play.y));
    }
    return seen;
}

// How far `to` begins beyond the end of `from`.
static float lead(box from, box to, int axis, int by) {
    return by > 0 ? box_start(to, axis) - box_end(from, axis)
                  : box_start(from, axis) - box_end(to, axis);
}

// Lower is nearer. Infinite if it is not that way.
static float cost_of(const search *s, int index, int outer, bool in_line_only) {
    const box to = seen_from(s->menu, index, outer);
    const int across = !s->axis;
    const float ahead = lead(s->from, to, s->axis, s->by),
                aside = fmaxf(lead(s->from, to, across, 1), lead(s->from, to, across, -1));
    if ((s->is_wrapping ? lead(s->from, to, s->axis, -s->by) : ahead) < -SLACK ||
        (in_line_only && aside > -SLACK))
        return INFINITY;
    const float hidden = gr_distance(to.centre, layout_row(s->menu, index).centre);
    return ahead + 2 * fmaxf(aside, 0) + hidden / 8 +
           fabsf(along(gr_sub(to.centre, s->from.centre), across)) / 64;
}

// Among what is in the box `outer`, but not in `inner`.
static int nearest(search *s, int outer, int inner, bool in_line_only) {
    const Menu *m = s->menu;
    int best = -1;
    float lowest = INFINITY;
    s->from = seen_from(m, m->focus, outer);
    for (int i = outer + 1; i < gr_list_count(m->rows) && is_within(m, i, outer); i++) {
        if (!row_takes_focus(menu_row(m, i)) || is_within(m, i, inner)) continue;
        const float cost = cost_of(s, i, outer, in_line_only);
        if (cost < lowest) lowest = cost, best = i;
    }
    return best;
}

// From the innermost box outwards, so that a grid is gone through before it is left. Across a box's
// own direction, only what is in line counts. Wrapping goes on outwards, to the furthest.
static int search_outwards(search *s) {
    int found = -1;
    for (int inner = s->menu->focus; inner >= 0 && (found < 0 || s->is_wrapping);
         inner = menu_parent(s->menu, inner)) {
        const int outer = menu_parent(s->menu, inner);
        const int flows = outer < 0 ? AXIS_Y : flex_axis(menu_part(s->menu, outer));
        const int next = nearest(s, outer, inner, flows != s->axis);
        const bool leaves = s->by < 0 && flows == s->axis && !s->is_wrapping;
        if (next >= 0)
            found = next;
        else if (leaves && row_takes_focus(menu_row(s->menu, outer)))
            found = outer;
    }
    return found;
}

// A choosable box lies around the buttons that are in it, and so in no direction from them.
static int first_inside(const Menu *m) {
    for (int i = m->focus + 1; menu_row(m, i) && is_within(m, i, m->focus); i++)
        if (row_takes_focus(menu_row(m, i))) return i;
    return -1;
}

int neighbor_of(const Menu *m, int axis, int by, bool wraps) {
    search s = {.menu = m, .axis = axis, .by = by};
    int found = by > 0 && axis == flex_axis(menu_part(m, m->focus)) ? first_inside(m) : -1;
    if (found < 0) found = search_outwards(&s);
    s.is_wrapping = true;
    return found < 0 && wraps ? search_outwards(&s) : found;
}
