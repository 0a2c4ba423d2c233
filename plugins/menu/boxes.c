#include "boxes.h"

#include "building.h"
#include "theme.h"

#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static const float LENGTH_MAX = 1e6f, BAR_WIDTH = 8; // the latter in sizes of the text

static node *latest(void) { return flex_node(building.count - 1); }

// Zero, the default, stands in for a mistake.
static float sound(float number) {
    if (fabsf(number) <= LENGTH_MAX) return number;
    gr_warn("a part of a menu has a number that is NaN, or beyond a million");
    return 0;
}

static float length_or(float given, float sizes) {
    return sound(given) == 0 ? theme_length(building.menu, sizes) : fmaxf(given, 0);
}

static void take_place(node *n, float grow, gr_anchor anchor, gr_vec2 offset) {
    n->grow = fmaxf(sound(grow), 0);
    n->anchor = anchor_take(anchor);
    n->offset[AXIS_X] = sound(offset.x);
    n->offset[AXIS_Y] = sound(offset.y);
}

static void take_size(node *n, gr_vec2 size) {
    n->fixed[AXIS_X] = fmaxf(sound(size.x), 0);
    n->fixed[AXIS_Y] = fmaxf(sound(size.y), 0);
}

static void take_box(Row *row, node *n, const gr_box *asked) {
    take_place(n, asked->grow, asked->anchor, asked->offset);
    take_size(n, asked->size);
    n->part.color = asked->color;
    n->part.border = asked->border;
    argument_keep_text(row->value, asked->image, "the image");
}

// Those of one key are told apart by their order.
static uint64_t scroll_key(const node *n) {
    uint64_t twins = 0;
    for (int i = 0; i < building.count - 1; i++)
        twins += flex_node(i)->part.scroll && flex_node(i)->part.key == n->part.key;
    return XXH64(building.menu->name, strlen(building.menu->name), n->part.key + twins) | 2;
}

bool boxes_begin(int kind, int columns, const gr_box *given, size_t size) {
    gr_box asked;
    argument_take(&asked, given, size);
    const bool is_cell = kind == GR_MENU_CELL_, is_choosable = is_cell || asked.choosable;
    turn t;
    Row *row =
        building_add_box(is_choosable ? ROW_CHOOSABLE_BOX : ROW_BOX, asked.name, asked.id, &t);
    building.refused += !row;
    if (!row) return false;
    node *n = latest();
    building.box = building.count - 1;
    take_box(row, n, &asked);
    if (is_cell && n->fixed[AXIS_X] == 0 && n->fixed[AXIS_Y] == 0)
        n->fixed[AXIS_X] = n->fixed[AXIS_Y] = theme_length(building.menu, theme()->cell_size);
    if (columns < 0 || columns > GR_MENU_PART_MAX)
        gr_warn("a grid cannot have %d columns", columns);
    else
        n->columns = columns;
    n->align = is_cell && !asked.align ? GR_ANCHOR_CENTER : anchor_take(asked.align);
    n->gap = length_or(asked.gap, theme()->gap);
    Part *part = &n->part;
    part->flow = kind == GR_MENU_ROW_ ? FLOW_ROW : kind == GR_MENU_GRID_ ? FLOW_GRID : FLOW_COLUMN;
    part->framed = asked.framed || is_choosable || row->value[0] || !color_is_zero(asked.color);
    const bool is_tight = is_cell || (is_choosable && part->flow == FLOW_ROW);
    part->padding = length_or(asked.padding, is_tight       ? theme()->cell_padding
                                             : part->framed ? theme()->padding
                                                            : 0);
    if (asked.scrolls) part->scroll = scroll_key(n);
    return t.chosen;
}

void boxes_end(void) {
    if (!building_menu()) return;
    if (building.refused)
        building.refused--;
    else if (building.box < 0)
        gr_warn("gr_menu_end_box is called, but no box is open");
    else
        building.box = flex_node(building.box)->part.parent;
}

static void keep_long_text(Caption *caption, const char *text, size_t length) {
    const gr_list letters = menu_tree(building.menu)->letters;
    caption->start = gr_list_count(letters);
    caption->length = (int)length + 1;
    if (gr_list_resize(letters, caption->start + caption->length))
        memcpy(gr_list_at(uint8_t, letters, caption->start), text, length + 1);
}

