#include "host/takeover.h"

#include "backends/guards/blame.h"
#include "backends/guards/guard.h"
#include "backends/libraries/library.h"
#include "backends/processes/interrupt.h"
#include "backends/processes/supervisor.h"

// What is left out as one process after another ends before it gets anywhere.
enum {
    STRIKES_FOR_TAIL = 2,
    STRIKES_FOR_BLAME = 2,
    STRIKES_FOR_MEMORY = 2,
    STRIKES_FOR_PLUGINS = 4
};

static const double SETTLED_SECONDS = 1; // A process that has lived so long has got somewhere.

// As snprintf, which a signal handler cannot call.
#define set_text(to, text) (strncpy(to, text, sizeof(to) - 1), (to)[sizeof(to) - 1] = '\0')

void takeover_reloading(void *context) {
    host *h = context;
    handover *shared = takeover_shared(h);
    if (!shared || shared->taking_over) return;
    timeline_checkpoint(&h->timeline);
    shared->reloading = true;
}

static bool withholds_all(const handover *shared) {
    return shared->taking_over && shared->strikes >= STRIKES_FOR_PLUGINS;
}

bool takeover_withholds(void *context, const char *label, uint64_t stamp) {
    const handover *shared = takeover_shared(context);
    if (!shared) return false;
    for (size_t i = 0; i < shared->withheld_count && i < WITHHELD_MAX; i++)
        if (shared->withheld[i].stamp == stamp && strcmp(shared->withheld[i].label, label) == 0)
            return true;
    return withholds_all(shared) && strncmp(label, "bundled/", strlen("bundled/")) != 0;
}

static void note_running(handover *shared, const fault_report *what) {
    fault_note *kept = &shared->running;
    kept->is_set = false;
    if (!what->stamp) return;
    set_text(kept->kind, "killed");
    set_text(kept->callback, what->callback);
    kept->report = *what;
    kept->is_set = kept->fatal = true;
}

void takeover_loading(void *context, const char *label, uint64_t stamp, const char *callback) {
    handover *shared = takeover_shared(context);
    if (!shared) return;
    // The build that has just loaded is still the one to blame, if it has closed files of ours.
    if (!supervisor_is_connected()) supervisor_hand_over();
    fault_report what = {.callback = callback, .stamp = stamp};
    if (label) set_text(what.file, label);
    if (label) set_text(what.plugin, label);
    note_running(shared, &what);
    shared->loading = label;
}

void takeover_caught(void *context, const fault_report *fault) {
    handover *shared = takeover_shared(context);
    if (!shared || !shared->armed) return;
    fault_note *kept = &shared->fault;
    // The kernel's own fault is most likely a consequence of the plugin's before it.
    if (fault->stamp || !kept->is_set || !kept->report.stamp) {
        set_text(kept->kind, fault->kind);
        set_text(kept->callback, fault->callback);
        kept->report = *fault;
        kept->is_set = true;
    }
    kept->fatal = fault->damaged;
    if (fault->damaged && !interrupt_requested()) supervisor_hand_over();
}

// A build is left out if it would end this process too, before anyone could replace it.
static void judge_culprit(handover *shared) {
    fault_note *kept = &shared->fault;
    // Once may be chance, if the end has come from outside.
    if (!kept->fatal && shared->running.is_set && shared->strikes >= STRIKES_FOR_BLAME) {
        *kept = shared->running;
        memcpy(kept->report.detail, shared->cause.text, sizeof kept->report.detail - 1);
    }
    if (!kept->is_set || !kept->fatal || !kept->report.stamp) return;
    if (kept->report.stamp == shared->suspect ||
        (shared->loading && kept->report.stamp == shared->running.report.stamp)) {
        withheld_file *file = &shared->withheld[shared->withheld_count++ % WITHHELD_MAX];
        memcpy(file->label, kept->report.file, sizeof file->label);
        file->stamp = kept->report.stamp;
    }
    shared->suspect = kept->report.stamp;
}

// Some programs kill for want of memory before the system does, and do so again at a takeover.
static bool ran_out_of_memory(const handover *shared) {
    return shared->end == SUPERVISOR_STARVED ||
           (shared->end == SUPERVISOR_KILLED && shared->strikes >= STRIKES_FOR_MEMORY) ||
           (shared->fault.is_set && text_is(shared->fault.kind, OUT_OF_MEMORY));
}

void takeover_prepare(host *h) {
    handover *shared = takeover_shared(h);
    if (!shared) return;
    shared->armed = true;
    shared->trace_began = h->tools.trace.began;
    if (!shared->takeovers) shared->pauses_on_nan = h->tools.nan_pause.on;
    if (!shared->takeovers) return;
    shared->bad_states =
        shared->taking_over && shared->strikes > STRIKES_FOR_PLUGINS ? shared->bad_states + 1 : 0;
    shared->taking_over = true;
    judge_culprit(shared);
    timeline_inherit(&h->timeline, ran_out_of_memory(shared));
}

// The libraries that its sites name went with the former process, so their files are read again.
static void locate_inherited(const session *s, fault_report *fault) {
    library *opened[2] = {0};
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(s, i)); i++)
        for (int j = 0; j < 2; j++)
            if (file->stamp == fault->sites[j].stamp && text_is(file->label, fault->sites[j].file))
                opened[j] = library_prepare(file->path, false, &(problem){0});
    for (int j = 0; j < 2; j++) fault->sites[j].library = opened[j];
    if (!fault->place[0]) blame_locate(fault);
    for (int j = 0; j < 2; j++) {
        library_close(opened[j]);
        fault->sites[j].library = NULL;
    }
}

