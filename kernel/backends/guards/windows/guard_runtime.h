// Overrides of the C library's abort, assert and exit, which would open a dialog or end the
// process.
#ifndef KERNEL_BACKENDS_GUARDS_WINDOWS_GUARD_RUNTIME_H
#define KERNEL_BACKENDS_GUARDS_WINDOWS_GUARD_RUNTIME_H

#include <stdint.h>

/// The address that a plugin is to call in place of the imported function `name`, or 0. Going by
/// name serves whichever C library the plugin was linked with.
uintptr_t guard_override(const char *name);

#endif
