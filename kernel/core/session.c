#include "core/session.h"

#include "core/api/api.h"
#include "core/frame.h"
#include "core/loader/loader.h"
#include "core/state/damage.h"

const platform *the_platform;
const data_layer *the_data;

struct session {
    game *game;
    loader loader;
    recovery recovery;
    session_options options;
    session_mode mode;
    uint32_t wanted_notes;
    bool has_listener;
    fault_report set_aside; ///< during a preview
    bool started;
};

session *session_open(const session_options *options, problem *why) {
    session *s = memory_alloc(sizeof *s);
    s->options = *options;
    game *g = api_game = s->game = game_new();
    g->folder = options->folder;
    g->engine_folder = options->engine_folder;
    g->random = options->seed;
    g->version = g->state_version = options->version;
    g->time.step = options->step;
    g->calls.observer = options->observer;
    session_listen(s, NULL, NULL);
    g->render.screen_size = options->size;
    g->render.window = options->window;
    g->render.painter = options->painter;
    render_reset_camera(&g->render);
    recovery_open(&s->recovery, g, options->can, options->hang_seconds);
    if (loader_open(&s->loader, &s->recovery, options->taken_commands, why)) return s;
    session_close(s);
    return NULL;
}

void session_provide(session *s, const char *name, uint32_t version, const void *table,
                     size_t size) {
    registry_offer(&s->loader.registry,
                   &(plugin_service){(char *)name, version, size, (void *)table, NULL});
}

static bool is_preview(session_mode mode) { return mode >= SESSION_PREVIEW; }

static void log_pause(const session *s) {
    log_line("graft: paused after frame %llu, until %s", (unsigned long long)s->game->time.frame,
             s->recovery.fault.transient ? "the next reload" : "new code comes");
}

static void tell_restored(session *s) {
    if (s->started && !is_preview(s->mode)) loader_run_hooks(&s->loader, HOOK_JUMP);
}

static bool run_guarded(session *s, void (*work)(void *context), void *context) {
    if (recovery_run(&s->recovery, work, context)) return true;
    log_pause(s);
    tell_restored(s);
    return false;
}

void session_pause(session *s, const fault_report *fault) {
    s->recovery.fault = *fault;
    log_pause(s);
}

void session_raise(session *s, const fault_report *fault) {
    const observer *told = &s->options.observer;
    s->recovery.fault = *fault;
    if (told->faulted) told->faulted(told->context, fault);
    log_pause(s);
}

typedef struct start {
    game *game;
    const char *scene;
} start;

static void run_start(void *context) {
    start *first = context;
    event_start_systems(&first->game->events);
    if (first->scene && scene_request(&first->game->scene, first->scene, &(problem){0}))
        event_flush_with_scene(&first->game->events);
    damage_check(first->game);
}

void session_start(session *s, const char *scene) {
    if (!session_fault(s)) s->started |= run_guarded(s, run_start, &(start){s->game, scene});
}

static void start_new_systems(session *s) {
    if (s->started && scene_has_new_systems(&s->game->scene)) session_start(s, NULL);
}

static bool reload(session *s, bool with_plugins) {
    const bool first = !s->loader.synced;
    if (!first && !s->options.can.watching) return false;
    const bool has_new_data = !s->game->has_read_assets && the_data->catalog_read(s->game);
    s->game->has_read_assets = true;
    if (!with_plugins && !has_new_data) return false;
    const observer *told = &s->options.observer;
    if (told->reloading) told->reloading(told->context);
    bool changed = loader_sync(&s->loader, with_plugins, has_new_data) && !first;
    if (changed) start_new_systems(s);
    if (told->reloaded) told->reloaded(told->context, changed);
    return true;
}

void session_reload(session *s) { reload(s, true); }
bool session_reload_data(session *s) { return reload(s, false); }

void session_assets_changed(session *s) {
    map_free(&s->game->calls.logged); // A file that is broken once more is named once more.
    s->game->has_read_assets = false;
    loader_run_hooks(&s->loader, HOOK_ASSETS);
}

static void run_end(void *events) { event_end_game(events); }

void session_end(session *s) {
    if (s->started && !session_fault(s)) recovery_call(&s->recovery, run_end, &s->game->events);
    s->started = false;
}

