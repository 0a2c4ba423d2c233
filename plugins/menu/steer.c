#include "steer.h"

#include "layout.h"
#include "stick.h"
#include "typing.h"

static const gr_action up = {"gr.menu.up", "Up, W, Pad Up, Left Stick Up", 0, 0},
                       down = {"gr.menu.down", "Down, S, Tab, Pad Down, Left Stick Down", 0, 0},
                       left = {"gr.menu.left", "Left, A, Pad Left, Left Stick Left", 0, 0},
                       right = {"gr.menu.right", "Right, D, Pad Right, Left Stick Right", 0, 0},
                       choose = {"gr.menu.choose", "Enter, Keypad Enter, Space, Pad A", 0, 0},
                       back = {"gr.menu.back", "Escape, Mouse Back, Pad B", 0, 0},
                       click = {"gr.menu.click", "Mouse Left", 0, 0};

static const double REPEAT_DELAY = 0.35, REPEAT_PERIOD = 0.07, BINDING_PATIENCE = 6;

bool menu_repeats(Menu *m, gr_key_state state) {
    if (state != GR_TAP && (state != GR_HOLD || !m->repeat_at || gr_time() < m->repeat_at))
        return false;
    m->repeat_at = gr_time() + (state == GR_TAP ? REPEAT_DELAY : REPEAT_PERIOD);
    return true;
}

static int push(Menu *m, gr_action less, gr_action more, int player) {
    if (menu_repeats(m, gr_action_state(gr_for_player(less, player)))) return -1;
    return menu_repeats(m, gr_action_state(gr_for_player(more, player)));
}

static void move_focus(Menu *m, int by) {
    int count = gr_list_count(m->rows), at = m->focus;
    if (!menu_row(m, at)) return;
    do at = (at + by + count) % count;
    while (at != m->focus && !row_takes_focus(menu_row(m, at)));
    m->focus = at;
}

static int row_under_mouse(const Menu *m) {
    if (!box_holds(layout_of(m).window, gr_mouse_pos())) return -1;
    for (int i = 0; i < gr_list_count(m->rows); i++)
        if (row_takes_focus(menu_row(m, i)) &&
            box_holds(layout_row(m, menu_row(m, i)), gr_mouse_pos()))
            return i;
    return -1;
}

static void point(Menu *m, int player, turn *t) {
    if (!(gr_player_devices(player) & GR_DEVICE_KEYBOARD)) return;
    m->scroll -= gr_mouse_wheel().y * 3 * m->look.size;
    bool clicks = gr_action_tapped(click),
         stirs = gr_mouse_pos().x != m->mouse.x || gr_mouse_pos().y != m->mouse.y;
    int under = clicks || stirs ? row_under_mouse(m) : -1;
    if (under < 0) return;
    m->focus = under;
    const Row *row = menu_row(m, under);
    box value = layout_value(m, row);
    if (clicks && row->kind == ROW_SLIDER && gr_mouse_pos().x >= box_left(value) - m->look.size)
        m->mode = MODE_DRAGGING;
    else if (clicks && row->kind == ROW_CHOICE && box_holds(value, gr_mouse_pos()))
        t->nudge = gr_mouse_pos().x < value.centre.x ? -1 : 1;
    else
        t->chosen |= clicks;
    if (clicks) gr_action_consume(click);
}

static void browse(Menu *m, int player, turn *t) {
    const uint32_t devices = gr_player_devices(player);
    int by = stick_leans(devices, false) ? 0 : push(m, up, down, player);
    move_focus(m, by);
    t->moved = by != 0;
    t->nudge = stick_leans(devices, true) ? 0 : push(m, left, right, player);
    t->chosen = gr_action_tapped(gr_for_player(choose, player));
    t->back = gr_action_tapped(gr_for_player(back, player));
    point(m, player, t);
    if (t->chosen) gr_action_consume(gr_for_player(choose, player));
    if (t->back) gr_action_consume(gr_for_player(back, player));
}

static void drag(Menu *m, turn *t) {
    box track = layout_value(m, menu_row(m, m->focus));
    t->drags = true;
    t->fill = gr_clamp((gr_mouse_pos().x - box_left(track)) / track.size.x, 0, 1);
    if (!gr_key_down(GR_MOUSE_LEFT)) m->mode = MODE_BROWSING;
}

static void type(Menu *m, int player, turn *t) {
    typing_end end = typing_steer(m, gr_player_devices(player));
    t->typed = end == TYPING_ACCEPTED ||
               (gr_key(GR_MOUSE_LEFT) == GR_TAP && row_under_mouse(m) != m->focus);
    if (end == TYPING_CANCELLED) typing_end_mode(m);
}

// A controller has no key to spare for cancelling, so the wait ends by itself too.
static void await_control(Menu *m, int player, turn *t) {
    t->control = gr_control_tapped(player ? player : menu_row(m, m->focus)->player);
    if (t->control || gr_time() > m->since + BINDING_PATIENCE) m->mode = MODE_BROWSING;
    if (gr_key(GR_KEY_ESCAPE) == GR_TAP) t->control = NULL;
}

turn steer_menu(Menu *m, int player) {
    turn t = {0};
    if (!menu_row(m, m->focus)) typing_end_mode(m);
    if (m->mode == MODE_TYPING)
        type(m, player, &t);
    else if (m->mode == MODE_BINDING)
        await_control(m, player, &t);
    else if (m->mode == MODE_BROWSING)
        browse(m, player, &t);
    if (m->mode == MODE_DRAGGING) drag(m, &t);
    return t;
}
