// The watchdog: a thread that notices when one callback has run for too long. It then sets a trap:
// the plugins on the main thread's stack lose the right to execute. So that thread faults as soon
// as it is in their code, and never inside a library that may hold a lock.
#ifndef KERNEL_BACKENDS_GUARDS_WINDOWS_GUARD_WATCHDOG_H
#define KERNEL_BACKENDS_GUARDS_WINDOWS_GUARD_WATCHDOG_H

#include "backends/windows/win32.h"

#include <stdbool.h>
#include <stdint.h>

/// As in guard_hooks. They are called on the watchdog's thread; the last two only while the
/// main thread is suspended in a callback.
typedef struct watchdog_hooks {
    uint64_t (*progress)(void);
    bool (*is_plugin_code)(const void *address);
    void (*stuck)(const CONTEXT *registers); ///< once, for a callback that stays out of the trap
} watchdog_hooks;

/// Watches the calling thread. One watchdog at a time. False if no thread can be started.
bool watchdog_start(watchdog_hooks hooks, double limit_seconds);

/// Harmless if there is none.
void watchdog_stop(void);

typedef enum watchdog_action { WATCHDOG_NO_TRAP, WATCHDOG_RETRY, WATCHDOG_HANG } watchdog_action;

/// For a thread that could not execute `address`: whether that was the trap's doing, and if so,
/// whether to try the instruction again or to interrupt the callback.
watchdog_action watchdog_check_fault(uintptr_t address, bool on_main_thread);

/// Takes the trap away, if it is set. For the main thread, when it leaves the guard.
void watchdog_release(void);

#endif
