// Puts heap.h between plugins and the C library.
#ifndef KERNEL_BACKENDS_GUARDS_LINUX_HEAP_RUNTIME_H
#define KERNEL_BACKENDS_GUARDS_LINUX_HEAP_RUNTIME_H

#include <stdint.h>

/// The address that a plugin is to call in place of that function's, or 0.
uintptr_t heap_override(uintptr_t function);

#endif
