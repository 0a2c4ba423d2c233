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

/// How a piece that moves has met a mover.
typedef struct pressing {
    double time;   ///< from 0 to 1
    point normal;  ///< of the face that met it
    double depth;  ///< by which that face has gone past the mover's near side
    bool passing;  ///< the piece has gone by at the side since, and `depth` is from that moment
    bool overlaps; ///< the two do now
} pressing;

mover sweep_mover(gr_vec2 centre, gr_vec2 size);

/// Whether the mover meets the piece on its way. It passes through one that it is deep inside.
bool sweep_piece(const mover *m, point way, const gr_map_solid *piece, impact *found);

/// Whether the piece has come into the mover, while both went straight from where they were. It has
/// not if they overlapped already.
bool sweep_pressing(const mover *before, const gr_map_solid *was, const mover *now,
                    const gr_map_solid *piece, pressing *found);

/// Whether it is deep inside the piece. If so, `way_out` is the shortest.
bool sweep_overlaps(const mover *m, const gr_map_solid *piece, point *way_out);

#endif
