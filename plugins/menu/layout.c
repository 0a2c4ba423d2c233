#include "layout.h"

#include "building.h"
#include "caption.h"
#include "scroll.h"
#include "theme.h"

#include <math.h>

box layout_area(const Menu *m) {
    const Aside *aside = menu_aside(m);
    for (int i = 0; aside && aside->player && !gr_online() && i < GR_VIEW_COUNT; i++) {
        const gr_view view = gr_get_view(i);
        if (view.player == aside->player) return (box){view.pos, view.size};
    }
    return box_of_screen();
}

static float padding_of(const Menu *m) { return theme_length(m, theme()->padding); }
static float title_of(const Menu *m) {
    return m->look.title[0] ? theme_length(m, theme()->title) : 0;
}

// The most that the window may be high.
static float room_of(const Menu *m) {
    return fmaxf(m->look.max_height - (title_of(m) + 2 * padding_of(m)),
                 theme_length(m, theme()->row));
}

static layout layout_around(const Menu *m, float content) {
    const gr_vec2 pos = m->look.pos;
    const float padding = padding_of(m), title = title_of(m), shown = fminf(content, room_of(m));
    box panel = {pos, {m->width, shown + (title + 2 * padding)}};
    float top = box_top(panel) + padding, inner = m->width - 2 * padding;
    return (layout){panel, {{pos.x, top + title + shown / 2}, {inner, shown}}, content};
}

layout layout_of(const Menu *m) {
    if (!menu_is_plain(m)) return layout_around(m, menu_tree(m)->content);
    const Row *last = menu_row(m, gr_list_count(m->rows) - 1);
    return layout_around(m, last ? last->top + last->height : 0);
}

static float width_of(const Menu *m, float screen) {
    const float size = m->look.size;
    if (m->look.width > 0) return m->look.width;
    if (building.has_boxes) {
        const float title = 1.5f * size * caption_estimate(m->look.title, false, INFINITY).x;
        return fminf(fmaxf(flex_node(-1)->natural[AXIS_X], title) + 2 * padding_of(m),
                     screen - size);
    }
    bool is_wide = false;
    for (int i = 0; i < gr_list_count(m->rows); i++) is_wide |= row_has_value(menu_row(m, i));
    return fminf((is_wide ? 26.0f : 16.0f) * size, screen);
}

// With a glimpse of the next row, where there is room.
static float reveal_in(float scroll, float shown, float start, float length) {
    const float glimpse = gr_clamp((shown - length) / 2, 0, length);
    return gr_clamp(scroll, start + length + glimpse - shown, start - glimpse);
}

static float shown_of(const node *n) {
    return n->length[flex_axis(&n->part)] - 2 * n->part.padding;
}

static void scroll_box(const Menu *m, const node *n, float to) {
    scroll_set(m, n->part.scroll, gr_clamp(to, 0, fmaxf(n->part.content - shown_of(n), 0)));
}

static void reveal_focus(Menu *m, float shown) {
    const float *length = flex_node(m->focus)->length;
    float start[2] = {0, 0};
    for (const node *n = flex_node(m->focus);; n = flex_node(n->part.parent)) {
        const node *around = flex_node(n->part.parent);
        const int axis = flex_axis(&around->part);
        start[AXIS_X] += n->start[AXIS_X];
        start[AXIS_Y] += n->start[AXIS_Y];
        if (n->part.parent < 0) {
            if (!n->anchor) m->scroll = reveal_in(m->scroll, shown, start[axis], length[axis]);
            return;
        }
        if (n->anchor || !around->part.scroll) continue;
        scroll_box(m, around,
                   reveal_in(scroll_get(m, around->part.scroll), shown_of(around),
                             start[axis] - around->part.padding, length[axis]));
        start[axis] -= scroll_get(m, around->part.scroll);
    }
}

// Crisp pixels keep to whole multiples, so that all of them are as large.
static gr_vec2 fitted(const node *n) {
    const float scale = fminf(n->part.size.x / n->frame.x, n->part.size.y / n->frame.y);
    return gr_mul(n->frame, scale < 1 || n->part.picture.smooth ? scale : floorf(scale + 0.001f));
}

