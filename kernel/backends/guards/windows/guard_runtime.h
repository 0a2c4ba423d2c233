// Overrides of the C library's abort, assert and exit, which would open a dialog or end the
// process.
#ifndef KERNEL_BACKENDS_GUARDS_WINDOWS_GUARD_RUNTIME_H
#define KERNEL_BACKENDS_GUARDS_WINDOWS_GUARD_RUNTIME_H

#include "backends/guards/guard.h"

/// The address that a plugin is to call in place of the imported function `name`, or 0. Going by
/// name serves whichever C library the plugin was linked with.
uintptr_t guard_override(const char *name);

// The guard's side.

bool guard_in_callback(void);
bool guard_traps_exit(void);

/// Unwinds the running callback, or else ends the process.
_Noreturn void guard_fail(guard_fault *fault);

#endif
