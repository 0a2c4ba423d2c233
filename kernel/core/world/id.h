// What the bits of an id mean.
#ifndef KERNEL_CORE_WORLD_ID_H
#define KERNEL_CORE_WORLD_ID_H

#include <graft/object.h>

// An object's id is its slot under a count of that slot's reuses. Other ids have a tag above both.
enum { SLOT_BITS = 24, ID_TAG_SHIFT = 50 };
typedef enum id_tag { ID_SCENE = 4, ID_SYSTEM, ID_CONNECTION, ID_TIMER } id_tag;

static inline uint32_t id_slot(gr_id id) { return (uint32_t)id.bits & GR_OBJECT_MAX; }
static inline gr_id id_make(id_tag tag, uint64_t serial) {
    return (gr_id){(uint64_t)tag << ID_TAG_SHIFT | (serial & ((1ULL << ID_TAG_SHIFT) - 1))};
}
static inline bool id_has_tag(gr_id id, id_tag tag) { return id.bits >> ID_TAG_SHIFT == tag; }
static inline bool id_is_of_object(gr_id id) { return id.bits >> ID_TAG_SHIFT < ID_SCENE; }

#endif
