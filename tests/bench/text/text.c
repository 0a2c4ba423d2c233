// 300 texts of changing size beside the same at a fixed size: the work up to the driver.
#include "backends/painters/gl/gl.h"
#include "backends/painters/painter.h"
#include "backends/window/window.h"
#include "bench.h"
#include "fixture.h"

#include <stdio.h>

enum { PICTURES = 600, ROUNDS = 11, LEAST_GLYPHS = 300 * 4 };

typedef struct cost {
    double ms, calls;
} cost;

// The mean, and not the median, so that the pictures in which glyphs are painted count too.
static cost time_scene(session_options options, const char *scene) {
    session *played = fixture_open(options, scene);
    cost total = {0};
    for (int i = 0; i < PICTURES; i++) {
        session_step(played, NULL, -1);
        const double start = bench_cpu_ms();
        const picture *made = render_compose(&fixture_game(played)->render, 0.5f, 1);
        const size_t calls = gl_prepare(painter_gl(options.painter), made, 1);
        total.ms += (bench_cpu_ms() - start) / PICTURES;
        if ((double)calls > total.calls) total.calls = (double)calls;
        if (made->instances.count < LEAST_GLYPHS)
            bench_fail("%zu glyphs were queued", made->instances.count);
    }
    fixture_close(played);
    return total;
}

int main(void) {
    session_options options = {.folder = GAME, .can = FIXTURE_RELEASE, .size = {1280, 768}};
    problem why;
    options.window = window_open("Graft", options.size, false, &why);
    if (options.window) options.painter = painter_open(options.window, options.size, &why);
    if (!options.painter) bench_fail("%s", why.text);
    if (!painter_gl(options.painter)) bench_fail("there is no painter for OpenGL here");

    // The sides take turns, so that a busy moment of the machine falls on both.
    double fixed_ms[ROUNDS], changing_ms[ROUNDS];
    cost fixed, changing;
    for (int i = 0; i < ROUNDS; i++) {
        fixed = time_scene(options, "Fixed");
        changing = time_scene(options, "Changing");
        fixed_ms[i] = fixed.ms;
        changing_ms[i] = changing.ms;
    }
    painter_close(options.painter);
    window_close(options.window);
    bench_print((bench_row){"300 texts of changing size, up to the driver",
                            bench_quantile(changing_ms, ROUNDS, 0.5), "A fixed size",
                            bench_quantile(fixed_ms, ROUNDS, 0.5), NULL, BENCH_WITHIN, 1.5});
    bench_print((bench_row){"The same, in draw calls", changing.calls, "A fixed size", fixed.calls,
                            "calls", BENCH_WITHIN, 1.5});
    puts("- The texts' time is the mean of their first 600 pictures, with opening the font and "
         "painting its glyphs. Their sizes swing from 10 to 30, beside a fixed 20.");
    return 0;
}
