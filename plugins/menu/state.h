// The menus that show. Their rows are state, since a picture may be drawn of any frame. No size
// depends on the font, so a click lands on the same row on every machine.
#ifndef MENU_STATE_H
#define MENU_STATE_H

#include "../common/look.h"

#define ROW_KINDS(E) \
    E(ROW_LABEL)     \
    E(ROW_BUTTON)    \
    E(ROW_TOGGLE)    \
    E(ROW_SLIDER)    \
    E(ROW_CHOICE)    \
    E(ROW_ENTRY) E(ROW_BINDING) E(ROW_CHOOSABLE_BOX) E(ROW_BOX) E(ROW_TEXT) E(ROW_IMAGE) E(ROW_BAR)
GR_ENUM(RowKind, ROW_KINDS);

// A row is anything that a menu holds, in the order of the calls. `value` is a choice's option, an
// entry's text, a binding's own controls, a text's font, or an image's file. `top` is from the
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

#define MODES(E) E(MODE_BROWSING) E(MODE_DRAGGING) E(MODE_TYPING) E(MODE_BINDING) E(MODE_SCROLLING)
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

#define FLOWS(E) E(FLOW_COLUMN) E(FLOW_ROW) E(FLOW_GRID)
GR_ENUM(Flow, FLOWS);

#define PICTURE_FIELDS(F)         \
    F(array(i32, 4), region, {0}) \
    F(i32, frame_width, 0)        \
    F(i32, frame_height, 0)       \
    F(i32, frame, 0)              \
    F(f32, angle, 0)              \
    F(bool, flip_x, false)        \
    F(bool, flip_y, false)        \
    F(bool, smooth, false)
GR_FIELDS(Picture, PICTURE_FIELDS);

// A text that is too long for its row's label is the `length` bytes of the tree's `letters` from
// `start` on.
#define CAPTION_FIELDS(F)  \
    F(f32, size, 0)        \
    F(f32, outline, 0)     \
    F(i32, side, 0)        \
    F(bool, markup, false) \
    F(i32, start, 0)       \
    F(i32, length, 0)
GR_FIELDS(Caption, CAPTION_FIELDS);

// What a row has besides in a menu with boxes. `parent` is its box, or -1. `key` is a hash of the
// names of the boxes around it, and of a box's own. `scroll` is the key of a box's Scroll, or 0,
// and `content` the length of what scrolls.
#define PART_FIELDS(F)                 \
    F(i32, parent, -1)                 \
    F(u64, key, 0)                     \
    F(u64, scroll, 0)                  \
    F(enum(Flow), flow, FLOW_COLUMN)   \
    F(vec2, pos, {0, 0})               \
    F(vec2, size, {0, 0})              \
    F(vec2, clip_pos, {0, 0})          \
    F(vec2, clip_size, {0, 0})         \
    F(f32, padding, 0)                 \
    F(f32, content, 0)                 \
    F(color, color, {0, 0, 0, 0})      \
    F(i32, border, 0)                  \
    F(bool, framed, false)             \
    F(struct(Picture), picture, {{0}}) \
    F(struct(Caption), caption, {0})
GR_FIELDS(Part, PART_FIELDS);

#define SCROLL_FIELDS(F) F(u64, key, 0) F(f32, at, 0)
GR_FIELDS(Scroll, SCROLL_FIELDS);

// A part for each row, or for a plain list nothing at all. `dragged` is the Scroll whose bar the
// mouse holds, at `grip` from its thumb's centre.
#define TREE_FIELDS(F)                    \
    F(list(struct(Part)), parts, {0})     \
    F(list(struct(Scroll)), scrolls, {0}) \
    F(list(u8), letters, {0})             \
    F(f32, content, 0)                    \
    F(u64, dragged, 0)                    \
    F(f32, grip, 0)
GR_FIELDS(Tree, TREE_FIELDS);

// A menu that shows beside the main one. `player` is 0 unless it is personal.
#define ASIDE_FIELDS(F)                       \
    F(struct(Menu), menu, {""})               \
    F(struct(Tree), tree, {{0}})              \
    F(struct(Machines), machines, {{{0, 0}}}) \
    F(i32, player, 0)                         \
    F(bool, passive, false)
GR_FIELDS(Aside, ASIDE_FIELDS);

// A system of its own too, so that the hash and the dump of a plain list have none of it. `tree` is
// the main menu's.
#define MORE_FIELDS(F)                  \
    F(struct(Tree), tree, {{0}})        \
    F(list(struct(Aside)), asides, {0}) \
    F(array(id, 2), connections, {{0}})
GR_FIELDS(More, MORE_FIELDS);

/// Null for the main menu.
static inline Aside *menu_aside(const Menu *m) { return m == gr_system(Menu) ? NULL : (Aside *)m; }

static inline Tree *menu_tree(const Menu *m) {
    Aside *aside = menu_aside(m);
    return aside ? &aside->tree : &gr_system(More)->tree;
}

static inline Machines *menu_machines(const Menu *m) {
    Aside *aside = menu_aside(m);
    return aside ? &aside->machines : gr_system(Machines);
}

static inline int menu_holder(const Menu *m) { return menu_machines(m)->holder; }

static inline bool menu_is_passive(const Menu *m) {
    const Aside *aside = menu_aside(m);
    return aside && aside->passive;
}

static inline Row *menu_row(const Menu *m, int index) {
    return index >= 0 && index < gr_list_count(m->rows) ? gr_list_at(Row, m->rows, index) : NULL;
}

/// Null in a plain list.
static inline Part *menu_part(const Menu *m, int index) {
    const gr_list parts = menu_tree(m)->parts;
    const int count = gr_list_count(parts);
    return index >= 0 && index < count && count == gr_list_count(m->rows)
               ? gr_list_at(Part, parts, index)
               : NULL;
}

static inline bool menu_is_plain(const Menu *m) { return !menu_part(m, 0); }

/// The box around a row, or -1. It is always an earlier row, whatever a save holds.
static inline int menu_parent(const Menu *m, int index) {
    const Part *part = menu_part(m, index);
    return part && part->parent >= 0 && part->parent < index ? part->parent : -1;
}

static inline bool row_is_of_list(const Row *row) { return row->kind <= ROW_BINDING; }
static inline bool row_has_value(const Row *row) {
    return row->kind > ROW_BUTTON && row_is_of_list(row);
}
static inline bool row_is_box(const Row *row) {
    return row->kind == ROW_BOX || row->kind == ROW_CHOOSABLE_BOX;
}
static inline bool row_is_choosable(const Row *row) {
    return row->kind >= ROW_BUTTON && row->kind <= ROW_CHOOSABLE_BOX;
}

static inline bool row_takes_focus(const Row *row) {
    return row && row_is_choosable(row) && !row->disabled;
}

static inline bool menu_shows(const Menu *m) {
    return m->frame && m->frame == gr_frame() && gr_same(m->scene, gr_scene_id());
}

/// Whether a key or an action in that state acts in this frame: at its tap, and again and again
/// while it is held.
bool menu_repeats(Menu *m, gr_key_state state);

#endif
