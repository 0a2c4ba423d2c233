// The broad phase: from boxes to the pairs that overlap. It knows nothing of objects.
#ifndef KERNEL_MANAGERS_BROAD_PHASE_H
#define KERNEL_MANAGERS_BROAD_PHASE_H

#include "world/world.h"

/// Two slots: the lower in the high half.
typedef ARRAY(uint64_t) pair_array;

static inline uint64_t pair_make(uint32_t a, uint32_t b) {
    return a < b ? (uint64_t)a << 32 | b : (uint64_t)b << 32 | a;
}

typedef struct broad_entry {
    box box;      ///< finite, and not empty
    uint32_t tag; ///< its slot, under its group
} broad_entry;

static inline uint32_t broad_tag(const object *self) {
    return (uint32_t)self->public.group << SLOT_BITS | id_slot(self->public.id);
}

typedef struct broad_phase {
    ARRAY(broad_entry) entries; ///< the caller fills this
    ARRAY(broad_entry) sorted;
    ARRAY(uint32_t) band_ends;
} broad_phase;

/// Replaces `pairs` by the entries that overlap strictly and whose groups meet, in rising order.
void broad_phase_run(broad_phase *broad, const uint32_t matrix[GR_GROUP_COUNT], pair_array *pairs);

void broad_phase_free(broad_phase *broad);

#endif
