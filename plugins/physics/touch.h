// Touches: the contacts of the last step, which hold islands together, give the solver its start,
// and are told to the kernel.
#ifndef PHYSICS_TOUCH_H
#define PHYSICS_TOUCH_H

#include "body.h"
#include "ground.h"

/// Finds their bodies, and has them hold those.
void touches_settle(const Physics *state);

/// Gives the scene those of its active bodies.
void touches_describe(solver_scene *scene);

/// Replaces those by what the step has found, which joins islands, and reports all. `from_solver`
/// leads from the scene's bodies back to the frame's.
void touches_finish(Physics *state, const solver_scene *scene, const int *from_solver,
                    const ground *outline);

void touches_free(void);

#endif
