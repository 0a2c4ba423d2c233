// The narrow phase: the geometry of two hulls. Each has points, and touching is not overlapping.
#ifndef KERNEL_BACKENDS_GEOMETRY_NARROW_PHASE_H
#define KERNEL_BACKENDS_GEOMETRY_NARROW_PHASE_H

#include "backends/geometry/hull.h"

#include <graft/collision.h>

/// Whether they overlap. If so, and `contact` is not null, writes how `a` meets `b`.
bool hull_overlaps(const hull *a, const hull *b, gr_contact *contact);

/// Whether the point is inside, or on an edge that faces left or straight up.
bool hull_holds(const hull *h, gr_vec2 at);

/// Whether `a` comes to overlap `b` as it goes along `way`. If so, writes all of the hit but its
/// id.
bool hull_cast(const hull *a, struct hull_point way, const hull *b, gr_hit *hit);

#endif
