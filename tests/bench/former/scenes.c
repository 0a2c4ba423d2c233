// Three pictures of 1280 by 768. Each scene writes what one costs the whole process, and quits.
#define _POSIX_C_SOURCE 200809L
#include "../draw/work.h"

#include <graft/graft.h>
#include <graft/text.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { WARM_UP = 4, LEAST = 8, TILE = 16, SHEET = 8 * TILE, ZOOM = 3 };

static gr_texture disc, tiles;
static bool is_done;

static double process_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void count_picture(void) {
    static int pictures;
    static double began;
    if (++pictures == WARM_UP) began = process_ms();
    const int counted = pictures - WARM_UP;
    if (is_done || counted < LEAST || process_ms() - began < 1000) return;
    const char *path = getenv("BENCH_ANSWER");
    FILE *answer = path ? fopen(path, "w") : NULL;
    if (answer) fprintf(answer, "%f\n", (process_ms() - began) / counted);
    if (answer) fclose(answer);
    is_done = true;
}

static void load(void) {
    static gr_color pixels[SHEET * SHEET];
    work_pixels(0, pixels);
    disc = gr_texture_create((gr_image){.pixels = pixels, .width = SIDE, .height = SIDE});
    for (uint32_t i = 0; i < SHEET * SHEET; i++)
        pixels[i] = gr_rgba(i * 2654435761u, i % 5 ? 255 : 0);
    tiles = gr_texture_create(
        (gr_image){.pixels = pixels, .width = SHEET, .height = SHEET, .crisp = true});
}

GR_NO_FIELDS(Sprites);
GR_NO_FIELDS(Shapes);
GR_NO_FIELDS(Level);
GR_NO_FIELDS(Clock);

static void sprites_draw(const Sprites *scene) {
    (void)scene;
    uint64_t state = 1;
    for (int i = 0; i < SPRITES; i++)
        gr_draw_quad((gr_quad){.texture = disc, .pos = work_place(&state)}, gr_rgb(0xffffff));
}

static void shapes_draw(const Shapes *scene) {
    (void)scene;
    uint64_t state = 1;
    const gr_color color = gr_rgba(0xffa040, 200);
    for (int i = 0; i < 500; i++) gr_draw_rect(work_place(&state), gr_xy(32, 32), color);
    for (int i = 0; i < 200; i++)
        gr_draw_ellipse_outline(work_place(&state), gr_xy(80, 80), 3, color);
    for (int i = 0; i < 500; i++) {
        const gr_vec2 from = work_place(&state);
        gr_draw_line(from, gr_add(from, gr_xy(40, 25)), 2, color);
    }
    gr_draw_additive(true);
    for (int i = 0; i < 5000; i++) gr_draw_ellipse(work_place(&state), gr_xy(10, 10), color);
}

static void level_draw(const Level *scene) {
    (void)scene;
    const float side = TILE * ZOOM;
    for (int layer = 1; layer <= 3; layer++) {
        for (int i = 0; i < 27 * 16; i += layer) {
            const int column = i % 27, row = i / 27;
            gr_draw_quad(
                (gr_quad){.texture = tiles,
                          .pos = {((float)column + 0.5f) * side, ((float)row + 0.5f) * side},
                          .size = {side, side},
                          .region = {i % 8 * TILE, i % 7 * TILE, TILE, TILE}},
                gr_rgb(0xffffff));
        }
    }
    gr_draw_rect(gr_xy(WIDTH / 2.0f, HEIGHT / 2.0f), gr_xy(WIDTH, HEIGHT), gr_rgba(0x101020, 120));
    for (int i = 0; i < 20; i++)
        gr_draw_textf((gr_text){.pos = {40, 30 + 34 * (float)i}},
                      "Line %d: the quick brown fox jumps over the lazy dog", i);
}

static void clock_update(Clock *system, float dt) {
    (void)system, (void)dt;
    if (is_done) gr_quit();
}

GR_SCENE(Sprites, .draw = sprites_draw);
GR_SCENE(Shapes, .draw = shapes_draw);
GR_SCENE(Level, .draw = level_draw);
GR_SYSTEM(Clock, .update = clock_update);

GR_PLUGIN("scenes") {
    gr_register(Sprites);
    gr_register(Shapes);
    gr_register(Level);
    gr_register(Clock);
    gr_on_load(load);
    gr_on_overlay(count_picture);
}
