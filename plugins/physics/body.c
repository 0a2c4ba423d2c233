#include "body.h"

#include "../common/argument.h"
#include "lookup.h"
#include "mass.h"

#include <xxhash.h>

// Past these, floats are too coarse or the solver's products overflow.
static const float FARTHEST = 1e7f, LEAST_SIZE = 0.1f, LEAST_MASS = 1e-6f, MOST_MASS = 1e15f;

// A character's force, for each unit of its mass.
static const float CHARACTER_DRIVE = 2000;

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

int bodies_find(gr_id id) {
    const lookup_entry *entry = lookup_find(&by_id, id.bits);
    return entry->key ? entry->index : NO_BODY;
}

static bool is_near(gr_vec2 v) { return fabsf(v.x) < FARTHEST && fabsf(v.y) < FARTHEST; }
static bool is_amount(float x) { return x >= 0 && x <= MOST_MASS; }

static const char *fault_of(const gr_object *o, float angle, const gr_rigid *r) {
    const gr_vec2 size = o->collider.size;
    if (!is_near(o->pos) || !is_near(gr_xy(angle, 0)))
        return "its position or its angle is NaN or over ten million";
    if (!is_near(size) || !is_near(o->collider.offset))
        return "its collider is NaN or over ten million";
    if (size.x > 0 && size.y > 0 && gr_min(size.x, size.y) < LEAST_SIZE)
        return "its collider is under 0.1 pixels";
    if (!is_near(r->velocity) || !is_near(gr_xy(r->spin, r->gravity_scale)))
        return "its velocity, spin or gravity_scale is NaN or over ten million";
    if (!is_amount(r->density) || !is_amount(r->mass))
        return "its density or mass is NaN, negative or over 1e15";
    if (!is_amount(r->friction) || !is_amount(r->bounce) || !is_amount(r->damping) ||
        !is_amount(r->spin_damping))
        return "its friction, bounce or damping is NaN, negative or over 1e15";
    return NULL;
}

static gr_shape shape_of(const body *b) {
    return b->is_character ? (gr_shape){0} : gr_shape_of(b->id);
}

// Stands for all that a body's rest depends on, but for its place and its neighbours.
static uint32_t digest_of(const body *b, gr_vec2 gravity) {
    const struct {
        gr_vec2 gravity;
        uint32_t meets;
        gr_collider collider;
        gr_shape shape;
    } outside = {gravity, b->meets, b->object->collider, shape_of(b)};
    const size_t unused = (size_t)(GR_POLYGON_MAX - outside.shape.count) * sizeof(gr_vec2);
    return (uint32_t)XXH3_64bits_withSeed(&b->rigid->density,
                                          offsetof(gr_rigid, asleep) - offsetof(gr_rigid, density),
                                          XXH3_64bits(&outside, sizeof outside - unused));
}

static bool has_mass(const body *b) {
    const gr_shape shape = shape_of(b);
    const float amount = mass_of(b->object, &shape, b->rigid).amount;
    if (amount >= LEAST_MASS && amount <= MOST_MASS) return true;
    gr_warn(
        "a free %s has a mass that is %s, so it stays fixed. Give it a collider and a density, or a mass",
        gr_type_of(b->id), amount > 1 ? "over 1e15" : "zero, or nearly");
    return false;
}

// A teleport or a script's `set` leaves a track that starts where the collider is.
static bool has_jumped(const body *b, int index) {
    if (vec2_is_zero(gr_sub(b->object->pos, b->rigid->last.pos))) return false;
    const gr_track track = gr_track_of(b->id);
    return !vec2_is_zero(track.jump[0]) ||
           (!b->is_attached && gr_distance(track.min[0], body_bounds(index).min) < 1e-3f);
}

static solver_motion motion_of(const body *b, bool is_same) {
    const gr_rigid *r = b->rigid;
    if (!b->is_character && r->fixed) return SOLVER_FIXED;
    if (!b->is_character && (r->moved || b->is_attached)) return SOLVER_MOVED;
    return (is_same && r->last.free) || has_mass(b) ? SOLVER_FREE : SOLVER_FIXED;
}

