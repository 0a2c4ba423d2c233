// The C library's ways to end a process, which the guard turns into faults.
#ifndef KERNEL_BACKENDS_GUARDS_LINUX_GUARD_RUNTIME_H
#define KERNEL_BACKENDS_GUARDS_LINUX_GUARD_RUNTIME_H

#include "backends/guards/guard.h"

/// A function of this program takes the place of the C library's, for every plugin.
#define OVERRIDE(name) __asm__(name) __attribute__((visibility("default")))

/// Gives an abort its own kind, if the C library or a sanitizer has said why. For a signal handler.
void guard_explain_abort(guard_fault *fault);

// The guard's side.

bool guard_is_open(void);
bool guard_in_callback(void);

/// Whether an exit() on this thread is a plugin's, and a fault.
bool guard_traps_exit(void);

/// Unwinds the running callback, or else ends the process.
_Noreturn void guard_fail(guard_fault *fault);

#endif
