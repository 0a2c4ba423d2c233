// In a browser a trap is an exception, which the page catches. Nothing can interrupt a hang.
#include "backends/guards/guard.h"

#include "backends/guards/web/guard_runtime.h"
#include "backends/web/page.h"
#include "core/base/text.h"

#include <stdio.h>
#include <string.h>

static struct {
    guard_hooks hooks;
    bool running;
    guard_fault raised; ///< has a kind while the stack unwinds for it
} guard;

// Memory begins at address 0, and the compiler's check of pointers does not reach into libraries.
// So a fence lies there, whose words are bad pointers in their turn.
enum { FENCE_WORDS = 256 };
static const uint32_t FENCE = GRAFT_NULL_FENCE;
static uint32_t *volatile const at_null = NULL;

static void mend_fence(void) {
    uint32_t *words = at_null;
    for (int i = 0; i < FENCE_WORDS; i++) words[i] = FENCE; // NOLINT(clang-analyzer-core.*)
}

void guard_check(void) {
    const uint32_t *words = at_null;
    uint32_t changes = 0;
    for (int i = 0; i < FENCE_WORDS; i++)
        changes |= words[i] ^ FENCE; // NOLINT(clang-analyzer-core.*)
    if (changes) guard_raise("bad pointer", "a write through a null pointer");
}

void guard_open(guard_hooks hooks, double hang_seconds) {
    (void)hang_seconds;
    mend_fence();
    guard.hooks = hooks;
}

void guard_close(void) { guard.hooks = (guard_hooks){0}; }

static bool in_plugin(void) {
    return guard.running && guard.hooks.progress && guard.hooks.progress(guard.hooks.context);
}

bool guard_traps_exit(void) { return guard.hooks.traps_exit && in_plugin(); }

// Each browser has its own words.
static const char *kind_of(const char *error) {
    static const char *const kinds[][2] = {{"call stack", "stack overflow"},
                                           {"recursion", "stack overflow"},
                                           {"by zero", "division by zero"},
                                           {"unrepresentable", "division by zero"},
                                           {"overflow", "division by zero"},
                                           {"bounds", "bad pointer"},
                                           {"null", "bad pointer"},
                                           {"signature", "bad pointer"},
                                           {"reachable", "illegal instruction"}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strstr(error, kinds[i][0])) return kinds[i][1];
    return "abort";
}

static void tell_lost(const guard_fault *fault) {
    if (guard.hooks.lost) guard.hooks.lost(guard.hooks.context, fault, false);
}

_Noreturn static void give_up(const guard_fault *fault) {
    tell_lost(fault);
    log_line("graft: %s (%s) outside the plugins' callbacks", fault->kind, fault->detail);
    page_end(EXIT_FAILURE);
}

PAGE_EXPORT void guard_enter(void (*work)(void *context), void *context);
void guard_enter(void (*work)(void *context), void *context) {
    work(context);
    guard_check();
}

bool guard_run(void (*work)(void *context), void *context, guard_fault *fault) {
    char error[120], function[sizeof error];
    guard.running = true;
    const bool finished = page_attempt(work, context, error, function, sizeof error);
    if (!finished) {
        mend_fence();
        *fault = guard.raised;
        if (!fault->kind) {
            fault->kind = kind_of(error);
            snprintf(fault->detail, sizeof fault->detail, "%s%s%s", function, *function ? ": " : "",
                     text_is(fault->kind, "stack overflow") ? "too many calls" : error);
            if (!in_plugin()) give_up(fault);
        }
        if (guard.hooks.caught) guard.hooks.caught(guard.hooks.context);
    }
    guard.raised.kind = NULL;
    guard.running = false;
    return finished;
}

bool guard_run_nested(const guard_hooks *hooks, void (*work)(void *context), void *context,
                      guard_fault *fault) {
    const guard_hooks outer = guard.hooks;
    const bool was_running = guard.running;
    guard.hooks = *hooks;
    const bool finished = guard_run(work, context, fault);
    guard.hooks = outer;
    guard.running = was_running;
    return finished;
}

void guard_fail(const guard_fault *fault) {
    if (!in_plugin()) give_up(fault);
    guard.raised = *fault;
    page_unwind();
}

void guard_raise(const char *kind, const char *detail) {
    guard_fault fault = {.kind = kind};
    snprintf(fault.detail, sizeof fault.detail, "%s", detail ? detail : "");
    if (guard.running) {
        guard.raised = fault;
        page_unwind();
    }
    tell_lost(&fault);
}

void guard_pause_watchdog(bool paused) { (void)paused; }

// Code has no addresses in WebAssembly.
void guard_backtrace(guard_fault *into) { into->backtrace_count = 0; }
