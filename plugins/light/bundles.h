// Keeping edges as bundles, in clusters that a light can pass over at once.
#ifndef LIGHT_BUNDLES_H
#define LIGHT_BUNDLES_H

#include "../common/pile.h"
#include "geometry.h"

typedef PILE(bundle) bundle_pile;
typedef PILE(const bundle *) bundle_list;

/// Some bundles of a pile, and the box around them.
typedef struct cluster {
    box bounds;
    int first, count;
} cluster;

/// Appends edges. The lanes that are left over get one that no light reaches.
static inline cluster bundles_add(bundle_pile *to, const edge *edges, int count) {
    const edge nowhere = {{1e18f, 1e18f}, {1e18f, 1e18f}};
    cluster made = {BOX_NONE, to->count, (count + LANES - 1) / LANES};
    for (int first = 0; first < count; first += LANES) {
        bundle *b = pile_push(to);
        for (int lane = 0; lane < LANES; lane++) {
            const edge e = first + lane < count ? edges[first + lane] : nowhere;
            b->from_x[lane] = e.from.x, b->from_y[lane] = e.from.y;
            b->to_x[lane] = e.to.x, b->to_y[lane] = e.to.y;
        }
    }
    for (int i = 0; i < count; i++) made.bounds = box_join(made.bounds, box_of_edge(edges[i]));
    return made;
}

static inline void bundles_list(bundle_list *to, const bundle_pile *from, const cluster *which) {
    pile_reserve(to, to->count + which->count);
    for (int i = 0; i < which->count; i++) to->at[to->count + i] = &from->at[which->first + i];
    to->count += which->count;
}

#endif
