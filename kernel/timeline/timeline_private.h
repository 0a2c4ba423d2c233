// What the files of the timeline share.
#ifndef KERNEL_TIMELINE_TIMELINE_PRIVATE_H
#define KERNEL_TIMELINE_TIMELINE_PRIVATE_H

#include "timeline/player.h"
#include "timeline/timeline.h"

static inline session_status timeline_status(const timeline *t) {
    return session_status_of(t->session);
}

/// Puts an entry on the recorder's tape and, unless it is being repeated from there, on history's.
void timeline_note(timeline *t, tape_kind kind, const void *contents, size_t size);

/// Replaces the state by a save, and notes it. `had_boxes` is as in session_load.
bool timeline_apply_save(timeline *t, wire save, bool *had_boxes, problem *why);

/// Carries out an edit or user data from a tape, and notes nothing.
bool timeline_carry_out(timeline *t, tape_entry entry, problem *why);

/// Runs a frame on the input that is waiting, and notes it. Returns whether it finished.
bool timeline_frame(timeline *t, float fraction);

/// The context of a player whose frames and entries really happen, and so are noted.
typedef struct playback {
    timeline *timeline;
    float fraction;
} playback;

bool playback_run_frame(void *context, const device_event_array *input);
bool playback_apply(void *context, tape_entry entry, problem *why);

/// Gives the game that user data, and records a change.
void timeline_set_user_data(timeline *t, const byte_array *entries);

/// Gives the game the player's own user data again, after it has been using a tape's.
void timeline_return_to_live(timeline *t);

/// Runs the next frame of the replay.
bool timeline_replay_frame(timeline *t, float fraction, problem *why);

/// Writes a recording of the last seconds, and then of the entry that has faulted, unless a
/// picture has and `kind` is TAPE_END. Once for each fault.
void timeline_record_fault(timeline *t, tape_kind kind, const void *contents, size_t size);

/// Before a frame of a run without guards: starts the crash buffer, if it is empty or full.
void timeline_refresh_crash_buffer(timeline *t);

/// On SHELF_SERIAL.
typedef struct checkpoint_label {
    uint64_t serial, is_save;
} checkpoint_label;

/// Gives history the state from which a frame is about to run.
void timeline_checkpoint_frame(timeline *t);

/// Adds `t->entries` to the tail's tape, if there is one.
void timeline_extend_tail(timeline *t);

/// Brings the rest of the tail up to date.
void timeline_share(timeline *t);

static inline void timeline_reach(const timeline *t, timeline_phase phase) {
    if (t->options.phase) t->options.phase(t->options.phase_context, phase);
}

/// As playback_apply, but a failure is only logged.
bool playback_apply_or_log(void *context, tape_entry entry, problem *why);

/// Has the next frame end a match whose state has been loaded, rewound to or replayed.
void timeline_go_offline(timeline *t);

/// Fails while there is a driver.
bool timeline_check_offline(const timeline *t, problem *why);

/// Carries out what the game has asked of its save slots.
void timeline_serve_save_requests(timeline *t);

#endif
