// What physics keeps besides the fields of bodies and joints.
#ifndef PHYSICS_STATE_H
#define PHYSICS_STATE_H

#include <graft/physics.h>

// A solver_grip between two objects. `a` is a map if `on_edge`.
#define TOUCH_FIELDS(F)                   \
    F(id, a, {0})                         \
    F(id, b, {0})                         \
    F(u32, part, 0)                       \
    F(array(u32, 2), features, {0})       \
    F(array(vec2, 2), impulses, {{0, 0}}) \
    F(vec2, normal, {0, 0})               \
    F(vec2, pos, {0, 0})                  \
    F(f32, impulse, 0)                    \
    F(f32, speed, 0)                      \
    F(bool, on_edge, false)
GR_FIELDS(Touch, TOUCH_FIELDS);

// A touch, or the two ends of a joint, of which something is away. It `is_parted` if the rest has
// been in the world meanwhile, and so may have moved.
#define TIE_FIELDS(F) F(struct(Touch), touch, {{0}}) F(id, joint, {0}) F(bool, is_parted, false)
GR_FIELDS(Tie, TIE_FIELDS);

// A force or an impulse that waits for the next step. One of zero only wakes its body.
#define PUSH_FIELDS(F)        \
    F(id, body, {0})          \
    F(vec2, push, {0, 0})     \
    F(vec2, point, {0, 0})    \
    F(f32, turn, 0)           \
    F(bool, has_point, false) \
    F(bool, is_force, false)
GR_FIELDS(Push, PUSH_FIELDS);

// `steps` stands still while all bodies are paused, so a pause leaves no trace. Only then is
// `waiting` not -1: it counts the pushes that are kept for afterwards. `bodies_` and `joints_` are
// those of the last step, each joint with its two ends, and `away_` the bodies in rooms that are
// away.
#define PHYSICS_FIELDS(F)                \
    F(id, scene, {0})                    \
    F(u32, steps, 0)                     \
    F(i32, waiting, -1)                  \
    F(i32, substeps, 1)                  \
    F(vec2, gravity, {0, 0})             \
    F(list(struct(Touch)), touches, {0}) \
    F(list(struct(Push)), pushes, {0})   \
    F(list(id), bodies_, {0})            \
    F(list(id), joints_, {0})            \
    F(list(id), away_, {0})              \
    F(list(struct(Tie)), ties_, {0})
GR_FIELDS(Physics, PHYSICS_FIELDS);

enum { SUBSTEPS_MAX = 16 };

/// The system's fields, for a change. They are cleared first if they are of an earlier scene.
Physics *physics_edit(void);

#endif
