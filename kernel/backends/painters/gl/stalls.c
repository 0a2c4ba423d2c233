#include "backends/painters/gl/stalls.h"

enum { STALL_SECONDS = 2, MEMORY_MS = 30000 };

// The one that has just been edited is the newest.
static void leave_out_newest(const picture *shown) {
    gl_shader *newest = NULL;
    for (size_t i = 1; i < shown->shadings.count; i++) {
        gl_shader *each = (gl_shader *)shown->shadings.at[i].shader;
        if (!each->is_left_out && (!newest || each->number > newest->number)) newest = each;
    }
    if (!newest) return;
    newest->is_left_out = true;
    log_line(
        "%s: it is left out until it changes, since painting stalls; has it a loop with no end?",
        newest->code.name);
}

static void add(gl_stalls *stalls, const picture *shown, int count) {
    const Uint64 now = SDL_GetTicks64();
    stalls->count = count + (now - stalls->latest < MEMORY_MS ? stalls->count : 0);
    stalls->latest = now;
    if (stalls->count < 2) return;
    stalls->count = 0;
    leave_out_newest(shown);
}

void stalls_note_context(gl_stalls *stalls, const picture *shown, unsigned generation) {
    if (stalls->generation && stalls->generation != generation) add(stalls, shown, 1);
    stalls->generation = generation;
}

// By the processor's time, so that a process which was stopped has not stalled.
void stalls_note_time(gl_stalls *stalls, const picture *shown, clock_t began) {
    const double taken = (double)(clock() - began) / CLOCKS_PER_SEC / SDL_GetCPUCount();
    if (taken >= STALL_SECONDS) add(stalls, shown, taken >= 2 * STALL_SECONDS ? 2 : 1);
}