void boxes_text(const gr_caption *given, size_t size, const char *text) {
    gr_caption asked;
    argument_take(&asked, given, size);
    size_t length = text ? strlen(text) : 0;
    if (length > GR_MENU_CAPTION_MAX) {
        gr_warn("the text \"%.40s...\" is longer than %d bytes", text, GR_MENU_CAPTION_MAX);
        text = NULL;
        length = 0;
    }
    Row *row = building_add(ROW_TEXT, length > GR_MENU_TEXT_MAX ? "" : text, "", &(turn){0});
    if (!row) return;
    node *n = latest();
    take_place(n, asked.grow, asked.anchor, asked.offset);
    argument_keep_text(row->value, asked.font, "the font");
    const gr_anchor align = asked.align ? anchor_take(asked.align)
                            : n->anchor ? n->anchor
                                        : flex_node(building.box)->align;
    const float scale = sound(asked.scale) > 0 ? asked.scale : 1;
    n->part.color = asked.color;
    n->part.caption = (Caption){.size = scale * building.menu->look.size,
                                .outline = sound(asked.outline),
                                .side = align ? anchor_side(align, AXIS_X) : 0,
                                .markup = asked.markup};
    if (length > GR_MENU_TEXT_MAX) keep_long_text(&n->part.caption, text, length);
}

void boxes_text_format(const gr_caption *given, size_t size, const char *format, va_list list) {
    gr_caption asked;
    argument_take(&asked, given, size);
    asked.markup = false; // An argument may be what a player has typed.
    char text[GR_MENU_CAPTION_MAX + 2] = "";
    if (argument_given(format, "gr_menu_textf", "format"))
        vsnprintf(text, sizeof text, format, list);
    boxes_text(&asked, sizeof asked, text);
}

// In a box that has a height, it takes the room that the others leave.
static void fit_image(node *n, gr_vec2 frame) {
    const node *around = flex_node(n->part.parent);
    const float height = around->fixed[AXIS_Y] - 2 * around->part.padding;
    const float scale = height > 0 && !around->part.scroll ? height / frame.y : 1;
    n->frame = frame;
    n->natural[AXIS_X] = frame.x * scale;
    n->natural[AXIS_Y] = frame.y * scale;
    if (height <= 0 || around->part.scroll || around->part.flow != FLOW_COLUMN) return;
    n->natural[AXIS_Y] = 0;
    n->grow = 1;
}

void boxes_image(const gr_sprite *given, size_t size, const gr_vec2 *frame) {
    gr_sprite s;
    argument_take(&s, given, size);
    if (!argument_given(s.image, "gr_menu_image", "image")) return;
    Row *row = building_add(ROW_IMAGE, "", frame, &(turn){0});
    if (!row) return;
    node *n = latest();
    argument_keep_text(row->value, s.image, "the image");
    argument_keep_text(row->label, s.layer, "the layer");
    row->fill = 1 - gr_clamp(sound(s.shrink), 0, 1);
    n->part.color = color_faded(color_or(s.tint, gr_rgb(0xffffff)), sound(s.fade));
    n->part.picture = (Picture){{s.region.x, s.region.y, s.region.width, s.region.height},
                                s.frame_width,
                                s.frame_height,
                                s.frame,
                                sound(s.angle),
                                s.flip_x,
                                s.flip_y,
                                s.smooth};
    take_size(n, vec2_is_zero(s.size) ? gr_mul(*frame, s.scale) : s.size);
    if ((n->fixed[AXIS_X] == 0 || n->fixed[AXIS_Y] == 0) && frame->x > 0 && frame->y > 0)
        fit_image(n, *frame);
}

void boxes_bar(const gr_box *given, size_t size, float fill, const char *text) {
    gr_box asked;
    argument_take(&asked, given, size);
    Row *row = building_add(ROW_BAR, text, "", &(turn){0});
    if (!row) return;
    node *n = latest();
    take_box(row, n, &asked);
    row->fill = fill > 0 ? fminf(fill, 1) : 0; // 0 out of 0 is empty.
    n->natural[AXIS_X] = BAR_WIDTH * building.menu->look.size;
    n->natural[AXIS_Y] = (row->label[0] ? 1 : 0.5f) * building.menu->look.size;
}
