// A trial: one of a game's tests, a script or a recording, played headless on a stage of its own.
#ifndef KERNEL_CLI_TRIAL_H
#define KERNEL_CLI_TRIAL_H

#include "base/log.h"

typedef struct trial_options {
    const char *scene; ///< may be null
    bool update, twice;
} trial_options;

typedef struct trial {
    char *path; ///< from the game's folder
    bool passed, updated;
    double seconds;
    problem failure;
} trial;

/// Whether a file of that name is a test.
bool trial_is_test(const char *name);
bool trial_is_recording(const char *name);

/// Plays `t->path` in the game of the present folder, and fills in the rest.
void trial_run(trial *t, const trial_options *options);

#endif
