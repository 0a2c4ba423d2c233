// What a body may meet: pieces of maps, and the colliders of objects as pieces.
#ifndef MOTION_NEARBY_H
#define MOTION_NEARBY_H

#include "sweep.h"

#include <graft/motion.h>

/// Each piece's `map` is the map or the object. They are good until the next search.
typedef struct nearby {
    const gr_map_solid *pieces;
    int count;
    int first_object;      ///< those before it are maps'
    const gr_hull *shapes; ///< from that one on
} nearby;

static inline solid nearby_solid(const nearby *near, int i) {
    const gr_hull *shape = i < near->first_object ? NULL : &near->shapes[i - near->first_object];
    return (solid){&near->pieces[i], shape && shape->count ? shape : NULL};
}

/// All that is within `reach` of the mover's way, but `except`, and perhaps more.
nearby nearby_find(const mover *m, point way, double reach, const gr_body *body, gr_id except);

void nearby_free(void);

#endif
