// Keeping the state and the tape where they outlast this process.
#include "timeline/save.h"
#include "timeline/timeline_private.h"

#include <stdatomic.h>

enum { SAVE_SHARE = 20 }; // Checkpoints that are saves take one part in so many of the time.

// For a game that history has no room for.
static bool put_save(timeline *t, bool only_if_due) {
    const timeline_tail *tail = t->options.tail;
    const double began = the_platform->clock_seconds();
    if (only_if_due && began < t->save_due && tail->tape_size < sizeof tail->tape / 2 &&
        !tail->full)
        return false;
    archive *a = &t->history.archive;
    const bool saved =
        save_encode(t->session, NULL, archive_begin(a, SHELF_SAVE, 0), &(problem){0});
    (saved ? archive_end : archive_cancel)(a);
    t->save_due = began + (the_platform->clock_seconds() - began) * SAVE_SHARE;
    return saved;
}

static void take(timeline *t, bool before_frame) {
    history *h = &t->history;
    timeline_tail *tail = t->options.tail;
    const snapshot *state = h->budget ? session_checkpoint(t->session, before_frame) : NULL;
    if (state && before_frame) timeline_reach(t, FRAME_COPIED);
    const bool stored = state && history_store(h, t->session, state);
    if (!tail) {
        archive_commit(&h->archive);
        return;
    }
    tail->unkept = stored ? 0 : tail->unkept + before_frame;
    if (stored) {
        history_share(h);
        archive_keep(&h->archive, SHELF_SAVE, 0, 0);
    } else if (!put_save(t, before_frame)) {
        return;
    }
    const checkpoint_label label = {tail->serial + 1, !stored};
    archive_put(&h->archive, SHELF_SERIAL, 0, &label, sizeof label);
    archive_commit(&h->archive);
    tail->tape_size = 0;
    tail->full = false;
    atomic_signal_fence(memory_order_seq_cst);
    tail->serial = label.serial;
}

void timeline_checkpoint_frame(timeline *t) { take(t, true); }

void timeline_checkpoint(timeline *t) {
    if (t->options.tail && timeline_status(t).started && !t->is_ahead) take(t, false);
}

void timeline_await_supervisor(timeline *t) {
    archive_get(&t->history.archive, SHELF_SERIAL, 0, 0);
}

void timeline_extend_tail(timeline *t) {
    timeline_tail *tail = t->options.tail;
    if (!tail) return;
    tail->full |= t->entries.count + tail->tape_size > sizeof tail->tape;
    if (tail->full) return;
    memcpy(tail->tape + tail->tape_size, t->entries.at, t->entries.count);
    atomic_signal_fence(memory_order_seq_cst);
    tail->tape_size += (uint32_t)t->entries.count;
}

static void share_path(char *to, size_t size, const char *path) {
    if (!path || strlen(path) >= size)
        *to = '\0';
    else
        memcpy(to, path, strlen(path) + 1);
}

void timeline_share(timeline *t) {
    timeline_tail *tail = t->options.tail;
    if (!tail) return;
    t->entries.count = 0;
    wire_put_events(&t->entries, &t->input);
    const size_t size = t->entries.count <= sizeof tail->input ? t->entries.count : 0;
    memcpy(tail->input, t->entries.at, size);
    tail->input_size = (uint32_t)size;
    tail->replaying = timeline_replaying(t);
    tail->fault_noted = t->fault_noted;
    share_path(tail->recording, sizeof tail->recording, t->recorder.path);
    share_path(tail->fault_recording, sizeof tail->fault_recording, t->fault_recording);
}
