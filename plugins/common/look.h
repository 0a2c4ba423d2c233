// The look that a gr_menu asks for, and the shapes in which the menu and the lobby draw it.
#ifndef COMMON_LOOK_H
#define COMMON_LOOK_H

#include "argument.h"

#include <graft/menu.h>
#include <graft/text.h>

#define LOOK_FIELDS(F)                         \
    F(text(GR_MENU_TEXT_MAX + 1), title, "")   \
    F(text(GR_MENU_TEXT_MAX + 1), font, "")    \
    F(text(GR_MENU_TEXT_MAX + 1), waiting, "") \
    F(vec2, pos, {0, 0})                       \
    F(f32, size, 0)                            \
    F(f32, width, 0)                           \
    F(f32, max_height, 0)                      \
    F(f32, corner, 0)                          \
    F(color, text, {0, 0, 0, 0})               \
    F(color, accent, {0, 0, 0, 0})             \
    F(color, panel, {0, 0, 0, 0})              \
    F(color, backdrop, {0, 0, 0, 0})           \
    F(i32, layer, 0)
GR_FIELDS(Look, LOOK_FIELDS);

// In sizes of the text: the margin of the panel and of a row, and the heights of a title and a row.
static const float PADDING = 0.7f, TITLE = 2.6f, ROW = 1.75f;

#define LOOK_THEME "gr.menu.theme"

/// One of the theme's lengths, which a script may have set to anything.
static inline float look_spacing(float sizes) { return sizes > 0 ? fminf(sizes, 100) : 0; }

typedef struct box {
    gr_vec2 centre, size;
} box;

static inline box box_of_screen(void) {
    return (box){gr_mul(gr_screen_size(), 0.5f), gr_screen_size()};
}
static inline float box_left(box b) { return b.centre.x - b.size.x / 2; }
static inline float box_right(box b) { return b.centre.x + b.size.x / 2; }
static inline float box_top(box b) { return b.centre.y - b.size.y / 2; }
static inline bool box_holds(box b, gr_vec2 p) {
    return gr_abs(p.x - b.centre.x) <= b.size.x / 2 && gr_abs(p.y - b.centre.y) <= b.size.y / 2;
}

static inline gr_color faded(gr_color color, float share) {
    color.a = (uint8_t)((float)color.a * share);
    return color;
}

static inline gr_text style_of(const Look *look, gr_color color, float x, float y, gr_align align) {
    return (gr_text){
        .pos = {x, y}, .size = look->size, .color = color, .align = align, .font = look->font};
}

/// Whether its numbers are finite. If not, that is logged as a mistake.
bool look_is_sound(const gr_menu *given);

/// Fills in the theme's defaults, but for the width, which depends on the rows.
void look_take(Look *look, const gr_menu *given);

/// Leaves the pen on the screen, in the menu's layer.
void draw_backdrop(const Look *look, box area);
void draw_title(const Look *look, box panel, float padding, float height);

/// Both of those, with a plain panel between them.
void draw_panel(const Look *look, box panel);

/// A box with round corners.
void draw_plate(box b, float corner, gr_color color);

/// Text that is wider than `room` is set smaller.
void draw_fitted(gr_text style, float room, const char *text);

#endif
