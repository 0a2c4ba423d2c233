// The ground: the outline of what is solid in maps. Tiles become edges, less all that a neighbour
// covers, so there are no seams to catch on.
#ifndef PHYSICS_GROUND_H
#define PHYSICS_GROUND_H

#include "solver.h"
#include "span.h"

typedef struct ground_piece {
    gr_vec2 corners[4]; ///< clockwise from the top left. Some may be the same
    gr_id map;
    uint64_t one_way;
} ground_piece;

typedef struct ground {
    PILE(ground_piece) pieces;
    span_pile spans; ///< of each piece
    PILE(solver_edge) edges;
    PILE(gr_id) maps; ///< of each edge
} ground;

/// Whether it is solid all through, and more than a line.
static inline bool ground_has_inside(const ground_piece *p) {
    const gr_vec2 *c = p->corners;
    return !p->one_way && c[1].x > c[0].x && (c[3].y > c[0].y || c[2].y > c[1].y);
}

/// The outline within the areas, at least. It is good until the next.
const ground *ground_outline(const span_pile *areas);

/// Stands for all that is solid in an area.
uint32_t ground_digest(span area);

/// False if no digest can differ from what it was at the last call.
bool ground_may_have_changed(void);

void ground_free(void);

#endif
