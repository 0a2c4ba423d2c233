#include "core/loader/recovery.h"

#include "core/loader/blame.h"

#include <stdio.h>

static uint64_t progress(void *r) { return call_progress(&((recovery *)r)->game->calls); }

static bool is_plugin_code(void *r, const void *address) {
    return blame_plugin_at(&((recovery *)r)->loaded, address) != NULL;
}

static void caught(void *context) {
    recovery *r = context;
    r->caught = r->game->calls.now;
    r->caught.self = call_self(&r->game->calls);
    r->caught_mode = r->game->calls.mode;
}

static void blocked(void *context) {
    call now = ((const volatile recovery *)context)->game->calls.now;
    if (!now.plugin || !now.callback) return;
    log_line(
        "%s: %s is past the time limit, but blocked inside a library, where it cannot be interrupted",
        now.plugin, now.callback);
}

// Reading a plugin's debug information takes memory too, so some is set aside for it, untouched.
enum { RESERVE_BYTES = 16 << 20 };
static void *reserve;

static void exhausted(const char *cause) {
    free(reserve);
    reserve = NULL;
    the_platform->guard_raise("out of memory", cause);
}

void recovery_open(recovery *r, game *g, capabilities can, double hang_seconds) {
    *r = (recovery){.game = g, .can = can};
    the_platform->guard_open((guard_hooks){r, progress, is_plugin_code, caught, blocked},
                             can.guards ? hang_seconds : 0);
    reserve = malloc(RESERVE_BYTES);
    memory_on_exhaustion(exhausted);
}

void recovery_close(recovery *r) {
    memory_on_exhaustion(NULL);
    free(reserve);
    reserve = NULL;
    the_platform->guard_close();
    array_free(&r->loaded);
    snapshot_free(&r->last_good);
}

static void report(recovery *r, const guard_fault *from) {
    fault_report fault;
    blame_describe(&r->loaded, r->game, r->caught, from, &fault);
    blame_locate(&fault);
    if (!r->fault.kind) r->fault = fault;
    const observer *told = &r->game->calls.observer;
    if (told->faulted) told->faulted(told->context, &fault);
    if (r->can.guards) return;
    fflush(NULL);
    _Exit(EXIT_FAILURE);
}

bool recovery_call(recovery *r, void (*work)(void *context), void *context) {
    guard_fault fault;
    r->caught = (call){0};
    if (the_platform->guard_run(work, context, &fault)) return true;
    call_unwind(&r->game->calls);
    report(r, &fault);
    // The window goes on drawing, without the plugin that cannot.
    if (r->caught_mode == MODE_DRAWING && r->caught.plugin)
        *array_push(&r->game->render.muted) = r->caught.plugin;
    return false;
}

bool recovery_run(recovery *r, void (*work)(void *context), void *context) {
    if (r->can.snapshots) state_capture(r->game, &r->last_good);
    if (recovery_call(r, work, context)) return true;
    state_restore(r->game, &r->last_good, MIGRATE_TUNING);
    render_remember(&r->game->render);
    call_note(&r->game->calls, NOTE_RESTORED, .text = NULL);
    return false;
}