static void mute_file(session *s, const char *label) {
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(s, i)); i++)
        if (file->running && text_is(file->label, label)) session_mute(s, file->running);
}

static fault_report inherit_fault(host *h, const handover *shared) {
    h->inherited = shared->fault;
    fault_report fault = h->inherited.report;
    fault.kind = h->inherited.kind;
    fault.callback = h->inherited.callback;
    if (!h->inherited.is_set) {
        const char *kind = shared->end == SUPERVISOR_STARVED ? OUT_OF_MEMORY : "killed";
        fault = (fault_report){.kind = kind, .plugin = "graft", .file = "graft", .callback = ""};
        memcpy(fault.detail, shared->cause.text, sizeof fault.detail - 1);
    }
    locate_inherited(h->session, &fault);
    if (fault.in_drawing) mute_file(h->session, fault.file);
    fault.transient = true;
    const plugin_file *file;
    for (size_t i = 0; fault.stamp && (file = session_file(h->session, i)); i++)
        fault.transient &= file->stamp != fault.stamp || strcmp(file->label, fault.file) != 0;
    return fault;
}

static bool has_left_out_a_plugin(const host *h) {
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(h->session, i)); i++)
        if (takeover_withholds((void *)h, file->label, file->stamp)) return true;
    return false;
}

// The new code that the pause would wait for is here already.
static bool can_go_on(const host *h, const handover *shared, const fault_report *fault) {
    return fault->transient && !withholds_all(shared) &&
           (shared->reloading || (fault->stamp && play_takes_up_changes(h->options)));
}

static void follow_calls(void *context, const note *what) {
    const host *h = context;
    if (what->kind != NOTE_CALL && what->kind != NOTE_RUN && what->kind != NOTE_RETURN) return;
    guard_check(); // while the call that has just run is still the one to blame
    fault_report running;
    session_blame(h->session, NULL, &(guard_fault){0}, &running);
    if (what->kind == NOTE_RUN) set_text(running.class_name, what->text);
    note_running(h->options->handover, &running);
}

// A process has ended in this frame without a word. If the frame ends this one too, the next knows
// in which callback. Leaving word of every call would slow down all other frames.
static void try_frame_again(host *h) {
    session *s = h->session;
    const snapshot *before = session_checkpoint(s, false);
    session_set_mode(s, SESSION_PREVIEW);
    session_listen(s, follow_calls, h);
    session_step(s, &h->timeline.input, -1);
    session_listen(s, NULL, NULL);
    session_set_mode(s, SESSION_LIVE);
    h->options->handover->running.is_set = false;
    session_undo(s, before);
}

bool takeover_finish(host *h) {
    handover *shared = h->options->handover;
    timeline *t = &h->timeline;
    const fault_report fault = inherit_fault(h, shared);
    host_tell_fault(h, &fault);
    const bool with_tail = shared->strikes < STRIKES_FOR_TAIL && !has_left_out_a_plugin(h) &&
                           !(ran_out_of_memory(shared) && !shared->tail.in_frame);
    // A frame that is played again may start the same thread again, which proves nothing.
    if (with_tail && shared->tail.tape_size) shared->suspect = 0;
    const size_t back = shared->bad_states ? (size_t)1 << 3 * (shared->bad_states - 1) : 0;
    const bool restored = timeline_take_over(t, with_tail, back);
    if (restored && !h->inherited.is_set && shared->end == SUPERVISOR_ENDED &&
        t->inherited->in_frame && shared->strikes < STRIKES_FOR_BLAME)
        try_frame_again(h);
    log_line("graft: a new process has taken over");
    if (!fault.stamp && h->inherited.is_set && !ran_out_of_memory(shared))
        log_line("graft: the likely cause is %s",
                 text_is(fault.callback, "another thread")
                     ? "a thread that a plugin has not stopped in its unload hook"
                     : "an earlier stray write, which --sanitize finds");
    if (!can_go_on(h, shared, &fault)) session_pause(h->session, &fault);
    const reader *lines = &shared->lines;
    const bool in_edit =
        lines->unfinished && lines->tries && script_is_edit(&h->script, lines->line);
    timeline_end_takeover(t, h->inherited.is_set, in_edit ? lines->line : NULL);

    if (!h->options->script) timeline_catch_up(t);
    h->time_control.paused = shared->paused;
    h->tools.nan_pause.on = shared->pauses_on_nan;
    if (shared->speed > 0) h->time_control.speed = shared->speed;
    h->asked_to_start = restored;
    h->settled_at = clock_seconds() + SETTLED_SECONDS;
    h->first_line = lines->finished + lines->given;
    host_show(h, NULL);
    shared->fault.fatal = shared->reloading = shared->taking_over = false;
    return restored;
}

void takeover_poll(host *h) {
    handover *shared = takeover_shared(h);
    if (!shared) return;
    window_note_place(h->window, &shared->place);
    shared->paused = h->time_control.paused;
    shared->pauses_on_nan = h->tools.nan_pause.on;
    shared->speed = h->time_control.speed;
    shared->resume_hold = h->resume.hold;
    if (!session_fault(h->session)) {
        shared->fault.is_set = false;
        shared->suspect = 0;
    }
    if (shared->strikes &&
        (shared->lines.finished > h->first_line || clock_seconds() > h->settled_at))
        shared->strikes = 0;
}
