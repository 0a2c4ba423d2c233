// Going on from the checkpoint and the tail of a process that has ended.
#include "core/base/text.h"
#include "timeline/save.h"
#include "timeline/timeline_private.h"

#include <graft/tool.h>

// A game that has filled memory goes back to where history had room for it, if that is so recent.
enum { RUNAWAY_FRAMES = 600 };

void timeline_inherit(timeline *t, bool out_of_memory) {
    timeline_tail *shared = t->options.tail, *tail = memory_copy(shared, sizeof *shared);
    t->inherited = tail;
    wire in = archive_get(&t->history.archive, SHELF_SERIAL, 0, 1);
    checkpoint_label label;
    wire_get(&in, &label, sizeof label);
    // A plugin may have written to the tail.
    if (tail->serial != label.serial || tail->tape_size > sizeof tail->tape) tail->tape_size = 0;
    if (tail->input_size > sizeof tail->input) tail->input_size = 0;
    tail->recording[sizeof tail->recording - 1] = '\0';
    tail->fault_recording[sizeof tail->fault_recording - 1] = '\0';
    shared->tape_size = tail->tape_size;
    shared->serial = label.serial;
    if (label.is_save && !(out_of_memory && tail->unkept <= RUNAWAY_FRAMES)) return;
    if (history_inherit(&t->history, t->session) && label.is_save) tail->tape_size = 0;
}

static bool is_sound(const timeline *t) {
    byte_array contents = {0};
    problem why;
    const bool sound = session_save(t->session, NULL, &contents, &why) &&
                       session_verify(t->session, &contents, SAVE_VERSION, &why);
    array_free(&contents);
    return sound;
}

// Returns whether it has gone to the checkpoint itself.
static bool restore_from_history(timeline *t, size_t least_back) {
    history *h = &t->history;
    if (least_back > h->current) least_back = h->current;
    size_t back = least_back;
    for (; back <= h->current; back = back ? 2 * back : 1) {
        history_visit(h, h->current - back, t->session);
        if (is_sound(t)) break;
    }
    if (back > h->current) back = least_back;
    history_rewind(h, h->current - back, t->session);
    session_jumped(t->session);
    return !back;
}

static void play_tail(timeline *t) {
    const timeline_tail *tail = t->inherited;
    wire tape = {tail->tape, tail->tape_size, NULL};
    size_t whole = 0;
    bool has_frame = false;
    for (tape_entry entry; tape.left && tape_next(&tape, &entry) == TAPE_READ;) {
        whole = tail->tape_size - tape.left;
        has_frame |= entry.kind == TAPE_FRAME;
    }
    if (!whole) return;
    tape = (wire){tail->tape, whole, NULL};
    tape_player player = {&tape, &(playback){t, -1}, playback_run_frame, NULL,
                          playback_apply_or_log};
    t->retracing = !has_frame || !timeline_future(t);
    session_set_mode(t->session, SESSION_REPEATING);
    problem why;
    for (bool going = player_seek(&player, &why); going && tape.left;)
        going = player_step(&player, &why);
    session_set_mode(t->session, SESSION_LIVE);
    t->retracing = false;
    session_jumped(t->session);
}

bool timeline_take_over(timeline *t, bool with_tail, size_t back) {
    if (history_current(&t->history)->packed_size)
        with_tail &= restore_from_history(t, back);
    else if (!save_load(t->session, archive_get(&t->history.archive, SHELF_SAVE, 0, 1), &t->input,
                        &(bool){0}, &(problem){0}))
        return false;
    const timeline_tail *tail = t->inherited;
    t->fault_noted = true; // The tail's own frames are no reason for a recording.
    if (with_tail) play_tail(t);
    // The tail's settings are older than the file's, which another run may have changed.
    timeline_set_user_data(t, &t->data.entries);
    t->input.count = 0;
    wire_events(&(wire){tail->input, tail->input_size, NULL}, &t->input);
    if (tail->recording[0]) recorder_reopen(&t->recorder, tail->recording);
    t->jumped = true;
    timeline_checkpoint(t);
    return true;
}

void timeline_end_takeover(timeline *t, bool repeatable, const char *edit) {
    const timeline_tail *tail = t->inherited;
    const bool faulted = session_fault(t->session);
    t->fault_noted = faulted && (tail->fault_noted || tail->replaying || !repeatable);
    if (t->fault_noted) {
        history_current(&t->history)->marks |= GR_TOOL_MARK_FAULT;
        if (tail->fault_recording[0]) text_assign(&t->fault_recording, tail->fault_recording);
    } else if (faulted && tail->in_frame) {
        timeline_record_fault(t, TAPE_FRAME, tail->input, tail->input_size);
    } else if (faulted && edit) {
        timeline_note_edit(t, edit);
    }
    free(t->inherited);
    t->inherited = NULL;
    timeline_sync(t);
}
