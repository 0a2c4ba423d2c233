// The recording that a fault leaves behind. It is cut from history, or from the crash buffer.
#include "backends/files/store.h"
#include "timeline/manifest.h"
#include "timeline/save.h"
#include "timeline/timeline_private.h"

#include <graft/tool.h>

// How far back history's recording starts. Each frame of it is hashed, so size counts too.
enum { FAULT_SECONDS = 10, FAULT_BYTES = 128 << 20 };

// The crash buffer starts again when its tape is this long, which takes a few minutes of play.
enum { CRASH_BYTES = 1 << 20 };

// The oldest frame from which the current code and assets are known to play to the current one.
static size_t fault_start(const timeline *t) {
    const history *h = &t->history;
    size_t start = h->current, most = (size_t)(FAULT_SECONDS / timeline_status(t).step);
    size_t affordable = FAULT_BYTES / (1 + snapshot_size(session_previous(t->session)));
    if (affordable < most) most = affordable;
    for (; start && most; start--, most--)
        if (h->frames.at[start].marks & GR_TOOL_MARK_RELOAD || h->frames.at[start].other_assets)
            break;
    return start;
}

/// Copies history's tape into a recording. No plugin runs: each frame's state is history's.
typedef struct transcriber {
    timeline *timeline;
    byte_array *out;
    snapshot current;
    size_t index; ///< of the frame in history
    wire tape;    ///< what is left of its tape
} transcriber;

static bool copy_frame(void *context, const device_event_array *input) {
    transcriber *c = context;
    timeline *t = c->timeline;
    byte_array events = {0};
    wire_put_events(&events, input);
    tape_append(c->out, TAPE_FRAME, events.at, events.count);
    array_free(&events);
    if (c->index < t->history.current)
        history_visit(&t->history, c->index, t->session);
    else
        session_restore(t->session, &c->current);
    return true;
}

// The state is not the frame's own if an edit follows it.
static bool add_hash(void *context, const uint64_t *taped, problem *why) {
    (void)taped, (void)why;
    transcriber *c = context;
    uint64_t hash = session_hash(c->timeline->session, true);
    tape_append(c->out, TAPE_HASH, &hash, c->tape.left ? 0 : sizeof hash);
    return true;
}

static bool copy_entry(void *context, tape_entry entry, problem *why) {
    (void)why;
    tape_append(((transcriber *)context)->out, entry.kind, entry.contents.at, entry.contents.left);
    return true;
}

static bool record_last_seconds(timeline *t, byte_array *out, problem *why) {
    history *h = &t->history;
    transcriber c = {.timeline = t, .out = out, .index = fault_start(t)};
    if (c.index < h->current) {
        session_capture(t->session, &c.current);
        history_visit(h, c.index, t->session);
    }
    bool made = timeline_begin_recording(t, out, why);
    while (++c.index <= h->current) {
        c.tape = (wire){h->frames.at[c.index].tape.at, h->frames.at[c.index].tape.count, NULL};
        player_step(&(tape_player){&c.tape, &c, copy_frame, add_hash, copy_entry}, why);
    }
    snapshot_free(&c.current);
    return made;
}

static bool wants_recording(const timeline *t) {
    return !timeline_replaying(t) && !t->options.data_in_memory && timeline_status(t).started;
}

// Ends the recording, writes it unless it could not be `made`, and frees it.
static void deliver(timeline *t, byte_array *out, bool made, problem *why) {
    tape_append(out, TAPE_END, NULL, 0);
    char *path = made ? data_folder_path(&t->data, "fault.recording", true, why) : NULL;
    if (path && store_write(path, out->at, out->count, false, why)) {
        log_line("graft: to see the fault again, use --replay \"%s\"", path);
        t->fault_recording = path;
    } else {
        log_line("graft: cannot write a recording of the fault: %s", why->text);
        free(path);
    }
    array_free(out);
}

void timeline_record_fault(timeline *t, tape_kind kind, const void *contents, size_t size) {
    if (t->fault_noted) return;
    t->fault_noted = true;
    history_current(&t->history)->marks |= GR_TOOL_MARK_FAULT;
    if (!wants_recording(t)) return;
    byte_array out = {0};
    problem why;
    bool made = record_last_seconds(t, &out, &why);
    if (kind != TAPE_END) tape_append(&out, kind, contents, size);
    deliver(t, &out, made, &why);
}

void timeline_refresh_crash_buffer(timeline *t) {
    crash_buffer *kept = &t->crash;
    session_status now = timeline_status(t);
    if (now.can.guards || (kept->tape.count && kept->tape.count < CRASH_BYTES)) return;
    kept->start.count = kept->tape.count = 0;
    array_reserve(&kept->tape, (size_t)2 * CRASH_BYTES); // Then no frame has to make it grow.
    save_encode(t->session, NULL, &kept->start, &(problem){0});
    tape_append(&kept->tape, TAPE_USER_DATA, now.user_data->at, now.user_data->count);
}

// With guards there is no such buffer, and the recording waits until the state has been restored.
void timeline_faulted(timeline *t) {
    if (!t->crash.start.count || !wants_recording(t)) return;
    byte_array manifest = {0}, out = {0};
    manifest_list(t->session, t->options.game_folder, &manifest);
    recording_begin(&out, &manifest, &t->crash.start);
    bytes_append(&out, t->crash.tape.at, t->crash.tape.count);
    deliver(t, &out, true, &(problem){0});
    array_free(&manifest);
}
