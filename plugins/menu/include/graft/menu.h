// Menus, from the bundled service gr.menu. In an `update`, in each frame that it is to show:
//
//     gr_menu_begin((gr_menu){.title = "Paused"});
//     if (gr_menu_button("Quit")) gr_change_scene("title");
//     gr_menu_toggle("Screen shake", &level->shakes);
//     if (gr_menu_end()) level->paused = false;
//
// The service draws it and steers it, by mouse, keyboard and controller. One menu shows at a time,
// beside any that are `personal` or `passive`. The press that chooses a row, or goes back, is
// consumed, so that no action sees it afterwards.
//
// Boxes lay out what stands between them and their gr_menu_end_box, other boxes included:
//
//     gr_menu_grid(5, (gr_box){.size.y = 200, .scrolls = true});
//     for (int i = 0; i < bag->count; i++) {
//         if (gr_menu_cell((gr_box){.id = bag->items[i].kind})) use(&bag->items[i]);
//         gr_menu_image((gr_sprite){.image = bag->items[i].icon});
//         gr_menu_end_box();
//     }
//     gr_menu_end_box();
//
// Lengths are in the screen's units. "The theme" is the fields of the system gr.menu.theme.
#ifndef GRAFT_MENU_H
#define GRAFT_MENU_H

#include <graft/actions.h>
#include <graft/sprite.h>

enum {
    GR_MENU_TEXT_MAX = 255, ///< bytes in a title, a label, an option or an entry
    GR_MENU_ROW_MAX = 1000,
    GR_MENU_LAYER = 1000000,
    GR_MENU_PART_MAX = 4000,   ///< boxes, images, texts, bars and rows, in a menu that has boxes
    GR_MENU_CAPTION_MAX = 4095 ///< bytes in a gr_menu_text
};

/// A corner, the middle of a side, or the centre.
// clang-format off
typedef enum gr_anchor {
    GR_ANCHOR_NONE,
    GR_ANCHOR_TOP_LEFT,    GR_ANCHOR_TOP,    GR_ANCHOR_TOP_RIGHT,
    GR_ANCHOR_LEFT,        GR_ANCHOR_CENTER, GR_ANCHOR_RIGHT,
    GR_ANCHOR_BOTTOM_LEFT, GR_ANCHOR_BOTTOM, GR_ANCHOR_BOTTOM_RIGHT
} gr_anchor;
// clang-format on

/// A menu and its look. A member left zero takes its default, which the theme may have changed. For
/// no colour, use GR_CLEAR.
typedef struct gr_menu {
    const char *title;
    const char *name;  ///< tells it from other menus; its title
    const char *font;  ///< as in gr_text
    gr_vec2 pos;       ///< its centre on the screen; the screen's
    float size;        ///< of its text, from which all else is scaled; 1/30 of the screen's height
    float width;       ///< what its boxes need; or 16 times `size`, and 26 if a row has a value
    float max_height;  ///< past which the rows scroll; what fits on the screen
    float corner;      ///< the radius of corners; 0.4 times `size`. Square if negative
    gr_color text;     ///< near white
    gr_color accent;   ///< of the row that has the focus; blue
    gr_color panel;    ///< behind the rows; dark blue
    gr_color backdrop; ///< over the whole screen; translucent black
    int player;        ///< whose devices steer it, and online whose machine's; anyone's
    int layer;         ///< GR_MENU_LAYER
    const char *waiting; ///< what a binding shows while it waits; "Press a key or button"
    gr_anchor anchor;    ///< where on the screen it lies. `pos` then moves it from there
    /// It is `player`'s own, and shows beside those of other players. In a split screen, that
    /// player's view is its screen, and online no other machine shows it. It takes no input while a
    /// menu shows that is neither personal nor passive.
    bool personal;
    /// It takes no input and has no backdrop, as a HUD, and shows beside all others. Each such menu
    /// needs a name of its own.
    bool passive;
    uint8_t reserved_[2];
} gr_menu;