static void compare_with_last(body *b, int index, const Physics *state) {
    gr_rigid *r = b->rigid;
    const gr_rigid_past_ last = r->last;
    r->last.digest = digest_of(b, state->gravity);
    r->last.attached = b->is_attached = gr_attachment_of(b->id).attached;
    const bool was_here =
        last.step && last.step == state->steps - 1 && last.attached == b->is_attached;
    const bool was_put = !vec2_is_zero(gr_sub(b->object->pos, last.pos)) || b->angle != last.angle;
    const bool is_going = !vec2_is_zero(r->velocity) || r->spin != 0,
               is_same = r->last.digest == last.digest;
    b->motion = motion_of(b, is_same);
    r->last.free = b->motion == SOLVER_FREE;
    b->follows = b->motion == SOLVER_MOVED && was_here && was_put && is_near(last.pos) &&
                 is_near(gr_xy(last.angle, 0)) && !has_jumped(b, index);
    b->stirs = !was_here || was_put || !is_same || (is_going && b->motion == SOLVER_MOVED);
    if (b->stirs || b->motion != SOLVER_FREE || r->stays_awake || b->is_character ||
        (r->asleep && is_going))
        body_disturb(index);
    if (b->motion != SOLVER_FREE) r->floor = gr_no_id();
}

static uint32_t groups_met_by(int group) {
    uint32_t met = 0;
    for (int i = 0; i < GR_GROUP_COUNT; i++) met |= gr_groups_checked(group, i) ? GR_GROUP(i) : 0;
    return met;
}

void bodies_settle(const Physics *state) {
    uint32_t meets[GR_GROUP_COUNT] = {0}, known = 0;
    const int asked = bodies.count;
    lookup_reset(&by_id, asked);
    bodies.count = 0;
    for (int i = 0; i < asked; i++) {
        body *b = &bodies.at[bodies.count];
        if (i != bodies.count) *b = bodies.at[i];
        lookup_entry *entry = lookup_find(&by_id, b->id.bits);
        b->object = gr_edit(b->id);
        if (entry->key || !b->object || b->object->dead || !b->object->enabled) continue;
        b->rigid = (void *)((char *)gr_raw_fields(b->id, NULL) + b->offset);
        b->angle = gr_angle_of(b->id);
        const char *fault = fault_of(b->object, b->angle, b->rigid);
        if (fault) {
            gr_warn("a %s is no body while %s", gr_type_of(b->id), fault);
            continue;
        }
        const int group = b->object->group;
        if (!(known & GR_GROUP(group))) meets[group] = groups_met_by(group);
        known |= GR_GROUP(group);
        b->meets = meets[group];
        *entry = (lookup_entry){b->id.bits, bodies.count};
        compare_with_last(b, bodies.count++, state);
    }
}

static gr_vec2 clamped(gr_vec2 v) {
    const float most = FARTHEST / 2;
    return gr_xy(gr_clamp(v.x, -most, most), gr_clamp(v.y, -most, most));
}

static void push(const Push *p, float dt) {
    const int index = bodies_find(p->body);
    if (!body_is_free(index)) return;
    body *b = &bodies.at[index];
    const gr_shape shape = shape_of(b);
    const mass m = mass_of(b->object, &shape, b->rigid);
    const gr_vec2 impulse = gr_mul(p->push, p->is_force ? dt : 1);
    const gr_vec2 arm =
        p->has_point ? gr_sub(p->point, gr_add(b->object->pos, gr_rotate(m.centre, b->angle)))
                     : gr_xy(0, 0);
    const float turn = p->turn * dt + arm.x * impulse.y - arm.y * impulse.x;
    b->rigid->velocity = clamped(gr_add(b->rigid->velocity, gr_mul(impulse, 1 / m.amount)));
    if (m.inertia > 0) b->rigid->spin = clamped(gr_xy(b->rigid->spin + turn / m.inertia, 0)).x;
    body_disturb(index);
}

// On a body it goes up and down with that, as a weight would. Elsewhere it falls as gr_move has it.
static void drive(body *b, float dt) {
    gr_vec2 *velocity = &b->rigid->velocity;
    velocity->x = gr_approach(velocity->x, b->wish.x, CHARACTER_DRIVE * dt);
    if (vec2_is_zero(physics_edit()->gravity))
        velocity->y = gr_approach(velocity->y, b->wish.y, CHARACTER_DRIVE * dt);
    else if (b->wish.y != 0 || !body_is_free(bodies_find(b->floor)))
        velocity->y = b->wish.y;
}

void bodies_push(const Push *pushes, int count, float dt) {
    for (int i = 0; i < bodies.count; i++)
        if (bodies.at[i].is_character && is_near(bodies.at[i].wish)) drive(&bodies.at[i], dt);
    for (int i = 0; i < count; i++) push(&pushes[i], dt);
}

