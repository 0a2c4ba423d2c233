// What the files of the timeline share.
#ifndef KERNEL_TIMELINE_TIMELINE_PRIVATE_H
#define KERNEL_TIMELINE_TIMELINE_PRIVATE_H

#include "timeline/timeline.h"

/// Puts an entry on the recorder's tape and, unless it is being repeated from there, on history's.
void timeline_note(timeline *t, tape_kind kind, const void *contents, size_t size);

/// Carries out an entry that stands between frames, and notes it.
bool timeline_apply(timeline *t, tape_entry entry, problem *why);

/// Runs a frame on the events that are waiting, and notes it. Returns whether it finished.
bool timeline_frame(timeline *t, float fraction);

/// As timeline_frame, on the events of an entry in place of those.
bool timeline_taped_frame(timeline *t, tape_entry entry, float fraction);

/// Gives the game the player's facts as they are now.
void timeline_refresh_facts(timeline *t);

/// As timeline_refresh_facts, after the game has been living on the facts of a tape.
void timeline_rejoin_player(timeline *t);

/// Runs the next frame of the replay.
bool timeline_replay_frame(timeline *t, float fraction, problem *why);

/// The opening of a recording that starts at the game's present state.
bool timeline_begin_recording(const timeline *t, byte_array *out, problem *why);

/// Writes a recording of the last seconds, and then of the entry that has faulted, unless a
/// picture has and `kind` is TAPE_END. Once for each fault.
void timeline_record_fault(timeline *t, tape_kind kind, const void *contents, size_t size);

/// Before a frame under `release`: starts the black box, if it is empty or full.
void timeline_renew_box(timeline *t);

/// Carries out what the game has asked of its slots.
void timeline_run_errands(timeline *t);

#endif
