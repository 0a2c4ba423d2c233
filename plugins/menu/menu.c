// The service gr.menu. Its contract is in include/graft/menu.h.
#include "../common/image.h"
#include "asides.h"
#include "boxes.h"
#include "building.h"
#include "draw.h"
#include "focus.h"
#include "layout.h"
#include "rows.h"
#include "theme.h"
#include "typing.h"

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
    if (!follows_another) gr_list_resize(menu_tree(m)->scrolls, 0);
    m->scroll = 0;
    m->repeat_at = 0;
}

static bool is_sound(const gr_menu *asked) {
    if (!asked->personal || (asked->player >= 1 && asked->player <= GR_PLAYER_COUNT))
        return look_is_sound(asked);
    gr_warn("a personal menu needs a player from 1 to %d", GR_PLAYER_COUNT);
    return false;
}

// Two that take each other's place in every frame would never take any input.
static void check_rivals(const Menu *m, int player) {
    static int former_player;
    if (m != gr_system(Menu)) return;
    if (m->frame == gr_frame() && player && former_player && player != former_player)
        gr_warn(
            "one player's menu takes the place of another's; to show both, make them `personal`");
    former_player = player;
}

// Over a screen that the players share, one's backdrop would darken the others' game.
static void take_look(Menu *m, const gr_menu *asked) {
    Look *look = &m->look;
    look_take(look, asked);
    if (!menu_aside(m) && !building.anchor) return;
    const box area = layout_area(m);
    const gr_vec2 pos =
        vec2_is_zero(asked->pos) || building.anchor ? gr_mul(area.size, 0.5f) : asked->pos;
    look->pos = building.anchor ? asked->pos : gr_add(gr_xy(box_left(area), box_top(area)), pos);
    if (asked->max_height <= 0)
        look->max_height = 2 * fminf(pos.y, area.size.y - pos.y) - look->size;
    const bool is_shared = !gr_online() && vec2_is_zero(gr_sub(area.size, gr_screen_size()));
    if (asked->passive || (asked->personal && is_shared)) look->backdrop = asked->backdrop;
}

static void begin(const gr_menu *given, size_t size) {
    gr_menu asked;
    argument_take(&asked, given, size);
    building = (building_state){.box = -1};
    if (!gr_may_change("gr_menu_begin") || !is_sound(&asked)) return;
    const char *name = asked.name ? asked.name : asked.title ? asked.title : "";
    Menu *m = building.menu = asides_obtain(&asked, name);
    check_rivals(m, asked.player);
    bool follows = m->frame && m->frame + 1 >= gr_frame() && gr_same(m->scene, gr_scene_id());
    building.frame = gr_frame();
    building.anchor = anchor_take(asked.anchor);
    building.appears = !follows || strcmp(m->name, name) != 0;
    if (building.appears)
        appear(m, name, follows);
    else if (asked.passive || (asked.personal && gr_system(Menu)->frame))
        typing_end_mode(m);
    else if (m->frame != gr_frame())
        building.turn = steer_menu(m, asked.player);
    focus_begin(m);
    flex_clear();
    gr_list_resize(menu_tree(m)->letters, 0);
    take_look(m, &asked);
    m->frame = gr_frame();
    m->scene = gr_scene_id();
    steer_note_mice(m);
}

static void disable(bool disabled) { building.disables_next = disabled; }
static void focus(void) { building.focuses_next = true; }
static bool focused(void) { return building_menu() && building.focused; }

static bool mode_suits(Mode mode, const Row *row) {
    if (mode == MODE_SCROLLING) return true;
    const RowKind wanted[] = {row ? row->kind : ROW_LABEL, ROW_SLIDER, ROW_ENTRY, ROW_BINDING};
    return row_takes_focus(row) && (unsigned)mode <= MODE_BINDING && row->kind == wanted[mode];
}

static bool end(void) {
    Menu *m = building_menu();
    if (!m) return false;
    if (building.box >= 0) gr_warn("a box of the menu \"%s\" has no gr_menu_end_box", m->name);
    gr_list_resize(m->rows, building.count);
    if (!building.appears) building.turn.moved |= focus_end(m);
    if (building.rebinds || building.resets) rows_change_bindings(m);
    const Row *row = menu_row(m, m->focus);
    if (!mode_suits(m->mode, row)) typing_end_mode(m);
    if (!row) m->focus = m->focus < 0 || !building.count ? 0 : building.count - 1;
    for (int i = 0; i < building.count && !row_takes_focus(menu_row(m, m->focus)); i++)
        m->focus = (m->focus + 1) % building.count;
    if (!menu_aside(m) && (m->mode == MODE_TYPING || m->mode == MODE_BINDING))
        gr_actions_consume_next();
    layout_arrange(m, building.appears || building.turn.moved);
    building.menu = NULL;
    return building.turn.back;
}

// A menu that has gone leaves nothing in the state, and no input method switched on.
static void menu_update(Menu *m, float dt) {
    (void)dt;
    building.menu = NULL;
    asides_tidy();
    if (!m->frame || menu_shows(m)) return;
    typing_end_mode(m);
    gr_list_resize(m->rows, 0);
    gr_list_resize(m->trail, 0);
    m->frame = 0;
    *gr_system(Machines) = gr_defaults(Machines);
    Tree *tree = menu_tree(m);
    gr_list_resize(tree->parts, 0);
    gr_list_resize(tree->scrolls, 0);
    gr_list_resize(tree->letters, 0);
    tree->content = 0;
}

static void draw(const Menu *m) {
    asides_draw();
    menu_draw(m);
}

static void unload(void) {
    flex_free();
    image_forget_all();
}

GR_SYSTEM(Menu, .name = "gr.menu", .order = 700, .final_update = menu_update, .draw = draw,
          .event = typing_hear);
GR_SYSTEM(Machines, .name = "gr.menu.online");
GR_SYSTEM(Theme, .name = LOOK_THEME);

GR_PLUGIN("gr.menu") {
    static const gr_menu_table table = {
        begin,       end,        rows_label,   rows_button,         rows_toggle,       rows_slider,
        rows_choice, rows_entry, rows_binding, rows_reset_bindings, disable,           focus,
        boxes_begin, boxes_end,  focused,      boxes_text,          boxes_text_format, boxes_image,
        boxes_bar};
    gr_provide(GR_MENU_SERVICE, GR_MENU_VERSION, &table, sizeof table);
    gr_register(Menu);
    gr_register(Machines);
    gr_register(More);
    gr_register(Theme);
    gr_on_assets(image_forget_all);
    gr_on_unload(unload);
}
