// Islands: free bodies that hold each other, by contacts or joints. They sleep and wake together.
#ifndef PHYSICS_ISLANDS_H
#define PHYSICS_ISLANDS_H

#include "body.h"

/// Makes each body an island of its own.
void islands_reset(void);

/// Does nothing unless both are free bodies.
void islands_join(int a, int b);

/// Before a step, for two that held each other in the last. Either may be NO_BODY or SOLVER_WORLD.
/// Each is disturbed if the other has gone or stirs.
void islands_hold(int a, int b);

/// Wakes the sleepers under whom a map has changed.
void islands_check_ground(void);

/// Makes each free body active whose island has one that is active.
void islands_spread(void);

/// After a step: notes how long an active body has been at rest.
void islands_time(body *b, const solver_body *solved, const solver_scene *scene);

/// Then puts the active islands to sleep that have been for long enough, and wakes the others.
void islands_rest(void);

#endif
