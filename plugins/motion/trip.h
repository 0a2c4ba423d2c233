// A body on its way: what it meets, slides along and steps over.
#ifndef MOTION_TRIP_H
#define MOTION_TRIP_H

#include "nearby.h"

enum { SLIDES_MAX = 6 };

typedef struct meetings {
    gr_hit at[SLIDES_MAX + 1];
    int count;
} meetings;

typedef struct trip {
    mover mover;
    gr_body *body;
    gr_id self;
    gr_id carrier; ///< what is moving it, and so is not in its way
    meetings *met; ///< null while it is shoved
    bool walks;    ///< it has stood on a floor, and means to stay on one
    bool on_shape; ///< that floor is a shape
    bool wedged;   ///< two walls hold it up
} trip;

/// Takes the body along `way`, or as far as what is left of that after each surface.
void trip_travel(trip *t, point way);

/// Puts a body that has walked so far down on the floor, if there is one. Walking down a slope, or
/// over its top, would otherwise be a row of small falls. A shape may also be a step down, or have
/// turned away by `sway`.
void trip_keep_to_floor(trip *t, double walked, double sway);

#endif
