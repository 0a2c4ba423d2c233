// Drawing textured quads: the work up to the driver beside LÖVE, and the whole picture beside bare
// SDL.
#define _POSIX_C_SOURCE 200809L
#include "bare.h"
#include "bench.h"
#include "work.h"

#include "backends/files/bitmap.h"
#include "backends/painters/gl/gl.h"
#include "backends/painters/painter.h"
#include "backends/window/window.h"
#include "fixture.h"

#include <SDL.h>

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>

enum { QUEUINGS = 101, PICTURES = 11 };

extern char **environ;

static session *played;
static session_options options;

static bool is_software(void) { return !painter_gl(options.painter); }

static void open_scene(const char *scene, const char *renderer) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, renderer, SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_VSYNC, "0", SDL_HINT_OVERRIDE);
    options = (session_options){.folder = GAME, .can = FIXTURE_RELEASE, .size = {WIDTH, HEIGHT}};
    problem why;
    options.window = window_open("Graft", options.size, false, &why);
    if (options.window) options.painter = painter_open(options.window, options.size, &why);
    if (!options.painter) bench_fail("%s", why.text);
    played = fixture_open(options, scene);
    if (options.painter->density(options.painter) != 1)
        bench_fail("the screen is too small, or is scaled");
    if (is_software() != (strcmp(renderer, "software") == 0))
        bench_fail("there is no painter for %s here", renderer);
    session_step(played, NULL, -1);
}

static void close_scene(void) {
    fixture_close(played);
    painter_close(options.painter);
    window_close(options.window);
}

typedef struct cost {
    double ms, calls;
} cost;

static cost time_graft(const char *scene, size_t count) {
    open_scene(scene, "opengl");
    double samples[QUEUINGS];
    size_t calls = 0;
    for (int i = 0; i < QUEUINGS; i++) {
        double start = bench_cpu_ms();
        const picture *made = render_compose(&fixture_game(played)->render, 0.5f, 1);
        calls = gl_prepare(painter_gl(options.painter), made, 1);
        samples[i] = bench_cpu_ms() - start;
        if (made->instances.count != count)
            bench_fail("%zu quads were queued", made->instances.count);
        if (strcmp(scene, "Flashes") == 0 && made->values.count < count) bench_fail("none flashes");
    }
    close_scene();
    return (cost){bench_quantile(samples, QUEUINGS, 0.5), (double)calls};
}

// A uniform cannot be sent without calling OpenGL, so Mesa is given a driver that does nothing.
static cost time_love(bool flashes, size_t count) {
    static char env[] = "env", idle[] = "GALLIUM_NOOP=1", program[] = "love", folder[] = PEER,
                answer[] = GAME "/love.txt", works[2][8] = {"sprites", "flashes"};
    char line[64];
    snprintf(line, sizeof line, "%zu", count);
    char *const words[] = {env, idle, program, folder, answer, works[flashes], line, NULL};
    pid_t child;
    int status = -1;
    if (posix_spawnp(&child, env, NULL, NULL, words, environ) == 0) waitpid(child, &status, 0);
    FILE *file = status == 0 ? fopen(answer, "r") : NULL;
    if (!file || !fgets(line, sizeof line, file)) bench_fail("LÖVE did not run; is it installed?");
    fclose(file);
    char *rest;
    const double ms = strtod(line, &rest);
    return (cost){ms, strtod(rest, NULL)};
}

static void compare_costs(const char *work, const char *scene, size_t count, double bound) {
    const bool flashes = strcmp(scene, "Flashes") == 0;
    const char *way = flashes ? "LÖVE, a uniform for each" : "LÖVE's SpriteBatch";
    const cost love = time_love(flashes, count), graft = time_graft(scene, count);
    bench_print((bench_row){work, graft.ms, way, love.ms, NULL, BENCH_TIMES_AS_FAST, bound});
    if (count != SPRITES)
        bench_print((bench_row){"The same, in draw calls", graft.calls, way, love.calls, "calls",
                                BENCH_AT_MOST, 1});
}

// The sides take turns, so that a busy moment of the machine falls on all of them.
static void compare_pictures(const char *work, const char *scene, const char *renderer,
                             int textures) {
    open_scene(scene, renderer);
    bare_open(textures);
    problem why;
    bitmap shot = {0};
    if (!session_screenshot(played, &shot, &why) || !bitmap_write(&shot, GAME "/shot.png", &why))
        bench_fail("%s", why.text);
    array_free(&shot.rgb);
    if (!bare_matches(GAME "/shot.png")) bench_fail("%s: the pictures differ", work);

    const bool is_soft = is_software();
    // One call can take all the triangles only if they share a texture, and software is slow at it.
    int side_count = textures == 1 && !is_soft ? 3 : 2;
    double samples[3][PICTURES];
    for (int i = 0; i < PICTURES; i++) {
        for (int side = 0; side < side_count; side++) {
            double start = bench_wall_ms();
            if (side)
                bare_frame(side == 2);
            else
                session_present(played, 0.5f);
            samples[side][i] = bench_wall_ms() - start;
        }
    }
    bare_close();
    close_scene();

    double copies = bench_quantile(samples[1], PICTURES, 0.5);
    double geometry = side_count == 3 ? bench_quantile(samples[2], PICTURES, 0.5) : copies;
    bench_print(
        (bench_row){.work = work,
                    .graft = bench_quantile(samples[0], PICTURES, 0.5),
                    .other_name = geometry < copies ? "SDL_RenderGeometry" : "SDL_RenderCopy",
                    .other = fmin(copies, geometry),
                    .goal = BENCH_WITHIN,
                    .bound = 1.15});
}

int main(void) {
    compare_costs("50,000 sprites from one loop, up to the driver", "One", SPRITES, 1.5);
    compare_costs("100,000 sprites from objects, interpolated", "Crowd", CROWD, 3);
    compare_costs("10,000 objects, each with its own flash", "Flashes", FLASHES, 10);
    compare_pictures("Drawing 50,000 objects, OpenGL", "Objects", "opengl", 1);
    compare_pictures("Drawing those objects, software", "Objects", "software", 1);
    compare_pictures("Drawing 50,000 quads of two textures in turn, OpenGL", "Two", "opengl", 2);
    puts(
        "- Under Xvfb, OpenGL is Mesa's llvmpipe, on the processor. Each picture is checked against "
        "the baseline's. The rows beside LÖVE end where the vertices are ready for the driver. LÖVE's "
        "flashes cannot stop there, and include Mesa's front end over a driver that does nothing.");
    return 0;
}
