// Fences: a known pattern just past the end of the bytes that plugins write to. An overrun breaks
// it. It lies outside the array's count, and so is no part of the state.
#ifndef KERNEL_CORE_WORLD_FENCE_H
#define KERNEL_CORE_WORLD_FENCE_H

#include "core/base/memory.h"

#include <string.h>

#define FENCE_PATTERN "\xfd\xe3\xc7\xb5\x9b\xd9\xa7\xf1\x8d\xeb\xbf\x95\xcb\xad\xf7\x83"

enum { FENCE_SIZE = sizeof FENCE_PATTERN - 1 };

static inline void fence_write(void *at) { memcpy(at, FENCE_PATTERN, FENCE_SIZE); }
static inline bool fence_is_at(const void *at) { return !memcmp(at, FENCE_PATTERN, FENCE_SIZE); }

/// After each change of the count. It may move the bytes.
static inline void fence_set(byte_array *bytes) {
    if (!bytes->at) return;
    array_reserve(bytes, bytes->count + FENCE_SIZE);
    fence_write(bytes->at + bytes->count);
}

static inline bool fence_holds(const byte_array *bytes) {
    return !bytes->at || fence_is_at(bytes->at + bytes->count);
}

#endif
