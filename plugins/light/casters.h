// The colliders and polygons that cast shadows in the view that is being drawn.
#ifndef LIGHT_CASTERS_H
#define LIGHT_CASTERS_H

#include "bundles.h"

void casters_clear(void);

/// The points are as gr_draw_caster takes them. `object` may be null.
void casters_add_polygon(const gr_vec2 *points, int count, gr_id object);

/// Adds those that touch an area.
void casters_add_colliders(uint32_t groups, box area);

/// Appends the edges of those that touch an area. Leaves out those of `holder` and of its owner,
/// and those that `light` is inside of.
void casters_near(box area, gr_vec2 light, gr_id holder, bundle_list *found);

void casters_free(void);

#endif