bool session_close(session *s) {
    session_end(s);
    loader_close(&s->loader);
    bool ended_well = !session_fault(s);
    recovery_close(&s->recovery);
    game_free(s->game);
    free(s);
    return ended_well;
}

bool session_can_step(const session *s) {
    return s->started && !session_fault(s) && !s->game->scene.state.quitting;
}

static void copy_input(device_event_array *to, const device_event_array *from) {
    to->count = 0;
    for (size_t i = 0; from && i < from->count; i++) *array_push(to) = from->at[i];
}

typedef struct shot {
    game *game;
    float fraction;
    bitmap *into; ///< for a screenshot
    problem *why;
    bool painted;
} shot;

static void run_frame(void *context) {
    shot *p = context;
    frame_run(p->game, p->fraction);
}

bool session_step(session *s, const device_event_array *input, float fraction) {
    if (!session_can_step(s)) return false;
    shot p = {.game = s->game, .fraction = fraction};
    copy_input(&s->game->input.waiting, input);
    return is_preview(s->mode) ? recovery_call(&s->recovery, run_frame, &p)
                               : run_guarded(s, run_frame, &p);
}

typedef struct edit_call {
    game *game;
    bool (*edit)(game *g, void *context, problem *why);
    void *context;
    problem *why;
    bool done;
} edit_call;

static void run_edit(void *context) {
    edit_call *e = context;
    e->done = e->edit(e->game, e->context, e->why);
    event_flush(&e->game->events);
    damage_check(e->game);
}

bool session_edit(session *s, bool (*edit)(game *g, void *context, problem *why), void *context,
                  problem *why) {
    if (session_fault(s) || !s->started)
        return fail(why, "the game is paused until new code comes");
    edit_call e = {s->game, edit, context, why, false};
    if (!run_guarded(s, run_edit, &e))
        return fail(why, "%s faulted: %s", s->recovery.fault.file, s->recovery.fault.kind);
    if (e.done || !s->options.can.snapshots) return e.done;
    session_undo(s, &s->recovery.last_good);
    return false;
}

bool session_call(session *s, const plugin *p, const char *name, void (*work)(void *context),
                  void *context) {
    return loader_call(&s->loader, p, name, work, context);
}

void session_want_notes(session *s, uint32_t bits) {
    s->wanted_notes = bits;
    s->game->calls.wanted_notes = s->has_listener ? UINT32_MAX : is_preview(s->mode) ? 0 : bits;
}

void session_listen(session *s, void (*listener)(void *context, const note *what), void *context) {
    call_state *calls = &s->game->calls;
    s->has_listener = listener;
    calls->noted = listener ? listener : s->options.observer.noted;
    calls->noted_context = listener ? context : s->options.observer.context;
    session_want_notes(s, s->wanted_notes);
}

void session_set_mode(session *s, session_mode mode) {
    if (is_preview(s->mode) && !is_preview(mode)) s->recovery.fault = s->set_aside;
    if (!is_preview(s->mode) && is_preview(mode)) {
        s->set_aside = s->recovery.fault;
        s->recovery.fault.kind = NULL;
    }
    s->mode = mode;
    s->recovery.is_trial = is_preview(mode);
    s->game->repeating = mode == SESSION_REPEATING || mode == SESSION_PREVIEW;
    session_want_notes(s, s->wanted_notes);
}

void session_set_machine(session *s, machine here) {
    s->game->machine = here;
    s->game->render.viewer = here.player;
}

void session_set_user_data(session *s, const byte_array *entries) {
    bytes_assign(&s->game->user.entries, entries);
}

void session_take_save_requests(session *s, save_request_array *into) {
    save_request_array *asked = &s->game->user.save_requests;
    for (size_t i = 0; into && i < asked->count; i++) *array_push(into) = asked->at[i];
    asked->count = 0;
}

void session_capture(session *s, snapshot *into) { state_capture(s->game, into); }
const snapshot *session_previous(const session *s) { return &s->recovery.last_good; }
void session_restore(session *s, const snapshot *from) { state_restore(s->game, from); }

void session_undo(session *s, const snapshot *from) {
    session_restore(s, from);
    tell_restored(s);
}

