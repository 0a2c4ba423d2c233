#include "core/managers/call.h"

#include <stdio.h>

enum { MISTAKES_MAX = 1000 };

// The run is on the main thread's stack, and may have just ended; reading it does no harm.
__attribute__((no_sanitize("address"))) uint64_t call_progress(const volatile call_state *calls) {
    if (!calls->now.plugin) return 0;
    const gr_run *running = calls->running;
    uintptr_t current = running ? (uintptr_t)running->current : 0;
    return (calls->finished << 40 ^ current) | 1;
}

void call_unwind(call_state *calls) {
    calls->now = (call){0};
    calls->running = NULL;
    calls->mode = MODE_PLAYING;
    calls->finished++;
}

static void log_once(call_state *calls, const char *cause, bool is_warning) {
    problem line;
    fail(&line, "%s: %s", call_log_name(calls), cause);
    if (calls->logged.count >= MISTAKES_MAX || map_get(&calls->logged, line.text, NULL)) return;
    map_add(&calls->logged, line.text, 0);
    if (calls->locate && calls->now.plugin) calls->locate(calls->locate_context, is_warning, &line);
    log_line("%s", line.text);
    if (calls->logged.count == MISTAKES_MAX)
        log_line("graft: that makes %d different mistakes; no more are logged", MISTAKES_MAX);
}

bool call_mistake(call_state *calls, const char *format, ...) {
    char cause[sizeof(problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    log_once(calls, cause, false);
    return false;
}

void call_warning(call_state *calls, const char *text) { log_once(calls, text, true); }
