// Keeping bodies out of the ground. An edge stops only a body whose centre is on its open side, so
// one that is pressed, placed or thrown past that would fall through the map.
#ifndef PHYSICS_CONFINE_H
#define PHYSICS_CONFINE_H

#include "ground.h"

/// After a step: brings back each free body whose centre has gone into the ground, and brings one
/// that began there towards the surface. The outline is whole within `reach` of each centre.
void confine_to_open(solver_scene *scene, const ground *outline, float reach);

void confine_free(void);

#endif
