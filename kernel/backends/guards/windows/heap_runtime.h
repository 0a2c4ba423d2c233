// Puts heap.h between plugins and the C library.
#ifndef KERNEL_BACKENDS_GUARDS_WINDOWS_HEAP_RUNTIME_H
#define KERNEL_BACKENDS_GUARDS_WINDOWS_HEAP_RUNTIME_H

#include <stdbool.h>
#include <stdint.h>

/// The address that a module is to call in place of that function's, or 0. A library that is no
/// plugin gets no fences, but may free a plugin's block. One with another C library gets nothing.
uintptr_t heap_override(uintptr_t function, bool is_plugin);

#endif
