// The edges around a light, as it sees them: by wedges, which turn clockwise from the x axis, and
// by rings of equal width.
#ifndef LIGHT_SIGHT_H
#define LIGHT_SIGHT_H

#include "lamp.h"

enum { WEDGES = 32, RINGS = 8 };

/// A wedge's number here may be more than WEDGES, and then counts from 0 again.
typedef struct seen_bundle {
    bundle edges;          ///< cut to the light's surroundings, and measured from its centre
    float distance[LANES]; ///< infinite for one that lies outside those
    int ring[LANES];       ///< of its nearest point; RINGS if it is out of reach
    int first[LANES], last[LANES];          ///< the wedges that its shadow may touch
    int first_hidden[LANES], hidden[LANES]; ///< those that it spans, if light leaves through it
    int from[LANES], to[LANES];             ///< its ends, as texels of the table
} seen_bundle;

typedef struct sight {
    const seen_bundle *at;
    int count;
} sight;

/// Looks at the walls and the casters, and fills in those members of the beam that follow from
/// them. Good until the next call.
sight sight_of(lamp *l);

void sight_free(void);

/// Grows with the angle of a direction, from 0 to WEDGES, and is cheaper.
static inline float wedge_of(float x, float y) {
    const float slant = x / gr_max(fabsf(x) + fabsf(y), 1e-30f);
    return (y < 0 ? 3 + slant : 1 - slant) * (WEDGES / 4.0f);
}

#endif
