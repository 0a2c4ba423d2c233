// Menus, from the bundled service gr.menu. In an `update`, in each frame that it is to show:
//
//     gr_menu_begin((gr_menu){.title = "Paused"});
//     if (gr_menu_button("Quit")) gr_change_scene("title");
//     gr_menu_toggle("Screen shake", &level->shakes);
//     if (gr_menu_end()) level->paused = false;
//
// The service draws it and steers it, by mouse, keyboard and controller. One menu shows at a time.
// The press that chooses a row, or goes back, is consumed, so that no action sees it afterwards.
#ifndef GRAFT_MENU_H
#define GRAFT_MENU_H

#include <graft/actions.h>

enum {
    GR_MENU_TEXT_MAX = 255, ///< bytes in a title, a label, an option or an entry
    GR_MENU_ROW_MAX = 1000,
    GR_MENU_LAYER = 1000000
};

/// A menu and its look. A member left zero takes its default. For no colour, use GR_CLEAR.
typedef struct gr_menu {
    const char *title;
    const char *name;  ///< tells it from other menus; its title
    const char *font;  ///< as in gr_text
    gr_vec2 pos;       ///< its centre on the screen; the screen's
    float size;        ///< of its text, from which all else is scaled; 1/30 of the screen's height
    float width;       ///< 16 times `size` for buttons and labels alone, and otherwise 26 times
    float max_height;  ///< past which the rows scroll; what fits on the screen
    float corner;      ///< the radius of corners; 0.4 times `size`. Square if negative
    gr_color text;     ///< near white
    gr_color accent;   ///< of the row that has the focus; blue
    gr_color panel;    ///< behind the rows; dark blue
    gr_color backdrop; ///< over the whole screen; translucent black
    int player;        ///< whose devices steer it, and online whose machine's; anyone's
    int layer;         ///< GR_MENU_LAYER
    const char *waiting; ///< what a binding shows while it waits; "Press a key or button"
} gr_menu;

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

/// If `disabled`, the next row is faint and cannot be chosen.
static inline void gr_menu_disable_next(bool disabled) {
    GR_MENU_(disable);
    service->disable(disabled);
}

/// The next row, in place of the first, has the focus when the menu appears.
static inline void gr_menu_focus_next(void) {
    GR_MENU_(focus);
    service->focus();
}

#endif
