// Pushes: the forces and impulses that wait for a step, and a character's drive.
#ifndef PHYSICS_PUSH_H
#define PHYSICS_PUSH_H

#include "body.h"

bool push_is_sound(const Push *p);

/// Changes the velocities of this frame's bodies. Only a kick waits for one that is paused.
void pushes_apply(Physics *state, float dt);

/// For a frame in which all bodies are paused: the forces that were waiting then wait on.
void pushes_pause(Physics *state);

#endif
