#include "dev/tools/tools.h"

#include "backends/processes/interrupt.h"
#include "dev/describe.h"

#include <graft/math.h>

#include <string.h>

enum { COSTS_KEPT = 4096, ROUNDS_MAX = 65536 };

tools *tools_open_now;

// A plugin's own copy of its name goes with a reload.
static const char *stable_name(tools *t, const char *plugin_name) {
    for (size_t i = 0; i < t->plugin_names.count; i++)
        if (strcmp(t->plugin_names.at[i], plugin_name) == 0) return t->plugin_names.at[i];
    return *array_push(&t->plugin_names) = text_copy(plugin_name);
}

static void keep_costs(tools *t) {
    profile *finished = &t->profile;
    profile_end(finished);
    if (t->trace.file) trace_write(&t->trace, finished);
    if (t->costs_read || t->costs.count > COSTS_KEPT) t->costs.count = 0;
    t->costs_read = false;
    for (size_t i = 0; i < finished->entries.count; i++) {
        const profile_entry *a = &finished->entries.at[i];
        *array_push(&t->costs) = (gr_tool_cost){sizeof(gr_tool_cost),
                                                a->calls,
                                                finished->game->time.frame,
                                                a->seconds,
                                                a->step,
                                                a->plugin ? stable_name(t, a->plugin) : "",
                                                a->class_name ? a->class_name : "",
                                                a->callback ? a->callback : ""};
    }
}

plugin_extras *tools_extras(tools *t, const char *file) {
    for (size_t i = 0; i < t->extras.count; i++)
        if (t->extras.at[i].file == file) return &t->extras.at[i];
    *array_push(&t->extras) = (plugin_extras){.file = file};
    return &t->extras.at[t->extras.count - 1];
}

uint32_t tools_wants(const tools *t) {
    uint32_t wants = 0;
    for (size_t i = 0; i < t->extras.count; i++) wants |= t->extras.at[i].wants;
    return wants;
}

// The host's notices need NOTE_RESTORED in every run.
static void want_notes(const tools *t) {
    uint32_t notes = 1 << NOTE_RESTORED | (t->timing ? PROFILE_NOTES : 0);
    if (session_status_of(t->session).can.tools)
        notes |= 1 << NOTE_LAYOUT | journal_notes_for(tools_wants(t));
    session_want_notes(t->session, notes);
}

void tools_open(tools *t, script *sc, time_control *tc) {
    tools_open_now = t;
    t->session = sc->session;
    t->script = sc;
    t->time_control = tc;
    sc->camera = &t->camera;
    if (session_status_of(t->session).can.snapshots) sc->nan_pause = &t->nan_pause;
    if (session_status_of(t->session).can.tools)
        session_provide(t->session, GR_TOOL_SERVICE, 1, &tool_service, sizeof tool_service);
    want_notes(t);
}

static bool is_running(const session *s, const char *file) {
    const plugin *p;
    for (size_t i = 0; (p = session_plugin(s, i)); i++)
        if (p->file == file) return true;
    return false;
}

void tools_reloaded(tools *t) {
    if (!is_running(t->session, t->camera.file)) t->camera.file = NULL;
    for (size_t i = t->extras.count; i--;) {
        if (is_running(t->session, t->extras.at[i].file)) continue;
        free(t->extras.at[i].changes);
        t->extras.at[i] = t->extras.at[--t->extras.count];
    }
}

void tools_noted(tools *t, const note *what) {
    if (PROFILE_NOTES >> what->kind & 1)
        profile_take(&t->profile, what);
    else if (what->kind == NOTE_LAYOUT)
        describe_changes(&tools_extras(t, what->plugin)->changes, what->former, what->layout,
                         what->text);
    else
        journal_take(&t->journal, session_game(t->session), what);
}

void tools_time_phase(tools *t, timeline_phase reached) {
    t->in_frame = reached != FRAME_KEPT && reached != FRAME_FAULTED;
    if (reached == FRAME_BEGUN) plots_sample(&t->plots, t->script->timeline);
    if (reached == FRAME_BEGUN) t->timing = t->trace.file || tools_wants(t) & GR_TOOL_WANT_COSTS;
    if (!t->timing) return;
    if (reached == FRAME_BEGUN) profile_begin(&t->profile, session_game(t->session), "snapshot");
    if (reached == FRAME_COPIED) profile_step(&t->profile, "history");
    if (reached == FRAME_RUN) profile_step(&t->profile, "tape");
    if (reached == FRAME_KEPT) keep_costs(t);
    t->timing = t->in_frame;
    want_notes(t);
}

bool tools_accept_frame(tools *t, const device_event_array *input) {
    return nan_pause_check(&t->nan_pause, t->session, input);
}

typedef struct offer {
    gr_tool_input_hook hook;
    gr_tool_input input;
    bool taken;
} offer;

static void make_offer(void *context) {
    offer *o = context;
    o->taken = o->hook(&o->input);
}

