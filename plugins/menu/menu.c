// The service gr.menu. Its contract is in include/graft/menu.h.
#include "../common/shelf.h"
#include "draw.h"
#include "focus.h"
#include "layout.h"
#include "steer.h"
#include "typing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// From gr_menu_begin to gr_menu_end, within one callback.
static struct {
    Menu *menu;
    uint64_t frame;
    turn turn;
    int count;
    bool appears, disables_next, focuses_next, resets;
    int rebinds; ///< 1 + the row
} building;

static void appear(Menu *m, const char *name, bool follows_another) {
    if (follows_another) {
        Visit *left = gr_list_push(Visit, m->trail);
        memcpy(left->name, m->name, sizeof left->name);
        left->focus = m->focus;
    }
    int kept = 0, count = follows_another ? gr_list_count(m->trail) : 0;
    while (kept < count && strcmp(gr_list_at(Visit, m->trail, kept)->name, name) != 0) kept++;
    m->focus = kept < count ? gr_list_at(Visit, m->trail, kept)->focus : -1;
    gr_list_resize(m->trail, kept);
    argument_keep_text(m->name, name, "the name");
    typing_end_mode(m);
    m->scroll = 0;
    m->repeat_at = 0;
}

static void begin(const gr_menu *given, size_t size) {
    gr_menu asked;
    argument_take(&asked, given, size);
    memset(&building, 0, sizeof building);
    if (!gr_may_change("gr_menu_begin") || !look_is_sound(&asked)) return;
    Menu *m = building.menu = gr_system(Menu);
    const char *name = asked.name ? asked.name : asked.title ? asked.title : "";
    bool follows = m->frame && m->frame + 1 >= gr_frame() && gr_same(m->scene, gr_scene_id());
    building.frame = gr_frame();
    building.appears = !follows || strcmp(m->name, name) != 0;
    if (building.appears)
        appear(m, name, follows);
    else if (m->frame != gr_frame())
        building.turn = steer_menu(m, asked.player);
    focus_begin(m);
    look_take(&m->look, &asked);
    m->frame = gr_frame();
    m->scene = gr_scene_id();
    steer_note_mice(m);
}

static Menu *open_menu(void) {
    if (building.menu && building.menu == gr_system(Menu) && building.frame == gr_frame())
        return gr_may_change("a row of a menu") ? building.menu : NULL;
    gr_warn("the rows of a menu, and gr_menu_end, must follow gr_menu_begin in the same callback");
    return NULL;
}

// Null after a mistake. `t` gets what the player has done to this row.
static Row *add_row(RowKind kind, const char *label, const void *value, turn *t) {
    Menu *m = open_menu();
    *t = (turn){0};
    if (m && (!value || building.count == GR_MENU_ROW_MAX))
        gr_warn("a row has no value, or is past the limit of %d", GR_MENU_ROW_MAX);
    if (!m || !value || building.count == GR_MENU_ROW_MAX) return NULL;
    int index = building.count++;
    Row *row = menu_row(m, index) ? menu_row(m, index) : gr_list_push(Row, m->rows);
    *row = (Row){.kind = kind, .disabled = building.disables_next};
    argument_keep_text(row->label, label, "the label");
    if (building.focuses_next && m->focus < 0) m->focus = index;
    building.disables_next = building.focuses_next = false;
    if (focus_claims(m, index) && row_takes_focus(row)) *t = building.turn;
    return row;
}

static void label(const char *text) { add_row(ROW_LABEL, text, "", &(turn){0}); }

static bool button(const char *text) {
    turn t;
    add_row(ROW_BUTTON, text, "", &t);
    return t.chosen;
}

static bool toggle(const char *text, bool *on) {
    turn t;
    Row *row = add_row(ROW_TOGGLE, text, on, &t);
    if (!row) return false;
    bool was = *on;
    *on = t.nudge ? t.nudge > 0 : was != t.chosen;
    row->fill = *on;
    return *on != was;
}

// By hand, since C libraries round halves differently, and this text is state.
static void spell_number(Row *row, float value, bool is_share) {
    long long hundredths = (long long)floor(fmin(fabsf(value), 1e12) * 100 + 0.5);
    const char *sign = value < 0 && hundredths ? "-" : "";
    if (is_share)
        snprintf(row->value, sizeof row->value, "%d%%", (int)hundredths);
    else if (hundredths % 100)
        snprintf(row->value, sizeof row->value, "%s%lld.%02d", sign, hundredths / 100,
                 (int)(hundredths % 100));
    else
        snprintf(row->value, sizeof row->value, "%s%lld", sign, hundredths / 100);
}

static bool slider(const char *text, float *value, float low, float high, float step) {
    turn t;
    bool is_sound = value && low < high && isfinite(high - low + step + *value);
    Row *row = add_row(ROW_SLIDER, text, is_sound ? value : NULL, &t);
    if (!row) return false;
    float was = *value, wanted = t.drags ? gr_lerp(low, high, t.fill) : was;
    if (step <= 0) step = (high - low) / 20;
    if (t.drags || t.nudge)
        *value = gr_clamp(low + (floorf((wanted - low) / step + 0.5f) + (float)t.nudge) * step, low,
                          high);
    row->fill = gr_clamp((*value - low) / (high - low), 0, 1);
    spell_number(row, *value, low == 0 && high == 1);
    return *value != was;
}

