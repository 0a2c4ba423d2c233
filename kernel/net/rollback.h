// Rollback: the game at its present tick, on input that is partly a guess.
//
// Only a frame whose input is all known goes through the timeline, so history, recordings, saves
// and faults see a match as they see any game. The frames after the last of those are predicted,
// and are thrown away whenever more can be made certain.
#ifndef KERNEL_NET_ROLLBACK_H
#define KERNEL_NET_ROLLBACK_H

#include "net/effects.h"
#include "net/input_log.h"
#include "timeline/timeline.h"

enum {
    ROLLBACK_HASHES = 4096,    ///< ticks that have their hash kept,
    ROLLBACK_STATES = 128,     ///< and their state,
    ROLLBACK_BYTES = 64 << 20, ///< if it fits in this
};

typedef struct certain_frame {
    uint64_t frame, hash; ///< the game's own number
} certain_frame;

/// A line of script that has edited this machine's game after a tick.
typedef struct local_edit {
    uint64_t tick;
    char *line;
} local_edit;

/// Start with the timeline, and then rollback_restart.
typedef struct rollback {
    timeline *timeline;
    input_log log;
    uint64_t first;   ///< the tick of the last state that was not played to
    uint64_t certain; ///< the last that has gone through the timeline
    uint64_t present; ///< the one to show
    uint64_t reached; ///< the game's: short of the present if a predicted frame has quit or faulted
    uint64_t seen;    ///< the latest that has ever been run
    uint64_t heard;   ///< the latest that has ever been certain, and so has had its effects
    uint64_t running; ///< or 0
    bool is_wrong;    ///< the game is not as the input that is known now makes it
    bool is_elsewhere;     ///< it is not even at its tick, and must be settled before anyone looks
    certain_frame *frames; ///< a ring
    snapshot states[ROLLBACK_STATES];
    uint64_t oldest_state;
    effect_array effects;
    ARRAY(local_edit) edits;
    device_event_array events;
} rollback;

/// Makes the game's state the certain one, at that tick. Input and a later present stay.
void rollback_restart(rollback *r, uint64_t tick);

/// As input_log_add, and notes a wrong guess.
void rollback_add(rollback *r, int stream, const void *bytes, size_t size);

/// Takes the game back to the certain tick.
void rollback_return(rollback *r);

/// From there, runs the next tick, whose input is complete. Appends what it asks of the save slots.
/// Returns whether it finished.
bool rollback_confirm(rollback *r, save_request_array *asked);

/// Runs on to the present.
void rollback_predict(rollback *r);

/// The certain state has been changed between frames, as by a reload.
void rollback_keep(rollback *r);

/// A line has edited the game, and is to do so again after each run of that tick.
void rollback_note_edit(rollback *r, const char *line);

/// Answers gr_once.
bool rollback_is_new(rollback *r, const char *key);

/// A certain tick, or null if it is no longer kept.
const certain_frame *rollback_frame(const rollback *r, uint64_t tick);

/// These two fail for a tick whose state is no longer kept. They leave the game elsewhere.
/// Appends a save of a certain tick; and a recording that leads up to it.
bool rollback_save(rollback *r, uint64_t tick, byte_array *out, problem *why);
bool rollback_record(rollback *r, uint64_t tick, byte_array *out, problem *why);

void rollback_free(rollback *r);

#endif
