#include "body.h"

#include "../common/argument.h"
#include "../common/outline.h"
#include "lookup.h"
#include "mass.h"
#include "numbers.h"

#include <xxhash.h>

static const float LEAST_SIZE = 0.1f, LEAST_MASS = 1e-6f;

// Past this, an angle is wrapped, or a slow spin would be lost in its rounding.
static const float MOST_ANGLE = 100;

// A character that gr_move has taken less far than this, in pixels, has only ridden on its floor.
static const float CHARACTER_SWAY = 0.03f;

body_pile bodies;
static lookup by_id;

body *bodies_add(gr_object *self, gr_rigid *rigid, size_t size, const char *call) {
    if (!self || !argument_given(rigid, call, "gr_rigid") || !gr_may_change(call)) return NULL;
    size_t room;
    const size_t offset = (uintptr_t)rigid - (uintptr_t)gr_raw_fields(self->id, &room);
    if (offset > room || room - offset < size || size < sizeof *rigid) {
        gr_warn("%s: the gr_rigid of a %s must be among its own fields, and not in a list", call,
                gr_type_of(self->id));
        return NULL;
    }
    if (size > sizeof *rigid) argument_take(&(gr_rigid){0}, rigid, size);
    body *made = pile_push(&bodies);
    *made = (body){.id = self->id, .offset = offset};
    return made;
}

static float wrapped(float angle) {
    return fabsf(angle) > MOST_ANGLE ? remainderf(angle, 2 * GR_PI) : angle;
}

void body_advance(gr_object *self, gr_rigid *rigid, float dt) {
    if (!rigid->moved || rigid->fixed || rigid->last.advanced || !is_length(rigid->velocity) ||
        !is_length(gr_xy(rigid->spin, 0)) || gr_attachment_of(self->id).attached)
        return;
    rigid->last.advanced = true;
    self->pos = gr_add(self->pos, gr_mul(rigid->velocity, dt));
    if (rigid->spin != 0) gr_set_angle(self->id, wrapped(gr_angle_of(self->id) + rigid->spin * dt));
}

int bodies_find(gr_id id) {
    const lookup_entry *entry = lookup_find(&by_id, id.bits);
    return entry->key ? entry->index : NO_BODY;
}

static const char *fault_of(const gr_object *o, float angle, const gr_rigid *r) {
    const gr_vec2 size = o->collider.size;
    if (!is_length(o->pos) || !is_length(gr_xy(angle, 0)))
        return "its position or its angle is NaN or over ten million";
    if (!is_length(size) || !is_length(o->collider.offset))
        return "its collider is NaN or over ten million";
    if (size.x > 0 && size.y > 0 && gr_min(size.x, size.y) < LEAST_SIZE)
        return "its collider is under 0.1 pixels";
    if (!is_length(r->velocity) || !is_length(gr_xy(r->spin, r->gravity_scale)))
        return "its velocity, spin or gravity_scale is NaN or over ten million";
    if (!is_amount(r->density, MOST_MASS) || !is_amount(r->mass, MOST_MASS))
        return "its density or mass is NaN, negative or over 1e15";
    if (!is_amount(r->friction, MOST_MASS) || !is_amount(r->bounce, MOST_MASS) ||
        !is_amount(r->damping, MOST_MASS) || !is_amount(r->spin_damping, MOST_MASS))
        return "its friction, bounce or damping is NaN, negative or over 1e15";
    return NULL;
}

// Stands for all that a body's rest depends on, but for its place and its neighbours.
static uint32_t digest_of(const body *b, gr_vec2 gravity) {
    const struct {
        gr_vec2 gravity;
        uint32_t meets;
        gr_collider collider;
        gr_shape shape;
    } outside = {gravity, b->meets, b->object->collider, body_shape(b)};
    const size_t unused = (size_t)(GR_POLYGON_MAX - outside.shape.count) * sizeof(gr_vec2);
    return (uint32_t)XXH3_64bits_withSeed(&b->rigid->density,
                                          offsetof(gr_rigid, asleep) - offsetof(gr_rigid, density),
                                          XXH3_64bits(&outside, sizeof outside - unused));
}

