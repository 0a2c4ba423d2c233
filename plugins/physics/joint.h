// Joints: objects of the type gr.joint.
#ifndef PHYSICS_JOINT_H
#define PHYSICS_JOINT_H

#include "body.h"

void joint_register(void);

gr_id joint_create(const gr_joint *given, size_t size);
bool joint_ends(gr_id id, gr_vec2 *on_a, gr_vec2 *on_b);

/// Finds this frame's joints, and has them hold their bodies' islands.
void joints_settle(void);

/// Marks the bodies that active ones are joined to as needed.
void joints_need_bodies(void);

/// Gives the scene the joints of the active bodies, once those have their places in it.
void joints_describe(solver_scene *scene);

/// Takes a step's results, joins islands, and breaks what has borne too much.
void joints_finish(const solver_scene *scene);

void joints_free(void);

#endif