span body_bounds(int index) {
    const body *b = &bodies.at[index];
    const gr_object *o = b->object;
    const gr_hull h =
        b->is_character
            ? gr_hull_at((gr_shape){0}, gr_add(o->pos, o->collider.offset), o->collider.size, 0)
            : gr_hull_of(b->id);
    span all = {h.count ? h.points[0] : o->pos, h.count ? h.points[0] : o->pos, index};
    for (int i = 1; i < h.count; i++) all = span_joined(all, (span){h.points[i], h.points[i], 0});
    return span_grown(all, h.radius);
}

static gr_vec2 turned(gr_vec2 v, float angle) { return vec2_is_zero(v) ? v : gr_rotate(v, angle); }

static solver_pose pose_of(const body *b, float dt) {
    const gr_rigid *r = b->rigid;
    const float angle = b->is_character ? 0 : b->angle;
    solver_pose made = {.centre = gr_add(b->object->pos, turned(b->centre, angle)), .angle = angle};
    if (b->motion != SOLVER_FIXED && !b->is_attached) {
        made.velocity = r->velocity;
        made.spin = b->is_character ? 0 : r->spin;
    }
    if (!b->follows) return made;
    const float turn = remainderf(angle - r->last.angle, 2 * GR_PI);
    return (solver_pose){r->last.pos, angle - turn,
                         gr_add(made.velocity, gr_mul(gr_sub(made.centre, r->last.pos), 1 / dt)),
                         made.spin + turn / dt};
}

// A corner in the middle of a side would only make seams.
static bool is_corner(const gr_hull *h, int i) {
    const gr_vec2 in = gr_sub(h->points[i], h->points[(i + h->count - 1) % h->count]),
                  out = gr_sub(h->points[(i + 1) % h->count], h->points[i]);
    return h->count <= 3 || in.x * out.y - in.y * out.x > 0;
}

void body_describe(body *b, float dt, solver_body *into) {
    const gr_rigid *r = b->rigid;
    const gr_shape shape = shape_of(b);
    const mass m = mass_of(b->object, &shape, r);
    b->centre = b->motion == SOLVER_FREE ? m.centre : gr_xy(0, 0);
    *into = (solver_body){.motion = b->motion,
                          .before = pose_of(b, dt),
                          .radius = m.shape.radius,
                          .mass = m.amount,
                          .inertia = b->is_character ? 0 : m.inertia,
                          .friction = b->is_character ? 0 : r->friction,
                          .bounce = gr_min(r->bounce, 1),
                          .damping = r->damping,
                          .spin_damping = r->spin_damping,
                          .gravity_scale = r->gravity_scale,
                          .group = GR_GROUP(b->object->group),
                          .meets = b->meets,
                          .ignores = SOLVER_WORLD,
                          .bullet = r->bullet || b->is_character,
                          .one_way = r->one_way,
                          .drop = r->drop,
                          .ignores_edges = r->ignores_maps};
    float square = 0;
    for (int i = 0; i < m.shape.count && !r->sensor; i++) {
        const gr_vec2 point = gr_sub(m.shape.points[i], b->centre);
        square = gr_max(square, gr_dot(point, point));
        if (is_corner(&m.shape, i)) into->points[into->count++] = point;
    }
    b->extent = gr_sqrt(square) + m.shape.radius;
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
    r->velocity = at->velocity;
    r->floor = gr_no_id();
    if (b->is_character) return;
    r->spin = at->spin;
    b->object->pos = gr_sub(at->centre, turned(b->centre, at->angle));
    gr_set_angle(b->id, b->angle = at->angle);
}

void bodies_remember(uint32_t step, float dt) {
    for (int i = 0; i < bodies.count; i++) {
        body *b = &bodies.at[i];
        if (b->motion == SOLVER_MOVED && b->stirs && !b->is_attached) {
            b->object->pos = gr_add(b->object->pos, gr_mul(b->rigid->velocity, dt));
            gr_set_angle(b->id, b->angle += b->rigid->spin * dt);
        }
        b->rigid->last.pos = b->object->pos;
        b->rigid->last.angle = b->angle;
        b->rigid->last.step = step;
    }
}

void bodies_free(void) {
    pile_free(&bodies);
    pile_free(&by_id);
}
