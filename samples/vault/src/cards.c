// The scenes around play: the title and the two endings.
#include "menus.h"

#include <graft/text.h>

GR_NO_FIELDS(Title);
GR_NO_FIELDS(Victory);
GR_NO_FIELDS(Defeat);

static void offer_play(void) {
    float middle = gr_screen_size().x / 2;
    gr_burst((gr_particles){.pos = {middle, 640},
                            .area = {2 * middle, 0},
                            .angle = -GR_PI / 2,
                            .spread = 1,
                            .speed = 110,
                            .seconds = 4,
                            .size = 6,
                            .layer = LAYER_UNLIT,
                            .color = gr_rgba(0xff9a3c, 150),
                            .square = true});
    gr_menu_begin((gr_menu){.name = "card", .pos = {middle, 490}, .backdrop = GR_CLEAR});
    if (gr_menu_button("New game")) gr_fade_to_scene("dungeon", 0.3f, gr_rgb(INK));
    load_button("Continue");
    if (gr_menu_button("Quit")) gr_quit();
    gr_menu_end();
}

static void draw_wall(gr_vec2 lamp) {
    enum { SCALE = 6, SIDE = TILE * SCALE };
    gr_draw_ambient(
        (gr_ambient){.color = gr_rgb(0x181828), .resolution = 1.0f / SCALE, .crisp = true});
    for (int y = 0; y < (int)gr_screen_size().y; y += SIDE)
        for (int x = 0; x < (int)gr_screen_size().x; x += SIDE)
            draw_art("tiles", (gr_sprite){.pos = {(float)x + SIDE / 2.0f, (float)y + SIDE / 2.0f},
                                          .scale = SCALE,
                                          .normal_map = true});
    gr_draw_light((gr_light){.pos = lamp,
                             .radius = 760,
                             .color = gr_rgb(FLAME),
                             .brightness = 2.2f + 0.1f * flicker(0),
                             .falloff = 5});
}

static void draw_card(const char *art, const char *heading, const char *line) {
    float middle = gr_screen_size().x / 2;
    gr_vec2 emblem = {middle, 140 + 5 * gr_sin(2 * (float)gr_time())};
    draw_wall(emblem);
    gr_draw_layer(LAYER_HUD);
    draw_art(art, (gr_sprite){.pos = emblem, .scale = 10});
    gr_draw_text(
        (gr_text){
            .pos = {middle, 275}, .size = 68, .color = gr_rgb(GOLD), .align = GR_ALIGN_CENTER},
        heading);
    gr_draw_text(
        (gr_text){
            .pos = {middle, 340}, .size = 22, .color = gr_rgb(PAPER), .align = GR_ALIGN_CENTER},
        line);
}

static void title_update(Title *title, float dt) {
    (void)title, (void)dt;
    offer_play();
}

static void title_draw(const Title *title) {
    (void)title;
    draw_card("gold_key", "THE VAULT", "Six rooms, two locks, one crown.");
}

static void victory_update(Victory *victory, float dt) {
    (void)victory, (void)dt;
    offer_play();
}

static void victory_draw(const Victory *victory) {
    (void)victory;
    draw_card("crown", "THE CROWN IS YOURS", "You climb back into the daylight.");
}

static void defeat_update(Defeat *defeat, float dt) {
    (void)defeat, (void)dt;
    offer_play();
}

static void defeat_draw(const Defeat *defeat) {
    (void)defeat;
    draw_card("slime", "YOU HAVE FALLEN", "The vault keeps its crown.");
}

GR_SCENE(Title, .name = "title", .update = title_update, .draw = title_draw);
GR_SCENE(Victory, .name = "victory", .update = victory_update, .draw = victory_draw);
GR_SCENE(Defeat, .name = "defeat", .update = defeat_update, .draw = defeat_draw);

GR_PLUGIN("cards") {
    gr_register(Title);
    gr_register(Victory);
    gr_register(Defeat);
}
