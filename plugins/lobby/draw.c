#include "draw.h"

#include "room.h"
#include "words.h"

#include <stdio.h>

static const float FAINT = 0.35f, SOFT = 0.7f;

// The part of a row between two shares of its width, inside the margins.
static box column(const Look *look, box row, float from, float to) {
    const float margin = PADDING * look->size, width = row.size.x - 2 * margin;
    return (box){{box_left(row) + margin + width * (from + to) / 2, row.centre.y},
                 {width * (to - from), row.size.y}};
}

static void draw_in(const Look *look, box b, gr_align align, float strength, const char *text) {
    const float x = align == GR_ALIGN_LEFT    ? box_left(b)
                    : align == GR_ALIGN_RIGHT ? box_right(b)
                                              : b.centre.x;
    draw_fitted(style_of(look, faded(look->text, strength), x, b.centre.y, align), b.size.x, text);
}

// A guest has a link to the host alone, and that is its own ping.
static float ping_of(const gr_match_info *info, int player) {
    if (gr_local_player() == 1) return info->pings[player - 1];
    return player == gr_local_player() ? info->pings[0] : 0;
}

static void draw_seat(const Lobby *l, const gr_match_info *info, int player, box row) {
    const Look *look = &l->look;
    const gr_presence presence = gr_player_presence(player);
    const bool is_ready = l->ready[player - 1], is_present = presence == GR_PRESENT;
    draw_plate(row, look->corner,
               is_ready ? look->accent : faded(look->text, presence ? 0.12f : 0.04f));
    if (presence == GR_ABSENT) {
        draw_in(look, column(look, row, 0, 1), GR_ALIGN_LEFT, FAINT, "Free seat");
        return;
    }
    char number[32], text[64];
    snprintf(number, sizeof number, "Player %d", player);
    const char *role = player == gr_local_player() ? "  (you)" : player == 1 ? "  (host)" : "";
    snprintf(text, sizeof text, "%s%s", words_name_of(player, number), role);
    draw_in(look, column(look, row, 0, 0.55f), GR_ALIGN_LEFT, is_present ? 1 : FAINT, text);
    snprintf(text, sizeof text, "%.0f ms", 1000.0 * ping_of(info, player));
    if (is_present && ping_of(info, player) > 0)
        draw_in(look, column(look, row, 0.57f, 0.73f), GR_ALIGN_RIGHT, SOFT, text);
    draw_in(look, column(look, row, 0.76f, 1), GR_ALIGN_RIGHT, is_ready ? 1 : SOFT,
            is_ready     ? "Ready"
            : is_present ? "Not ready"
                         : "Dropped");
}

static void draw_fact(const Look *look, box row, const char *label, const char *value) {
    draw_in(look, column(look, row, 0, 0.25f), GR_ALIGN_LEFT, SOFT, label);
    draw_in(look, column(look, row, 0.27f, 1), GR_ALIGN_RIGHT, 1, value);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// What a host listens on is not always what a friend can type.
static void draw_address(const Look *look, box row, const char *address) {
    char text[GR_ADDRESS_MAX + 64];
    const char *port = words_find_port(address);
    if (starts_with(address, "0.0.0.0:") || starts_with(address, "[::]:"))
        snprintf(text, sizeof text, "this computer's IP address, then %s", port);
    else if (starts_with(address, "127.") || starts_with(address, "[::1]:") ||
             starts_with(address, "localhost:"))
        snprintf(text, sizeof text, "%s  (this computer only)", address);
    else
        snprintf(text, sizeof text, "%s", address);
    draw_fact(look, row, port ? "Address" : "Room's code", text);
}

static void draw_status(const Lobby *l, box row) {
    char text[64] = "The game starts when everyone is ready";
    const int missing = l->least - room_count_present();
    if (missing > 0)
        snprintf(text, sizeof text, "Waiting for %d more player%s", missing,
                 missing > 1 ? "s" : "");
    draw_in(&l->look, row, GR_ALIGN_CENTER, SOFT, text);
}

static void draw_button(const Look *look, box b, const char *label, gr_action action) {
    char text[96];
    const int you = gr_local_player();
    const bool is_under_mouse = box_holds(b, gr_player_mouse_pos(you));
    snprintf(text, sizeof text, "%s  [%s]", label, gr_action_prompt(gr_for_player(action, you)));
    draw_plate(b, look->corner, is_under_mouse ? look->accent : faded(look->text, 0.2f));
    draw_in(look, column(look, b, 0, 1), GR_ALIGN_CENTER, 1, text);
}

void lobby_draw(const Lobby *l) {
    if (!lobby_shows(l) || l->page != PAGE_ROOM || !gr_online()) return;
    const Look *look = &l->look;
    const room_layout layout = room_layout_of(look);
    const gr_match_info info = gr_get_match_info();
    const int you = gr_local_player();
    draw_panel(look, layout.panel);
    for (int player = 1; player <= gr_match_seats(); player++)
        draw_seat(l, &info, player, layout.seats[player - 1]);
    if (*info.address) draw_address(look, layout.address, info.address);
    if (*info.password) draw_fact(look, layout.password, "Password", info.password);
    draw_status(l, layout.status);
    if (you) {
        draw_button(look, layout.ready, l->ready[you - 1] ? "Not ready" : "Ready", ready_action);
        draw_button(look, layout.leave, you == 1 ? "Stop hosting" : "Leave", leave_action);
    } else {
        const box both = {{look->pos.x, layout.ready.centre.y}, layout.status.size};
        draw_in(look, both, GR_ALIGN_CENTER, 1, "You are watching");
    }
}
