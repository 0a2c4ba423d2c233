// Catching crashes and hangs on the main thread.
#ifndef KERNEL_BACKENDS_GUARDS_GUARD_H
#define KERNEL_BACKENDS_GUARDS_GUARD_H

#include "core/platform.h"

/// Installs the handlers, and a watchdog if `hang_seconds` is above 0. One guard at a time.
void guard_open(guard_hooks hooks, double hang_seconds);
void guard_close(void);

/// Runs `work`. If a plugin faults in it, unwinds, fills `fault` and returns false. Does not nest.
bool guard_run(void (*work)(void *context), void *context, guard_fault *fault);

/// As guard_run, under other hooks. It may stand inside a guard_run.
bool guard_run_nested(const guard_hooks *hooks, void (*work)(void *context), void *context,
                      guard_fault *fault);

/// Unwinds the running guard_run as a fault. If there is none, tells the hook `lost`, and returns.
void guard_raise(const char *kind, const char *detail);

/// After plugins have run: raises a fault if one has overrun a block from malloc, and ends a copy
/// of the process that one has forked.
void guard_check(void);

/// As gr_pause_watchdog, or with false gr_resume_watchdog. Nothing on other threads.
void guard_pause_watchdog(bool paused);

/// Fills in the backtrace of the caller, and nothing else.
void guard_backtrace(guard_fault *into);

#endif
