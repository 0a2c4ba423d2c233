// Rooms that are away. Their bodies' touches are set aside, so that they cost a step nothing, and
// the bodies go on from their last step when they are back.
#ifndef PHYSICS_AWAY_H
#define PHYSICS_AWAY_H

#include "body.h"

/// Before bodies_settle: notes the bodies that have left, and sets `is_back` on those that return.
void away_find_bodies(Physics *state);

/// Is told of each joint that holds in this step. `a` is null unless it is a body.
void away_note_joint(gr_id joint, gr_id a, gr_id b);

/// After that, and before touches_settle: sets aside the touches of what has left, gives back those
/// of what has returned, and wakes what has been parted.
void away_settle(Physics *state);

void away_free(void);

#endif