static bool choice(const char *text, int *index, const char *options) {
    turn t;
    Row *row = add_row(ROW_CHOICE, text, options ? index : NULL, &t);
    if (!row) return false;
    int count = 1, was = *index, at = 0;
    for (const char *bar = options; (bar = strchr(bar, '|')); bar++) count++;
    if (was >= 0 && was < count) at = was;
    if (t.nudge || t.chosen) *index = at = (at + count + (t.nudge ? t.nudge : 1)) % count;
    while (at--) options += strcspn(options, "|") + 1;
    snprintf(row->value, sizeof row->value, "%.*s", (int)strcspn(options, "|"), options);
    return *index != was;
}

static bool entry(const char *text, char *buffer, size_t size) {
    turn t;
    Row *row = add_row(ROW_ENTRY, text, buffer && memchr(buffer, '\0', size) ? buffer : NULL, &t);
    if (!row) return false;
    Menu *m = building.menu;
    bool changes = t.typed && strcmp(buffer, m->typing.text) != 0 &&
                   argument_keep_text_(buffer, size, m->typing.text, "the text");
    if (t.typed) typing_end_mode(m);
    if (t.chosen) typing_begin(m, buffer, size - 1);
    if (t.chosen) m->since = gr_time();
    snprintf(row->value, sizeof row->value, "%s", buffer);
    return changes;
}

static bool binding(const char *text, const gr_action *given, size_t size) {
    gr_action action;
    argument_take(&action, given, size);
    turn t;
    Row *row = add_row(ROW_BINDING, text, action.name, &t);
    if (!row) return false;
    argument_keep_text(row->action, action.name, "the action");
    argument_keep_text(row->value, action.controls, "the list of controls");
    row->player = action.player;
    if (t.chosen) {
        building.menu->mode = MODE_BINDING;
        building.menu->since = gr_time();
    }
    if (t.control) building.rebinds = building.count;
    return t.control != NULL;
}

static bool reset_bindings(const char *text) {
    bool chosen = button(text);
    building.resets |= chosen;
    return chosen;
}

static void disable(bool disabled) { building.disables_next = disabled; }
static void focus(void) { building.focuses_next = true; }

static gr_action action_of(const Row *row) {
    return (gr_action){row->action, row->value, row->player, 0};
}

// At the end, when all the rivals are known.
static void change_bindings(const Menu *m) {
    gr_action *rivals = shelf_alloc((size_t)building.count, sizeof *rivals);
    int count = 0;
    for (int i = 0; i < building.count; i++)
        if (menu_row(m, i)->kind == ROW_BINDING) rivals[count++] = action_of(menu_row(m, i));
    if (building.rebinds)
        gr_action_rebind(action_of(menu_row(m, building.rebinds - 1)), building.turn.control,
                         rivals, count);
    for (int i = 0; building.resets && i < count; i++) gr_action_bind(rivals[i], NULL);
    free(rivals);
}

static bool end(void) {
    Menu *m = open_menu();
    if (!m) return false;
    gr_list_resize(m->rows, building.count);
    const int former_focus = m->focus;
    if (!building.appears) m->focus = focus_end(m);
    building.turn.moved |= m->focus != former_focus;
    if (building.rebinds || building.resets) change_bindings(m);
    const Row *row = menu_row(m, m->focus);
    const RowKind wanted[] = {row ? row->kind : ROW_LABEL, ROW_SLIDER, ROW_ENTRY, ROW_BINDING};
    if (!row_takes_focus(row) || (unsigned)m->mode > MODE_BINDING || row->kind != wanted[m->mode])
        typing_end_mode(m);
    if (!row) m->focus = m->focus < 0 || !building.count ? 0 : building.count - 1;
    for (int i = 0; i < building.count && !row_takes_focus(menu_row(m, m->focus)); i++)
        m->focus = (m->focus + 1) % building.count;
    if (m->mode == MODE_TYPING || m->mode == MODE_BINDING) gr_actions_consume_next();
    layout_arrange(m, building.appears || building.turn.moved);
    building.menu = NULL;
    return building.turn.back;
}

// A menu that has gone leaves nothing in the state, and no input method switched on.
static void menu_update(Menu *m, float dt) {
    (void)dt;
    building.menu = NULL;
    if (!m->frame || menu_shows(m)) return;
    typing_end_mode(m);
    gr_list_resize(m->rows, 0);
    gr_list_resize(m->trail, 0);
    m->frame = 0;
    *gr_system(Machines) = gr_defaults(Machines);
}

GR_SYSTEM(Menu, .name = "gr.menu", .order = 700, .final_update = menu_update, .draw = menu_draw,
          .event = typing_hear);
GR_SYSTEM(Machines, .name = "gr.menu.online");

GR_PLUGIN("gr.menu") {
    static const gr_menu_table table = {begin,  end,   label,   button,         toggle,  slider,
                                        choice, entry, binding, reset_bindings, disable, focus};
    gr_provide(GR_MENU_SERVICE, GR_MENU_VERSION, &table, sizeof table);
    gr_register(Menu);
    gr_register(Machines);
}
