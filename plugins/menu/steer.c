#include "steer.h"

#include "layout.h"
#include "neighbor.h"
#include "scroll.h"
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

// Of boxes that lie over each other, the one that is drawn last.
static int row_under(const Menu *m, gr_vec2 mouse) {
    const bool is_plain = menu_is_plain(m);
    int under = -1;
    for (int i = 0; i < gr_list_count(m->rows) && (under < 0 || !is_plain); i++)
        if (row_takes_focus(menu_row(m, i)) && box_holds(layout_row(m, i), mouse) &&
            box_holds(layout_clip(m, i), mouse))
            under = i;
    return under;
}

// A machine is known by its player's number. Offline, the only one is 0.
static int machine_of(int player) { return gr_online() ? player : 0; }

static int machine_that_tapped(gr_action action) {
    const uint32_t devices = gr_action_tapped_on(action);
    for (int player = 1; player <= gr_match_seats(); player++)
        if (devices & GR_DEVICE_PAD(player - 1)) return player;
    return 0;
}

static bool mouse_stirs(const Menu *m, int machine) {
    const gr_vec2 now = gr_player_mouse_pos(machine),
                  was = machine ? menu_machines(m)->mice[machine - 1] : m->mouse;
    return now.x != was.x || now.y != was.y;
}

void steer_note_mice(Menu *m) {
    m->mouse = gr_mouse_pos();
    for (int i = 0; i < GR_PLAYER_COUNT; i++)
        menu_machines(m)->mice[i] = gr_online() ? gr_player_mouse_pos(i + 1) : gr_xy(0, 0);
}

// Of the mice over a row, one that clicks comes before one that moves. Moving counts for nothing
// while a key acts, or that would act on a row which its player has never seen in focus.
static int leading_mouse(const Menu *m, const turn *t) {
    int moved = 0;
    for (int player = 1; player <= gr_match_seats(); player++) {
        const gr_vec2 mouse = gr_player_mouse_pos(player);
        if (row_under(m, mouse) < 0 && !scroll_bar_at(m, mouse)) continue;
        if (gr_action_tapped(gr_for_player(click, player))) return player;
        if (!moved && mouse_stirs(m, player)) moved = player;
    }
    return t->chosen || t->nudge || t->moved ? 0 : moved;
}

static void turn_wheels(Menu *m, int player) {
    if (menu_is_plain(m)) {
        m->scroll -= gr_player_mouse_wheel(machine_of(player)).y * 3 * m->look.size;
        return;
    }
    for (int machine = gr_online(); machine <= gr_match_seats(); machine++)
        if (!player || machine == machine_of(player))
            scroll_by_wheel(m, gr_player_mouse_pos(machine), gr_player_mouse_wheel(machine));
}

static void take_click(const Menu *m, int machine) {
    menu_machines(m)->holder = machine;
    gr_action_consume(gr_for_player(click, machine));
}

static void point(Menu *m, int player, turn *t) {
    if (!(gr_player_devices(player) & GR_DEVICE_KEYBOARD)) return;
    const int machine = player ? machine_of(player) : leading_mouse(m, t);
    turn_wheels(m, player);
    if (gr_online() && !machine) return;
    const gr_vec2 mouse = gr_player_mouse_pos(machine);
    const bool clicks = gr_action_tapped(gr_for_player(click, machine));
    if (clicks && scroll_grab(m, mouse)) {
        m->mode = MODE_SCROLLING;
        take_click(m, machine);
        return;
    }
    int under = clicks || mouse_stirs(m, machine) ? row_under(m, mouse) : -1;
    if (under < 0) return;
    m->focus = under;
    const Row *row = menu_row(m, under);
    box value = layout_value(m, under);
    if (clicks && row->kind == ROW_SLIDER && mouse.x >= box_left(value) - m->look.size)
        m->mode = MODE_DRAGGING;
    else if (clicks && row->kind == ROW_CHOICE && box_holds(value, mouse))
        t->nudge = mouse.x < value.centre.x ? -1 : 1;
    else
        t->chosen |= clicks;
    if (clicks) take_click(m, machine);
}

