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

static int row_under(const Menu *m, gr_vec2 mouse) {
    if (!box_holds(layout_of(m).window, mouse)) return -1;
    for (int i = 0; i < gr_list_count(m->rows); i++)
        if (row_takes_focus(menu_row(m, i)) && box_holds(layout_row(m, menu_row(m, i)), mouse))
            return i;
    return -1;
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
                  was = machine ? gr_system(Machines)->mice[machine - 1] : m->mouse;
    return now.x != was.x || now.y != was.y;
}

void steer_note_mice(Menu *m) {
    m->mouse = gr_mouse_pos();
    for (int i = 0; i < GR_PLAYER_COUNT; i++)
        gr_system(Machines)->mice[i] = gr_online() ? gr_player_mouse_pos(i + 1) : gr_xy(0, 0);
}

// Of the mice over a row, one that clicks comes before one that moves. Moving counts for nothing
// while a key acts, or that would act on a row which its player has never seen in focus.
static int leading_mouse(const Menu *m, const turn *t) {
    int moved = 0;
    for (int player = 1; player <= gr_match_seats(); player++) {
        if (row_under(m, gr_player_mouse_pos(player)) < 0) continue;
        if (gr_action_tapped(gr_for_player(click, player))) return player;
        if (!moved && mouse_stirs(m, player)) moved = player;
    }
    return t->chosen || t->nudge || t->moved ? 0 : moved;
}

static void point(Menu *m, int player, turn *t) {
    if (!(gr_player_devices(player) & GR_DEVICE_KEYBOARD)) return;
    const int machine = player ? machine_of(player) : leading_mouse(m, t);
    m->scroll -= gr_player_mouse_wheel(machine_of(player)).y * 3 * m->look.size;
    if (gr_online() && !machine) return;
    const gr_vec2 mouse = gr_player_mouse_pos(machine);
    const bool clicks = gr_action_tapped(gr_for_player(click, machine));
    int under = clicks || mouse_stirs(m, machine) ? row_under(m, mouse) : -1;
    if (under < 0) return;
    m->focus = under;
    const Row *row = menu_row(m, under);
    box value = layout_value(m, row);
    if (clicks && row->kind == ROW_SLIDER && mouse.x >= box_left(value) - m->look.size)
        m->mode = MODE_DRAGGING;
    else if (clicks && row->kind == ROW_CHOICE && box_holds(value, mouse))
        t->nudge = mouse.x < value.centre.x ? -1 : 1;
    else
        t->chosen |= clicks;
    if (!clicks) return;
    gr_system(Machines)->holder = machine;
    gr_action_consume(gr_for_player(click, machine));
}

static void browse(Menu *m, int player, turn *t) {
    const uint32_t devices = gr_player_devices(player);
    int by = stick_leans(devices, false) ? 0 : push(m, up, down, player);
    move_focus(m, by);
    t->moved = by != 0;
    t->nudge = stick_leans(devices, true) ? 0 : push(m, left, right, player);
    t->chosen = gr_action_tapped(gr_for_player(choose, player));
    t->back = gr_action_tapped(gr_for_player(back, player));
    if (t->chosen) gr_system(Machines)->holder = machine_that_tapped(gr_for_player(choose, player));
    point(m, player, t);
    if (t->chosen) gr_action_consume(gr_for_player(choose, player));
    if (t->back) gr_action_consume(gr_for_player(back, player));
}

static void drag(Menu *m, turn *t) {
    box track = layout_value(m, menu_row(m, m->focus));
    t->drags = true;
    t->fill =
        gr_clamp((gr_player_mouse_pos(menu_holder()).x - box_left(track)) / track.size.x, 0, 1);
    const gr_key_state button = gr_player_key(menu_holder(), GR_MOUSE_LEFT);
    if (button != GR_TAP && button != GR_HOLD) m->mode = MODE_BROWSING;
}

static void type(Menu *m, int player, turn *t) {
    typing_end end = typing_steer(m, gr_player_devices(menu_holder() ? menu_holder() : player));
    t->typed =
        end == TYPING_ACCEPTED || (gr_player_key(menu_holder(), GR_MOUSE_LEFT) == GR_TAP &&
                                   row_under(m, gr_player_mouse_pos(menu_holder())) != m->focus);
    if (end == TYPING_CANCELLED) typing_end_mode(m);
}

// A controller has no key to spare for cancelling, so the wait ends by itself too.
static void await_control(Menu *m, int player, turn *t) {
    if (!player) player = menu_row(m, m->focus)->player;
    if (!player) player = menu_holder();
    t->control = gr_control_tapped(player);
    if (t->control || gr_time() > m->since + BINDING_PATIENCE) m->mode = MODE_BROWSING;
    if (gr_player_key(machine_of(player), GR_KEY_ESCAPE) == GR_TAP) t->control = NULL;
}

// Nobody else could finish what the holder has begun.
static bool has_lost_holder(const Menu *m, int player) {
    if (!gr_online()) return menu_holder() != 0;
    return m->mode != MODE_BROWSING &&
           (gr_player_presence(menu_holder()) != GR_PRESENT || (player && player != menu_holder()));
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
    if (m->mode == MODE_DRAGGING) drag(m, &t);
    return t;
}
