// The pause menu, which belongs to the player who opened it.
#include "match.h"

void menu_begin(gr_menu menu) {
    menu.text = gr_rgb(CREAM);
    menu.accent = gr_rgb(0xd9553f);
    menu.panel = gr_rgb(INK);
    gr_menu_begin(menu);
}

static bool stays_open(Match *match, bool in_lobby) {
    menu_begin((gr_menu){.title = "Paused", .width = 520, .player = match->paused_by});
    bool resume = gr_menu_button("Resume");
    if (in_lobby) {
        int option = match->goal - 1;
        if (gr_menu_choice("Rounds to win", &option, "1|2|3|4|5")) match->goal = option + 1;
    }
    if (gr_menu_button(in_lobby ? "Quit" : "End the match")) {
        if (in_lobby)
            gr_quit();
        else
            gr_fade_to_scene("lobby", 0.25f, gr_rgb(INK));
    }
    return !(gr_menu_end() || resume || taps(match->paused_by, PAUSE));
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
