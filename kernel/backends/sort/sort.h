// Sorting numbers in linear time.
#ifndef KERNEL_BACKENDS_SORT_SORT_H
#define KERNEL_BACKENDS_SORT_SORT_H

#include <stddef.h>
#include <stdint.h>

/// How many bits it takes to write `value`.
static inline int sort_width(uint32_t value) { return value ? 32 - __builtin_clz(value) : 0; }

/// Sorts by the high half, which fits in `high_bits`, and then by the lowest `low_bits`. Equal keys
/// keep their order. `spare` has room for `count` keys, which is below 2^32.
void sort_keys(uint64_t *keys, uint64_t *spare, size_t count, int high_bits, int low_bits);

/// Drops the repeats from sorted keys, and returns how many keys are left.
size_t sort_unique(uint64_t *keys, size_t count);

#endif
