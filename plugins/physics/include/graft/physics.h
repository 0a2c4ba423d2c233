// Rigid bodies, from the bundled service gr.physics:
//
//     F(struct(gr_rigid), rigid, {.friction = 0.6f})      // among the fields
//
//     gr_set_gravity(gr_xy(0, 900));                      // in the scene's `enter`
//     gr_simulate(self, &crate->rigid);                   // in `update`
//
// A body has its collider's shape. Two meet if their groups are paired, and hear of it through the
// collision callbacks, where gr_contact_of tells the impulse. All meet what is solid in maps,
// and hear of that if they are paired with the map's group.
//
// All bodies take their step together, after the objects' final updates and before colliders are
// placed. Units are pixels, seconds and radians. A mass is a density times an area, an impulse a
// mass times a speed, and a force an impulse a second. Those are seconds of the body's own time;
// see gr_set_time_scale.
#ifndef GRAFT_PHYSICS_H
#define GRAFT_PHYSICS_H

#include <graft/graft.h>
#include <graft/motion.h>

/// Set the fields up to `stays_awake`, and the object's position and angle, at any time.
///
///     velocity, spin  of its centre of mass. The step writes them
///     density         its mass for each square pixel
///     mass            if above 0, it takes the place of that
///     friction        from 0 up. Two bodies have the geometric mean of theirs, and a map has 1
///     bounce          from 0 to 1. Two bodies have the greater of theirs
///     damping, spin_damping  how quickly it slows: at 1, to about a third in a second
///     gravity_scale   how much of gravity it feels
///     fixed           it does not move
///     moved           nothing stops or turns it, and it pushes and carries free bodies. It goes by
///                     `velocity` and `spin` as gr_simulate is called, or wherever you put it other
///                     than by gr_teleport. An attached object is moved, and passes its owner
///     upright         nothing turns it
///     sensor          it passes through everything. Its overlaps are contacts, as for any collider
///     bullet          however fast, it hits free bodies. No body passes through the other kinds
///     one_way         it stops only what comes from above, as the object is turned
///     drop            it passes through all that is one-way, for as long as this is set
///     ignores_maps    it passes through maps
///     stays_awake     it never sleeps
///     asleep          it has come to rest with all that it touches, and costs little until one of
///                     them is touched or changed. Clear it to wake them
///     floor           the body or the map that holds it up against gravity, or null
///     last            the plugin's own
#define GR_RIGID_FIELDS_(F)      \
    F(vec2, velocity, {0, 0})    \
    F(f32, spin, 0)              \
    F(f32, density, 1)           \
    F(f32, mass, 0)              \
    F(f32, friction, 0.5f)       \
    F(f32, bounce, 0)            \
    F(f32, damping, 0)           \
    F(f32, spin_damping, 0)      \
    F(f32, gravity_scale, 1)     \
    F(bool, fixed, false)        \
    F(bool, moved, false)        \
    F(bool, upright, false)      \
    F(bool, sensor, false)       \
    F(bool, bullet, false)       \
    F(bool, one_way, false)      \
    F(bool, drop, false)         \
    F(bool, ignores_maps, false) \
    F(bool, stays_awake, false)  \
    F(bool, asleep, false)       \
    F(id, floor, {0})            \
    F(struct(gr_rigid_past_), last, {{0, 0}, 0, 0, 0, 0, 0, false, false, false})
#define GR_RIGID_PAST_FIELDS_(F) \
    F(vec2, pos, {0, 0})         \
    F(f32, angle, 0)             \
    F(f32, rest, 0)              \
    F(u32, step, 0)              \
    F(u32, digest, 0)            \
    F(u32, ground, 0)            \
    F(bool, attached, false)     \
    F(bool, advanced, false)     \
    F(bool, free, false)
GR_FIELDS(gr_rigid_past_, GR_RIGID_PAST_FIELDS_);
GR_FIELDS(gr_rigid, GR_RIGID_FIELDS_);

/// What a joint does with its two anchors.
///
///     HINGE     keeps them together. Its motor and limits are of the angle between the bodies
///     DISTANCE  keeps them `length` apart
///     ROPE      keeps them at most `length` apart
///     SPRING    pulls them to `length` apart. Its limits are of the distance
///     WELD      keeps them together, and the angle as it is, which with `hertz` can bend
///     SLIDER    lets `b` move only along `axis`. Its motor and limits are of that travel
///     WHEEL     lets `b` turn, and move along `axis` on a spring. Its motor turns `b`, and its
///               limits are of the travel
///     MOUSE     pulls the anchor on `b` to `target`, with a force of up to `motor_force`
#define GR_JOINT_KINDS_(E) \
    E(GR_JOINT_HINGE)      \
    E(GR_JOINT_DISTANCE)   \
    E(GR_JOINT_ROPE)       \
    E(GR_JOINT_SPRING)     \
    E(GR_JOINT_WELD)       \
    E(GR_JOINT_SLIDER)     \
    E(GR_JOINT_WHEEL)      \
    E(GR_JOINT_MOUSE)
GR_ENUM(gr_joint_kind, GR_JOINT_KINDS_);

