// Recovery: every call into plugins goes through here. A fault is traced to its plugin and line,
// and the state is restored.
#ifndef KERNEL_CORE_LOADER_RECOVERY_H
#define KERNEL_CORE_LOADER_RECOVERY_H

#include "core/capabilities.h"
#include "core/loader/registry.h"
#include "core/state/state.h"

typedef struct recovery {
    game *game;
    capabilities can;
    fault_report fault;  ///< the first since it was last cleared; with a null `kind` if none
    plugin_array loaded; ///< every plugin whose code may run
    snapshot last_good;
    bool last_good_is_current; ///< so the next recovery_run need not take it
    bool guarding;
    bool is_trial; ///< someone else will restore the state, so a fault ends no run
    call caught;
    call_mode caught_mode;
} recovery;

/// One at a time. With `hang_seconds` above 0, a callback that runs longer is a fault.
void recovery_open(recovery *r, game *g, capabilities can, double hang_seconds);
void recovery_close(recovery *r);

/// Runs `work`, which may change the game. After a fault, reports it, undoes the work, and is
/// false.
bool recovery_run(recovery *r, void (*work)(void *context), void *context);

/// As recovery_run, for work that cannot change the game.
bool recovery_call(recovery *r, void (*work)(void *context), void *context);

#endif