static bool translate(const device_event *event, gr_tool_input *input) {
    *input = (gr_tool_input){sizeof *input, 0, event->number, event->on, event->at, event->text};
    switch (event->kind) {
    case DEVICE_KEY: input->kind = GR_TOOL_INPUT_KEY; return event->number <= GR_MOUSE_FORWARD;
    case DEVICE_MOUSE: input->kind = GR_TOOL_INPUT_POINTER; return true;
    case DEVICE_WHEEL: input->kind = GR_TOOL_INPUT_WHEEL; return true;
    case DEVICE_TEXT: input->kind = GR_TOOL_INPUT_TEXT; return true;
    case DEVICE_FOCUS: input->kind = GR_TOOL_INPUT_BLUR; return !event->on;
    default: return false;
    }
}

bool tools_take_event(tools *t, device_event *event) {
    session *s = t->session;
    const render_manager *render = &session_game(s)->render;
    if (event->kind == DEVICE_COMPOSE) return tools_wants(t) & GR_TOOL_WANT_TEXT;
    offer o = {0};
    if (!session_status_of(s).can.tools || !translate(event, &o.input)) return false;
    size_t count = 0;
    while (session_plugin(s, count)) count++;
    while (count--) {
        const plugin *p = session_plugin(s, count);
        o.hook = p->tool_input;
        if (!o.hook || !render_allows(render, p->file)) continue;
        if (!session_call(s, p, "input", make_offer, &o)) session_mute(s, p);
        if (o.taken && o.input.kind != GR_TOOL_INPUT_BLUR) return true;
    }
    if (event->kind == DEVICE_MOUSE)
        event->at = gr_mul(gr_sub(event->at, render->inset.corner), 1 / render->inset.scale);
    return false;
}

static bool step_unless_interrupted(void *context, uint64_t frames, problem *why) {
    tools *t = context;
    t->time_control->paused = true;
    for (; frames && timeline_can_step(t->script->timeline); frames--) {
        if (interrupt_requested()) return fail(why, "interrupted");
        if (!timeline_step(t->script->timeline, -1, why)) return false;
    }
    return true;
}

static void report_outcome(tools *t, bool done, const char *what) {
    if (done)
        t->failure.text[0] = '\0';
    else
        log_line("%.100s: %s", what, t->failure.text);
}

static void run_line(tools *t, const char *line) {
    script sc = *t->script;
    sc.context = t;
    sc.step = step_unless_interrupted;
    report_outcome(t,
                   timeline_replaying(sc.timeline)
                       ? fail(&t->failure, "a recording is playing; go back a frame to take over")
                       : script_line(&sc, line, &t->failure),
                   line);
    fflush(sc.out);
}

static bool answer_question(tools *t) {
    if (!t->question.path) return false;
    value_write_free(&t->question.answer.write);
    t->question.answer = why_find(t->script->timeline, t->question.id, t->question.path);
    t->question.answered = true;
    text_assign(&t->question.path, NULL);
    return true;
}

// A line may ask for more, which wait for the next round, and not for a frame.
static bool run_lines(tools *t) {
    size_t count = t->lines.count;
    for (size_t i = 0; i < count; i++) {
        run_line(t, t->lines.at[i]);
        free(t->lines.at[i]);
    }
    t->lines.count -= count;
    if (count) memmove(t->lines.at, t->lines.at + count, t->lines.count * sizeof *t->lines.at);
    return count;
}

static void call_hook(void *context) { (*(gr_hook *)context)(); }

// Returns whether they have asked for lines.
static bool call_hooks(tools *t) {
    const size_t waiting = t->lines.count;
    const plugin *p;
    for (size_t i = 0; t->has_hooks && (p = session_plugin(t->session, i)); i++) {
        gr_hook hook = tools_extras(t, p->file)->between_frames;
        if (hook && !session_call(t->session, p, "between_frames", call_hook, &hook))
            tools_extras(t, p->file)->between_frames = NULL;
    }
    return t->lines.count > waiting;
}

bool tools_poll(tools *t) {
    uint32_t wants = tools_wants(t);
    want_notes(t);

    bool changed = run_lines(t);
    for (int round = 0; round < ROUNDS_MAX && (t->lines.count || call_hooks(t)); round++)
        changed |= run_lines(t);
    changed |= t->move || t->asked_pause;
    if (t->move)
        report_outcome(t, time_control_move(t->time_control, t->move, &t->failure), "graft");
    if (t->asked_pause) time_control_pause(t->time_control, t->pause);
    t->move = 0;
    t->asked_pause = false;
    changed |= trail_keep(&t->trail, t->script->timeline, t->journal.followed);
    changed |= plots_extend(&t->plots, t->script->timeline);
    changed |= answer_question(t);
    return changed || wants & GR_TOOL_WANT_PICTURES;
}

bool tools_close(tools *t) {
    for (size_t i = 0; i < t->lines.count; i++) free(t->lines.at[i]);
    for (size_t i = 0; i < t->plugin_names.count; i++) free(t->plugin_names.at[i]);
    array_free(&t->lines);
    array_free(&t->plugin_names);
    array_free(&t->costs);
    array_free(&t->trail.footprints);
    plots_free(&t->plots);
    nan_pause_free(&t->nan_pause);
    free(t->question.path);
    value_write_free(&t->question.answer.write);
    for (size_t i = 0; i < t->extras.count; i++) free(t->extras.at[i].changes);
    array_free(&t->extras);
    array_free(&t->profile.entries);
    journal_free(&t->journal);
    free(t->last_text);
    return trace_close(&t->trace);
}
