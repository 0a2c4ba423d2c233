// A sequence's fields, and what the macros of sequence.h expand to. Include that header.
//
// The block is the body of a `switch`, with a case for each step. The cases' numbers change with
// every edit, so only names are state. A build's first run jumps to each case in turn, which enters
// its name in a hash table and leaves, before any of the game's code.
#ifndef GRAFT_SEQUENCE_RUN_H
#define GRAFT_SEQUENCE_RUN_H

#include <graft/graft.h>

#include <assert.h>
#include <string.h>

enum { GR_SEQUENCE_STEPS = 500 };

#define GR_SEQUENCE_FIELDS_(F)                                         \
    F(text(32), step, "") /* where it waits; "" at the top, or done */ \
    F(f64, time, 0)       /* seconds in this step */                   \
    F(f32, length, 0)     /* seconds that this GR_WAIT lasts */        \
    F(u32, awaited_, 0)                                                \
    F(bool, done, false)                                               \
    F(bool, skipping, false)                                           \
    F(bool, heard_, false)                                             \
    F(bool, running_, false)
/// The place of one sequence. All zero, it is at the top.
GR_FIELDS(gr_sequence, GR_SEQUENCE_FIELDS_);

enum { GR_STEP_SLOTS_ = 1024, GR_STEPS_IN_A_RUN_ = 10000, GR_NO_STEP_ = -1 };

#define GR_FALLBACK_NAME_ "(fallback)"

// One block's steps, which all of its sequences share.
typedef struct gr_step_table_ {
    int listed, count;
    uint32_t last_missing;
    const char *names[GR_SEQUENCE_STEPS];
    int16_t cases[GR_SEQUENCE_STEPS];
    int16_t slots[GR_STEP_SLOTS_]; // an index plus 1
} gr_step_table_;

// One update of one sequence.
typedef struct gr_sequence_run_ {
    gr_sequence *sequence;
    gr_step_table_ *steps;
    const char *function;
    double dt, spare;
    int jump, latest, entered;
    bool listing, started, asked, renamed;
} gr_sequence_run_;

// FNV-1a, and never 0.
static inline uint32_t gr_sequence_hash_(const char *text) {
    uint32_t hash = 2166136261u;
    for (; *text; text++) hash = (hash ^ (uint8_t)*text) * 16777619u;
    return hash ? hash : 1;
}

static inline int16_t *gr_step_slot_(gr_step_table_ *steps, const char *name) {
    for (uint32_t at = gr_sequence_hash_(name);; at++) {
        int16_t *slot = &steps->slots[at % GR_STEP_SLOTS_];
        if (!*slot || strcmp(steps->names[*slot - 1], name) == 0) return slot;
    }
}

static inline void gr_sequence_name_(gr_sequence *sequence, const char *step) {
    char name[sizeof sequence->step] = {0};
    for (size_t i = 0; i < sizeof name - 1 && step[i]; i++) name[i] = step[i];
    memcpy(sequence->step, name, sizeof name);
}

static inline void gr_sequence_move_(gr_sequence *sequence, const char *step) {
    gr_sequence_name_(sequence, step);
    sequence->time = sequence->length = 0;
    sequence->awaited_ = 0;
    sequence->heard_ = false;
}

static inline void gr_sequence_end_(gr_sequence *sequence) {
    gr_sequence_move_(sequence, "");
    sequence->done = true;
    sequence->skipping = sequence->running_ = false;
}

static inline int gr_sequence_find_(const gr_sequence_run_ *run) {
    gr_step_table_ *steps = run->steps;
    const char *name = run->sequence->step;
    int found = *gr_step_slot_(steps, name);
    if (found) return steps->cases[found - 1];
    found = *gr_step_slot_(steps, GR_FALLBACK_NAME_);
    if (steps->last_missing != gr_sequence_hash_(name))
        gr_warn("the sequence in %s has no step \"%s\"%s, so it %s. If the step was renamed, add "
                "GR_STEP_WAS(%s)",
                run->function, name, gr_guess(name, steps->names, steps->count),
                found ? "goes on at GR_FALLBACK" : "stands still", name);
    steps->last_missing = gr_sequence_hash_(name);
    if (found) gr_sequence_move_(run->sequence, GR_FALLBACK_NAME_);
    return found ? steps->cases[found - 1] : (int)GR_NO_STEP_;
}

static inline gr_sequence_run_ gr_sequence_begin_(gr_sequence *sequence, float dt,
                                                  gr_step_table_ *steps, const char *function) {
    gr_sequence_run_ run = {sequence, steps, function, dt > 0 ? (double)dt : 0, 0, 0, 0, 0, false,
                            false,    false, false};
    return run;
}

// Whether to enter the `switch`, at `jump`.
static inline bool gr_sequence_next_(gr_sequence_run_ *run) {
    gr_sequence *sequence = run->sequence;
    if (run->started) {
        if (sequence->running_) gr_sequence_end_(sequence);
        return false;
    }
    run->listing = run->steps->listed < GR_SEQUENCE_STEPS;
    if (run->listing) {
        run->jump = ++run->steps->listed;
        return true;
    }
    if (sequence->running_) {
        gr_warn("the sequence in %s was left by `return` or `goto`, or runs inside itself, so it "
                "ends. Call gr_sequence_stop before leaving it",
                run->function);
        gr_sequence_end_(sequence);
    }
    if (sequence->done) return false;
    run->jump = run->latest = sequence->step[0] ? gr_sequence_find_(run) : 0;
    if (run->jump == GR_NO_STEP_) return false;
    if (run->jump) sequence->time += run->dt;
    run->started = sequence->running_ = true;
    return true;
}

