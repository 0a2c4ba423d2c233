// Movement that stops at walls, from the bundled service gr.motion:
//
//     F(struct(gr_body), body, {.gravity = 900, .solid = GR_GROUP(2)})      // among the fields
//
//     if (hero->body.on_floor && jumps) hero->body.velocity.y = -300;       // in `update`
//     gr_move(self, &hero->body, dt);
//
// An object's collider is swept along its way, so it never passes through anything, however fast.
// It slides along the solid tiles and shapes of every map, and the colliders of the groups that its
// body names. Touching is not overlapping, so these hits give no collision callbacks.
// Solids that move are swept too: they carry, push and crush at any speed, unless they get there by
// gr_teleport.
//
// Solids have their true shapes and angles. What gr_move moves is always an upright box of its
// collider's size and offset, whatever its own angle or shape.
#ifndef GRAFT_MOTION_H
#define GRAFT_MOTION_H

#include <graft/graft.h>

/// Set the fields up to `ignores_maps`. gr_move writes the rest, and what it takes from `velocity`.
///
///     velocity        in pixels a second
///     gravity         downwards. With some, a body stands on slopes and rides what it stands on;
///                     with none, it slides along every surface alike
///     max_fall        the speed at which gravity stops adding; none if 0
///     bounce          how much of its speed into a surface comes back, from 0 to 1
///     solid, one_way  sets of GR_GROUP bits. What is one-way stops only a fall onto its top
///     drop            falls through what is one-way in the next move, which clears it
///     ignores_maps    passes through maps
///     on_floor, on_ceiling  it met one in this move
///     on_wall         -1 for one on its left, 1 on its right, or 0
///     crushed         a solid has pressed it against something else, or is still on it
///     floor           the object or the map that it stands on
///     hit, normal     the last thing that it met in this move, and which way that surface faces
///     floor_pos       where the floor was, to tell how far it has moved
#define GR_BODY_FIELDS_(F)       \
    F(vec2, velocity, {0, 0})    \
    F(f32, gravity, 0)           \
    F(f32, max_fall, 0)          \
    F(f32, bounce, 0)            \
    F(u32, solid, 0)             \
    F(u32, one_way, 0)           \
    F(bool, drop, false)         \
    F(bool, ignores_maps, false) \
    F(bool, on_floor, false)     \
    F(bool, on_ceiling, false)   \
    F(i8, on_wall, 0)            \
    F(bool, crushed, false)      \
    F(id, floor, {0})            \
    F(id, hit, {0})              \
    F(vec2, normal, {0, 0})      \
    F(vec2, floor_pos, {0, 0})
GR_FIELDS(gr_body, GR_BODY_FIELDS_);

typedef struct gr_motion_table {
    int (*move)(gr_object *self, gr_body *body, size_t size, float dt, gr_hit *hits, size_t stride,
                int capacity);
    bool (*blocked)(gr_vec2 centre, gr_vec2 size, const gr_body *body, size_t body_size,
                    bool one_way);
    bool (*cast_ray)(gr_vec2 from, gr_vec2 to, const gr_body *body, size_t body_size, bool one_way,
                     gr_hit *hit, size_t hit_size);
    bool (*move_roughly)(gr_object *self, gr_body *body, size_t size, float dt);
} gr_motion_table;

#define GR_MOTION_SERVICE "gr.motion"
#define GR_MOTION_VERSION 1
#define GR_MOTION_(member) \
    GR_SERVICE(gr_motion_table, service, GR_MOTION_SERVICE, GR_MOTION_VERSION, member)

/// Moves the object for `dt` seconds, and returns whether it met anything. A platform just changes
/// its own position; put it in a lower group than its riders, so that it moves first.
static inline bool gr_move(gr_object *self, gr_body *body, float dt) {
    GR_MOTION_(move);
    return service->move(self, body, sizeof *body, dt, NULL, 0, 1) > 0;
}

/// As gr_move, among solids that never lie quite level or apart. It takes small steps and forgives
/// small overlaps at upright boxes too, as gr_move does at every other shape.
static inline bool gr_move_roughly(gr_object *self, gr_body *body, float dt) {
    GR_MOTION_(move_roughly);
    return service->move_roughly(self, body, sizeof *body, dt);
}

/// As gr_move, for a body that must know of all that it meets, as a ball in a corner does. Writes
/// up to `capacity` hits in order, and returns how many it wrote. In each, `pos` is the centre
/// of the collider at that moment, and `fraction` is 0.
static inline int gr_move_hits(gr_object *self, gr_body *body, float dt, gr_hit *hits,
                               int capacity) {
    GR_MOTION_(move);
    return service->move(self, body, sizeof *body, dt, hits, sizeof *hits, hits ? capacity : 0);
}

/// Whether a box of the world overlaps anything that is solid to the body, the caller aside, or
/// with `one_way` anything that it could stand on. For a look at the ground ahead. To a null
/// body, only maps are solid.
static inline bool gr_blocked(gr_vec2 centre, gr_vec2 size, const gr_body *body, bool one_way) {
    GR_MOTION_(blocked);
    return service->blocked(centre, size, body, sizeof *body, one_way);
}

/// Whether a ray meets anything that is solid to the body, as gr_blocked has it, and with `one_way`
/// the top of what is one-way. For a line of sight, or a laser. Writes the nearest hit, as
/// gr_query_ray does, unless `hit` is null.
static inline bool gr_cast_ray(gr_vec2 from, gr_vec2 to, const gr_body *body, bool one_way,
                               gr_hit *hit) {
    GR_MOTION_(cast_ray);
    return service->cast_ray(from, to, body, sizeof *body, one_way, hit, sizeof *hit);
}

#endif
