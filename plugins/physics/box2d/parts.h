// The parts of a world, each made anew for every step.
#ifndef PHYSICS_BOX2D_PARTS_H
#define PHYSICS_BOX2D_PARTS_H

#include "settings.h"

inline b2Vec2 to_b2(gr_vec2 v) { return {v.x, v.y}; }
inline gr_vec2 from_b2(b2Vec2 v) { return {v.x, v.y}; }

/// How far a substep has come. The search for pairs, which runs between these, moves it on.
enum class step_phase {
    new_world, ///< all shapes are in, and none has moved
    contacts,
    impacts ///< of fast bodies, which are solved with no regard for joints
};
inline step_phase phase = step_phase::new_world;

b2Body *body_add(b2World &world, const solver_body &given, int index);

/// One fixed body with all the edges.
b2Body *ground_add(b2World &world, const solver_scene &scene);

b2Joint *joint_add(b2World &world, const solver_joint &given, b2Body *a, b2Body *b);
void joint_read(b2Joint *joint, float dt, solver_joint &into);

#endif
