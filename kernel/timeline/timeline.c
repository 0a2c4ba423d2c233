// Frames and edits as they happen, and their way onto the tapes.
#include "timeline/driver.h"
#include "timeline/input_queue.h"
#include "timeline/save.h"
#include "timeline/timeline_private.h"

#include <graft/tool.h>

#include <math.h>

void timeline_open(timeline *t, session *s, const timeline_options *options) {
    *t = (timeline){.session = s, .options = *options};
    if (timeline_status(t).can.history) t->history.budget = options->history_bytes;
    t->history.archive.remote = options->tail != NULL;
    data_folder_open(&t->data, options->data_folder, options->data_in_memory);
    bytes_assign(&t->past_user_data, &t->data.entries);
    session_set_user_data(s, &t->data.entries);
}

void timeline_reloaded(timeline *t) {
    history_current(&t->history)->marks |= GR_TOOL_MARK_RELOAD;
    t->revisions++;
    free(t->fault_recording);
    t->fault_recording = NULL;
    t->fault_noted = false;
}

void timeline_assets_changed(timeline *t) { history_current(&t->history)->other_assets = true; }

static void keep_settings(timeline *t) {
    if (!timeline_replaying(t) && !t->is_ahead)
        data_folder_keep(&t->data, timeline_status(t).user_data);
}

void timeline_sync(timeline *t) {
    if (session_fault(t->session) && !t->is_ahead) timeline_record_fault(t, TAPE_END, NULL, 0);
    keep_settings(t);
    if (t->options.tail && t->options.tail->full) timeline_checkpoint(t);
    timeline_share(t);
}

bool timeline_close(timeline *t) {
    bool written = timeline_end_recording(t);
    timeline_end_replay(t);
    history_free(&t->history);
    data_folder_close(&t->data);
    array_free(&t->crash.start);
    array_free(&t->crash.tape);
    array_free(&t->input);
    array_free(&t->past_user_data);
    array_free(&t->entries);
    array_free(&t->contents);
    free(t->fault_recording);
    free(t->inherited);
    return written;
}

void timeline_track_devices(timeline *t, const device_event *event) {
    input_apply(&t->devices, event);
}

void timeline_report(timeline *t, const device_event *event) {
    timeline_track_devices(t, event);
    if (t->driver)
        t->driver->report(t->driver->context, event);
    else if (!timeline_replaying(t))
        input_queue_add(&t->input, event);
}

void timeline_catch_up(timeline *t) {
    if (!t->driver) {
        input_queue_catch_up(&t->input, timeline_status(t).input, &t->devices);
        return;
    }
    // The game's keys are not this machine's alone, so the driver hears of all of them.
    device_event_array events = {0};
    input_queue_catch_up(&events, &(input_state){0}, &t->devices);
    t->driver->report(t->driver->context, &(device_event){.kind = DEVICE_FOCUS});
    for (size_t i = 0; i < events.count; i++) t->driver->report(t->driver->context, &events.at[i]);
    array_free(&events);
}

static void write_entry(timeline *t, tape_kind kind, const void *contents, size_t size) {
    t->entries.count = 0;
    tape_append(&t->entries, kind, contents, size);
}

static void record(timeline *t, tape_kind kind, const void *contents, size_t size) {
    if (!t->recorder.file && !t->crash.tape.count) return;
    write_entry(t, kind, contents, size);
    if (t->crash.tape.count) bytes_append(&t->crash.tape, t->entries.at, t->entries.count);
    recorder_write(&t->recorder, &t->entries);
}

// History has only frames that finished, and has their states in place of hashes.
static void remember(timeline *t, tape_kind kind, const void *contents, size_t size) {
    if (!t->history.budget && !t->options.tail) return;
    write_entry(t, kind, contents, size);
    if (kind == TAPE_FRAME) tape_append(&t->entries, TAPE_HASH, NULL, 0);
    if (kind == TAPE_FRAME || kind == TAPE_EDIT) timeline_extend_tail(t);
    if (t->history.budget && (t->retracing || timeline_status(t).mode == SESSION_LIVE))
        history_note(&t->history, &t->entries);
}

// A recording gets the state that a rewind has led to only once the game goes on from there.
static bool record_jump(timeline *t) {
    if (!t->jumped) return false;
    t->jumped = false;
    byte_array save = {0};
    if (t->recorder.file && save_encode(t->session, NULL, &save, &(problem){0}))
        record(t, TAPE_STATE, save.at, save.count);
    array_free(&save);
    const byte_array *user = timeline_status(t).user_data;
    record(t, TAPE_USER_DATA, user->at, user->count);
    return true;
}

void timeline_note(timeline *t, tape_kind kind, const void *contents, size_t size) {
    // The entry has been carried out, so a state that is recorded now has it already.
    if (!record_jump(t)) record(t, kind, contents, size);
    t->revisions += timeline_status(t).mode == SESSION_LIVE || kind == TAPE_STATE;
    remember(t, kind, contents, size);
}

void timeline_set_user_data(timeline *t, const byte_array *entries) {
    if (bytes_equal(timeline_status(t).user_data, entries)) return;
    session_set_user_data(t->session, entries);
    if (timeline_status(t).mode != SESSION_PREVIEW)
        record(t, TAPE_USER_DATA, entries->at, entries->count);
}

void timeline_set_setting(timeline *t, const char *key, const char *value) {
    byte_array entries = {0};
    bytes_assign(&entries, t->is_ahead ? &t->data.entries : timeline_status(t).user_data);
    user_data_set(&entries, (user_entry){USER_SETTING, key, value});
    timeline_set_user_data(t, &entries);
    if (!timeline_replaying(t)) data_folder_keep(&t->data, &entries);
    array_free(&entries);
}

