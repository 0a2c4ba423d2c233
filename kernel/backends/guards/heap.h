// Fences after the blocks that plugins get from malloc. The blocks stay the C library's own, so any
// code may free them. Every call is safe on any thread, and takes no memory but for the plugin.
#ifndef KERNEL_BACKENDS_GUARDS_HEAP_H
#define KERNEL_BACKENDS_GUARDS_HEAP_H

#include "core/platform.h"

/// What a plugin calls in place of the C library's.
void *heap_malloc(size_t size);
void *heap_calloc(size_t count, size_t size);
void *heap_realloc(void *block, size_t size);
char *heap_strdup(const char *text);

/// The size that was asked for, or `otherwise` if the block has no fence.
size_t heap_size(const void *block, size_t otherwise);

/// Must come before any block is freed or moved, by whatever code. If its fence is broken, raises a
/// fault; where none can be raised it returns false, and the block must be left alone.
bool heap_forget(const void *block);

/// Forgets the blocks that this code has allocated.
void heap_forget_code(const void *start, size_t size);

/// Raises a fault if a fence is broken.
void heap_check(void);

/// If a fence is broken, makes `fault` say so, and mends the fence. `in_plugin` if a plugin's code
/// or a call of its has faulted. For a signal handler.
void heap_explain(guard_fault *fault, bool in_plugin);

#endif
