// The end of a match: the players by rank, and the offer of a rematch.
#include "match.h"

#define PODIUM_FIELDS(F) F(i32, winner, 0) F(f32, time, 0)
GR_FIELDS(Podium, PODIUM_FIELDS);

static int rank_of(const Match *match, int player) {
    int rank = 0;
    for (int other = 1; other <= PLAYERS; other++) {
        int lead = match->wins[other] - match->wins[player];
        rank += match->joined[other] && (lead > 0 || (lead == 0 && other < player));
    }
    return rank;
}

static void podium_enter(Podium *podium) {
    const Match *match = gr_system(Match);
    match_set_stage("maps/podium.tmx");
    gr_camera_zoom(2, 0);
    gr_camera_follow((gr_follow){.offset = {WIDTH / 2.0f, 390}, .cut = true});
    for (int player = 1; player <= PLAYERS; player++) {
        if (!match->joined[player]) continue;
        int rank = rank_of(match, player);
        gr_id fighter = match_spawn(player, rank);
        gr_set(fighter, "waiting", true);
        gr_set(fighter, "crowned", rank == 0);
        if (rank == 0) podium->winner = player;
    }
    play("fanfare");
}

static void podium_update(Podium *podium, float dt) {
    podium->time += dt;
    gr_color confetti = gr_rgb(CAST[gr_random_int(0, PLAYERS)].color);
    gr_burst((gr_particles){.pos = {WIDTH / 2.0f, 200},
                            .area = {WIDTH / 2.0f, 0},
                            .gravity = {0, 60},
                            .speed = 50,
                            .seconds = 4,
                            .size = 6,
                            .end_size = 3,
                            .spin = 8,
                            .color = confetti,
                            .end_color = confetti,
                            .layer = LAYER_SPARKS,
                            .square = true});
    // The menu waits, or a button that is still being hammered would choose from it.
    if (podium->time < 1.5f || gr_fading()) return;
    const int chooser = gr_system(Match)->joined[podium->winner] ? podium->winner : 0;
    gr_menu_begin(styled((gr_menu){.name = "podium",
                                   .pos = {1020, 440},
                                   .width = 300,
                                   .backdrop = GR_CLEAR,
                                   .player = chooser}));
    gr_menu_disable_next(!match_has_rivals());
    if (gr_menu_button("Rematch")) match_start();
    if (gr_menu_button("Back to the lobby")) gr_fade_to_scene("lobby", 0.25f, gr_rgb(INK));
    gr_menu_end();
}

static void podium_draw(const Podium *podium) {
    char text[64];
    snprintf(text, sizeof text, "%s wins!", name_of(podium->winner));
    hud_draw_scores();
    hud_draw_banner(text, podium->time, CAST[podium->winner].color);
}

GR_SCENE(Podium, .name = "podium", .enter = podium_enter, .update = podium_update,
         .draw = podium_draw);
