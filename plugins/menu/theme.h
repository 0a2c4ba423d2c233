// The theme: the fields of a system, so that a type file, a script or the inspector can set them.
#ifndef MENU_THEME_H
#define MENU_THEME_H

#include "state.h"

// clang-format off
#define SKIN_FIELDS(F) \
    F(about("A PNG or a JPEG in assets/", text(128)), file, "") \
    F(about("Its pixels at each edge that are not stretched; with 0, a third of it", range(0, 256, i32)), border, 0)
GR_FIELDS(Skin, SKIN_FIELDS);

#define THEME_FIELD(F, kind, name, what, ...) F(tuning(about(what, kind)), name, __VA_ARGS__)
#define THEME_LENGTH(F, name, what, sizes) \
    THEME_FIELD(F, range(0, 10, f32), name, what ", in sizes of the text", sizes)
#define THEME_SKIN(F, name, what) THEME_FIELD(F, struct(Skin), name, "A nine-slice image for " what, {""})

#define THEME_FIELDS(F) \
    THEME_FIELD(F, text(128), font, "A font in assets/", "") \
    THEME_FIELD(F, range(0, 200, f32), size, "Of the text; with 0, 1/30 of the screen's height", 0) \
    THEME_FIELD(F, color, text, "Of the text", {0xf2, 0xf4, 0xfa, 255}) \
    THEME_FIELD(F, color, accent, "Of what has the focus", {0x3d, 0x6f, 0xe0, 255}) \
    THEME_FIELD(F, color, panel, "Behind a menu", {0x16, 0x1c, 0x30, 245}) \
    THEME_FIELD(F, color, backdrop, "Over the screen", {0, 0, 0, 130}) \
    THEME_FIELD(F, color, frame, "Of a framed box, and the empty part of a bar", {0, 0, 0, 90}) \
    THEME_FIELD(F, color, cell, "Of a choosable box, and a button in a box", {255, 255, 255, 24}) \
    THEME_FIELD(F, color, fill, "Of the full part of a bar", {0x3f, 0xa8, 0x5c, 255}) \
    THEME_LENGTH(F, corner, "The radius of corners", 0.4f) \
    THEME_LENGTH(F, padding, "The margin of a menu and of a framed box", 0.7f) \
    THEME_LENGTH(F, cell_padding, "The margin of a cell", 0.2f) \
    THEME_LENGTH(F, gap, "Between the contents of a box", 0.3f) \
    THEME_LENGTH(F, title, "The height of a title", 2.6f) \
    THEME_LENGTH(F, row, "The height of a button and its kin", 1.75f) \
    THEME_LENGTH(F, cell_size, "The side of a cell", 3.2f) \
    THEME_SKIN(F, panel_image, "a menu") \
    THEME_SKIN(F, frame_image, "a framed box") \
    THEME_SKIN(F, cell_image, "a choosable box") \
    THEME_SKIN(F, button_image, "a button and its kin") \
    THEME_SKIN(F, focus_image, "the focus, over one of those") \
    THEME_SKIN(F, bar_image, "the empty part of a bar") \
    THEME_SKIN(F, fill_image, "the full part of a bar") \
    THEME_FIELD(F, range(0.25f, 16, f32), image_scale, "Units of the screen to a pixel of a border", 1) \
    THEME_FIELD(F, bool, smooth, "Whether those images blend their pixels", false)
GR_FIELDS(Theme, THEME_FIELDS);
// clang-format on

static inline const Theme *theme(void) { return gr_system(Theme); }

static inline float theme_length(const Menu *m, float sizes) {
    return look_spacing(sizes) * m->look.size;
}

#endif