/// What to create. A joint is an object of the type gr.joint, with fields of these names, so
/// gr_set(joint, "motor_speed", 3.0f) changes it, and gr_delete ends it. The anchors and the
/// axis count only as it is created. Its fields `force` and `torque` tell what it bears, and
/// `travel` is what its limits are of.
typedef struct gr_joint {
    gr_id a, b; ///< `b` is a body. `a` is another, any other object, or null for the world
    gr_joint_kind kind;
    gr_vec2 anchor;     ///< where it holds `a` and `b`, in the world as they stand now
    gr_vec2 anchor_b;   ///< where a distance, a rope or a spring holds `b`. Its position if zero
    gr_vec2 axis;       ///< in the world. To the right, or for a wheel up, if zero
    gr_vec2 target;     ///< of a mouse joint. The anchor if zero
    float length;       ///< the anchors' present distance if 0
    float low, high;    ///< limits; none if they are equal. Angles and travels start at 0
    float motor_speed;  ///< of `b` against `a`
    float motor_force;  ///< its greatest force or torque. 0 is off, but gives a mouse joint plenty
    float hertz;        ///< of its spring. If 0, what needs one has 4, with a damping of 0.7
    float damping;      ///< of that: 0 swings for ever, and 1 just does not swing
    float break_force;  ///< above this it ends, and posts gr.joint_broke (id: the joint, a, b)
    float break_torque; ///< likewise. Neither counts if 0
    bool collide;       ///< the two bodies still meet
    uint8_t reserved_[7];
} gr_joint;

typedef struct gr_physics_table {
    void (*simulate)(gr_object *self, gr_rigid *rigid, size_t size);
    void (*set_gravity)(gr_vec2 gravity);
    gr_vec2 (*gravity)(void);
    void (*apply)(gr_id id, gr_vec2 push, const gr_vec2 *at, float turn, bool is_force);
    float (*mass_of)(const gr_object *self, const gr_rigid *rigid, size_t size);
    gr_id (*create_joint)(const gr_joint *joint, size_t size);
    bool (*joint_ends)(gr_id joint, gr_vec2 *on_a, gr_vec2 *on_b);
    void (*lean)(gr_object *self, gr_rigid *rigid, size_t size, gr_vec2 wish, gr_id floor);
    void (*set_substeps)(int count);
} gr_physics_table;

#define GR_PHYSICS_SERVICE "gr.physics"
#define GR_PHYSICS_VERSION 1
#define GR_PHYSICS_(member) \
    GR_SERVICE(gr_physics_table, service, GR_PHYSICS_SERVICE, GR_PHYSICS_VERSION, member)

/// Makes the object a body in this frame. Call it in an update or a final update, with a struct
/// that is among the object's own fields, and not in a list.
static inline void gr_simulate(gr_object *self, gr_rigid *rigid) {
    GR_PHYSICS_(simulate);
    service->simulate(self, rigid, sizeof *rigid);
}

/// gr_move, for a character among bodies, whose groups belong in `body->solid` and must be paired
/// with its own. It weighs on what it stands on, and pushes and stops bodies, by the mass that
/// `rigid` gives it. Only gr_move moves it: bodies shove it as any solid does, and forces do not.
static inline bool gr_move_among_bodies(gr_object *self, gr_body *body, gr_rigid *rigid, float dt) {
    GR_PHYSICS_(lean);
    const gr_vec2 wish = body->velocity;
    rigid->drop = body->drop;
    const bool met = gr_move_roughly(self, body, dt);
    service->lean(self, rigid, sizeof *rigid, wish, body->floor);
    return met;
}

/// In pixels a second, each second. A new scene has none.
static inline void gr_set_gravity(gr_vec2 gravity) {
    GR_PHYSICS_(set_gravity);
    service->set_gravity(gravity);
}

/// What that has set.
static inline gr_vec2 gr_gravity(void) {
    GR_PHYSICS_(gravity);
    return service->gravity();
}

/// Divides each step into from 1 to 16, which makes chains and heavy stacks stiffer, and takes
/// about that many times as long. A new scene has 1.
static inline void gr_set_substeps(int count) {
    GR_PHYSICS_(set_substeps);
    service->set_substeps(count);
}

/// The mass that the object has as a free body.
static inline float gr_mass_of(const gr_object *self, const gr_rigid *rigid) {
    GR_PHYSICS_(mass_of);
    return service->mass_of(self, rigid, sizeof *rigid);
}

/// Pushes a free body at its centre of mass, throughout the next step.
static inline void gr_apply_force(gr_id id, gr_vec2 force) {
    GR_PHYSICS_(apply);
    service->apply(id, force, NULL, 0, true);
}

/// The same at a point of the world, which turns it too.
static inline void gr_apply_force_at(gr_id id, gr_vec2 force, gr_vec2 point) {
    GR_PHYSICS_(apply);
    service->apply(id, force, &point, 0, true);
}

/// Turns a free body clockwise, throughout the next step.
static inline void gr_apply_torque(gr_id id, float torque) {
    GR_PHYSICS_(apply);
    service->apply(id, gr_xy(0, 0), NULL, torque, true);
}

/// Kicks a free body at its centre of mass, as the next step begins.
static inline void gr_apply_impulse(gr_id id, gr_vec2 impulse) {
    GR_PHYSICS_(apply);
    service->apply(id, impulse, NULL, 0, false);
}

/// The same at a point of the world, which turns it too.
static inline void gr_apply_impulse_at(gr_id id, gr_vec2 impulse, gr_vec2 point) {
    GR_PHYSICS_(apply);
    service->apply(id, impulse, &point, 0, false);
}

/// Joins two objects, in each frame in which `b` is a body. `b` owns the joint, which also ends
/// in the frame after `a` has died. Returns the null id for a mistake, or if either is not alive.
static inline gr_id gr_joint_create(gr_joint joint) {
    GR_PHYSICS_(create_joint);
    return service->create_joint(&joint, sizeof joint);
}

/// Writes where a joint's anchors are, or while drawing where they are drawn. Returns false, and
/// writes nothing, if the joint has ended.
static inline bool gr_joint_ends(gr_id joint, gr_vec2 *on_a, gr_vec2 *on_b) {
    GR_PHYSICS_(joint_ends);
    return service->joint_ends(joint, on_a, on_b);
}

#endif
