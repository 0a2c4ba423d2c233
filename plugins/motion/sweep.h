// Sweeping a box against one convex solid.
#ifndef MOTION_SWEEP_H
#define MOTION_SWEEP_H

#include "planes.h"

/// A rigid body sinks a little into what it rests against. So a shape pushes a mover only with what
/// is over GIVE pixels inside it, and stands in its way, and does not crush it, up to DEEP.
static const double GIVE = 0.4, DEEP = 1;

typedef struct impact {
    double time;  ///< from 0 to 1 of the way
    double depth; ///< by which it overlaps already, up to the skin
    point normal;
    bool at_corner; ///< it may as well miss
} impact;

/// How a solid that moves has met a mover.
typedef struct pressing {
    double time;   ///< from 0 to 1
    point normal;  ///< of the face that met it
    double depth;  ///< by which that face has gone past the mover's near side
    bool passing;  ///< the solid has gone by at the side since, and `depth` is from that moment
    bool overlaps; ///< the two do now
} pressing;

mover sweep_mover(gr_vec2 centre, gr_vec2 size);

/// Whether the mover meets the solid on its way. It passes through one that it is deep inside. It
/// meets a one-way shape on every side.
bool sweep_solid(const mover *m, point way, solid s, impact *found);

/// Whether the solid has come into the mover, while both went straight from where they were. It has
/// not if they overlapped already. A shape is taken to have moved as the middle of its piece has.
bool sweep_pressing(const mover *before, const gr_map_solid *was, const mover *now, solid s,
                    pressing *found);

/// Whether it is inside the solid by more than its skin. If so, `way_out` is the shortest.
bool sweep_overlaps(const mover *m, solid s, point *way_out);

/// How far the mover would have to go up, to be level with a floor of the solid.
double sweep_rise(const mover *m, solid s);

/// The highest edge among shapes that the mover walks over.
double sweep_step_height(const mover *m);

#endif