const snapshot *session_checkpoint(session *s, bool before_step) {
    state_capture(s->game, &s->recovery.last_good);
    s->recovery.last_good_is_current = before_step;
    return &s->recovery.last_good;
}

class_table *session_classes(const session *s) { return &s->game->world.classes; }

uint64_t session_hash(const session *s, bool with_boxes) { return state_hash(s->game, with_boxes); }

void session_jumped(session *s) {
    s->started = true;
    start_new_systems(s);
    render_remember(&s->game->render);
    call_note(&s->game->calls, NOTE_RESTORED, .text = NULL);
    loader_run_hooks(&s->loader, HOOK_JUMP);
}

bool session_save(session *s, const device_event_array *input, byte_array *contents, problem *why) {
    damage found = the_platform->damage_find(s->game);
    if (found.cause)
        return fail(why, "the state is damaged, and is not saved: %s%s%s", found.cause,
                    found.class ? ", in " : "", found.class ? found.class->name : "");
    copy_input(&s->game->input.waiting, input);
    state_write(s->game, contents);
    return true;
}

bool session_verify(const session *s, const byte_array *contents, uint32_t version, problem *why) {
    game *saved = game_new();
    bool sound = state_read(contents, version, &s->game->world.classes, saved, why);
    game_free(saved);
    return sound;
}

bool session_load(session *s, const byte_array *contents, uint32_t version,
                  device_event_array *input, bool *had_boxes, problem *why) {
    game *saved = game_new();
    bool loaded = state_read(contents, version, &s->game->world.classes, saved, why) &&
                  the_data->adopt_save(s->game, saved, why);
    if (loaded && saved->input.waiting.count) copy_input(input, &saved->input.waiting);
    *had_boxes = !saved->without_boxes;
    game_free(saved);
    if (loaded) session_jumped(s);
    return loaded;
}

static void run_draw(void *context) {
    shot *p = context;
    if (p->into)
        p->painted = render_screenshot(&p->game->render, p->into, p->why);
    else
        render_present(&p->game->render, p->fraction);
    damage_check(p->game);
}

// A plugin whose drawing faults is left out, and the picture is drawn again.
static void draw(session *s, shot *p) {
    for (size_t tries = 0; tries <= s->loader.active.count; tries++)
        if (recovery_call(&s->recovery, run_draw, p)) return;
}

void session_present(session *s, float fraction) {
    draw(s, &(shot){.game = s->game, .fraction = fraction});
}

bool session_screenshot(session *s, bitmap *into, problem *why) {
    shot p = {.game = s->game, .into = into, .why = why};
    fail(why, "the picture cannot be drawn");
    draw(s, &p);
    return p.painted;
}

void session_set_status(session *s, const char *text) { text_assign(&s->game->status, text); }
void session_set_notice(session *s, const char *text) { text_assign(&s->game->notice, text); }

void session_set_inset(session *s, gr_vec2 corner, float scale) {
    s->game->render.inset = (inset){corner, scale};
}

void session_mute(session *s, const plugin *p) { *array_push(&s->game->render.muted) = p->file; }

session_status session_status_of(const session *s) {
    const game *g = s->game;
    return (session_status){
        s->options.can,  s->mode,
        s->started,      g->input.players.seats ? g->input.players.presence : NULL,
        g->time.frame,   g->scene.state.entered,
        g->time.step,    &g->input.state,
        &g->user.entries};
}

const fault_report *session_fault(const session *s) {
    return s->recovery.fault.kind ? &s->recovery.fault : NULL;
}

uint64_t session_code(const session *s) { return s->game->code; }

void session_blame(const session *s, const call *running, const guard_fault *from,
                   fault_report *into) {
    the_platform->blame_describe(&s->recovery.loaded, s->game,
                                 running ? *running : s->game->calls.now, from, into);
}

const game *session_game(const session *s) { return s->game; }

const plugin_file *session_file(const session *s, size_t index) {
    return index < s->loader.files.count ? &s->loader.files.at[index] : NULL;
}

const plugin *session_plugin(const session *s, size_t index) {
    return index < s->loader.active.count ? s->loader.active.at[index] : NULL;
}