/// A box. A member left zero takes its default.
typedef struct gr_box {
    /// The focus and the scrolling stay with a box's name and `id` while others come, go and change
    /// places. They need to differ only within the nearest box around it that has either.
    const char *name;
    const char *image; ///< a PNG or a JPEG behind it, cut in nine; the theme's
    int id;
    int border;      ///< of that image, in its pixels, which is not stretched; a third of it
    gr_vec2 size;    ///< a side of 0 is what its content needs, or fills the box around it
    float grow;      ///< its share of the room that is left over in its row or column; none
    float gap;       ///< between its contents; the theme's. None if negative
    float padding;   ///< around them; the theme's if it has a background. None if negative
    gr_anchor align; ///< where they lie if there is room; at the start, and centred across
    /// Takes it out of its row or column, and puts it over the box around it, or else on the
    /// screen.
    gr_anchor anchor;
    gr_vec2 offset; ///< from where `anchor` puts it
    gr_color color; ///< of its background, or the tint of an image there; the theme's
    bool framed;    ///< it has a background, as it does with a colour or an image, or if choosable
    bool choosable; ///< it takes the focus, and can be chosen
    /// What does not fit scrolls: sideways in a row, and otherwise up and down. For keys to scroll
    /// text alone, make it choosable too.
    bool scrolls;
    uint8_t reserved_[5];
} gr_box;

/// How to set a text. A member left zero takes its default.
typedef struct gr_caption {
    const char *font; ///< the menu's
    float scale;      ///< times the menu's size of text; 1
    gr_color color;   ///< the menu's
    float outline;    ///< its width, in black; none
    float grow;       ///< this and the next two as in gr_box
    gr_anchor anchor;
    gr_vec2 offset;
    gr_anchor
        align;   ///< of its lines, to the left, centre or right; as its anchor or its box has it
    bool markup; ///< as in gr_text. Not for gr_menu_textf
    uint8_t reserved_[7];
} gr_caption;

enum { GR_MENU_COLUMN_, GR_MENU_ROW_, GR_MENU_GRID_, GR_MENU_CELL_ };

typedef struct gr_menu_table {
    void (*begin)(const gr_menu *menu, size_t size);
    bool (*end)(void);
    void (*label)(const char *text);
    bool (*button)(const char *label);
    bool (*toggle)(const char *label, bool *on);
    bool (*slider)(const char *label, float *value, float low, float high, float step);
    bool (*choice)(const char *label, int *index, const char *options);
    bool (*entry)(const char *label, char *text, size_t size);
    bool (*binding)(const char *label, const gr_action *action, size_t size);
    bool (*reset_bindings)(const char *label);
    void (*disable)(bool disabled);
    void (*focus)(void);
    bool (*box)(int kind, int columns, const gr_box *box, size_t size);
    void (*end_box)(void);
    bool (*focused)(void);
    void (*text)(const gr_caption *caption, size_t size, const char *text);
    void (*text_format)(const gr_caption *caption, size_t size, const char *format, va_list list);
    void (*image)(const gr_sprite *sprite, size_t size, const gr_vec2 *frame);
    void (*bar)(const gr_box *box, size_t size, float fill, const char *text);
} gr_menu_table;

#define GR_MENU_SERVICE "gr.menu"
#define GR_MENU_VERSION 1
#define GR_MENU_(member) \
    GR_SERVICE(gr_menu_table, service, GR_MENU_SERVICE, GR_MENU_VERSION, member)

/// Starts this frame's menu. A menu takes no input in the frame in which it appears. One that
/// comes back straight from a later menu has the focus where it was.
static inline void gr_menu_begin(gr_menu menu) {
    GR_MENU_(begin);
    service->begin(&menu, sizeof menu);
}

/// Ends it. Returns whether the player asked to go back: Escape, Pad B or Mouse Back.
static inline bool gr_menu_end(void) {
    GR_MENU_(end);
    return service->end();
}

/// Text that cannot be chosen. "\n" starts a new line, and "" leaves a gap.
static inline void gr_menu_label(const char *text) {
    GR_MENU_(label);
    service->label(text);
}

/// Returns whether it was chosen.
static inline bool gr_menu_button(const char *label) {
    GR_MENU_(button);
    return service->button(label);
}

/// This row and the next four return whether the player has just changed the value.
static inline bool gr_menu_toggle(const char *label, bool *on) {
    GR_MENU_(toggle);
    return service->toggle(label, on);
}

