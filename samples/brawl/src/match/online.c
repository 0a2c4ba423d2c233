// Online play: the screen for hosting and joining, and players who come and go.
#include "match.h"

GR_NO_FIELDS(Online);

void online_listen(void) {
    gr_connect(gr_self(), "gr.player_joined");
    gr_connect(gr_self(), "gr.player_returned");
    gr_connect(gr_self(), "gr.player_dropped");
    gr_connect(gr_self(), "gr.player_left");
    gr_connect(gr_self(), "gr.match_ended");
}

// One who comes plays from the next round on. One who goes leaves nothing for the others to wait
// on.
void online_hear(Match *match, const gr_event *event) {
    if (gr_event_is(event, "gr.match_ended")) {
        match->stranded = true;
        return;
    }
    const int player = gr_arg_i32(event, 0);
    if (player > PLAYERS) return;
    if (gr_event_is(event, "gr.player_joined")) match->wins[player] = 0;
    match->joined[player] = gr_player_presence(player) == GR_PRESENT;
    if (match->joined[player]) return;
    if (match->paused_by == player) match->paused_by = 0;
    if (gr_alive(fighter_of(player))) gr_send(fighter_of(player), "gone");
}

// A fade that is under way has to end first.
void online_follow(Match *match, float dt) {
    (void)dt;
    if (match->stranded) match->stranded = !gr_fade_to_scene("online", 0.25f, gr_rgb(INK));
}

static void online_enter(Online *online) {
    (void)online;
    match_set_stage("maps/lagoon.tmx");
}

static void online_update(Online *online, float dt) {
    (void)online, (void)dt;
    Match *match = gr_system(Match);
    if (gr_fading()) return;
    match->stranded = false;
    for (int player = 1; player <= PLAYERS; player++)
        match->joined[player] = gr_player_presence(player) == GR_PRESENT;
    const gr_menu look = styled((gr_menu){0});
    switch (gr_lobby_update((gr_lobby){.look = &look, .players = PLAYERS})) {
    case GR_LOBBY_START: match_start(); break;
    case GR_LOBBY_BACK: gr_fade_to_scene("lobby", 0.25f, gr_rgb(INK)); break;
    case GR_LOBBY_OPEN: break;
    }
}

GR_SCENE(Online, .name = "online", .enter = online_enter, .update = online_update);
