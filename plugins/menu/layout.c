#include "layout.h"

#include <math.h>

// In sizes of the text.
static const float LINE = 1.25f, GAP = 0.6f;

static float height_of(const Row *row) {
    if (row->kind != ROW_LABEL) return ROW;
    float height = row->label[0] ? ROW : GAP;
    for (const char *at = row->label; (at = strchr(at, '\n')); at++) height += LINE;
    return height;
}

layout layout_of(const Menu *m) {
    const Look *look = &m->look;
    const Row *last = menu_row(m, gr_list_count(m->rows) - 1);
    float padding = PADDING * look->size, title = look->title[0] ? TITLE * look->size : 0;
    float content = last ? last->top + last->height : 0, around = title + 2 * padding;
    float shown = fminf(content, fmaxf(look->max_height - around, ROW * look->size));
    box panel = {look->pos, {m->width, shown + around}};
    float top = box_top(panel) + padding, inner = m->width - 2 * padding;
    return (layout){panel, {{look->pos.x, top + title + shown / 2}, {inner, shown}}, content};
}

void layout_arrange(Menu *m, bool reveal) {
    float top = 0, size = m->look.size;
    bool is_wide = false;
    for (int i = 0; i < gr_list_count(m->rows); i++) {
        Row *row = menu_row(m, i);
        row->top = top;
        row->height = height_of(row) * size;
        top += row->height;
        is_wide |= row_has_value(row);
    }
    m->width = m->look.width > 0 ? m->look.width
                                 : fminf((is_wide ? 26.0f : 16.0f) * size, gr_screen_size().x);
    float shown = layout_of(m).window.size.y;
    const Row *focus = menu_row(m, m->focus);
    if (reveal && focus) { // with a glimpse of the next row, where there is room
        float glimpse = gr_clamp((shown - focus->height) / 2, 0, focus->height);
        m->scroll =
            gr_clamp(m->scroll, focus->top + focus->height + glimpse - shown, focus->top - glimpse);
    }
    m->scroll = gr_clamp(m->scroll, 0, top - shown);
}

box layout_row(const Menu *m, const Row *row) {
    box window = layout_of(m).window;
    return (box){{window.centre.x, box_top(window) + row->top + row->height / 2 - m->scroll},
                 {window.size.x, row->height}};
}

box layout_value(const Menu *m, const Row *row) {
    box whole = layout_row(m, row);
    float size = m->look.size, left = whole.centre.x - size;
    float right = box_right(whole) - (PADDING + (row->kind == ROW_SLIDER ? READOUT : 0)) * size;
    return (box){{(left + right) / 2, whole.centre.y}, {fmaxf(right - left, 1), LINE * size}};
}