static bool has_mass(const body *b) {
    const gr_shape shape = body_shape(b);
    const float amount = mass_of(b->object, &shape, b->rigid).amount;
    if (amount >= LEAST_MASS && amount <= MOST_MASS) return true;
    gr_warn(
        "the %s \"%s\" stays fixed, since its mass is %s. Give it a collider and a density, or a mass",
        gr_type_of(b->id), gr_name_of(b->id), amount > 1 ? "over 1e15" : "zero, or nearly");
    return false;
}

// A teleport or a script's `set` leaves a track that starts where the collider is.
static bool has_jumped(const body *b, int index, float dt) {
    if (vec2_is_zero(gr_sub(b->object->pos, b->rigid->last.pos))) return false;
    const gr_track track = gr_track_of(b->id);
    const gr_vec2 start = gr_sub(body_bounds(index).min, gr_mul(b->rigid->velocity, dt));
    const bool has_only_advanced =
        gr_distance(b->object->pos, gr_add(b->rigid->last.pos, gr_mul(b->rigid->velocity, dt))) ==
        0;
    return !vec2_is_zero(track.jump[0]) ||
           (!b->is_attached && !has_only_advanced && gr_distance(track.min[0], start) < 1e-2f);
}

static solver_motion motion_of(const body *b, bool is_same) {
    const gr_rigid *r = b->rigid;
    if (!b->is_character && r->fixed) return SOLVER_FIXED;
    if (!b->is_character && (r->moved || b->is_attached)) return SOLVER_MOVED;
    return (is_same && r->last.free) || has_mass(b) ? SOLVER_FREE : SOLVER_FIXED;
}

// A change to how it sleeps counts as any other, so that only the step puts a body to sleep.
static uint32_t seal_of(const body *b) {
    return b->digest + b->rigid->last.ground + b->rigid->asleep;
}

// What is attached follows its owner a step late. That step is kept for when both go on.
static bool is_stopped(const body *b) {
    if (b->time_scale > 0) return false;
    if (b->motion == SOLVER_FREE) return true;
    const int owner = b->is_attached ? bodies_find(b->object->owner) : NO_BODY;
    return owner >= 0 && bodies.at[owner].time_scale == 0;
}

static void stop(body *b) {
    b->is_displaced &= !b->follows;
    b->is_stopped = true;
    b->motion = SOLVER_FIXED;
    b->follows = false;
}

static bool is_put(const body *b) {
    const gr_vec2 way = gr_sub(b->object->pos, b->rigid->last.pos);
    if (b->is_character) return !is_within(way, CHARACTER_SWAY) || !vec2_is_zero(b->wish);
    return !vec2_is_zero(way) || b->angle != b->rigid->last.angle;
}

static void compare_with_last(body *b, int index, const Physics *state, float dt) {
    gr_rigid *r = b->rigid;
    const gr_rigid_past_ last = r->last;
    b->digest = digest_of(b, state->gravity);
    r->last.attached = b->is_attached = gr_attachment_of(b->id).attached;
    const bool was_here = last.step && (last.step == state->steps - 1 || b->is_back) &&
                          last.attached == b->is_attached;
    const bool was_put = is_put(b), is_same = seal_of(b) == last.digest;
    const bool is_going = !vec2_is_zero(r->velocity) || r->spin != 0;
    b->motion = motion_of(b, is_same);
    r->last.free = b->motion == SOLVER_FREE;
    b->follows = b->motion == SOLVER_MOVED && was_here && was_put && is_length(last.pos) &&
                 is_length(gr_xy(last.angle, 0)) && !has_jumped(b, index, dt * b->time_scale);
    b->is_displaced =
        !was_here || !vec2_is_zero(gr_sub(b->object->pos, last.pos)) || b->angle != last.angle;
    b->stirs = !was_here || was_put || !is_same || (is_going && b->motion == SOLVER_MOVED);
    if (b->stirs || b->motion != SOLVER_FREE || r->stays_awake || (r->asleep && is_going))
        body_disturb(index);
    if (b->motion != SOLVER_FREE) r->floor = gr_no_id();
}

