// From 64 bits to an index, for one frame.
#ifndef PHYSICS_LOOKUP_H
#define PHYSICS_LOOKUP_H

#include "../common/pile.h"

#include <stdint.h>

typedef struct lookup_entry {
    uint64_t key; ///< 0 where it is free
    int index;
} lookup_entry;

typedef PILE(lookup_entry) lookup;

/// Empties it, with room for that many keys.
static inline void lookup_reset(lookup *table, int most) {
    int size = 16;
    while (size < 2 * most) size *= 2;
    table->count = 0;
    pile_reserve(table, size);
    table->count = size;
    memset(table->at, 0, (size_t)size * sizeof *table->at);
}

/// The key's entry, or the free one where it belongs. Ids that are near stay near.
static inline lookup_entry *lookup_find(const lookup *table, uint64_t key) {
    const uint64_t mask = (uint64_t)table->count - 1, stride = key * 0x9e3779b97f4a7c15 >> 32 | 1;
    uint64_t at = key & mask;
    while (table->at[at].key && table->at[at].key != key) at = (at + stride) & mask;
    return &table->at[at];
}

#endif