void timeline_return_to_live(timeline *t) {
    bytes_assign(&t->past_user_data, timeline_status(t).user_data);
    timeline_set_user_data(t, &t->data.entries);
}

bool timeline_apply_save(timeline *t, wire save, bool *had_boxes, problem *why) {
    if (!save_load(t->session, save, &t->input, had_boxes, why)) return false;
    history_current(&t->history)->marks |= GR_TOOL_MARK_LOAD;
    timeline_note(t, TAPE_STATE, save.at, save.left);
    timeline_checkpoint(t);
    return true;
}

bool timeline_carry_out(timeline *t, tape_entry entry, problem *why) {
    const wire *in = &entry.contents;
    if (entry.kind == TAPE_USER_DATA) {
        timeline_set_user_data(t, &(byte_array){(unsigned char *)in->at, in->left, in->left});
        return true;
    }
    const char *line = (const char *)in->at;
    session_mode outer = timeline_status(t).mode;
    if (outer == SESSION_LIVE) session_set_mode(t->session, SESSION_REPEATING);
    bool done = t->options.edit(t->options.edit_context, line, why);
    session_set_mode(t->session, outer);
    return done || fail(why, "the edit \"%.100s\" fails: %s", line, why->text);
}

bool playback_apply(void *context, tape_entry entry, problem *why) {
    timeline *t = ((playback *)context)->timeline;
    if (entry.kind == TAPE_STATE) return timeline_apply_save(t, entry.contents, &(bool){0}, why);
    if (!timeline_carry_out(t, entry, why)) return false;
    if (entry.kind == TAPE_EDIT)
        timeline_note(t, TAPE_EDIT, entry.contents.at, entry.contents.left);
    return true;
}

// The current code may have left an edit with nothing to work on, which is no reason to stop.
bool playback_apply_or_log(void *context, tape_entry entry, problem *why) {
    if (!playback_apply(context, entry, why)) log_line("graft: %s", why->text);
    return true;
}

void timeline_note_edit(timeline *t, const char *line) {
    if (session_fault(t->session)) {
        if (!t->is_ahead) timeline_record_fault(t, TAPE_EDIT, line, strlen(line) + 1);
        return;
    }
    if (!t->is_ahead) timeline_note(t, TAPE_EDIT, line, strlen(line) + 1);
    keep_settings(t);
    if (t->driver) t->driver->edited(t->driver->context, line);
}

static void begin_frame(timeline *t) {
    // History's tape gets the user data only when a frame is about to depend on it.
    const byte_array *user = timeline_status(t).user_data;
    if (!bytes_equal(user, &t->past_user_data)) remember(t, TAPE_USER_DATA, user->at, user->count);
    record_jump(t);
    timeline_refresh_crash_buffer(t);
    t->contents.count = 0;
    wire_put_events(&t->contents, &t->input);
    record(t, TAPE_FRAME, t->contents.at, t->contents.count);
    timeline_share(t);
    timeline_checkpoint_frame(t);
    if (t->options.tail) t->options.tail->in_frame = true;
}

static void keep_frame(timeline *t, uint64_t scenes_before) {
    session_status now = timeline_status(t);
    if (t->history.budget) {
        t->history.reach = (size_t)ceil(HISTORY_SECONDS / now.step);
        history_advance(&t->history, now.frame);
        history_current(&t->history)->code = session_code(t->session);
        if (now.scenes_entered != scenes_before)
            history_current(&t->history)->marks |= GR_TOOL_MARK_SCENE;
    }
    remember(t, TAPE_FRAME, t->contents.at, t->contents.count);
    if (t->options.tail) {
        t->options.tail->input_size = 0;
        t->options.tail->in_frame = false;
    }
    bytes_assign(&t->past_user_data, now.user_data);
    uint64_t hash = t->recorder.file ? session_hash(t->session, true) : 0;
    record(t, TAPE_HASH, &hash, t->recorder.file ? sizeof hash : 0);
}

bool timeline_frame(timeline *t, float fraction) {
    if (!session_can_step(t->session)) return false;
    uint64_t scenes = timeline_status(t).scenes_entered;
    timeline_reach(t, FRAME_BEGUN);
    begin_frame(t);
    // A frame that faults gets its input again.
    if (!session_step(t->session, &t->input, fraction) ||
        (t->options.accepts && !t->options.accepts(t->options.phase_context, &t->input))) {
        timeline_reach(t, FRAME_FAULTED);
        timeline_record_fault(t, TAPE_FRAME, t->contents.at, t->contents.count);
        return false;
    }
    t->input.count = 0;
    timeline_reach(t, FRAME_RUN);
    keep_frame(t, scenes);
    timeline_reach(t, FRAME_KEPT);
    return true;
}

bool playback_run_frame(void *context, const device_event_array *input) {
    const playback *p = context;
    timeline *t = p->timeline;
    t->input.count = 0;
    for (size_t i = 0; i < input->count; i++) *array_push(&t->input) = input->at[i];
    bool finished = timeline_frame(t, p->fraction);
    session_take_save_requests(t->session, NULL); // What came of them is on the tape.
    return finished;
}

bool timeline_step(timeline *t, float fraction, problem *why) {
    if (!timeline_can_step(t)) return true;
    if (t->driver) {
        t->driver->step(t->driver->context);
        if (fraction >= 0) session_present(t->session, fraction);
        return true;
    }
    timeline_branch(t);
    if (timeline_replaying(t)) return timeline_replay_frame(t, fraction, why);
    if (timeline_status(t).presence) timeline_go_offline(t);
    timeline_set_user_data(t, &t->data.entries);
    if (!timeline_frame(t, fraction)) return true;
    keep_settings(t);
    timeline_serve_save_requests(t);
    return true;
}
