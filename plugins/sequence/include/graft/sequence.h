// Sequences: code that waits, and reads from top to bottom.
//
//     F(struct(gr_sequence), story, {0})                   // among the fields
//
//     GR_SEQUENCE(&guard->story, dt) {                     // in `update`
//         GR_WAIT_UNTIL(walk, walk_to(self, gate, dt));
//         GR_WAIT(breathe, 1);
//         gr_emit("say", "Halt!");
//         GR_WAIT_EVENT(listen, "answered");
//     }
//
// Each wait is a step, with a name of up to 31 bytes that no other step of the function has. The
// fields hold the name of the present step, so an edit may add, remove and reorder the others.
//
// Steps may be inside `if`, `for` and `while`, but not inside a `switch` of your own. A local
// variable does not outlive a wait: keep it in a field, or in braces that hold no step.
//
// Of a gr_sequence, read `step`, `time` (the seconds in that step), `done` and `skipping`.
//
// This header is the whole plugin, so a game needs no library for it.
#ifndef GRAFT_SEQUENCE_H
#define GRAFT_SEQUENCE_H

#include "sequence_run.h"

/// Runs the block that follows from the present step, until it has to wait. Reach it once in each
/// update, with that update's `dt`. At the block's end, or at a `break` from it, the sequence is
/// `done`. A function has at most one, of at most GR_SEQUENCE_STEPS steps.
#define GR_SEQUENCE(sequence, dt) GR_SEQUENCE_(sequence, dt, __COUNTER__)

/// Waits until `dt` has added up to `seconds`, which is evaluated as the wait begins. What is left
/// of the last `dt` counts towards the next step, so a loop does not drift. A wait of 0 lasts until
/// the next update.
#define GR_WAIT(name, seconds)                                             \
    GR_STEP_(#name, gr_step_##name,                                        \
             (gr_run_here_.sequence->length > 0 ||                         \
              gr_sequence_set_length_(&gr_run_here_, (float)(seconds))) && \
                 gr_sequence_time_is_up_(&gr_run_here_))

/// Evaluates the condition once in each update, until it holds. It may do the step's work, such as
/// walking or showing a menu. An update evaluates only one step's condition, so one press of a key
/// never answers two questions.
#define GR_WAIT_UNTIL(name, ...) \
    GR_STEP_(#name, gr_step_##name, gr_sequence_may_ask_(&gr_run_here_) && (__VA_ARGS__))

/// Waits until gr_sequence_hear is given an event of that name. An earlier one does not count.
#define GR_WAIT_EVENT(name, event) \
    GR_STEP_(#name, gr_step_##name, gr_sequence_has_heard_(gr_run_here_.sequence, event))

/// A step that does not wait: a place to go to, or what is left of a step that was removed.
#define GR_STEP(name) GR_STEP_(#name, gr_step_##name, true)

/// Stands just before a step that used to have this name. A sequence that waits under the old name
/// goes on under the new one, with the time that it has waited.
#define GR_STEP_WAS(name) GR_FORMER_STEP_(#name, gr_step_##name, __COUNTER__)

/// Where a sequence goes on if its step no longer exists. Without this, it stays as it is until the
/// step is back. Either way, that is logged.
#define GR_FALLBACK() GR_STEP_(GR_FALLBACK_NAME_, gr_one_fallback_in_a_sequence, true)

/// Inside the block: goes to a step, now.
#define GR_GO_TO(name) goto gr_step_##name

/// Has the sequence begin the named step in its next update, even if it was done. Nothing between
/// is run. If the block is running, it stops at the next step that it reaches.
static inline void gr_sequence_go_to(gr_sequence *sequence, const char *step) {
    gr_sequence_move_(sequence, step ? step : "");
    sequence->done = sequence->skipping = sequence->running_ = false;
}

/// As gr_sequence_go_to, for the top of the block.
static inline void gr_sequence_restart(gr_sequence *sequence) { gr_sequence_go_to(sequence, ""); }

/// Makes it done, without running the rest.
static inline void gr_sequence_stop(gr_sequence *sequence) { gr_sequence_end_(sequence); }

/// Sets `skipping`, until the sequence is done or you clear it. Meanwhile GR_WAIT takes no time,
/// and all the code between steps still runs. Conditions and events are still waited for: a
/// condition can read `skipping` to finish its work at once. A loop takes an update for each turn.
static inline void gr_sequence_skip(gr_sequence *sequence) { sequence->skipping = !sequence->done; }

/// Whether it waits at that step.
static inline bool gr_sequence_at(const gr_sequence *sequence, const char *step) {
    return step && !sequence->done && strcmp(sequence->step, step) == 0;
}

/// Call it in the `event` callback, for GR_WAIT_EVENT. It connects to nothing. Returns whether this
/// is the event that ends the wait, so that you can keep its arguments. The sequence goes on in its
/// next update.
static inline bool gr_sequence_hear(gr_sequence *sequence, const gr_event *event) {
    if (sequence->heard_ || sequence->awaited_ != gr_sequence_hash_(event->name)) return false;
    sequence->heard_ = true;
    return true;
}

#endif
