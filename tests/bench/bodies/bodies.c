// What it costs to keep rigid bodies in fields, and what sleep saves. Graft's times are whole
// frames.
#include "fixture.h"
#include "work.h"

#include <graft/physics.h>

#include <math.h>

enum { MINUTE = 3600, SETTLING = 240, TIMED = 301 };

static session *open_scene(const char *scene) {
    return fixture_open((session_options){.folder = GAME, .can = FIXTURE_RELEASE}, scene);
}

static double time_frame(session *s) {
    const double start = bench_cpu_ms();
    if (!session_step(s, NULL, -1)) bench_fail("a frame has failed");
    return bench_cpu_ms() - start;
}

// Gives the y of the last box.
static float survey(const session *s, size_t *asleep) {
    const world *w = &session_game(s)->world;
    float y = 0;
    *asleep = 0;
    for (const object *o = world_next(w, NULL); o; o = world_next(w, o)) {
        *asleep += ((const gr_rigid *)object_fields(o))->asleep;
        y = o->public.pos.y;
    }
    return y;
}

static void check_height(const char *whose, float top, int rows) {
    if (!(fabsf(top + ((float)rows - 0.5f) * BOX_SIDE) < BOX_SIDE))
        bench_fail("%s pyramid has fallen: its top is at %g", whose, top);
}

static void row_of_pyramid(void) {
    static double own[MINUTE], kept[MINUTE];
    session *s = open_scene("Tall");
    kept_open();
    float kept_top = 0;
    for (int i = 0; i < MINUTE; i++) {
        own[i] = time_frame(s);
        const double start = bench_cpu_ms();
        kept_top = kept_step();
        kept[i] = bench_cpu_ms() - start;
    }
    size_t asleep;
    const float top = survey(s, &asleep);
    fixture_close(s);
    check_height("Graft's", top, TALL_ROWS);
    check_height("Box2D's", kept_top, TALL_ROWS);
    bench_print((bench_row){"A pyramid of 1,035 bodies, awake for a minute",
                            bench_quantile(own, MINUTE, 0.5), "Box2D, one world kept",
                            bench_quantile(kept, MINUTE, 0.5), NULL, BENCH_WITHIN, 1.5});
    bench_print((bench_row){.work = "How far its top has sunk by then, of 1,080",
                            .graft = top + (TALL_ROWS - 0.5) * BOX_SIDE,
                            .unit = "px"});
}

static double time_stacks(const char *scene, size_t sleepers) {
    double times[TIMED];
    session *s = open_scene(scene);
    for (int i = 0; i < SETTLING; i++) time_frame(s);
    for (int i = 0; i < TIMED; i++) times[i] = time_frame(s);
    size_t asleep;
    check_height("A low", survey(s, &asleep), LOW_ROWS);
    if (asleep != sleepers) bench_fail("%s: %zu bodies are asleep", scene, asleep);
    fixture_close(s);
    return bench_quantile(times, TIMED, 0.5);
}

int main(void) {
    row_of_pyramid();
    const double asleep = time_stacks("Asleep", LOW_PYRAMIDS * LOW_ROWS * (LOW_ROWS + 1) / 2);
    bench_print((bench_row){"10,080 sleeping bodies", asleep, "awake", time_stacks("Awake", 0),
                            NULL, BENCH_WITHIN, 0.1});
    return 0;
}
