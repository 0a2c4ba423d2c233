// The ground: the outline of what is solid in maps. Tiles become edges, less all that a neighbour
// covers, so there are no seams to catch on.
#ifndef PHYSICS_GROUND_H
#define PHYSICS_GROUND_H

#include "solver.h"
#include "span.h"

typedef struct ground {
    PILE(solver_edge) edges;
    PILE(gr_id) maps; ///< of each edge
} ground;

/// The outline within the areas, at least. It is good until the next.
const ground *ground_outline(const span_pile *areas);

/// Stands for all that is solid in an area.
uint32_t ground_digest(span area);

/// False if no digest can differ from what it was at the last call.
bool ground_may_have_changed(void);

void ground_free(void);

#endif
