#include "backends/queries/space_index.h"

#include "backends/sort/sort.h"

#include <math.h>

enum { CURVE_BITS = 11, LOOSE_MAX = 16 };

static const box NOTHING = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static box joined(box a, box b) {
    return (box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static const box *box_of(const world *w, uint64_t item) {
    return &w->slots.at[(uint32_t)item]->placed;
}

// Puts a zero between each two of 16 bits.
static uint32_t spread(uint32_t bits) {
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

// Sorts by the top left corners, along a Z curve over their bounds. A crowd in one of the curve's
// cells gets a finer curve of its own, so neither clusters nor far boxes spoil the order.
static void sort_along_curve(const world *w, uint64_t *items, uint64_t *spare, size_t count) {
    box corners = NOTHING;
    for (size_t i = 0; i < count; i++) {
        const box *b = box_of(w, items[i]);
        corners = joined(corners, (box){b->left, b->top, b->left, b->top});
    }
    double side = fmax((double)corners.right - corners.left, (double)corners.bottom - corners.top);
    if (side <= 0) return;
    const double scale = ((1 << CURVE_BITS) - 1) / side;
    for (size_t i = 0; i < count; i++) {
        const box *b = box_of(w, items[i]);
        uint32_t x = (uint32_t)(((double)b->left - corners.left) * scale);
        uint32_t y = (uint32_t)(((double)b->top - corners.top) * scale);
        items[i] = (uint64_t)(spread(x) | spread(y) << 1) << 32 | (uint32_t)items[i];
    }
    sort_keys(items, spare, count, 2 * CURVE_BITS, 0);
    for (size_t first = 0; first + SPACE_FAN < count;) {
        size_t end = first + SPACE_FAN;
        if (items[end] >> 32 != items[first] >> 32) {
            first++;
            continue;
        }
        while (end < count && items[end] >> 32 == items[first] >> 32) end++;
        sort_along_curve(w, items + first, spare, end - first);
        first = end;
    }
}

static void add_level(space_index *index, const world *w, space_tree *tree) {
    const size_t below = tree->levels[tree->top].first, count = tree->levels[tree->top].count;
    const size_t first = index->nodes.count, nodes = (count + SPACE_FAN - 1) / SPACE_FAN;
    array_resize(&index->nodes, first + nodes);
    for (size_t node = 0; node < nodes; node++) {
        box bounds = NOTHING;
        for (size_t i = node * SPACE_FAN; i < (node + 1) * SPACE_FAN && i < count; i++)
            bounds = joined(bounds, tree->top ? index->nodes.at[below + i]
                                              : *box_of(w, index->items.at[below + i]));
        index->nodes.at[first + node] = bounds;
    }
    tree->top++;
    tree->levels[tree->top].first = first;
    tree->levels[tree->top].count = nodes;
}

// Makes a tree of the items that are in none. Each has a collider.
static void add_tree(space_index *index, const world *w) {
    const size_t first = index->in_trees, count = index->items.count - first;
    if (!count) return;
    array_reserve(&index->spare, count);
    sort_along_curve(w, index->items.at + first, index->spare.at, count);
    space_tree tree = {.levels = {{first, count}}};
    do add_level(index, w, &tree);
    while (tree.levels[tree.top].count > SPACE_FAN);
    *array_push(&index->trees) = tree;
    index->in_trees = index->items.count;
}

void space_index_build(space_index *index, const world *w) {
    index->items.count = index->in_trees = index->nodes.count = index->trees.count = 0;
    for (size_t slot = 1; slot < w->slots.count; slot++)
        if (space_index_object(w, slot)) *array_push(&index->items) = slot;
    add_tree(index, w);
}

void space_index_absorb(space_index *index, const world *w) {
    if (index->items.count - index->in_trees <= LOOSE_MAX) return;
    for (; index->trees.count; index->trees.count--) {
        const space_tree *last = &index->trees.at[index->trees.count - 1];
        if (last->levels[0].count > 2 * (index->items.count - index->in_trees)) break;
        index->in_trees = last->levels[0].first;
        index->nodes.count = last->levels[1].first;
    }
    uint64_t *items = index->items.at + index->in_trees;
    size_t count = 0;
    for (size_t i = 0; i < index->items.count - index->in_trees; i++)
        if (space_index_object(w, items[i])) items[count++] = (uint32_t)items[i];
    array_reserve(&index->spare, count);
    sort_keys(items, index->spare.at, count, 0, SLOT_BITS);
    index->items.count = index->in_trees + sort_unique(items, count);
    add_tree(index, w);
}

void space_index_free(space_index *index) {
    array_free(&index->items);
    array_free(&index->nodes);
    array_free(&index->trees);
    array_free(&index->spare);
    index->in_trees = 0;
}
