// The index behind queries: slots in the order of a curve through the plane, under trees of bounds.
// It may hold a slot twice, or one whose object has gone, so a query checks what it finds.
#ifndef KERNEL_BACKENDS_QUERIES_SPACE_INDEX_H
#define KERNEL_BACKENDS_QUERIES_SPACE_INDEX_H

#include "core/world/world.h"

enum { SPACE_FAN = 8, SPACE_LEVELS = 10 };

/// Node n of a level bounds the SPACE_FAN nodes from n * SPACE_FAN in the level below. Level 0 is
/// the items, and the top level has at most SPACE_FAN nodes.
typedef struct space_tree {
    struct {
        size_t first, count;
    } levels[SPACE_LEVELS];
    int top;
} space_tree;

/// The first tree has every collider. Those placed since go into further trees, each less than half
/// the size of the one before, so that placing and querying by turns stays cheap.
typedef struct space_index {
    ARRAY(uint64_t) items; ///< a slot in the low half
    size_t in_trees;       ///< the items from here on are in no tree yet
    ARRAY(box) nodes;
    ARRAY(space_tree) trees;
    ARRAY(uint64_t) spare;
} space_index;

/// The object behind an item if it has a collider, or null.
static inline const object *space_index_object(const world *w, uint64_t item) {
    const object *self = (uint32_t)item < w->slots.count ? w->slots.at[(uint32_t)item] : NULL;
    return self && self->placed.left < self->placed.right ? self : NULL;
}

/// Starts again from every collider of the world.
void space_index_build(space_index *index, const world *w);

/// Leaves only a few items outside the trees.
void space_index_absorb(space_index *index, const world *w);

void space_index_free(space_index *index);

#endif
