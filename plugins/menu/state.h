// The menu that shows. Its rows are state, since a picture may be drawn of any frame. No size
// depends on the font, so a click lands on the same row on every machine.
#ifndef MENU_STATE_H
#define MENU_STATE_H

#include "../common/look.h"

#define ROW_KINDS(E) \
    E(ROW_LABEL) E(ROW_BUTTON) E(ROW_TOGGLE) E(ROW_SLIDER) E(ROW_CHOICE) E(ROW_ENTRY) E(ROW_BINDING)
GR_ENUM(RowKind, ROW_KINDS);

// `value` is a choice's option, an entry's text, or a binding's own controls. `top` is from the
// first row's.
#define ROW_FIELDS(F)                           \
    F(enum(RowKind), kind, ROW_LABEL)           \
    F(text(GR_MENU_TEXT_MAX + 1), label, "")    \
    F(text(GR_MENU_TEXT_MAX + 1), value, "")    \
    F(text(GR_ACTION_NAME_MAX + 1), action, "") \
    F(i32, player, 0)                           \
    F(f32, fill, 0)                             \
    F(bool, disabled, false)                    \
    F(f32, top, 0)                              \
    F(f32, height, 0)
GR_FIELDS(Row, ROW_FIELDS);

#define TYPING_FIELDS(F)                           \
    F(text(GR_MENU_TEXT_MAX + 1), text, "")        \
    F(text(GR_MENU_TEXT_MAX + 1), composition, "") \
    F(i32, caret, 0)                               \
    F(i32, room, 0)                                \
    F(array(id, 2), connections, {{0}})
GR_FIELDS(Typing, TYPING_FIELDS);

#define VISIT_FIELDS(F) F(text(GR_MENU_TEXT_MAX + 1), name, "") F(i32, focus, 0)
GR_FIELDS(Visit, VISIT_FIELDS);

#define MODES(E) E(MODE_BROWSING) E(MODE_DRAGGING) E(MODE_TYPING) E(MODE_BINDING)
GR_ENUM(Mode, MODES);

// `frame` is the last in which it showed. `trail` has the menus that led to it.
#define MENU_FIELDS(F)                      \
    F(text(GR_MENU_TEXT_MAX + 1), name, "") \
    F(u64, frame, 0)                        \
    F(id, scene, {0})                       \
    F(struct(Look), look, {""})             \
    F(list(struct(Row)), rows, {0})         \
    F(list(struct(Visit)), trail, {0})      \
    F(i32, focus, 0)                        \
    F(f32, scroll, 0)                       \
    F(f32, width, 0)                        \
    F(vec2, mouse, {0, 0})                  \
    F(enum(Mode), mode, MODE_BROWSING)      \
    F(f64, since, 0)                        \
    F(f64, repeat_at, 0)                    \
    F(struct(Typing), typing, {""})
GR_FIELDS(Menu, MENU_FIELDS);

// What a menu needs online: each player's pointer, and the `holder`, who last chose a row, and so
// drags, types or binds. It is a system of its own and zero offline, so there no hash or dump has
// it.
#define MACHINES_FIELDS(F) F(array(vec2, GR_PLAYER_COUNT), mice, {{0, 0}}) F(i32, holder, 0)
GR_FIELDS(Machines, MACHINES_FIELDS);

static inline int menu_holder(void) { return gr_system(Machines)->holder; }

static inline Row *menu_row(const Menu *m, int index) {
    return index >= 0 && index < gr_list_count(m->rows) ? gr_list_at(Row, m->rows, index) : NULL;
}

static inline bool row_has_value(const Row *row) {
    return row->kind != ROW_LABEL && row->kind != ROW_BUTTON;
}

static inline bool row_takes_focus(const Row *row) {
    return row && row->kind != ROW_LABEL && !row->disabled;
}

static inline bool menu_shows(const Menu *m) {
    return m->frame && m->frame == gr_frame() && gr_same(m->scene, gr_scene_id());
}

/// Whether a key or an action in that state acts in this frame: at its tap, and again and again
/// while it is held.
bool menu_repeats(Menu *m, gr_key_state state);

#endif
