// The broad phase: from boxes to the pairs that overlap. It knows nothing of objects.
#ifndef KERNEL_MANAGERS_BROAD_PHASE_H
#define KERNEL_MANAGERS_BROAD_PHASE_H

#include "platform/lanes.h"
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

typedef struct broad_bands {
    ARRAY(uint32_t) starts, members;
} broad_bands;

typedef struct broad_strip {
    ARRAY(float) sides;
    ARRAY(uint32_t) numbers;
} broad_strip;

/// All zero is ready. It holds no state: only memory, kept so that a steady frame asks for none.
typedef struct broad_phase {
    ARRAY(broad_entry) entries; ///< the caller fills this, and a run shuffles it
    broad_bands active, passive;
    broad_strip active_strip, passive_strip;
    pair_array spare;
    lanes_filter *filter;
} broad_phase;

/// Replaces `pairs` by the entries that overlap strictly and whose groups meet, in rising order.
void broad_phase_run(broad_phase *broad, const uint32_t matrix[GR_GROUP_COUNT], pair_array *pairs);

void broad_phase_free(broad_phase *broad);

#endif
