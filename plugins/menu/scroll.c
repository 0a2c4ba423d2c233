#include "scroll.h"

#include "flex.h"
#include "layout.h"

enum { MENU_KEY = 1, NONE = -2 }; // No box has that key, and no row that number.
static const float NOTCH = 3;     // in sizes of the text

static Scroll *find(const Menu *m, uint64_t key) {
    const gr_list scrolls = menu_tree(m)->scrolls;
    for (int i = 0; i < gr_list_count(scrolls); i++)
        if (gr_list_at(Scroll, scrolls, i)->key == key) return gr_list_at(Scroll, scrolls, i);
    return NULL;
}

float scroll_get(const Menu *m, uint64_t key) {
    const Scroll *found = find(m, key);
    return found && found->at > 0 ? found->at : 0;
}

void scroll_set(const Menu *m, uint64_t key, float at) {
    const gr_list scrolls = menu_tree(m)->scrolls;
    Scroll *found = find(m, key);
    if (!found && at == 0) return;
    if (!found && gr_list_count(scrolls) >= GR_MENU_ROW_MAX) gr_list_remove(scrolls, 0);
    *(found ? found : gr_list_push(Scroll, scrolls)) = (Scroll){key, at};
}

static box track_beside(box window, int axis, float width) {
    const int across = !axis;
    return (box){oriented(axis, along(window.centre, axis), box_end(window, across) + width / 2),
                 oriented(axis, along(window.size, axis), width)};
}

scroller scroller_of(const Menu *m, int index) {
    if (index < 0) {
        const layout l = layout_of(m);
        return (scroller){MENU_KEY,  AXIS_Y,
                          l.window,  track_beside(l.window, AXIS_Y, PADDING * m->look.size),
                          l.content, m->scroll};
    }
    const Part *part = menu_part(m, index);
    if (!part || !part->scroll) return (scroller){0};
    const box window = layout_window(m, part);
    const int axis = flex_axis(part);
    return (scroller){part->scroll,  axis,
                      window,        track_beside(window, axis, SCROLL_BAR * m->look.size),
                      part->content, scroll_get(m, part->scroll)};
}

static float range_of(const scroller *s) { return s->content - along(s->window.size, s->axis); }

bool scroller_overflows(const scroller *s) { return range_of(s) > (s->key == MENU_KEY ? 0 : 0.1f); }

// Long enough to be gripped.
static float thumb_length(const Menu *m, const scroller *s) {
    const float shown = along(s->window.size, s->axis);
    return fmaxf(shown * shown / s->content, fminf(m->look.size, shown / 2));
}

box scroller_thumb(const Menu *m, const scroller *s) {
    const float shown = along(s->window.size, s->axis), start = box_start(s->window, s->axis),
                size = m->look.size;
    if (menu_is_plain(m)) {
        const float share = shown / s->content;
        return (box){{box_right(s->window) + 0.35f * size, start + (s->at + shown / 2) * share},
                     {size / 6, shown * share}};
    }
    const float length = thumb_length(m, s),
                centre = start + length / 2 + (shown - length) * s->at / range_of(s);
    return (box){oriented(s->axis, centre, along(s->track.centre, !s->axis)),
                 oriented(s->axis, length, size / 4)};
}

// Returns whether it has moved.
static bool move_to(Menu *m, const scroller *s, float to) {
    if (!scroller_overflows(s)) return false;
    to = gr_clamp(to, 0, range_of(s));
    if (s->key == MENU_KEY)
        m->scroll = to;
    else
        scroll_set(m, s->key, to);
    return fabsf(to - s->at) > 0.01f;
}

// The innermost that has something to scroll, and has that point in its bar, or perhaps its window.
static int scroller_at(const Menu *m, gr_vec2 point, bool bar_only) {
    for (int i = gr_list_count(m->rows) - 1; i >= -1; i--) {
        const scroller s = scroller_of(m, i);
        if (scroller_overflows(&s) && (i < 0 || box_holds(layout_clip(m, i), point)) &&
            (box_holds(s.track, point) || (!bar_only && box_holds(s.window, point))))
            return i;
    }
    return NONE;
}

// At its end, a box passes the wheel on to those around it.
void scroll_by_wheel(Menu *m, gr_vec2 mouse, gr_vec2 wheel) {
    if (vec2_is_zero(wheel)) return;
    int at = scroller_at(m, mouse, false);
    for (at = at == NONE ? m->focus : at;; at = menu_parent(m, at)) {
        const scroller s = scroller_of(m, at);
        const float notches = (s.axis == AXIS_X ? wheel.x : 0) - wheel.y;
        if (move_to(m, &s, s.at + notches * NOTCH * m->look.size) || at < 0) return;
    }
}

static bool step(Menu *m, int index, int axis, int by) {
    const scroller s = scroller_of(m, index);
    return s.axis == axis && move_to(m, &s, s.at + (float)by * NOTCH * m->look.size);
}

// A menu with nothing to choose may have its text in a box that scrolls.
bool scroll_by_key(Menu *m, int index, int axis, int by) {
    for (int i = index; by && i < (index < 0 ? gr_list_count(m->rows) : index + 1); i++)
        if (step(m, i, axis, by)) return true;
    return false;
}

bool scroll_around_focus(Menu *m, int axis, int by) {
    for (int at = m->focus; at >= 0;) {
        at = menu_parent(m, at);
        if (step(m, at, axis, by)) return true;
    }
    return false;
}

bool scroll_bar_at(const Menu *m, gr_vec2 mouse) {
    return !menu_is_plain(m) && scroller_at(m, mouse, true) != NONE;
}

// Beside the thumb, a click brings its centre there.
bool scroll_grab(const Menu *m, gr_vec2 mouse) {
    if (!scroll_bar_at(m, mouse)) return false;
    const scroller s = scroller_of(m, scroller_at(m, mouse, true));
    const box thumb = scroller_thumb(m, &s);
    const float grip = along(gr_sub(mouse, thumb.centre), s.axis);
    menu_tree(m)->dragged = s.key;
    menu_tree(m)->grip = fabsf(grip) <= along(thumb.size, s.axis) / 2 ? grip : 0;
    return true;
}

void scroll_drag(Menu *m, gr_vec2 mouse) {
    for (int i = -1; i < gr_list_count(m->rows); i++) {
        const scroller s = scroller_of(m, i);
        if (s.key != menu_tree(m)->dragged || !scroller_overflows(&s)) continue;
        const float length = thumb_length(m, &s), travel = along(s.window.size, s.axis) - length;
        const float start = along(mouse, s.axis) - menu_tree(m)->grip - length / 2;
        if (travel > 0)
            move_to(m, &s, (start - box_start(s.window, s.axis)) / travel * range_of(&s));
    }
}
