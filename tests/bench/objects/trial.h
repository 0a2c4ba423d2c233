// Trials: one contender doing one piece of work, in a process of its own.
#ifndef BENCH_TRIAL_H
#define BENCH_TRIAL_H

#include "contender.h"

enum {
    TRIAL_CHECKED_FRAMES = 8, ///< after which the tally is taken
    TRIAL_SECONDS = 15,       ///< of processor time, after which a trial is given up
};

typedef struct trial_result {
    double median, mean, p99; ///< milliseconds a frame
    double bytes;             ///< that it has from malloc at the end
    double allocations;       ///< in the timed frames
    work_tally tally;
} trial_result;

typedef struct entrant {
    const char *name;
    const contender *contender;
    int setting;
    work job;
    int warm_frames, timed_frames; ///< together at least TRIAL_CHECKED_FRAMES
    bool peer;                     ///< may be given up, or dropped for being far behind another

    int rounds;          ///< that it has finished
    trial_result result; ///< with the times of its best rounds
} entrant;

/// Gives each entrant a trial in turn, at least `rounds` times, so that all meet the same noise.
/// Fails if two that had the same job disagree in their tallies.
void trial_race(entrant *entrants, size_t count, int rounds);

#endif
