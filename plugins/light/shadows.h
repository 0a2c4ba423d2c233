// The table of shadows. Around each light lie wedges, cut into rings, and each such cell lists the
// few edges that can come between the light and its pixels. gr.light.glsl reads it as a texture.
//
// A light's part of it begins with a texel for each cell, ring by ring. Its low 12 bits count the
// cell's edges, or are all set where no light arrives, and the rest say where they begin, from the
// start of that part. An edge is two texels, each with 16 bits of x and then 16 of y.
#ifndef LIGHT_SHADOWS_H
#define LIGHT_SHADOWS_H

#include "sight.h"

enum { CELL_BITS = 12, CELL_DARK = (1 << CELL_BITS) - 1, TABLE_WIDTH = 1024 };

typedef struct shadow_table {
    const uint32_t *texels;
    int rows; ///< whole ones
} shadow_table;

void shadows_clear(void);

/// Adds a light's part from the casters, and fills in those members of its beam that tell of it.
/// Its `lit` shrinks to what is not hidden, and may become empty.
void shadows_add(lamp *l);

/// Good until the next light is added.
shadow_table shadows_table(void);

void shadows_free(void);

#endif
