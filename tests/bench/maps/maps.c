// What a large map costs to draw, beside a small one through the same view.
#include "fixture.h"

#include "backends/files/bitmap.h"

#include <stdio.h>

enum { TURNS = 41, PICTURES = 5, TILE = 16, TILES = 8 };

static problem why;

static void write_map(const char *path, int side) {
    FILE *file = fopen(path, "w");
    if (!file) bench_fail("cannot write %s", path);
    fprintf(
        file,
        "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
        "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image source='tiles.png'/></tileset>"
        "<layer width='%d' height='%d'><data encoding='csv'>",
        side, side, TILE, TILE, TILE, TILE, side, side);
    for (int i = 0; i < side * side; i++) fprintf(file, "%d,", 1 + i * 7 % 11 % TILES);
    fputs("</data></layer></map>", file);
    fclose(file);
}

// The last of a few pictures of a scene: the time to queue it, and to paint it too.
static void time_scene(session *s, const char *scene, double *queued, double *painted) {
    if (!scene_request(&fixture_game(s)->scene, scene, &why) || !session_step(s, NULL, -1))
        bench_fail("%s", why.text);
    bitmap shot = {0};
    for (int i = 0; i < PICTURES; i++) {
        double start = bench_cpu_ms();
        size_t tiles = render_compose(&fixture_game(s)->render, 1, 1)->instances.count;
        *queued = bench_cpu_ms() - start;
        if (tiles != (size_t)80 * 48) bench_fail("%s: %zu tiles are drawn", scene, tiles);
    }
    double start = bench_cpu_ms();
    session_screenshot(s, &shot, &why);
    *painted = bench_cpu_ms() - start;
    array_free(&shot.rgb);
}

int main(void) {
    bitmap tiles = {TILE * TILES, TILE, {0}};
    for (int i = 0; i < tiles.width * tiles.height * 3; i++)
        *array_push(&tiles.rgb) = (unsigned char)i;
    if (!bitmap_write(&tiles, GAME "/assets/tiles.png", &why)) bench_fail("%s", why.text);
    write_map(GAME "/assets/small.tmx", 100);
    write_map(GAME "/assets/large.tmx", 1000);
    session *s =
        fixture_open((session_options){.folder = GAME, .can = FIXTURE_DEVELOPING}, "small");
    double times[4][TURNS];
    for (int i = 0; i < TURNS; i++) {
        time_scene(s, "large", &times[0][i], &times[2][i]);
        time_scene(s, "small", &times[1][i], &times[3][i]);
    }
    fixture_close(s);
    for (int i = 0; i < 4; i += 2)
        bench_print((bench_row){i ? "The same, painted in software"
                                  : "Queuing a view of a map of 1,000 by 1,000",
                                bench_quantile(times[i], TURNS, 0.5), "100 by 100",
                                bench_quantile(times[i + 1], TURNS, 0.5), NULL, BENCH_WITHIN, 1.2});
    array_free(&tiles.rgb);
    return 0;
}