static uint32_t groups_met_by(int group) {
    uint32_t met = 0;
    for (int i = 0; i < GR_GROUP_COUNT; i++) met |= gr_groups_checked(group, i) ? GR_GROUP(i) : 0;
    return met;
}

void bodies_settle(const Physics *state, float dt) {
    uint32_t meets[GR_GROUP_COUNT] = {0}, known = 0;
    const int asked = bodies.count;
    lookup_reset(&by_id, asked);
    bodies.count = 0;
    for (int i = 0; i < asked; i++) {
        body *b = &bodies.at[bodies.count];
        if (i != bodies.count) *b = bodies.at[i];
        lookup_entry *entry = lookup_find(&by_id, b->id.bits);
        b->object = gr_edit(b->id);
        if (entry->key || !b->object) continue;
        b->rigid = (void *)((char *)gr_raw_fields(b->id, NULL) + b->offset);
        b->rigid->last.advanced = false;
        if (b->object->dead || !b->object->enabled) continue;
        b->angle = gr_angle_of(b->id);
        const char *fault = fault_of(b->object, b->angle, b->rigid);
        if (fault) {
            gr_warn("the %s \"%s\" is no body while %s", gr_type_of(b->id), gr_name_of(b->id),
                    fault);
            continue;
        }
        const int group = b->object->group;
        if (!(known & GR_GROUP(group))) meets[group] = groups_met_by(group);
        known |= GR_GROUP(group);
        b->meets = meets[group];
        *entry = (lookup_entry){b->id.bits, bodies.count};
        compare_with_last(b, bodies.count++, state, dt);
    }
    for (int i = 0; i < bodies.count; i++)
        if (is_stopped(&bodies.at[i])) stop(&bodies.at[i]);
}

span body_bounds(int index) {
    const body *b = &bodies.at[index];
    const gr_object *o = b->object;
    const gr_hull h =
        b->is_character
            ? gr_hull_at((gr_shape){0}, gr_add(o->pos, o->collider.offset), o->collider.size, 0)
            : gr_hull_of(b->id);
    span all = {o->pos, o->pos, index};
    if (h.count) outline_bounds(&h, &all.min, &all.max);
    return all;
}

static gr_vec2 turned(gr_vec2 v, float angle) { return vec2_is_zero(v) ? v : gr_rotate(v, angle); }

// How far a character that it is attached to has been shoved. As a part of its own speed, that
// would shove what shoves the character, faster and faster.
static gr_vec2 shove_of(const body *b, float dt) {
    for (gr_id id = b->id; gr_attachment_of(id).attached;) {
        const int index = bodies_find(id = gr_owner_of(id));
        const body *owner = index >= 0 ? &bodies.at[index] : NULL;
        if (!owner || !owner->is_character || !is_length(owner->wish) ||
            !is_length(owner->rigid->last.pos))
            continue;
        return gr_sub(gr_sub(owner->object->pos, owner->rigid->last.pos),
                      gr_mul(owner->wish, dt * owner->time_scale));
    }
    return gr_xy(0, 0);
}

