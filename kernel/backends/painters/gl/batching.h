// The order in which a graphics card paints a pass in few batches.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_BATCHING_H
#define KERNEL_BACKENDS_PAINTERS_GL_BATCHING_H

#include "core/managers/render/picture.h"

/// Memory that is kept from one pass to the next. All zero is empty.
typedef struct batching {
    ARRAY(uint64_t) order, spare;
    ARRAY(uint32_t) cells;
} batching;

/// Whether the two spans of one pass could be painted by one call.
static inline bool batching_joins(const picture *shown, const span *a, const span *b) {
    return a->texture == b->texture && a->primitive == b->primitive &&
           a->style.blend == b->style.blend && a->style.clip == b->style.clip &&
           (a->style.shading == b->style.shading ||
            shading_is(&shown->shadings.at[a->style.shading],
                       &shown->shadings.at[b->style.shading]));
}

/// The pass's part of the picture's `order`, with spans that can join brought together, but never
/// past one that they may overlap, so no pixel changes. The pass has `density` pixels to a unit.
/// Good until the next call.
const uint64_t *batching_sort(batching *b, const picture *shown, const draw_pass *pass,
                              float density);

void batching_free(batching *b);

#endif
