// Catching crashes and hangs on the main thread.
#ifndef KERNEL_PLATFORM_GUARD_H
#define KERNEL_PLATFORM_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { GUARD_TRACE_MAX = 48 };

typedef struct guard_fault {
    /// "bad pointer", "division by zero", "assertion", "abort", "illegal instruction",
    /// "stack overflow" or "hang", or what guard_raise was given.
    const char *kind;
    char detail[256];                   ///< the address, or the assertion's text; may be empty
    const void *trace[GUARD_TRACE_MAX]; ///< innermost first, each inside its calling instruction
    size_t trace_count;
} guard_fault;

/// They are called from a signal handler on the main thread, but for `blocked`, which the
/// watchdog's thread calls. That thread also calls `progress`, while the main thread runs on.
typedef struct guard_hooks {
    void *context;
    /// A number that stays the same while one callback runs, and differs for the next. 0 while no
    /// plugin's callback is running, when a fault is the kernel's own and ends the process.
    uint64_t (*progress)(void *context);
    /// Whether this is a plugin's code, where a hang can be broken off safely.
    bool (*is_plugin_code)(void *context, const void *address);
    /// Called just before the stack is unwound, to note what was running. If the plugin has
    /// overwritten what it reads there, it may be cut short. May be null, as may `blocked`.
    void (*caught)(void *context);
    /// Called once for each callback that is past the limit inside a library. It may only write().
    void (*blocked)(void *context);
} guard_hooks;

/// Installs the handlers, and a watchdog if `hang_seconds` is above 0. One guard at a time.
void guard_open(guard_hooks hooks, double hang_seconds);
void guard_close(void);

/// Runs `work`. If a plugin faults in it, unwinds, fills `fault` and returns false. Does not nest.
bool guard_run(void (*work)(void *context), void *context, guard_fault *fault);

/// As guard_run, under other hooks. It may stand inside a guard_run.
bool guard_run_apart(const guard_hooks *hooks, void (*work)(void *context), void *context,
                     guard_fault *fault);

/// Unwinds the running guard_run as a fault. Returns only if there is none.
void guard_raise(const char *kind, const char *detail);

#endif
