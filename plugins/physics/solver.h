// The solver: one step of rigid bodies, as a pure function. It keeps nothing from one call to the
// next, so all that it would remember goes in and out here. box2d/ is the only part that knows
// which library does the work.
#ifndef PHYSICS_SOLVER_H
#define PHYSICS_SOLVER_H

#include <graft/base.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SOLVER_POINTS_MAX = 8, SOLVER_IMPULSES = 6, SOLVER_WORLD = -1 };

/// The farthest that anything goes in a substep, in pixels.
#define SOLVER_TRAVEL_MAX 1000.0f

typedef enum solver_motion { SOLVER_FIXED, SOLVER_MOVED, SOLVER_FREE } solver_motion;

typedef struct solver_pose {
    gr_vec2 centre; ///< of its mass
    float angle;
    gr_vec2 velocity;
    float spin;
} solver_pose;

typedef struct solver_body {
    solver_motion motion;
    float time_scale; ///< above 0. Its other numbers have been converted to the scene's time
    solver_pose before, after; ///< the step writes `after`
    int count;                 ///< of its points, as in a gr_hull: about its centre, and unturned
    float radius, extent;      ///< the latter is how far it reaches from its centre
    gr_vec2 points[SOLVER_POINTS_MAX];
    float mass, inertia; ///< nothing turns it if the inertia is 0
    gr_vec2 force;
    float torque;
    float friction, bounce, damping, spin_damping, gravity_scale;
    uint32_t group, meets; ///< sets of groups
    int ignores;           ///< a body that it passes through, or SOLVER_WORLD
    bool bullet, one_way, drop, ignores_edges;
    bool is_character; ///< it has friction only on its top
} solver_body;

/// A piece of the ground's outline, with the open side on its left. `before` and `after` are points
/// of its neighbours, so that nothing catches where they join.
typedef struct solver_edge {
    gr_vec2 before, from, to, after;
    bool one_way;
} solver_edge;

/// What the solver has found between a part of each of two bodies.
typedef struct solver_grip {
    uint32_t part;        ///< tells it from the others of the same two
    uint32_t features[2]; ///< which corner met which side, at each point
    gr_vec2 impulses[2];  ///< along the normal and across it, to start the next step from
    gr_vec2 normal, pos;  ///< of the surface of `a`
    float impulse;        ///< in all
    float speed;          ///< at which they came together
} solver_grip;

typedef struct solver_contact {
    int a, b;      ///< `a` is SOLVER_WORLD for an edge
    int edge;      ///< written by the step
    bool touching; ///< if not, they have only come close, and are dealt with in the next step
    solver_grip grip;
} solver_contact;

typedef enum solver_link {
    SOLVER_HINGE,
    SOLVER_DISTANCE, ///< between its limits
    SOLVER_WELD,
    SOLVER_SLIDER,
    SOLVER_WHEEL,
    SOLVER_MOUSE
} solver_link;

typedef struct solver_joint {
    solver_link link;
    int a, b;            ///< `a` may be SOLVER_WORLD
    gr_vec2 on_a, on_b;  ///< as a body's points are. A mouse's target is `on_a`
    gr_vec2 axis;        ///< likewise, of `a`
    float angle, length; ///< at rest
    float low, high, motor_speed, motor_force, hertz, damping;
    bool collide;
    float impulses[SOLVER_IMPULSES]; ///< to start from
    struct {
        float impulses[SOLVER_IMPULSES], force, torque, travel;
    } after;
} solver_joint;

typedef struct solver_scene {
    float dt;
    int substeps;
    int haste;  ///< how many times more substeps there are, for the sake of fast bodies
    float care; ///< how many times more iterations there are, for slow bodies among faster ones
    gr_vec2 gravity;
    solver_body *bodies;
    solver_joint *joints;
    const solver_edge *edges;
    const solver_contact *contacts; ///< of the step before
    int body_count, joint_count, edge_count, contact_count;
    /// Written by the step, and good until the next.
    solver_contact *found;
    int found_count;
} solver_scene;

/// More than any step can have left between two bodies: it would send the lighter far past the
/// limit of its travel.
static inline float solver_most_impulse(const solver_scene *scene, int a, int b) {
    const solver_body *first = &scene->bodies[a == SOLVER_WORLD ? b : a],
                      *second = &scene->bodies[b];
    const bool is_first = first->motion == SOLVER_FREE &&
                          (second->motion != SOLVER_FREE || first->mass < second->mass);
    return (is_first ? first : second)->mass * 1e9f;
}

typedef struct solver_scales {
    float least, most;
} solver_scales;

/// The scales of time of two bodies that meet. One that is not free has the other's.
static inline solver_scales solver_scales_of(const solver_scene *scene, int a, int b) {
    const solver_body *first = &scene->bodies[a == SOLVER_WORLD ? b : a],
                      *second = &scene->bodies[b];
    const float x = (first->motion == SOLVER_FREE ? first : second)->time_scale,
                y = (second->motion == SOLVER_FREE ? second : first)->time_scale;
    const solver_scales both = {x < y ? x : y, x < y ? y : x};
    return both;
}

/// The impulses that are kept between steps are of a whole substep at a scale of 1, so that they
/// hold when a scale changes. A shorter substep replaces only this share of them. So does a careful
/// one, or the impulse that has stopped a slow body would go on, and throw it back.
static inline float solver_share(const solver_scene *scene, int a, int b) {
    return solver_scales_of(scene, a, b).most / (scene->care * (float)scene->haste);
}

/// Every number must be finite, and every free body must have a mass.
void solver_step(solver_scene *scene);

void solver_free(void);

/// What the solver is given in place of the C library, whose results differ between systems.
float solver_sin(float angle);
float solver_cos(float angle);
float solver_atan2(float y, float x);

#ifdef __cplusplus
}
#endif

#endif