/// A number from `low` to `high`, in steps of `step`, or with 0 of a twentieth of the way. A slider
/// from 0 to 1 shows a percentage.
static inline bool gr_menu_slider(const char *label, float *value, float low, float high,
                                  float step) {
    GR_MENU_(slider);
    return service->slider(label, value, low, high, step);
}

/// One of the options, counted from 0, which have "|" between them: "Easy|Normal|Hard".
static inline bool gr_menu_choice(const char *label, int *index, const char *options) {
    GR_MENU_(choice);
    return service->choice(label, index, options);
}

/// A line of UTF-8 in a buffer of `size` bytes, which changes when the player has finished.
static inline bool gr_menu_entry(const char *label, char *text, size_t size) {
    GR_MENU_(entry);
    return service->entry(label, text, size);
}

/// Shows an action's controls, and rebinds it as gr_action_rebind does, with the other bindings of
/// this menu as its rivals.
static inline bool gr_menu_binding(const char *label, gr_action action) {
    GR_MENU_(binding);
    return service->binding(label, &action, sizeof action);
}

/// A button that gives every binding of this menu its own controls again.
static inline bool gr_menu_reset_bindings(const char *label) {
    GR_MENU_(reset_bindings);
    return service->reset_bindings(label);
}

/// If `disabled`, the next row, or box with all that is in it, is faint and cannot be chosen.
static inline void gr_menu_disable_next(bool disabled) {
    GR_MENU_(disable);
    service->disable(disabled);
}

/// The next row or box, in place of the first, has the focus when the menu appears.
static inline void gr_menu_focus_next(void) {
    GR_MENU_(focus);
    service->focus();
}

/// Starts a box whose contents lie from top to bottom. This and the next three return whether the
/// player has just chosen it. Each needs a gr_menu_end_box, whatever it returns.
static inline bool gr_menu_column(gr_box box) {
    GR_MENU_(box);
    return service->box(GR_MENU_COLUMN_, 0, &box, sizeof box);
}

/// From left to right.
static inline bool gr_menu_row(gr_box box) {
    GR_MENU_(box);
    return service->box(GR_MENU_ROW_, 0, &box, sizeof box);
}

/// In equal places, row by row: `columns` to a row, or with 0 as many as fit.
static inline bool gr_menu_grid(int columns, gr_box box) {
    GR_MENU_(box);
    return service->box(GR_MENU_GRID_, columns, &box, sizeof box);
}

/// A choosable column with its contents in the centre. Without a size, it is the theme's square.
static inline bool gr_menu_cell(gr_box box) {
    GR_MENU_(box);
    return service->box(GR_MENU_CELL_, 0, &box, sizeof box);
}

static inline void gr_menu_end_box(void) {
    GR_MENU_(end_box);
    service->end_box();
}

/// Whether the latest choosable box or row has the focus. None has in the frame in which the one
/// that had it goes.
static inline bool gr_menu_focused(void) {
    GR_MENU_(focused);
    return service->focused();
}

/// Text that wraps to the width of its box. Its room is estimated without the font, so that all
/// machines agree on it, and it is set smaller if it needs more.
static inline void gr_menu_text(gr_caption caption, const char *text) {
    GR_MENU_(text);
    service->text(&caption, sizeof caption, text);
}

/// As gr_menu_text, for what printf would write.
GR_PRINTF_(2) static inline void gr_menu_textf(gr_caption caption, const char *format, ...) {
    GR_MENU_(text_format);
    va_list list;
    va_start(list, format);
    service->text_format(&caption, sizeof caption, format, list);
    va_end(list);
}

/// An image, or a frame of one. Without a size or a scale it fits a box that has a height, and
/// keeps its shape. Its position, its pivots and what concerns lights are ignored.
static inline void gr_menu_image(gr_sprite sprite) {
    GR_MENU_(image);
    const gr_vec2 frame = gr_measure_sprite(sprite);
    service->image(&sprite, sizeof sprite, &frame);
}

/// A gauge, filled from 0 to 1 in the box's colour or image, with any text over it. One that is
/// taller than wide fills upwards. It has no contents, and needs no gr_menu_end_box.
static inline void gr_menu_bar(gr_box box, float fill, const char *text) {
    GR_MENU_(bar);
    service->bar(&box, sizeof box, fill, text);
}

#endif
