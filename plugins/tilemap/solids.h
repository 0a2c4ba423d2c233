// What is solid in maps, cut into pieces with upright sides.
#ifndef TILEMAP_SOLIDS_H
#define TILEMAP_SOLIDS_H

#include "placed.h"

/// As gr_map_solids.
int solids_find(gr_vec2 min, gr_vec2 max, gr_map_solid *solids, size_t stride, int capacity);

/// As gr_map_solids_stamp.
uint64_t solids_stamp(void);

void solids_free(void);

#endif
