// The watchdog: a thread that notices when one callback has run for too long. It sends no signal
// before it gives up on a callback, so the sleeps and reads of a healthy game are never cut short.
#ifndef KERNEL_BACKENDS_GUARDS_LINUX_GUARD_WATCHDOG_H
#define KERNEL_BACKENDS_GUARDS_LINUX_GUARD_WATCHDOG_H

#include <stdbool.h>
#include <stdint.h>

/// A progress with this bit and without the lowest is the kernel's own, between two callbacks. It
/// has a longer limit, and is timed only while it runs.
#define WATCHDOG_KERNEL (1ULL << 63)

/// Called on the watchdog's thread.
typedef struct watchdog_hooks {
    uint64_t (*progress)(void); ///< as in guard_hooks
    /// Called at every tick until the callback is gone. `stuck` once it is blocked, or will not
    /// leave a library.
    void (*interrupt)(uint64_t progress, bool stuck);
    void (*give_up)(void); ///< called once, if that has had no effect
} watchdog_hooks;

typedef struct watchdog watchdog;

/// Watches the calling thread. Null if no thread can be started.
watchdog *watchdog_start(watchdog_hooks hooks, double limit_seconds);

/// Null is harmless.
void watchdog_stop(watchdog *w);

#endif
