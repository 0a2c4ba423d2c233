// Solids that have moved since a body's last turn, and where they have come from.
#ifndef MOTION_MOVERS_H
#define MOTION_MOVERS_H

#include "../common/argument.h"
#include "solid.h"

/// A query sees a collider where it was placed. One that is no further from there than this is
/// found by a query that is wider by as much.
enum { STALE_REACH = 32 };

typedef struct id_list {
    gr_id *at;
    int count, capacity;
} id_list;

/// How the corners of a collider, or a map, have moved.
typedef struct shift {
    gr_vec2 min, max;
    bool doubtful; ///< it may have been before the body's last turn
} shift;

static inline bool shift_is_zero(shift s) { return vec2_is_zero(s.min) && vec2_is_zero(s.max); }

/// How much its height has changed. No part of a plank that turns has gone further up or down.
static inline double shift_sway(shift s) { return gr_abs(s.max.y - s.min.y); }

/// How the object has moved since the last turn of a body in the group `turn`.
shift movers_shift(const gr_object *o, int turn);

/// Whether the jump of gr_teleport is a part of `way`, which the object has gone since the last
/// turn.
bool movers_has_jumped(gr_id id, gr_vec2 way);

/// Finds what the two calls below give, for a body of `self` to which `groups` are solid. A group
/// is searched once for all the bodies that have one turn.
void movers_begin_turn(const gr_object *self, uint32_t groups, bool maps);
void movers_end_turn(void);

/// The objects that have gone further than STALE_REACH, and the maps that have moved at all. Empty
/// outside a turn.
id_list movers_fast(void);
id_list movers_maps(void);

void movers_forget(void);
void movers_free(void);

#endif
