// What 100 lights with shadows cost, in a map of small rooms with pillars and crates.
#include "fixture.h"

#include "backends/files/bitmap.h"
#include "backends/painters/gl/gl.h"
#include "backends/painters/painter.h"

#include <stdio.h>

enum { PICTURES = 401, SIDE = 128, TILE = 16, ROOM = 12 };

static problem why;

static bool is_wall(int x, int y) {
    const bool is_door = (x + 2) % ROOM / 3 == 2 || (y + 2) % ROOM / 3 == 2;
    return x % ROOM && y % ROOM ? (x * 7 + y * 13 + x * y) % 17 == 0 : !is_door;
}

static void write_map(void) {
    bitmap tiles = {2 * TILE, TILE, {0}};
    for (int i = 0; i < tiles.width * tiles.height * 3; i++)
        *array_push(&tiles.rgb) = i / 3 % tiles.width < TILE ? 200 : 120;
    if (!bitmap_write(&tiles, GAME "/assets/tiles.png", &why)) bench_fail("%s", why.text);
    array_free(&tiles.rgb);
    FILE *file = fopen(GAME "/assets/rooms.tmx", "w");
    if (!file) bench_fail("cannot write the map");
    fprintf(file,
            "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
            "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image source='tiles.png'/>"
            "<tile id='1'><properties><property name='solid' type='bool' value='true'/>"
            "</properties></tile></tileset><layer width='%d' height='%d'><data encoding='csv'>",
            SIDE, SIDE, TILE, TILE, TILE, TILE, SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) fprintf(file, "%d,", 1 + is_wall(i % SIDE, i / SIDE));
    fputs("</data></layer></map>", file);
    fclose(file);
}

// Of the next frame's picture, up to the driver.
static double time_picture(session *s, size_t *calls) {
    render_manager *render = &fixture_game(s)->render;
    session_step(s, NULL, -1);
    const double start = bench_cpu_ms();
    *calls = gl_prepare(painter_gl(render->painter), render_compose(render, 0.5f, 1), 1);
    return bench_cpu_ms() - start;
}

int main(void) {
    write_map();
    session *s = fixture_open((session_options){.folder = GAME, .can = FIXTURE_RELEASE}, NULL);
    painter *p = fixture_game(s)->render.painter;
    if (!p->has_shaders(p)) bench_fail("there is no OpenGL here");
    // Unlit and lit pictures take turns, so that a busy moment of the machine falls on both.
    double unlit[PICTURES], lit[PICTURES], added[PICTURES];
    size_t unlit_calls = 0, lit_calls = 0;
    for (int i = 0; i < PICTURES; i++) {
        unlit[i] = time_picture(s, &unlit_calls);
        lit[i] = time_picture(s, &lit_calls);
        added[i] = lit[i] - unlit[i];
    }
    if (lit_calls <= unlit_calls) bench_fail("the lights were not drawn");
    bitmap shot = {0};
    if (!session_screenshot(s, &shot, &why) || !bitmap_write(&shot, GAME "/shot.png", &why))
        bench_fail("%s", why.text);
    array_free(&shot.rgb);
    fixture_close(s);

    bench_print((bench_row){.work = "What 100 shadowed lights add, up to the driver",
                            .graft = bench_quantile(added, PICTURES, 0.5),
                            .goal = BENCH_AT_MOST,
                            .bound = 1});
    bench_print((bench_row){.work = "The same, in the slowest of 100 pictures",
                            .graft = bench_quantile(added, PICTURES, 0.99)});
    bench_print((bench_row){"Their whole picture, with its 3,840 tiles",
                            bench_quantile(lit, PICTURES, 0.5), "unlit",
                            bench_quantile(unlit, PICTURES, 0.5), NULL, BENCH_FOR_THE_RECORD, 0});
    bench_print((bench_row){"Its draw calls", (double)lit_calls, "unlit", (double)unlit_calls,
                            "calls", BENCH_AT_MOST, 5});
    puts(
        "- The lights have a radius of 150, on a screen of 1,280 by 768 with tiles of 16, of which "
        "a sixth are walls. They move, and so do the camera and 50 crates that cast shadows.");
    return 0;
}
