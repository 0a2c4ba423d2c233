// A game for three on one screen, with a key for each thing that a match must get right.
#include <graft/actions.h>
#include <graft/audio.h>
#include <graft/graft.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef SPEED
#define SPEED 120
#endif

enum { SHIPS = 3 };

GR_ACTION(right, "Right, Pad Right, Left Stick Right");
GR_ACTION(fire, "Space, Pad A");

#define SHIP_FIELDS(F) \
    F(i32, player, 1)  \
    F(i32, shots, 0)   \
    F(f32, luck, 0) F(vec2, aim, {0, 0}) F(text(32), nick, "") F(bool, connected, false)
GR_FIELDS(Ship, SHIP_FIELDS);

#define RULES_FIELDS(F)     \
    F(text(256), heard, "") \
    F(text(32), level, "")  \
    F(i32, taps, 0) F(bool, has_save, false) F(text(128), address, "") F(i32, speed, 0)
GR_FIELDS(Rules, RULES_FIELDS);

static bool taps(int player, gr_key_code key) { return gr_player_key(player, key) == GR_TAP; }

// Player 2 can forbid these, so that another machine guesses wrongly that they happen.
static void do_what_lasts(void) {
    if (gr_player_key(2, GR_KEY_V) != GR_NONE) return;
    if (taps(1, GR_KEY_Q)) gr_quit();
    if (taps(1, GR_KEY_S)) gr_save("slot");
    if (taps(1, GR_KEY_L)) gr_load("slot");
#ifndef MENDED
    if (taps(1, GR_KEY_C)) abort();
#endif
}

static void ship_update(gr_object *self, Ship *ship, float dt) {
    const int player = ship->player;
    self->pos.x += SPEED * dt * gr_action_value(gr_for_player(right, player));
    if (gr_action_tapped(gr_for_player(fire, player))) {
        ship->shots++;
        ship->luck = gr_random(0, 1);
        gr_log("player %d fires", player);
        if (getenv("SKIRMISH_SOUND")) gr_play_sound((gr_sound){.file = "shot.wav"});
    }
    ship->aim = gr_player_mouse_pos(player);
    ship->connected = gr_player_connected(player);
    snprintf(ship->nick, sizeof ship->nick, "%s", gr_player_setting(player, "nick", "none"));
    if (!gr_online() && player > 1) return;
    if (taps(player, GR_KEY_B)) gr_action_bind(gr_for_player(fire, player), "F");
    if (taps(player, GR_KEY_M))
        gr_set_player_volume(player, GR_BUS_MASTER, gr_player_volume(player, GR_BUS_MASTER) / 2);
    if (taps(player, GR_KEY_N)) gr_set_volume(GR_BUS_MASTER, 0.5f);
    if (taps(player, GR_KEY_X)) gr_match_leave(player);
    const char *drift = getenv("SKIRMISH_DRIFT");
    if (drift && player == 2 && gr_frame() == strtoull(drift, NULL, 10)) ship->luck = 7;
}

static void ship_draw(const gr_object *self, const Ship *ship) {
    gr_draw_rect(self->pos, gr_xy(40, 40), gr_rgb(0xff0000U >> 8 * (ship->player - 1)));
}

static void rules_enter(Rules *rules) {
    (void)rules;
    for (int player = 1; player <= SHIPS; player++) {
        const gr_vec2 pos = {2000 * (float)player, 0};
        char name[16];
        snprintf(name, sizeof name, "P%d", player);
        gr_set(gr_create((gr_spawn){.type = "Ship", .name = name, .pos = pos}), "player", player);
        gr_set_view(player - 1, (gr_view){.pos = {200 * (float)player, 100},
                                          .size = {200, 200},
                                          .camera.pos = pos,
                                          .player = player});
    }
    static const char *const events[] = {"gr.match_began",    "gr.match_ended",
                                         "gr.match_failed",   "gr.player_joined",
                                         "gr.player_dropped", "gr.player_returned",
                                         "gr.player_left",    "gr.saved",
                                         "gr.loaded",         "gr.text"};
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) gr_connect(gr_self(), events[i]);
    gr_text_input(true);
}

static void rules_update(Rules *rules, float dt) {
    (void)dt;
    rules->taps += gr_key_tapped(GR_KEY_T);
    rules->has_save = gr_save_exists("slot");
    rules->speed = SPEED;
    if (gr_key_tapped(GR_KEY_O)) gr_set_setting("level", "shared");
    snprintf(rules->level, sizeof rules->level, "%s", gr_setting("level", "usual"));
    const gr_match match = {
        .address = rules->address, .password = "sesame", .spectates = gr_key_down(GR_KEY_W)};
    if (!gr_online() && gr_key_tapped(GR_KEY_H)) gr_match_host(match);
    if (!gr_online() && gr_key_tapped(GR_KEY_J)) gr_match_join(match);
    do_what_lasts();
}

static void rules_event(Rules *rules, const gr_event *event) {
    const char *name = event->name + strlen("gr.");
    char *end = rules->heard + strlen(rules->heard);
    const size_t room = sizeof rules->heard - strlen(rules->heard);
    if (strncmp(name, "player_", strlen("player_")) == 0)
        snprintf(end, room, "%s%d ", name + strlen("player_"), gr_arg_i32(event, 0));
    else if (gr_event_is(event, "gr.text"))
        snprintf(end, room, "%s%d ", gr_arg_text(event, 0), gr_arg_i32(event, 1));
    else
        snprintf(end, room, "%s ", name);
    if (gr_event_is(event, "gr.match_ended") && getenv("SKIRMISH_GOES_HOME")) gr_load("slot");
    if (gr_event_is(event, "gr.match_failed")) gr_log("failed: %s", gr_arg_text(event, 0));
}

static void rules_draw(const Rules *rules) {
    (void)rules;
#ifdef SPOILT
    if (gr_local_player() == 2 && gr_frame() > 20) abort();
#endif
    gr_draw_on_screen(true);
    gr_draw_rect(gr_xy(5 + 10 * (float)gr_local_player(), 715), gr_xy(10, 10), gr_rgb(0xffff00));
}

static void share(void) { gr_share_setting("nick"); }

GR_TYPE(Ship, .update = ship_update, .draw = ship_draw);
GR_SCENE(Rules, .name = "skirmish", .enter = rules_enter, .update = rules_update,
         .event = rules_event, .draw = rules_draw);

GR_PLUGIN("skirmish") {
    gr_register(Ship);
    gr_register(Rules);
    gr_on_load(share);
}
