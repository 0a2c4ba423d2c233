#include "flex.h"

#include "../common/pile.h"
#include "caption.h"
#include "theme.h"

// In sizes of the text.
static const float EMPTY_LABEL = 0.6f, VALUE_WIDTH = 20, LEAST_SIDE = 4;
// The most that a text asks for. With a grid it is less, so that the description of what has the
// focus does not change the menu's width.
static const float TEXT_WIDTH = 20, TEXT_WIDTH_BY_GRID = 10;

static PILE(node) nodes;

void flex_clear(void) {
    nodes.count = 0;
    *pile_push(&nodes) = (node){0};
}

void flex_free(void) { pile_free(&nodes); }

node *flex_node(int index) { return &nodes.at[index + 1]; }

node *flex_add(int parent) {
    const int end = nodes.count;
    *pile_push(&nodes) = (node){.part = {.parent = parent}, .end = end};
    for (int at = parent; at >= 0; at = flex_node(at)->part.parent) flex_node(at)->end = end;
    flex_node(-1)->end = end;
    return flex_node(end - 1);
}

// From `at` on, the first of a box's contents that is not anchored; or the box's end.
static int flowing(int parent, int at) {
    while (at < flex_node(parent)->end && flex_node(at)->anchor) at = flex_node(at)->end;
    return at;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EACH_FLOWING(child, parent)                                                 \
    for (int child = flowing(parent, (parent) + 1); child < flex_node(parent)->end; \
         child = flowing(parent, flex_node(child)->end))
// NOLINTEND(bugprone-macro-parentheses)

// The rows of a list touch each other.
static float gap_after(const Menu *m, int parent, int child) {
    const int next = flowing(parent, flex_node(child)->end);
    if (next >= flex_node(parent)->end) return 0;
    if (parent >= 0) return flex_node(parent)->gap;
    return row_is_of_list(menu_row(m, child)) && row_is_of_list(menu_row(m, next))
               ? 0
               : theme_length(m, theme()->gap);
}

// What a box has that is not for its contents.
static float margin_of(const Menu *m, const node *n, int axis) {
    const bool has_bar = n->part.scroll && axis != flex_axis(&n->part);
    return 2 * n->part.padding + (has_bar ? SCROLL_BAR * m->look.size : 0);
}

static float height_of(const Row *row) {
    const float line = look_spacing(theme()->row);
    if (row->kind != ROW_LABEL) return line;
    float height = row->label[0] ? line : EMPTY_LABEL;
    for (const char *at = row->label; (at = strchr(at, '\n')); at++) height += LINE;
    return height;
}

static void measure_leaf(const Menu *m, const Row *row, node *n, int axis, float widest) {
    const Caption *caption = &n->part.caption;
    if (row->kind == ROW_TEXT) {
        const float wrap = axis == AXIS_X ? INFINITY : n->length[AXIS_X] / caption->size;
        const gr_vec2 room = caption_estimate(caption_text(m, row, caption), caption->markup, wrap);
        n->natural[axis] = (axis == AXIS_X ? fminf(room.x, widest) : room.y) * caption->size;
    } else if (row_is_of_list(row) && axis == AXIS_Y) {
        n->natural[axis] = height_of(row) * m->look.size;
    } else if (row_is_of_list(row)) {
        const float words = caption_estimate(row->label, false, INFINITY).x + 2 * PADDING;
        n->natural[axis] = (row_has_value(row) ? VALUE_WIDTH : words) * m->look.size;
        if (row->kind != ROW_LABEL && flex_node(n->part.parent)->part.flow == FLOW_ROW) n->grow = 1;
    }
    const bool narrows = axis == AXIS_X && row->kind != ROW_IMAGE;
    n->least[axis] =
        narrows ? fminf(n->natural[axis], LEAST_SIDE * m->look.size) : n->natural[axis];
}

typedef struct totals {
    int count;
    float gaps, natural, least, grow; ///< sums
    float most_natural, most_least;
    bool is_fixed; ///< each has asked for its size
} totals;

static totals totals_of(const Menu *m, int parent, int axis) {
    totals t = {.is_fixed = true};
    EACH_FLOWING(child, parent) {
        const node *n = flex_node(child);
        t.count++;
        t.gaps += gap_after(m, parent, child);
        t.natural += n->natural[axis];
        t.least += n->least[axis];
        t.grow += n->grow;
        t.most_natural = fmaxf(t.most_natural, n->natural[axis]);
        t.most_least = fmaxf(t.most_least, n->least[axis]);
        t.is_fixed &= n->fixed[axis] > 0;
    }
    return t;
}

static float span_of(int count, float each, float gap) {
    return count ? (float)count * (each + gap) - gap : 0;
}

static int lines_of(const node *grid, int count) {
    return count ? (count - 1) / grid->columns + 1 : 0;
}

static void measure_box(const Menu *m, int index, int axis) {
    node *n = flex_node(index);
    const totals t = totals_of(m, index, axis);
    float natural = t.most_natural, least = t.most_least;
    if (n->part.flow == FLOW_GRID && !t.count) natural = theme_length(m, theme()->cell_size);
    if (n->part.flow == FLOW_GRID && axis == AXIS_Y) {
        natural = least = span_of(lines_of(n, t.count), natural, n->gap);
    } else if (n->part.flow == FLOW_GRID) {
        natural =
            span_of(n->columns ? n->columns : (int)ceilf(gr_sqrt((float)t.count)), natural, n->gap);
        least = span_of(n->columns ? n->columns : 1, least, n->gap);
    } else if (axis == flex_axis(&n->part)) {
        natural = t.natural + t.gaps;
        least = t.least + t.gaps;
    }
    n->natural[axis] = natural + margin_of(m, n, axis);
    n->least[axis] = least + margin_of(m, n, axis);
}

void flex_measure(const Menu *m, int axis) {
    float widest = TEXT_WIDTH;
    for (int i = 0; i < flex_node(-1)->end; i++)
        if (flex_node(i)->part.flow == FLOW_GRID) widest = TEXT_WIDTH_BY_GRID;
    for (int i = flex_node(-1)->end - 1; i >= -1; i--) {
        node *n = flex_node(i);
        if (i < 0 || row_is_box(menu_row(m, i)))
            measure_box(m, i, axis);
        else
            measure_leaf(m, menu_row(m, i), n, axis, widest);
        if (n->fixed[axis] > 0) n->natural[axis] = n->least[axis] = n->fixed[axis];
        if (n->part.scroll && axis == flex_axis(&n->part))
            n->least[axis] = fminf(n->natural[axis], LEAST_SIDE * m->look.size);
    }
}

// Text, buttons and bars keep their height.
static void fill_across(const Menu *m, int child, int axis, float from, float room,
                        gr_anchor align) {
    node *n = flex_node(child);
    const Row *row = menu_row(m, child);
    const bool fills =
        n->fixed[axis] == 0 && (axis == AXIS_X || row_is_box(row) || row->kind == ROW_IMAGE);
    n->length[axis] =
        fills ? room : gr_clamp(room, n->fixed[axis] > 0 ? n->least[axis] : 0, n->natural[axis]);
    n->start[axis] =
        from + anchor_shift(align ? align : GR_ANCHOR_CENTER, axis, room - n->length[axis]);
}

// How much of it can be squeezed. A text keeps the height of one line.
static float softness_of(const Menu *m, int child, int axis) {
    const Row *row = menu_row(m, child);
    const node *n = flex_node(child);
    if (n->fixed[axis] > 0 || (axis == AXIS_Y && (row->kind == ROW_BAR || row_is_of_list(row))))
        return 0;
    return fmaxf(n->length[axis] - (axis == AXIS_Y ? LINE * n->part.caption.size : 0), 0);
}

// Where room is short, all first shrink as far as does no harm. A box that cannot scroll then
// squeezes those that have no size of their own.
static float size_along(const Menu *m, int parent, int axis, float room) {
    const totals t = totals_of(m, parent, axis);
    const bool scrolls = flex_node(parent)->part.scroll;
    const float spare = room - (t.natural + t.gaps), slack = t.natural - t.least;
    const float shrinks = spare < 0 && slack > 0 && !scrolls ? fminf(-spare / slack, 1) : 0;
    float used = t.gaps, soft = 0;
    EACH_FLOWING(child, parent) {
        node *n = flex_node(child);
        n->length[axis] = gr_lerp(n->natural[axis], n->least[axis], shrinks);
        if (spare > 0 && t.grow > 0) n->length[axis] += spare * n->grow / t.grow;
        used += n->length[axis];
        soft += softness_of(m, child, axis);
    }
    if (used <= room || soft <= 0 || scrolls || parent < 0) return used;
    const float squeezed = fminf(used - room, soft);
    EACH_FLOWING(child, parent) {
        flex_node(child)->length[axis] -= softness_of(m, child, axis) * squeezed / soft;
    }
    return used - squeezed;
}

static void share_along(const Menu *m, int parent, int axis, float room) {
    node *around = flex_node(parent);
    const float spare = fmaxf(room - size_along(m, parent, axis, room), 0);
    const float from =
        around->part.padding + (around->align ? anchor_shift(around->align, axis, spare) : 0);
    float at = 0;
    EACH_FLOWING(child, parent) {
        flex_node(child)->start[axis] = from + at;
        at += flex_node(child)->length[axis] + gap_after(m, parent, child);
    }
    around->part.content = at;
}

static void share_grid(const Menu *m, int parent, int axis, float room) {
    node *grid = flex_node(parent);
    const totals t = totals_of(m, parent, axis);
    float each = t.most_natural;
    if (!grid->columns)
        grid->columns = (int)fminf(
            fmaxf((room + grid->gap + 0.01f) / fmaxf(each + grid->gap, 1), 1), GR_MENU_PART_MAX);
    if (axis == AXIS_X && !t.is_fixed)
        each = fmaxf((room + grid->gap) / (float)grid->columns - grid->gap, 0);
    const float used =
        span_of(axis == AXIS_X ? grid->columns : lines_of(grid, t.count), each, grid->gap);
    const float from = grid->part.padding + anchor_shift(grid->align ? grid->align : GR_ANCHOR_TOP,
                                                         axis, fmaxf(room - used, 0));
    int number = 0;
    EACH_FLOWING(child, parent) {
        const int place = axis == AXIS_X ? number % grid->columns : number / grid->columns;
        fill_across(m, child, axis, from + (float)place * (each + grid->gap), each,
                    GR_ANCHOR_CENTER);
        number++;
    }
    grid->part.content = used;
}

static void share_anchored(int parent, int axis, float from, float room) {
    for (int child = parent + 1; child < flex_node(parent)->end; child = flex_node(child)->end) {
        node *n = flex_node(child);
        if (!n->anchor) continue;
        n->length[axis] = gr_clamp(room, n->least[axis], n->natural[axis]);
        n->start[axis] =
            from + anchor_shift(n->anchor, axis, room - n->length[axis]) + n->offset[axis];
    }
}

void flex_share(const Menu *m, int axis, float room, float screen) {
    flex_node(-1)->length[axis] = room;
    for (int i = -1; i < flex_node(-1)->end; i++) {
        const node *n = flex_node(i);
        if (n->end == i + 1) continue;
        const float inner = fmaxf(n->length[axis] - margin_of(m, n, axis), 0);
        if (n->part.flow == FLOW_GRID)
            share_grid(m, i, axis, inner);
        else if (axis == flex_axis(&n->part))
            share_along(m, i, axis, inner);
        else
            EACH_FLOWING(child, i) fill_across(m, child, axis, n->part.padding, inner, n->align);
        if (i < 0)
            share_anchored(i, axis, m->look.size / 2, screen - m->look.size);
        else
            share_anchored(i, axis, n->part.padding, inner);
    }
}