// A moved body is already where the step is to leave it.
static solver_pose pose_of(const body *b, float dt) {
    const gr_rigid *r = b->rigid;
    const float angle = b->is_character ? 0 : b->angle;
    const gr_vec2 centre = gr_add(b->object->pos, turned(b->centre, angle));
    const gr_vec2 velocity = gr_mul(r->velocity, b->time_scale);
    const float spin = r->spin * b->time_scale;
    if (b->motion == SOLVER_FREE)
        return (solver_pose){centre, angle, velocity, b->is_character ? 0 : spin};
    if (b->follows) {
        const gr_vec2 from = gr_add(r->last.pos, shove_of(b, dt));
        const float turn = remainderf(angle - r->last.angle, 2 * GR_PI);
        return (solver_pose){from, angle - turn, gr_mul(gr_sub(centre, from), 1 / dt), turn / dt};
    }
    if (b->motion == SOLVER_FIXED || b->is_attached)
        return (solver_pose){.centre = centre, .angle = angle};
    return (solver_pose){gr_sub(centre, gr_mul(velocity, dt)), angle - spin * dt, velocity, spin};
}

// A corner in the middle of a side would only make seams.
static bool is_corner(const gr_hull *h, int i) {
    const gr_vec2 in = gr_sub(h->points[i], h->points[(i + h->count - 1) % h->count]),
                  out = gr_sub(h->points[(i + 1) % h->count], h->points[i]);
    return h->count <= 3 || cross(in, out) > 0;
}

void body_describe(body *b, float dt, solver_body *into) {
    const gr_rigid *r = b->rigid;
    const gr_shape shape = body_shape(b);
    const mass m = mass_of(b->object, &shape, r);
    b->centre = b->motion == SOLVER_FREE ? m.centre : gr_xy(0, 0);
    const float scale = b->time_scale > 0 ? b->time_scale : 1;
    *into = (solver_body){.motion = b->motion,
                          .time_scale = scale,
                          .before = pose_of(b, dt),
                          .radius = m.shape.radius,
                          .mass = m.amount / (scale * scale),
                          .inertia = b->is_character ? 0 : m.inertia / (scale * scale),
                          .force = b->force,
                          .torque = b->torque,
                          .friction = r->friction,
                          .is_character = b->is_character,
                          .bounce = gr_min(r->bounce, 1),
                          .damping = r->damping * scale,
                          .spin_damping = r->spin_damping * scale,
                          .gravity_scale = r->gravity_scale * scale * scale,
                          .group = GR_GROUP(b->object->group),
                          .meets = b->meets,
                          .ignores = SOLVER_WORLD,
                          .bullet = r->bullet,
                          .one_way = r->one_way,
                          .drop = r->drop,
                          .ignores_edges = r->ignores_maps};
    float square = 0;
    for (int i = 0; i < m.shape.count; i++) {
        const gr_vec2 point = gr_sub(m.shape.points[i], b->centre);
        square = gr_max(square, gr_dot(point, point));
        if (!r->sensor && is_corner(&m.shape, i)) into->points[into->count++] = point;
    }
    into->extent = gr_sqrt(square) + m.shape.radius;
}

void body_place(body *b, const solver_body *solved) {
    const solver_pose *at = &solved->after;
    gr_rigid *r = b->rigid;
    if (!isfinite(at->centre.x + at->centre.y + at->angle + at->velocity.x + at->velocity.y +
                  at->spin)) {
        gr_warn("the forces on a %s are too great to work out, so it is stopped",
                gr_type_of(b->id));
        r->velocity = gr_xy(0, 0);
        r->spin = 0;
        return;
    }
    r->velocity = gr_mul(at->velocity, 1 / b->time_scale);
    r->floor = gr_no_id();
    if (b->is_character) return;
    r->spin = at->spin / b->time_scale;
    b->object->pos = gr_sub(at->centre, turned(b->centre, at->angle));
    gr_set_angle(b->id, b->angle = wrapped(at->angle));
}

void bodies_remember(uint32_t step) {
    for (int i = 0; i < bodies.count; i++) {
        body *b = &bodies.at[i];
        b->rigid->last.digest = seal_of(b);
        b->rigid->last.step = step;
        if (b->is_stopped && !b->is_displaced) continue;
        b->rigid->last.pos = b->object->pos;
        b->rigid->last.angle = b->angle;
    }
}

void bodies_free(void) {
    pile_free(&bodies);
    pile_free(&by_id);
}
