// The title, where players join, try the controls, and gather under a sign to start.
#include "match.h"

#define START_FIELDS(F) F(f32, progress, 0)
GR_FIELDS(Start, START_FIELDS);

GR_NO_FIELDS(Lobby);

static const float START_SECONDS = 1.5f;

static void start_update(gr_object *self, Start *start, float dt) {
    gr_id ready[PLAYERS];
    const gr_filter fighters = {.type = "Fighter"};
    int count = gr_query_box(self->pos, self->scale, fighters, ready, PLAYERS);
    bool all_ready = count >= 2 && count == gr_count(fighters);
    start->progress = gr_approach(start->progress, all_ready ? 1 : 0, dt / START_SECONDS);
    if (start->progress == 1) match_start();
}

static void start_draw(const gr_object *self, const Start *start) {
    gr_vec2 filled = {self->scale.x, self->scale.y * start->progress};
    gr_draw_rect(self->pos, self->scale, gr_rgba(0xffffff, 70));
    gr_draw_rect(gr_add(self->pos, gr_xy(0, (self->scale.y - filled.y) / 2)), filled,
                 gr_rgba(GOLD, 170));
    draw_art("gate", (gr_sprite){.pos = self->pos});
    bool enough = gr_count((gr_filter){.type = "Fighter"}) >= 2;
    draw_label(enough ? "All in here to start" : "2 to 4 players",
               gr_add(self->pos, gr_xy(0, -self->scale.y / 2 - 16)), 23, gr_rgb(CREAM));
}

static void lobby_enter(Lobby *lobby) {
    (void)lobby;
    match_set_stage("maps/lobby.tmx");
    for (int player = 1; player <= PLAYERS; player++)
        if (gr_system(Match)->joined[player]) match_spawn(player, player - 1);
}

static void lobby_update(Lobby *lobby, float dt) {
    (void)lobby, (void)dt;
    if (gr_fading() || pause_update(true)) return;
    for (int player = 1; player <= PLAYERS; player++) {
        if (!gr_alive(fighter_of(player)) && (taps(player, USE) || taps(player, JUMP))) {
            scatter(gr_read(match_spawn(player, player - 1))->pos, 20, gr_rgb(CAST[player].color));
            play("join");
        }
        gr_system(Match)->joined[player] = gr_alive(fighter_of(player));
    }
}

// Another machine's keys are of no use here.
static void draw_remote_player(int player, gr_text text) {
    const gr_presence presence = gr_player_presence(player);
    const char *doing = presence == GR_DROPPED             ? "is cut off"
                        : gr_system(Match)->joined[player] ? "is playing"
                                                           : "is watching";
    text.size = 19;
    if (presence == GR_ABSENT)
        gr_draw_text(text, player <= gr_match_seats() ? "Free seat" : "Closed seat");
    else
        gr_draw_textf(text, "[#fc4]%s[/]\n%s", name_of(player), doing);
}

static void draw_seat(int player, gr_vec2 pos) {
    const bool joined = gr_system(Match)->joined[player];
    const gr_color color = gr_rgb(CAST[player].color);
    draw_art("seat", (gr_sprite){.pos = pos});
    draw_animal(player, joined ? FACE_HAPPY : FACE_CALM,
                (gr_sprite){.pos = {pos.x - 102, pos.y - 4}, .fade = joined ? 0 : 0.6f});
    draw_label(player == gr_local_player() ? "You" : CAST[player].name,
               gr_xy(pos.x - 102, pos.y + 38), 19, color);

    gr_text text = {.pos = {pos.x - 58, pos.y}, .size = 16, .align = GR_ALIGN_LEFT, .markup = true};
    if (gr_online() && player != gr_local_player()) {
        draw_remote_player(player, text);
        return;
    }
    const char *use = gr_action_prompt(action_of(player, USE));
    if (!joined) {
        text.size = 19;
        if (gr_online())
            gr_draw_textf(text, "Press [#fc4]%s[/] to join", use);
        else
            gr_draw_textf(text, "Press [#fc4]%s[/] to join\nor [#fc4]A[/] on controller %d", use,
                          player);
        return;
    }
    const char *left = gr_action_prompt(action_of(player, LEFT));
    const char *right = gr_action_prompt(action_of(player, RIGHT));
    const char *jump = gr_action_prompt(action_of(player, JUMP));
    const char *drop = gr_action_prompt(action_of(player, DROP));
    gr_draw_textf(text,
                  "[#fc4]%s  %s[/]  run\n[#fc4]%s[/]  jump, twice\n[#fc4]%s[/]  drop down\n"
                  "[#fc4]%s[/]  punch, lift, throw",
                  left, right, jump, drop, use);
}

static void lobby_draw(const Lobby *lobby) {
    (void)lobby;
    gr_draw_on_screen(true);
    gr_draw_layer(LAYER_HUD);
    float time = (float)gr_time(), middle = WIDTH / 2.0f;
    draw_art("logo", (gr_sprite){.pos = {middle, 105}, .scale = 1.33f, .angle = gr_sin(time) / 60});
    draw_label("Knock the others into the sea. The last one dry wins.", gr_xy(middle, 200), 24,
               gr_rgb(CREAM));
    draw_label("Hold the button to throw harder, or to catch a rope. Take a swim to leave.",
               gr_xy(middle, 236), 17, gr_rgb(CREAM));
    char rule[80];
    snprintf(rule, sizeof rule, "Rounds to win: %d\nPause to change%s", gr_system(Match)->goal,
             gr_online() ? "" : ",\nor to play online");
    draw_label(rule, gr_xy(WIDTH - 90, 42), 16, gr_rgb(CREAM));
    for (int player = 1; player <= PLAYERS; player++)
        draw_seat(player, gr_xy(middle + 310 * ((float)player - 2.5f), 648));
}

GR_TYPE(Start, .update = start_update, .draw = start_draw);
GR_SCENE(Lobby, .name = "lobby", .enter = lobby_enter, .update = lobby_update, .draw = lobby_draw);
