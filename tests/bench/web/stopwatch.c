// Times the frames of the game that it is added to, once that has warmed up, and then quits.
#include <graft/graft.h>

enum { WARM_UP = 300, TIMED = 200 };

static double first_began, began, until_drawn;

GR_NO_FIELDS(Stopwatch);

static void stopwatch_update(Stopwatch *stopwatch, float dt) {
    (void)stopwatch, (void)dt;
    began = gr_real_time() * 1e3;
    if (gr_frame() == WARM_UP) first_began = began;
    if (gr_frame() < WARM_UP + TIMED) return;
    gr_log("a frame takes %f ms", (began - first_began) / TIMED);
    gr_log("a drawn frame takes %f ms", until_drawn / TIMED);
    gr_quit();
}

// A system updates before the objects, and draws after them.
static void stopwatch_draw(const Stopwatch *stopwatch) {
    (void)stopwatch;
    if (gr_frame() >= WARM_UP) until_drawn += gr_real_time() * 1e3 - began;
}

GR_SYSTEM(Stopwatch, .update = stopwatch_update, .draw = stopwatch_draw);

GR_PLUGIN("stopwatch") { gr_register(Stopwatch); }
