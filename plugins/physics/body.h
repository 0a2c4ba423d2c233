// This frame's bodies: who has asked to be one, and what their fields come to.
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include "solver.h"
#include "span.h"
#include "state.h"

enum { NO_BODY = -2 };

typedef struct body {
    gr_id id;
    size_t offset;     ///< of its gr_rigid, among its fields
    float time_scale;  ///< of its group
    bool is_character; ///< it only leans on the others; see gr_move_among_bodies
    gr_vec2 wish;      ///< a character's velocity
    gr_id floor;       ///< and what it stands on
    bool is_back;      ///< it has been away since its last step

    // From bodies_settle on.
    gr_object *object;
    gr_rigid *rigid;
    float angle;
    solver_motion motion; ///< fixed for as long as it is stopped
    uint32_t meets, digest;
    bool is_attached;
    bool is_stopped;   ///< it is free, or attached, but its time stands still
    bool is_displaced; ///< it is new, or not where the last step left it
    bool stirs;        ///< the game has changed it, or it is moved and on its way
    bool follows;      ///< it is moved, from where the last step left it
    bool active;       ///< it takes part in this step, and not only by being near
    bool needed;       ///< the solver is given it
    gr_vec2 force;     ///< and `torque`: what acts throughout the substeps of a fast body
    float torque;
    int island; ///< see islands.h
    int index;  ///< among the solver's

    // From body_describe on.
    bool is_described;
    gr_vec2 centre; ///< of its mass, from its position and unturned
    gr_vec2 way;    ///< where that is expected to go in this step
    float slack;    ///< and how far any point of it may stray from that
} body;

typedef PILE(body) body_pile;

/// In the order of their calls.
extern body_pile bodies;

/// Null, and a mistake, unless `rigid` is among the object's fields.
body *bodies_add(gr_object *self, gr_rigid *rigid, size_t size, const char *call);

/// Takes a moved body along by its velocity, once in a frame. That is done at its own turn, so that
/// a character on it keeps up.
void body_advance(gr_object *self, gr_rigid *rigid, float dt);

/// Reads their fields, and drops those that are wrong or have asked before.
void bodies_settle(const Physics *state, float dt);

/// An index, or NO_BODY.
int bodies_find(gr_id id);

/// The upright box around it.
span body_bounds(int index);

/// The solver works in the frame's time. So a body at a scale s is described with s times its
/// velocity and its damping, s² times its gravity, and its mass over s². Forces and energies are
/// then the same in both times, so no mixture or change of scales adds energy.
void body_describe(body *b, float dt, solver_body *into);

/// Writes a step's result into the object.
void body_place(body *b, const solver_body *solved);

/// Notes how the step has left them, to tell the next one's changes by.
void bodies_remember(uint32_t step);

void bodies_free(void);

/// It is awake, and will be for a while.
static inline void body_disturb(int index) {
    if (index < 0) return;
    bodies.at[index].rigid->asleep = false;
    bodies.at[index].rigid->last.rest = 0;
}

static inline gr_shape body_shape(const body *b) {
    return b->is_character ? (gr_shape){0} : gr_shape_of(b->id);
}

static inline bool body_is_paused(gr_id id) {
    const gr_object *o = gr_read(id);
    return o && !o->dead && o->enabled && gr_group_paused(o->group);
}

static inline bool body_is_free(int index) {
    return index >= 0 && bodies.at[index].motion == SOLVER_FREE;
}

/// Whether it would be free, if its time ran.
static inline bool body_is_stopped(int index) {
    return index >= 0 && bodies.at[index].is_stopped && bodies.at[index].rigid->last.free;
}

#endif