// After a jump to a step's case: whether that was for its name alone.
static inline bool gr_sequence_lists_(gr_sequence_run_ *run, const char *name) {
    gr_step_table_ *steps = run->steps;
    if (!run->listing) return false;
    steps->names[steps->count] = name;
    steps->cases[steps->count] = (int16_t)run->jump;
    *gr_step_slot_(steps, name) = (int16_t)++steps->count;
    return true;
}

// Begins a step. Returns whether this run goes on.
static inline bool gr_sequence_enter_(gr_sequence_run_ *run, const char *name, int number) {
    gr_sequence *sequence = run->sequence;
    if (!sequence->running_) return false;
    if (run->renamed) {
        gr_sequence_name_(sequence, name);
        run->renamed = false;
        return true;
    }
    gr_sequence_move_(sequence, name);
    sequence->time = run->spare;
    const bool loops = number <= run->latest;
    run->latest = number;
    if (++run->entered < GR_STEPS_IN_A_RUN_) return !(loops && sequence->skipping);
    gr_warn("the sequence in %s loops without waiting; put GR_WAIT(name, 0) in the loop",
            run->function);
    return false;
}

static inline void gr_sequence_leave_(gr_sequence_run_ *run) {
    if (run->started) run->sequence->running_ = false;
}

static inline bool gr_sequence_set_length_(gr_sequence_run_ *run, float seconds) {
    if (!(seconds > 0) && !(seconds <= 0))
        gr_warn("the step \"%s\" in %s waits for NaN seconds", run->sequence->step, run->function);
    run->sequence->length = seconds > 0 ? seconds : 0;
    return true;
}

static inline bool gr_sequence_time_is_up_(gr_sequence_run_ *run) {
    const gr_sequence *sequence = run->sequence;
    const double length = (double)sequence->length, over = sequence->time - length;
    if (sequence->skipping) return true;
    // Neither `dt` nor the length is exact, and their rounding must not cost a frame.
    if (length > 0 ? sequence->time < length * (1 - 2e-7) : run->entered > 0) return false;
    run->spare = over > 0 && length > 0 ? (over < run->dt ? over : run->dt) : 0;
    return true;
}

static inline bool gr_sequence_may_ask_(gr_sequence_run_ *run) {
    const bool may = !run->asked;
    run->asked = true;
    return may;
}

static inline bool gr_sequence_has_heard_(gr_sequence *sequence, const char *event) {
    sequence->awaited_ = gr_sequence_hash_(event ? event : "");
    return sequence->heard_;
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)

// No `int` holds a case, so a step in the game's own `switch` does not compile. Nor does one in the
// scope of an initialised local, where the compiler can tell.
#define GR_STEP_CASE_(number) (((int64_t)0x7654321 << 20) + (number))
#if defined(__cplusplus) || !defined(__GNUC__)
#define GR_CHECKED_CASE_(number) case GR_STEP_CASE_(number):;
#elif defined(__clang__)
#define GR_CHECKED_CASE_(number) \
    _Pragma("clang diagnostic push") \
    _Pragma("clang diagnostic error \"-Wswitch\"") \
    case GR_STEP_CASE_(number):; \
    _Pragma("clang diagnostic pop")
#else
// GCC notes such locals only once the warning has been on.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wjump-misses-init"
#pragma GCC diagnostic pop
#define GR_CHECKED_CASE_(number) \
    _Pragma("GCC diagnostic push") \
    _Pragma("GCC diagnostic error \"-Woverflow\"") \
    _Pragma("GCC diagnostic error \"-Wjump-misses-init\"") \
    case GR_STEP_CASE_(number):; \
    _Pragma("GCC diagnostic pop")
#endif

// A step leaves by `goto`, since `break` would only leave the game's own loop.
#define GR_SEQUENCE_(sequence, dt, counter) \
    static gr_step_table_ gr_steps_here_; \
    enum { gr_counter_here_ = counter }; \
    for (gr_sequence_run_ gr_run_here_ = gr_sequence_begin_(sequence, dt, &gr_steps_here_, __func__); \
         gr_sequence_next_(&gr_run_here_);) \
        if (0) { \
            goto gr_one_sequence_in_a_function; \
        gr_one_sequence_in_a_function: \
            gr_sequence_leave_(&gr_run_here_); \
        } else \
            switch (GR_STEP_CASE_(gr_run_here_.jump)) \
            case GR_STEP_CASE_(0):

// The label makes two steps of one name a compiler's error.
#define GR_RESUME_(name, label, counter) \
    static_assert(sizeof name <= sizeof gr_run_here_.sequence->step, "the name of a step has at most 31 bytes"); \
    static_assert(counter - gr_counter_here_ <= GR_SEQUENCE_STEPS, "the sequence has too many steps"); \
    goto label; \
    GR_CHECKED_CASE_(counter - gr_counter_here_) \
    if (gr_sequence_lists_(&gr_run_here_, name)) goto gr_one_sequence_in_a_function;

#define GR_STEP_(name, label, is_over) GR_NUMBERED_STEP_(name, label, is_over, __COUNTER__)
#define GR_NUMBERED_STEP_(name, label, is_over, counter) \
    do { \
        if (0) { \
            GR_RESUME_(name, label, counter) \
        } else { \
        label: \
            if (!gr_sequence_enter_(&gr_run_here_, name, counter - gr_counter_here_)) \
                goto gr_one_sequence_in_a_function; \
        } \
        if (!(is_over) || !gr_run_here_.sequence->running_) goto gr_one_sequence_in_a_function; \
    } while (0)

#define GR_FORMER_STEP_(name, label, counter) \
    do { \
        if (0) { \
            GR_RESUME_(name, label, counter) \
            gr_run_here_.renamed = true; \
        } \
    label:; \
    } while (0)

// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
