// Drawing maps and their tiles.
#ifndef TILEMAP_DRAW_H
#define TILEMAP_DRAW_H

#include "placed.h"

/// Draws what lies in `view`, a box of the world. A map in no scene is drawn as Tiled exports it:
/// with all its tile objects, at the first frame of each animation, and with no parallax.
void draw_map(const placed *p, span view);

/// Draws a tile with its flips, about its centre. A size of zero is its own. `on` may be null.
void draw_tile(const placed *p, uint32_t gid, gr_vec2 centre, gr_vec2 size, float angle,
               const layer *on);

/// The script command map-image.
const char *draw_to_file(int count, const char *const *words);

#endif
