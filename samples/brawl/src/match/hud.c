// Each player's damage and wins, and the banners.
#include "match.h"

static void draw_score(const Match *match, int player, gr_vec2 pos) {
    const gr_id fighter = fighter_of(player);
    const bool dry = gr_alive(fighter);
    draw_art("card", (gr_sprite){.pos = pos});
    draw_animal(
        player, dry ? FACE_CALM : FACE_DAZED,
        (gr_sprite){.pos = {pos.x - 66, pos.y + 6}, .scale = 0.75f, .fade = dry ? 0 : 0.6f});
    for (int star = 0; star < match->goal; star++) {
        gr_vec2 place = {pos.x + 24 + 12 * (float)(2 * star + 1 - match->goal), pos.y + 15};
        draw_art(star < match->wins[player] ? "star" : "no_star", (gr_sprite){.pos = place});
    }

    char text[16];
    float damage = dry ? gr_get_f32(fighter, "damage") : 0;
    snprintf(text, sizeof text, "%d%%", (int)damage);
    uint32_t color = damage < 40 ? CREAM : damage < 80 ? GOLD : RED;
    const char *status = !dry ? "Splash!" : damage == 0 ? CAST[player].name : text;
    draw_label(status, gr_xy(pos.x + 24, pos.y - 12), 24, gr_rgb(color));
    if (player == gr_local_player())
        draw_label("You", gr_xy(pos.x - 66, pos.y + 34), 17, gr_rgb(CREAM));
}

void hud_draw_scores(void) {
    static const float PLACES[1 + PLAYERS] = {0, 170, 390, WIDTH - 390, WIDTH - 170};
    const Match *match = gr_system(Match);
    gr_draw_on_screen(true);
    gr_draw_layer(LAYER_HUD);
    for (int player = 1; player <= PLAYERS; player++)
        if (match->joined[player]) draw_score(match, player, gr_xy(PLACES[player], 42));
}

void hud_draw_names(void) {
    for (int player = 1; player <= PLAYERS; player++) {
        if (!gr_alive(fighter_of(player))) continue;
        gr_vec2 above = gr_to_screen(gr_add(gr_drawn_pos(fighter_of(player)), gr_xy(0, -60)));
        const char *name = player == gr_local_player() ? "You" : name_of(player);
        draw_label(name, above, 22, gr_rgb(CAST[player].color));
    }
}

void hud_draw_banner(const char *text, float age, uint32_t color) {
    float size = 84 * gr_ease(GR_EASE_OUT_BACK, gr_clamp(4 * age, 0.1f, 1));
    draw_label(text, gr_xy(WIDTH / 2.0f, 160), size, gr_rgb(color));
}
