#include "room.h"

// In sizes of the text.
static const float WIDTH = 26, GAP = 0.3f, LINE = 1.4f;

static const gr_action click = {"gr.lobby.click", "Mouse Left", 0, 0};

static float height_in_sizes(void) {
    return 2 * PADDING + TITLE + (float)gr_match_seats() * (ROW + GAP) + 2 * (LINE + ROW + GAP);
}

// Takes a strip off the top of what is left.
static box take_strip(box *left, float height) {
    const box strip = {{left->centre.x, box_top(*left) + height / 2}, {left->size.x, height}};
    left->centre.y += height / 2;
    left->size.y -= height;
    return strip;
}

room_layout room_layout_of(const Look *look) {
    const float size = look->size;
    room_layout l = {.panel = {look->pos, {look->width, height_in_sizes() * size}}};
    box left = {look->pos, gr_sub(l.panel.size, gr_mul(gr_xy(2, 2), PADDING * size))};
    take_strip(&left, TITLE * size);
    for (int i = 0; i < gr_match_seats(); i++) {
        l.seats[i] = take_strip(&left, ROW * size);
        take_strip(&left, GAP * size);
    }
    take_strip(&left, GAP * size);
    l.address = take_strip(&left, LINE * size);
    l.password = take_strip(&left, LINE * size);
    l.status = take_strip(&left, (ROW + GAP) * size);
    l.ready = l.leave = (box){left.centre, {(left.size.x - GAP * size) / 2, left.size.y}};
    l.ready.centre.x = box_left(left) + l.ready.size.x / 2;
    l.leave.centre.x = box_right(left) - l.leave.size.x / 2;
    return l;
}

int room_count_present(void) {
    int count = 0;
    for (int player = 1; player <= gr_match_seats(); player++)
        count += gr_player_presence(player) == GR_PRESENT;
    return count;
}

int room_count_ready(const Lobby *l) {
    int count = 0;
    for (int i = 0; i < gr_match_seats(); i++) count += l->ready[i];
    return count;
}

// Nobody could scroll it for the others, so it shrinks to fit.
static void fit_look(Look *look, const gr_menu *given) {
    look_take(look, given);
    look->size = gr_clamp(look->max_height / height_in_sizes(), look->size / 4, look->size);
    if (look->width <= 0) look->width = fminf(WIDTH * look->size, gr_screen_size().x);
}

static bool presses(int player, gr_action action, box button) {
    const bool clicks = box_holds(button, gr_player_mouse_pos(player)) &&
                        gr_action_tapped(gr_for_player(click, player));
    const gr_action used = gr_for_player(clicks ? click : action, player);
    if (!gr_action_tapped(used)) return false;
    gr_action_consume(used);
    return true;
}

bool room_update(Lobby *l, const gr_lobby *asked, bool takes_input) {
    fit_look(&l->look, asked->look);
    l->least = asked->min_players < gr_match_seats() ? asked->min_players : gr_match_seats();
    const room_layout layout = room_layout_of(&l->look);
    for (int player = 1; player <= gr_match_seats(); player++) {
        bool *ready = &l->ready[player - 1];
        if (takes_input && presses(player, ready_action, layout.ready)) *ready = !*ready;
        if (takes_input && presses(player, leave_action, layout.leave)) {
            gr_match_leave(player);
            *ready = false;
        }
        if (gr_player_presence(player) != GR_PRESENT) *ready = false;
    }
    const int present = room_count_present();
    if (present < l->least || room_count_ready(l) < present) return false;
    memset(l->ready, 0, sizeof l->ready);
    return true;
}
