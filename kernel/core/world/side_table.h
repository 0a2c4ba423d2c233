// Side tables: state that only some objects have, so that the others pay nothing for it.
#ifndef KERNEL_CORE_WORLD_SIDE_TABLE_H
#define KERNEL_CORE_WORLD_SIDE_TABLE_H

#include "core/base/memory.h"
#include "core/world/id.h"

/// Each row is a struct that begins with its object's id.
typedef struct side_table {
    size_t stride;
    byte_array rows;        ///< state
    ARRAY(uint32_t) places; ///< by slot: where its row starts, if that row has the id
} side_table;

static inline size_t side_count(const side_table *t) { return t->rows.count / t->stride; }
static inline void *side_row(const side_table *t, size_t i) { return t->rows.at + i * t->stride; }

/// The object's row, or null.
static inline void *side_find(const side_table *t, gr_id id) {
    const size_t place = id_slot(id) < t->places.count ? t->places.at[id_slot(id)] : SIZE_MAX;
    gr_id *row = place < t->rows.count ? (void *)(t->rows.at + place) : NULL;
    return row && gr_same(*row, id) ? row : NULL;
}

/// The object's row, which is zero if it is new. The others may move.
void *side_obtain(side_table *t, gr_id id);

/// Puts the last row in the place of the object's, if it has one.
void side_remove(side_table *t, gr_id id);

/// After `rows` has been replaced.
void side_reindex(side_table *t);

void side_free(side_table *t);

#endif