static void place_part(const Menu *m, node *n, layout l, box area) {
    const Part *around = &flex_node(n->part.parent)->part;
    box from = {around->pos, around->size}, clip = {around->clip_pos, around->clip_size};
    if (n->part.parent < 0) {
        from = n->anchor ? area : l.window;
        clip = !n->anchor && l.content > l.window.size.y ? l.window : area;
        if (!n->anchor) from.centre.y -= m->scroll;
    } else if (around->scroll && !n->anchor) {
        from.centre =
            gr_sub(from.centre, oriented(flex_axis(around), scroll_get(m, around->scroll), 0));
        clip = box_meet(clip, layout_window(m, around));
    }
    Part *part = &n->part;
    part->size = gr_xy(n->length[AXIS_X], n->length[AXIS_Y]);
    part->pos = gr_add(gr_xy(box_left(from) + n->start[AXIS_X], box_top(from) + n->start[AXIS_Y]),
                       gr_mul(part->size, 0.5f));
    part->clip_pos = clip.centre;
    part->clip_size = clip.size;
    if (n->frame.x > 0) part->size = fitted(n);
    if (part->scroll) scroll_box(m, n, scroll_get(m, part->scroll));
}

static void keep_parts(const Menu *m, layout l, box area) {
    Tree *tree = menu_tree(m);
    const bool has_parts = building.has_boxes || menu_aside(m);
    const int count = has_parts ? building.count : 0;
    tree->content = has_parts ? l.content : 0;
    gr_list_resize(tree->parts, count);
    for (int i = 0; i < count; i++) {
        place_part(m, flex_node(i), l, area);
        *gr_list_at(Part, tree->parts, i) = flex_node(i)->part;
    }
}

// Until now, its position has been how far it lies from its anchor.
static void anchor_panel(Menu *m, box area, gr_vec2 size) {
    const box room = box_inset(area, m->look.size / 2);
    const gr_vec2 corner = {
        box_left(room) + anchor_shift(building.anchor, AXIS_X, room.size.x - size.x),
        box_top(room) + anchor_shift(building.anchor, AXIS_Y, room.size.y - size.y)};
    m->look.pos = gr_add(m->look.pos, gr_add(corner, gr_mul(size, 0.5f)));
}

void layout_arrange(Menu *m, bool reveal) {
    const box area = layout_area(m);
    const node *root = flex_node(-1);
    flex_measure(m, AXIS_X);
    m->width = width_of(m, area.size.x);
    flex_share(m, AXIS_X, m->width - 2 * padding_of(m), area.size.x);
    flex_measure(m, AXIS_Y);
    flex_share(m, AXIS_Y, fminf(root->natural[AXIS_Y], room_of(m)), area.size.y);
    for (int i = 0; i < building.count; i++) {
        menu_row(m, i)->top = flex_node(i)->start[AXIS_Y];
        menu_row(m, i)->height = flex_node(i)->length[AXIS_Y];
    }
    float content = root->part.content;
    // What has shrunk to fit may be left with an error of rounding, which is nothing to scroll.
    if (building.has_boxes && content < room_of(m) + 0.1f) content = fminf(content, room_of(m));
    if (building.anchor) anchor_panel(m, area, layout_around(m, content).panel.size);
    const layout l = layout_around(m, content);
    if (reveal && menu_row(m, m->focus)) reveal_focus(m, l.window.size.y);
    m->scroll = gr_clamp(m->scroll, 0, content - l.window.size.y);
    keep_parts(m, l, area);
}

box layout_row(const Menu *m, int index) {
    const Part *part = menu_part(m, index);
    if (part) return (box){part->pos, part->size};
    const Row *row = menu_row(m, index);
    box window = layout_of(m).window;
    return (box){{window.centre.x, box_top(window) + row->top + row->height / 2 - m->scroll},
                 {window.size.x, row->height}};
}

box layout_clip(const Menu *m, int index) {
    const Part *part = menu_part(m, index);
    return part ? (box){part->clip_pos, part->clip_size} : layout_of(m).window;
}

box layout_value(const Menu *m, int index) {
    box whole = layout_row(m, index);
    float size = m->look.size, left = whole.centre.x - size;
    float right = box_right(whole) -
                  (PADDING + (menu_row(m, index)->kind == ROW_SLIDER ? READOUT : 0)) * size;
    return (box){{(left + right) / 2, whole.centre.y}, {fmaxf(right - left, 1), LINE * size}};
}

box layout_window(const Menu *m, const Part *part) {
    const box inner = box_inset((box){part->pos, part->size}, part->padding);
    const gr_vec2 bar = oriented(flex_axis(part), 0, SCROLL_BAR * m->look.size);
    return (box){gr_sub(inner.centre, gr_mul(bar, 0.5f)), gr_sub(inner.size, bar)};
}