// Left and right turn a slider or a choice, and so up and down must lead from those to all others.
static void move_among_boxes(Menu *m, int down_by, turn *t) {
    const Row *row = menu_row(m, m->focus);
    if (!row_takes_focus(row)) {
        scroll_by_key(m, -1, AXIS_Y, down_by);
        return;
    }
    const bool turns = row->kind == ROW_SLIDER || row->kind == ROW_CHOICE;
    const int axis = down_by ? AXIS_Y : AXIS_X, by = down_by ? down_by : turns ? 0 : t->nudge;
    if (!by || scroll_by_key(m, m->focus, axis, by)) return;
    int next = neighbor_of(m, axis, by, false);
    if (next < 0 && scroll_around_focus(m, axis, by)) return;
    if (next < 0 && !turns && (down_by || row->kind != ROW_TOGGLE))
        next = neighbor_of(m, axis, by, true);
    if (next >= 0) m->focus = next;
    if (next < 0 && turns) move_focus(m, by);
    if (next >= 0) t->nudge = 0;
    t->moved = next >= 0 || turns;
}

static void browse(Menu *m, int player, turn *t) {
    const uint32_t devices = gr_player_devices(player);
    int by = stick_leans(devices, false) ? 0 : push(m, up, down, player);
    t->nudge = stick_leans(devices, true) ? 0 : push(m, left, right, player);
    t->chosen = gr_action_tapped(gr_for_player(choose, player));
    if (menu_is_plain(m)) {
        move_focus(m, by);
        t->moved = by != 0;
    } else {
        move_among_boxes(m, by, t);
        t->moved |= t->chosen;
    }
    t->back = gr_action_tapped(gr_for_player(back, player));
    if (t->chosen) menu_machines(m)->holder = machine_that_tapped(gr_for_player(choose, player));
    point(m, player, t);
    if (t->chosen) gr_action_consume(gr_for_player(choose, player));
    if (t->back) gr_action_consume(gr_for_player(back, player));
}

static void drag(Menu *m, turn *t) {
    const gr_vec2 mouse = gr_player_mouse_pos(menu_holder(m));
    t->drags = m->mode == MODE_DRAGGING;
    if (t->drags) {
        const box track = layout_value(m, m->focus);
        t->fill = gr_clamp((mouse.x - box_left(track)) / track.size.x, 0, 1);
    } else {
        scroll_drag(m, mouse);
    }
    const gr_key_state button = gr_player_key(menu_holder(m), GR_MOUSE_LEFT);
    if (button != GR_TAP && button != GR_HOLD) m->mode = MODE_BROWSING;
}

static void type(Menu *m, int player, turn *t) {
    typing_end end = typing_steer(m, gr_player_devices(menu_holder(m) ? menu_holder(m) : player));
    t->typed = end == TYPING_ACCEPTED ||
               (typing_has_keyboard(m) && gr_player_key(menu_holder(m), GR_MOUSE_LEFT) == GR_TAP &&
                row_under(m, gr_player_mouse_pos(menu_holder(m))) != m->focus);
    if (end == TYPING_CANCELLED) typing_end_mode(m);
}

// A controller has no key to spare for cancelling, so the wait ends by itself too.
static void await_control(Menu *m, int player, turn *t) {
    if (!player) player = menu_row(m, m->focus)->player;
    if (!player) player = menu_holder(m);
    t->control = gr_control_tapped(player);
    if (t->control || gr_time() > m->since + BINDING_PATIENCE) m->mode = MODE_BROWSING;
    if (gr_player_key(machine_of(player), GR_KEY_ESCAPE) == GR_TAP) t->control = NULL;
}

// Nobody else could finish what the holder has begun.
static bool has_lost_holder(const Menu *m, int player) {
    if (!gr_online()) return menu_holder(m) != 0;
    return m->mode != MODE_BROWSING && (gr_player_presence(menu_holder(m)) != GR_PRESENT ||
                                        (player && player != menu_holder(m)));
}

turn steer_menu(Menu *m, int player) {
    turn t = {0};
    if (!menu_row(m, m->focus) || has_lost_holder(m, player)) typing_end_mode(m);
    if (m->mode == MODE_TYPING)
        type(m, player, &t);
    else if (m->mode == MODE_BINDING)
        await_control(m, player, &t);
    else if (m->mode == MODE_BROWSING)
        browse(m, player, &t);
    if (m->mode == MODE_DRAGGING || m->mode == MODE_SCROLLING) drag(m, &t);
    return t;
}
