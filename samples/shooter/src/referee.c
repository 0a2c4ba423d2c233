// The rules that the stages share: it brings the player, hands out gifts, pauses, and says when a
// stage is lost or cleared. A stage only has to emit "stage", and to answer "calm" with a wave.
#include "art.h"

#include <stdio.h>

#define PHASES(E) E(IDLE) E(PLAYING) E(PAUSED) E(LOST) E(CLEARED) E(WON)
GR_ENUM(Phase, PHASES);

#define REFEREE_FIELDS(F)       \
    F(enum(Phase), phase, IDLE) \
    F(f32, clock, 0)            \
    F(id, stage, {0})           \
    F(id, player, {0})          \
    F(i32, kills, 0)            \
    F(text(64), title, "")      \
    F(text(64), next, "")
GR_FIELDS(Referee, REFEREE_FIELDS);

static void set_phase(Referee *referee, Phase phase) {
    referee->phase = phase;
    referee->clock = 0;
    pause_groups(phase == PAUSED);
}

static void begin_stage(Referee *referee, const char *title) {
    *referee = (Referee){.phase = PLAYING, .stage = gr_scene_id()};
    snprintf(referee->title, sizeof referee->title, "%s", title);
    referee->player = gr_create((gr_spawn){.type = "Player", .pos = {WIDTH / 2.0f, HEIGHT - 120}});
    gr_set(referee->player, "fighting", true);
    gr_set(referee->player, "speed", 400);
    pair_groups();
}

static void clear_stage(Referee *referee, const char *next) {
    set_phase(referee, *next ? CLEARED : WON);
    snprintf(referee->next, sizeof referee->next, "%s", *next ? next : "stage_01");
    gr_check_groups(GROUP_PLAYER, GROUP_BOLT, false);
}

static void drop_gift(const Referee *referee, gr_vec2 pos) {
    gr_id pickup = gr_create((gr_spawn){.type = "Pickup", .pos = pos});
    gr_set(pickup, "gift", referee->kills % 24 == 0 ? "GIFT_REPAIR" : "GIFT_GUN");
}

static void referee_start(Referee *referee) {
    (void)referee;
    static const char *const events[] = {"stage", "cleared", "scored", "gr.focus"};
    for (int i = 0; i < COUNT(events); i++) gr_connect(gr_self(), events[i]);
}

static void referee_event(Referee *referee, const gr_event *event) {
    if (gr_event_is(event, "stage")) begin_stage(referee, gr_arg_text(event, 0));
    if (referee->phase != PLAYING) return;
    if (gr_event_is(event, "cleared")) clear_stage(referee, gr_arg_text(event, 0));
    if (gr_event_is(event, "gr.focus") && !gr_arg_bool(event, 0)) set_phase(referee, PAUSED);
    if (gr_event_is(event, "scored") && ++referee->kills % 12 == 0)
        drop_gift(referee, gr_arg_vec2(event, 1));
}

static void referee_update(Referee *referee, float dt) {
    if (!gr_alive(referee->stage)) referee->phase = IDLE;
    if (referee->phase == IDLE) return;
    referee->clock += dt;
    if (gr_key_tapped(GR_KEY_ESCAPE)) gr_change_scene("start");

    bool pause = gr_key_tapped(GR_KEY_P);
    gr_filter enemies = {.groups = GR_GROUP(GROUP_ENEMY) | GR_GROUP(GROUP_SQUAD)};
    if (referee->phase == PLAYING) {
        if (!gr_alive(referee->player))
            set_phase(referee, LOST);
        else if (pause)
            set_phase(referee, PAUSED);
        else if (gr_count(enemies) == 0)
            gr_emit("calm");
    } else if (referee->phase == PAUSED) {
        if (pause) set_phase(referee, PLAYING);
    } else if (gr_key_tapped(GR_KEY_ENTER)) {
        gr_change_scene(referee->phase == LOST ? gr_type_of(referee->stage) : referee->next);
    }
}

static void draw_banner(const Referee *referee, uint32_t color, const char *headline,
                        const char *keys) {
    // The last explosion gets a moment to itself.
    float opacity = referee->phase == PAUSED ? 1 : 3 * (referee->clock - 0.8f);
    if (opacity <= 0) return;
    gr_vec2 centre = {WIDTH / 2.0f, 360};
    gr_draw_rect(centre, gr_xy(WIDTH, 180), faded(NIGHT, 0.8f * gr_clamp(opacity, 0, 1)));
    gr_draw_rect_outline(centre, gr_xy(WIDTH + 8, 180), 2, faded(color, opacity));
    draw_centred(335, 64, faded(color, opacity), headline);
    draw_centred(408, 20, faded(PALE, opacity), keys);
}

static void referee_draw(const Referee *referee) {
    if (!gr_alive(referee->stage)) return;
    begin_hud();
    gr_text corner = {.pos = {WIDTH - 28, 22}, .color = gr_rgb(PALE), .align = GR_ALIGN_TOP_RIGHT};
    gr_draw_text(corner, referee->title);
    switch (referee->phase) {
    case PAUSED:
        gr_draw_blur(&(gr_blur){.radius = gr_clamp(40 * referee->clock, 0, 8)});
        draw_banner(referee, CYAN, "Paused", "P: go on      Esc: title");
        break;
    case LOST: draw_banner(referee, RED, "Ship lost", "Enter: try again      Esc: title"); break;
    case CLEARED: draw_banner(referee, GREEN, "Stage clear", "Enter: next stage"); break;
    case WON: draw_banner(referee, GOLD, "You win", "Enter: play again      Esc: title"); break;
    default:
        draw_centred(HEIGHT - 32, 16, faded(PALE, 0.6f),
                     "WASD: move      Hold Space: fire      P: pause");
    }
}

GR_SYSTEM(Referee, .start = referee_start, .update = referee_update, .draw = referee_draw,
          .event = referee_event);

GR_PLUGIN("referee") { gr_register(Referee); }
