#include "core/loader/recovery.h"

#include "core/state/damage.h"

#include <stdio.h>

static uint64_t progress(void *r) { return call_progress(&((recovery *)r)->game->calls); }

static bool is_plugin_code(void *r, const void *address) {
    return the_platform->blame_plugin_at(&((recovery *)r)->loaded, address) != NULL;
}

static void caught(void *context) {
    recovery *r = context;
    r->caught = r->game->calls.now;
    r->caught.self = call_self(&r->game->calls);
    r->caught_mode = r->game->calls.mode;
}

static void tell_caught(const recovery *r, const fault_report *fault) {
    const observer *told = &r->game->calls.observer;
    if (told->caught) told->caught(told->context, fault);
}

// The observer is told before the search for damage too, which a ruined heap could cut short.
static void describe(recovery *r, const guard_fault *from, bool on_other_thread,
                     fault_report *fault) {
    the_platform->blame_describe(&r->loaded, r->game, on_other_thread ? (call){0} : r->caught, from,
                                 fault);
    if (on_other_thread) fault->callback = "another thread";
    fault->in_drawing = !on_other_thread && r->caught_mode == MODE_DRAWING;
    fault->damaged = false;
    tell_caught(r, fault);
    fault->damaged = from->damaged;
    // The state is half made if memory ran out, and is changing if the main thread runs on.
    const bool can_search = !on_other_thread && !text_is(from->kind, OUT_OF_MEMORY) && r->guarding;
    damage found =
        can_search && !from->overran_block ? the_platform->damage_find(r->game) : (damage){0};
    if (found.cause) the_platform->blame_damage(&r->loaded, r->game, found, fault);
    if (fault->damaged) tell_caught(r, fault);
}

static void lost(void *context, const guard_fault *from, bool on_other_thread) {
    recovery *r = context;
    if (!on_other_thread && !r->caught.callback) r->caught = r->game->calls.now;
    fault_report fault;
    describe(r, from, on_other_thread, &fault);
    // No process takes over, and the guard's last words know no types.
    const observer *told = &r->game->calls.observer;
    if (told->faulted && !r->caught.plugin && text_is(fault.kind, "overrun"))
        told->faulted(told->context, &fault);
}

// Reading a plugin's debug information takes memory too, so some is set aside for it, untouched.
enum { RESERVE_BYTES = 16 << 20 };
static void *reserve;

static void exhausted(const char *cause) {
    free(reserve);
    reserve = NULL;
    the_platform->guard_raise(OUT_OF_MEMORY, cause);
}

static void locate(void *context, bool only_in_service, problem *line) {
    const recovery *r = context;
    the_platform->blame_mistake(&r->loaded, r->game, only_in_service, line);
}

void recovery_open(recovery *r, game *g, capabilities can, double hang_seconds) {
    *r = (recovery){.game = g, .can = can};
    g->calls.locate = locate;
    g->calls.locate_context = r;
    g->checked = g->world.lists.keeps_outgrown = can.guards;
    the_platform->guard_open((guard_hooks){r, progress, is_plugin_code, caught, lost, can.guards},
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

static void report(recovery *r, guard_fault *from) {
    fault_report fault;
    from->damaged |= text_is(from->kind, OUT_OF_MEMORY);
    describe(r, from, false, &fault);
    the_platform->blame_locate(&fault);
    if (!r->fault.kind) r->fault = fault;
    const observer *told = &r->game->calls.observer;
    if (told->faulted) told->faulted(told->context, &fault);
    if (r->can.guards || r->is_trial) return;
    fflush(NULL);
    _Exit(EXIT_FAILURE);
}

bool recovery_call(recovery *r, void (*work)(void *context), void *context) {
    guard_fault fault;
    r->caught = (call){0};
    r->guarding = true;
    bool finished = the_platform->guard_run(work, context, &fault);
    if (!finished) {
        call_unwind(&r->game->calls);
        report(r, &fault);
        // The window goes on drawing, without the plugin that cannot.
        if (r->caught_mode == MODE_DRAWING && r->caught.plugin)
            *array_push(&r->game->render.muted) = r->caught.plugin;
    }
    r->guarding = false;
    r->caught = (call){0};
    r->caught_mode = MODE_PLAYING;
    return finished;
}

bool recovery_run(recovery *r, void (*work)(void *context), void *context) {
    if (r->can.snapshots && !r->last_good_is_current) state_capture(r->game, &r->last_good);
    r->last_good_is_current = false;
    if (recovery_call(r, work, context)) return true;
    world_forget_away(&r->game->world); // A stray write may have reached the rooms.
    if (r->can.snapshots) state_restore(r->game, &r->last_good);
    render_remember(&r->game->render);
    call_note(&r->game->calls, NOTE_RESTORED, .text = NULL);
    return false;
}
