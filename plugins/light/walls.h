// What is solid in the scene's maps, as one outline with no seams between tiles.
#ifndef LIGHT_WALLS_H
#define LIGHT_WALLS_H

#include "bundles.h"

/// Takes those in an area, and maybe more, for the calls below. There are none without gr.tilemap.
void walls_take(box area);

/// Appends the edges that touch an area, and some more.
void walls_near(box area, bundle_list *found);

/// Whether a point is inside them.
bool walls_hold(gr_vec2 point);

void walls_free(void);

#endif
