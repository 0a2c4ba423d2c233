#include "cli/rebuilder.h"

#include "backends/processes/interrupt.h"

#include <string.h>

// Logs, screenshots and saved games land in a game's folder too.
bool rebuilder_is_source(const char *name) {
    static const char *const endings[] = {".c",   ".cc",  ".cpp", ".cxx", ".h",  ".hh",   ".hpp",
                                          ".hxx", ".def", ".inc", ".inl", ".in", ".cmake"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcmp(ending, endings[i]) == 0) return true;
    return strcmp(name, "CMakeLists.txt") == 0;
}

bool rebuilder_watch(rebuilder *r, problem *why) {
    static const char *const skipped[] = {"assets", "build", "plugins", NULL};
    r->saved = true;
    r->sources = watch_open(r->builder.game, true, skipped, why);
    if (r->sources) watch_only(r->sources, rebuilder_is_source);
    return r->sources != NULL;
}

bool rebuilder_poll(rebuilder *r) {
    builder *b = &r->builder;
    // Any quiet period would cost a frame, and a write that comes late only builds again.
    r->saved |= watch_changed(r->sources, 0);
    if (b->step == BUILDER_IDLE) {
        if (!r->saved) return false;
        r->saved = false;
        builder_start(b);
    }
    const process_state state = builder_poll(b);
    if (state == PROCESS_RUNNING) return false;
    r->broken = state == PROCESS_FAILED;
    r->changed |= r->broken || b->transcript.compiled || b->transcript.configured;

    // A build that a save overtook may mix old files with new, so the next one stands in for it.
    // Only once in a row, or an editor that saves all the time would block every result.
    r->repeating = r->saved && !r->repeating;
    // CMake may have read its files before the save, and written Ninja's after it.
    b->must_configure = r->repeating && b->transcript.configured;
    return !r->repeating;
}

bool rebuilder_await(rebuilder *r) {
    while (!rebuilder_poll(r)) {
        if (interrupt_requested()) return false;
        builder_wait(&r->builder);
    }
    return true;
}

bool rebuilder_is_busy(const rebuilder *r) { return r->builder.step != BUILDER_IDLE || r->saved; }

bool rebuilder_is_whole(const rebuilder *r) {
    return r->builder.step == BUILDER_IDLE && !r->broken && !r->repeating;
}

void rebuilder_close(rebuilder *r) {
    watch_close(r->sources);
    builder_close(&r->builder);
}
