// The pause menu, which belongs to the player who opened it.
#include "match.h"

gr_menu styled(gr_menu menu) {
    menu.text = gr_rgb(CREAM);
    menu.accent = gr_rgb(0xd9553f);
    menu.panel = gr_rgb(INK);
    return menu;
}

static bool stays_open(Match *match, bool in_lobby) {
    const int player = match->paused_by;
    const bool is_guest = gr_online() && player > 1;
    char title[64] = "Paused";
    if (gr_online()) snprintf(title, sizeof title, "Paused by %s", name_of(player));
    gr_menu_begin(styled((gr_menu){.title = title, .width = 520, .player = player}));
    bool resume = gr_menu_button("Resume");
    if (in_lobby) {
        int option = match->goal - 1;
        if (gr_menu_choice("Rounds to win", &option, "1|2|3|4|5")) match->goal = option + 1;
        if (gr_menu_button("Online")) gr_fade_to_scene("online", 0.25f, gr_rgb(INK));
    } else if (!is_guest && gr_menu_button("End the match")) {
        gr_fade_to_scene("lobby", 0.25f, gr_rgb(INK));
    }
    // Every machine runs this, so online gr_quit would close them all.
    if (gr_online() && gr_menu_button(is_guest ? "Leave" : "Stop hosting")) gr_match_leave(player);
    if (!gr_online() && in_lobby && gr_menu_button("Quit")) gr_quit();
    return !(gr_menu_end() || resume || taps(player, PAUSE));
}

bool pause_update(bool in_lobby) {
    Match *match = gr_system(Match);
    if (match->paused_by) {
        if (!stays_open(match, in_lobby)) match->paused_by = 0;
    } else {
        for (int player = PLAYERS; player >= 1; player--)
            if (taps(player, PAUSE)) match->paused_by = player;
    }
    for (int group = 0; group < GROUP_COUNT; group++) gr_pause_group(group, match->paused_by != 0);
    return match->paused_by != 0;
}
