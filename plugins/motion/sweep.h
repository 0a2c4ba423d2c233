// Sweeping a box against one convex piece. The piece is grown by the box, which leaves a point and
// a few planes. All is in doubles, so that only the last rounding to a float has an error.
#ifndef MOTION_SWEEP_H
#define MOTION_SWEEP_H

#include <graft/graft.h>
#include <graft/tilemap.h>

typedef struct point {
    double x, y;
} point;

typedef struct mover {
    point centre, half;
    double skin; ///< an overlap of no more than this is a touch, and rounding makes no more
} mover;

typedef struct impact {
    double time;  ///< from 0 to 1 of the way
    double depth; ///< by which it overlaps already, up to the skin
    point normal;
    bool at_corner; ///< it may as well miss
} impact;

/// Whether the mover meets the piece on its way. It passes through one that it is deep inside.
bool sweep_piece(const mover *m, point way, const gr_map_solid *piece, impact *found);

/// Whether it is deep inside the piece. If so, `way_out` is the shortest.
bool sweep_overlaps(const mover *m, const gr_map_solid *piece, point *way_out);

#endif
