// What the guard offers the functions that stand in for the C library's.
#ifndef KERNEL_BACKENDS_GUARDS_WEB_GUARD_RUNTIME_H
#define KERNEL_BACKENDS_GUARDS_WEB_GUARD_RUNTIME_H

#include "core/platform.h"

/// Unwinds a plugin's callback with that fault. Outside one, it ends the run.
_Noreturn void guard_fail(const guard_fault *fault);

/// Whether exit() would be a fault now.
bool guard_traps_exit(void);

#endif
