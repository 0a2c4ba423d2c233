// A round: the countdown, supplies from the sky, the rising tide that ends it, and its winner.
#include "match.h"

#define PHASES(E) E(COUNTDOWN) E(FIGHT) E(FLOOD) E(OVER)
GR_ENUM(Phase, PHASES);

// `time` is that since the phase began.
#define ROUND_FIELDS(F) F(enum(Phase), phase, COUNTDOWN) F(f32, time, 0) F(i32, winner, 0)
GR_FIELDS(Round, ROUND_FIELDS);

static const char *const ARENAS[] = {"maps/harbour.tmx", "maps/lagoon.tmx", "maps/fjord.tmx"};
static const char *const SUPPLIES[] = {"crate", "crate", "bomb", "bomb", "keg", "ball", "anvil"};
static const float COUNT_SECONDS = 0.7f, FIGHT_SECONDS = 40, OVER_SECONDS = 2.2f, TIDE = 22;
enum { COUNTS = 3, MOST_THINGS = 16 };

static void round_enter(Round *round) {
    (void)round;
    Match *match = gr_system(Match);
    match_set_stage(ARENAS[match->arena++ % (int)(sizeof ARENAS / sizeof *ARENAS)]);
    // The places go round, since some are better than others.
    int place = 2 * match->round++;
    for (int player = 1; player <= PLAYERS; player++)
        if (match->joined[player]) gr_set(match_spawn(player, place++), "waiting", true);
}

static void begin(Round *round, Phase phase, const char *sound) {
    round->phase = phase;
    round->time = 0;
    gr_set(gr_find("Sea"), "tide", phase == FLOOD ? TIDE : 0);
    gr_set_music_pitch(phase == FLOOD ? 1.2f : 1);
    play(sound);
}

// Whether this frame is the first of a period.
static bool every(const Round *round, float period, float dt) {
    return fmodf(round->time, period) < dt;
}

static gr_id drop_from_sky(const char *name) {
    float x = gr_random(100, WIDTH - 100);
    gr_id thing = gr_create((gr_spawn){.type = "Thing", .name = name, .pos = {x, -40}});
    gr_set(thing, "parachute", true);
    return thing;
}

static void judge(Round *round) {
    if (gr_count((gr_filter){.type = "Fighter"}) > 1) return;
    for (int player = 1; player <= PLAYERS; player++)
        if (gr_alive(fighter_of(player))) round->winner = player;
    gr_system(Match)->wins[round->winner]++;
    begin(round, OVER, "point");
}

static void move_on(const Round *round) {
    const Match *match = gr_system(Match);
    bool won = round->winner && match->wins[round->winner] >= match->goal;
    gr_fade_to_scene(won ? "podium" : match_has_rivals() ? "round" : "lobby", 0.25f, gr_rgb(INK));
}

static void round_update(Round *round, float dt) {
    if (gr_fading() || pause_update(false)) return;
    if (round->phase == FIGHT || round->phase == FLOOD) judge(round);
    switch (round->phase) {
    case COUNTDOWN:
        if (round->time >= COUNTS * COUNT_SECONDS) {
            begin(round, FIGHT, "go");
            gr_emit("go");
        } else if (every(round, COUNT_SECONDS, dt)) {
            play("count");
        }
        break;
    case FIGHT:
        if (every(round, 2.5f, dt) && gr_count((gr_filter){.type = "Thing"}) < MOST_THINGS)
            drop_from_sky(SUPPLIES[gr_random_int(0, sizeof SUPPLIES / sizeof *SUPPLIES - 1)]);
        if (round->time >= FIGHT_SECONDS) begin(round, FLOOD, "horn");
        break;
    case FLOOD:
        if (every(round, 1.2f, dt)) gr_set(drop_from_sky("bomb"), "fuse", 2.4f);
        break;
    case OVER:
        if (round->time >= OVER_SECONDS) move_on(round);
        break;
    }
    round->time += dt;
}

static void round_draw(const Round *round) {
    char text[64];
    hud_draw_scores();
    if (round->phase == COUNTDOWN) {
        hud_draw_names();
        snprintf(text, sizeof text, "%d", COUNTS - (int)(round->time / COUNT_SECONDS));
        hud_draw_banner(text, fmodf(round->time, COUNT_SECONDS), CREAM);
        snprintf(text, sizeof text, "Round %d", gr_system(Match)->round);
        draw_label(text, gr_xy(WIDTH / 2.0f, 42), 32, gr_rgb(CREAM));
    } else if (round->phase == FIGHT) {
        if (round->time < COUNT_SECONDS) hud_draw_banner("Brawl!", round->time, GOLD);
        float left = ceilf(FIGHT_SECONDS - round->time);
        snprintf(text, sizeof text, "%d", (int)left);
        draw_label(text, gr_xy(WIDTH / 2.0f, 42), 40, gr_rgb(left > 5 ? CREAM : RED));
    } else if (round->phase == FLOOD) {
        if (round->time < 1.5f) hud_draw_banner("High tide!", round->time, RED);
    } else {
        snprintf(text, sizeof text, "%s takes the round!", name_of(round->winner));
        hud_draw_banner(text, round->time, CAST[round->winner].color);
    }
}

GR_SCENE(Round, .name = "round", .enter = round_enter, .update = round_update, .draw = round_draw);
