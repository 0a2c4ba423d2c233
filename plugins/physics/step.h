// The step: from the fields of this frame's bodies, through the solver, and back.
#ifndef PHYSICS_STEP_H
#define PHYSICS_STEP_H

#include "state.h"

void step_run(Physics *state, float dt);
void step_free(void);

#endif
