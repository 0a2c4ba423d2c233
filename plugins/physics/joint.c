#include "joint.h"

#include "../common/argument.h"
#include "away.h"
#include "islands.h"
#include "numbers.h"

#include <xxhash.h>

#define JOINT_TYPE "gr.joint"

// Up to `collide` as in gr_joint. The anchors and the axis count until it is `bound`, and from then
// on `on_a`, `on_b` and `along` do, which turn with their bodies. `held` are the bodies of the last
// step.
#define JOINT_FIELDS(F)                           \
    F(id, a, {0})                                 \
    F(id, b, {0})                                 \
    F(enum(gr_joint_kind), kind, GR_JOINT_HINGE)  \
    F(vec2, anchor, {0, 0})                       \
    F(vec2, anchor_b, {0, 0})                     \
    F(vec2, axis, {0, 0})                         \
    F(vec2, target, {0, 0})                       \
    F(f32, length, 0)                             \
    F(f32, low, 0)                                \
    F(f32, high, 0)                               \
    F(f32, motor_speed, 0)                        \
    F(f32, motor_force, 0)                        \
    F(f32, hertz, 0)                              \
    F(f32, damping, 0)                            \
    F(f32, break_force, 0)                        \
    F(f32, break_torque, 0)                       \
    F(vec2, on_a, {0, 0})                         \
    F(vec2, on_b, {0, 0})                         \
    F(vec2, along, {0, 0})                        \
    F(f32, angle, 0)                              \
    F(bool, collide, false)                       \
    F(bool, bound, false)                         \
    F(f32, force, 0)                              \
    F(f32, torque, 0)                             \
    F(f32, travel, 0)                             \
    F(array(f32, SOLVER_IMPULSES), impulses, {0}) \
    F(array(id, 2), held, {{0}})                  \
    F(u32, digest, 0)
GR_FIELDS(Joint, JOINT_FIELDS);

static const float MOST_FORCE = 1e30f, USUAL_HERTZ = 4, USUAL_DAMPING = 0.7f;

// A mouse joint's force for each unit of mass, unless it is given one.
static const float MOUSE_DRIVE = 50000;

typedef struct link {
    gr_id id;
    Joint *joint;
    int a, b; ///< `a` is SOLVER_WORLD if it is no body
} link;

static struct {
    PILE(gr_id) ids;
    PILE(link) links;
    PILE(solver_joint) described;
} room;

static bool has_two_anchors(gr_joint_kind kind) {
    return kind == GR_JOINT_DISTANCE || kind == GR_JOINT_ROPE || kind == GR_JOINT_SPRING;
}

static const char *fault_of(const Joint *j) {
    if ((unsigned)j->kind > GR_JOINT_MOUSE) return "its kind is no gr_joint_kind";
    if (gr_is_null(j->b) || gr_same(j->a, j->b)) return "its `b` is null, or the same as its `a`";
    if (!is_length(j->anchor) || !is_length(j->anchor_b) || !is_length(j->axis) ||
        !is_length(j->target) || !is_length(j->on_a) || !is_length(j->on_b) ||
        !is_length(j->along) || !is_length(gr_xy(j->low, j->high)) ||
        !is_length(gr_xy(j->motor_speed, j->angle)) || !is_length(gr_xy(j->hertz, j->damping)) ||
        !is_length(gr_xy(j->length, 0)))
        return "it has a number that is NaN or over ten million";
    if (j->length < 0 || j->hertz < 0 || j->damping < 0 || !is_amount(j->motor_force, MOST_FORCE) ||
        !is_amount(j->break_force, MOST_FORCE) || !is_amount(j->break_torque, MOST_FORCE))
        return "its length, hertz, damping or a force is negative, NaN or infinite";
    return j->low > j->high ? "its `low` is above its `high`" : NULL;
}

static gr_vec2 into_body(gr_id id, gr_vec2 point) {
    const gr_object *o = gr_read(id);
    return o ? gr_rotate(gr_sub(point, o->pos), -gr_angle_of(id)) : point;
}

static gr_vec2 into_world(gr_id id, gr_vec2 point) {
    return gr_add(gr_drawn_pos(id), gr_rotate(point, gr_angle_of(id)));
}

// One that comes from a script or a map has its anchor where it stands.
static void bind(const gr_object *self, Joint *j) {
    if (vec2_is_zero(j->anchor)) j->anchor = self->pos;
    if (vec2_is_zero(j->target)) j->target = j->anchor;
    if (vec2_is_zero(j->anchor_b)) j->anchor_b = gr_read(j->b)->pos;
    if (!has_two_anchors(j->kind)) j->anchor_b = j->anchor;
    if (vec2_is_zero(j->axis)) j->axis = j->kind == GR_JOINT_WHEEL ? gr_xy(0, -1) : gr_xy(1, 0);
    if (j->length == 0) j->length = gr_distance(j->anchor, j->anchor_b);
    j->on_a = into_body(j->a, j->anchor);
    j->on_b = into_body(j->b, j->anchor_b);
    j->along = gr_rotate(j->axis, -gr_angle_of(j->a));
    j->angle = gr_angle_of(j->b) - gr_angle_of(j->a);
    j->bound = true;
}

static bool has_lost(gr_id id) { return !gr_is_null(id) && (!gr_read(id) || !gr_alive(id)); }
static bool has_died(gr_id id) { return has_lost(id) && !gr_is_away(id); }

gr_id joint_create(const gr_joint *given, size_t size) {
    gr_joint g;
    argument_take(&g, given, size);
    const Joint wanted = {.a = g.a,
                          .b = g.b,
                          .kind = g.kind,
                          .anchor = g.anchor,
                          .anchor_b = g.anchor_b,
                          .axis = g.axis,
                          .target = g.target,
                          .length = g.length,
                          .low = g.low,
                          .high = g.high,
                          .motor_speed = g.motor_speed,
                          .motor_force = g.motor_force,
                          .hertz = g.hertz,
                          .damping = g.damping,
                          .break_force = g.break_force,
                          .break_torque = g.break_torque,
                          .collide = g.collide};
    const char *fault = fault_of(&wanted);
    if (fault) gr_warn("gr_joint_create makes no joint, since %s", fault);
    if (g.motor_speed != 0 && g.motor_force == 0)
        gr_warn("a joint's motor_speed does nothing without a motor_force");
    if (fault || !gr_may_change("gr_joint_create") || has_lost(g.a) || has_lost(g.b))
        return gr_no_id();
    const gr_id id = gr_create((gr_spawn){.type = JOINT_TYPE, .owner = g.b, .pos = g.anchor});
    Joint *made = gr_fields(Joint, id);
    if (!made) return id;
    *made = wanted;
    bind(gr_read(id), made);
    return id;
}

bool joint_ends(gr_id id, gr_vec2 *on_a, gr_vec2 *on_b) {
    const Joint *j = gr_alive(id) ? gr_fields(Joint, id) : NULL;
    if (!j || !j->bound || has_lost(j->a) || has_lost(j->b)) return false;
    if (on_a) *on_a = j->kind == GR_JOINT_MOUSE ? j->target : into_world(j->a, j->on_a);
    if (on_b) *on_b = into_world(j->b, j->on_b);
    return true;
}

static void joint_final_update(gr_object *self, Joint *j, float dt) {
    (void)dt;
    if (has_died(j->a) || has_died(j->b)) gr_delete(self->id);
    if (!self->dead || !j->digest) return;
    // Its bodies may be asleep on it.
    gr_list_push(Push, physics_edit()->pushes)->body = j->held[0];
    gr_list_push(Push, physics_edit()->pushes)->body = j->held[1];
}

// Without this it would be a white box.
static void joint_draw(const gr_object *self, const Joint *j) { (void)self, (void)j; }

GR_TYPE(Joint, .name = JOINT_TYPE, .final_update = joint_final_update, .draw = joint_draw);

void joint_register(void) { gr_register(Joint); }

// One without either body is still being set up.
static bool holds(const gr_object *self, Joint *j) {
    if (has_lost(j->a) || has_lost(j->b) || !self->enabled ||
        (gr_is_null(j->a) && gr_is_null(j->b)))
        return false;
    const char *fault = fault_of(j);
    const gr_object *a = gr_read(j->a);
    if (!fault && a && !(is_length(a->pos) && is_length(gr_xy(gr_angle_of(j->a), 0))))
        fault = "its `a` is at NaN or over ten million";
    if (fault) gr_warn("the joint \"%s\" does not hold while %s", gr_name_of(self->id), fault);
    if (!fault && !j->bound) bind(self, j);
    return !fault;
}

static uint32_t digest_of(const link *l) {
    const gr_vec2 place = l->a == SOLVER_WORLD ? gr_drawn_pos(l->joint->a) : gr_xy(0, 0);
    const float anchor[] = {place.x, place.y,
                            l->a == SOLVER_WORLD ? gr_angle_of(l->joint->a) : INFINITY};
    return (uint32_t)XXH64(l->joint, offsetof(Joint, bound), XXH64(anchor, sizeof anchor, 0)) | 1;
}

static void settle(gr_id id) {
    Joint *j = gr_fields(Joint, id);
    const int a = j->kind == GR_JOINT_MOUSE ? NO_BODY : bodies_find(j->a);
    const link made = {id, j, a == NO_BODY ? SOLVER_WORLD : a, bodies_find(j->b)};
    const bool is_on = holds(gr_read(id), j) && made.b != NO_BODY;
    const uint32_t digest = is_on ? digest_of(&made) : 0;
    const bool drives = is_on && j->motor_speed != 0 && j->motor_force > 0;
    const gr_id ends[] = {j->a, j->b, j->held[0], j->held[1]};
    for (int i = 0; (digest != j->digest || drives) && i < 4; i++)
        body_disturb(bodies_find(ends[i]));
    j->digest = digest;
    memcpy(j->held, ends, sizeof j->held);
    if (is_on) away_note_joint(id, made.a >= 0 ? j->a : gr_no_id(), j->b);
    if (is_on && !j->collide) gr_report_contact(j->a, j->b, (gr_contact){.touching = false});
    if (!is_on || !(body_is_free(made.a) || body_is_free(made.b))) {
        if (!is_on || !(body_is_stopped(made.a) || body_is_stopped(made.b)))
            j->force = j->torque = 0;
        return;
    }
    islands_hold(made.a, made.b);
    *pile_push(&room.links) = made;
}

void joints_settle(void) {
    const gr_filter all = {.type = JOINT_TYPE};
    do pile_reserve(&room.ids, room.ids.count + 1);
    while ((room.ids.count = gr_find_all(all, room.ids.at, room.ids.capacity)) ==
           room.ids.capacity);
    room.links.count = 0;
    for (int i = 0; i < room.ids.count; i++) settle(room.ids.at[i]);
}

static bool is_active(const link *l) { return bodies.at[body_is_free(l->b) ? l->b : l->a].active; }

void joints_need_bodies(void) {
    for (int i = 0; i < room.links.count; i++) {
        const link *l = &room.links.at[i];
        if (!is_active(l)) continue;
        if (l->a >= 0) bodies.at[l->a].needed = true;
        bodies.at[l->b].needed = true;
    }
}

// The solver has one kind of distance, which is free between its limits but for its spring.
static void describe_kind(const Joint *j, const solver_body *b, solver_joint *made) {
    static const solver_link links[] = {SOLVER_HINGE,    SOLVER_DISTANCE, SOLVER_DISTANCE,
                                        SOLVER_DISTANCE, SOLVER_WELD,     SOLVER_SLIDER,
                                        SOLVER_WHEEL,    SOLVER_MOUSE};
    const bool needs_spring =
        j->kind == GR_JOINT_SPRING || j->kind == GR_JOINT_WHEEL || j->kind == GR_JOINT_MOUSE;
    made->link = links[j->kind];
    if (needs_spring && j->hertz == 0) {
        made->hertz = USUAL_HERTZ;
        made->damping = j->damping > 0 ? j->damping : USUAL_DAMPING;
    }
    if (j->kind == GR_JOINT_DISTANCE || j->kind == GR_JOINT_ROPE) {
        made->hertz = 0;
        made->low = j->kind == GR_JOINT_ROPE ? 0 : j->length;
        made->high = j->length;
    }
    if (j->kind == GR_JOINT_SPRING && j->low == j->high) {
        made->low = 0;
        made->high = MOST_LENGTH;
    }
    if (j->kind == GR_JOINT_MOUSE) {
        made->on_a = j->target;
        if (j->motor_force == 0)
            made->motor_force = MOUSE_DRIVE * b->mass * b->time_scale * b->time_scale;
    }
}

// A body's angle may have been wrapped since the last step, which must not wind the joint.
static float rest_angle(const Joint *j, float between) {
    const bool counts_turns =
        j->kind == GR_JOINT_HINGE && j->low < j->high && is_length(gr_xy(j->travel, 0));
    const float off = between - j->angle - (counts_turns ? j->travel : 0);
    return j->angle + (off - remainderf(off, 2 * GR_PI));
}

// See body_describe.
static void convert_time(const solver_scene *scene, solver_joint *made) {
    const float scale = solver_scales_of(scene, made->a, made->b).most;
    made->motor_speed *= scale;
    made->hertz *= scale;
    for (int k = 0; k < SOLVER_IMPULSES; k++) made->impulses[k] /= (float)scene->haste;
}

void joints_describe(solver_scene *scene) {
    room.described.count = 0;
    for (int i = 0; i < room.links.count; i++) {
        const link *l = &room.links.at[i];
        if (!is_active(l)) continue;
        const Joint *j = l->joint;
        const body *a = l->a < 0 ? NULL : &bodies.at[l->a], *b = &bodies.at[l->b];
        const float anchor_angle = a ? 0 : gr_angle_of(j->a);
        const gr_vec2 axis = gr_normalize(gr_rotate(j->along, anchor_angle));
        const float between = scene->bodies[b->index].before.angle -
                              (a ? scene->bodies[a->index].before.angle : anchor_angle);
        solver_joint *made = pile_push(&room.described);
        *made = (solver_joint){.a = a ? a->index : SOLVER_WORLD,
                               .b = b->index,
                               .on_a = a ? gr_sub(j->on_a, a->centre) : into_world(j->a, j->on_a),
                               .on_b = gr_sub(j->on_b, b->centre),
                               .axis = vec2_is_zero(axis) ? gr_xy(1, 0) : axis,
                               .angle = rest_angle(j, between) + anchor_angle,
                               .length = j->length,
                               .low = j->low,
                               .high = j->high,
                               .motor_speed = j->motor_speed,
                               .motor_force = j->motor_force,
                               .hertz = j->hertz,
                               .damping = j->damping,
                               // The world has the maps, which a joint must not switch off.
                               .collide = j->collide || !a};
        const float most =
            solver_most_impulse(scene, made->a, made->b) * (1 + scene->bodies[b->index].extent);
        for (int k = 0; k < SOLVER_IMPULSES; k++)
            made->impulses[k] = fabsf(j->impulses[k]) <= most ? j->impulses[k] : 0;
        describe_kind(j, &scene->bodies[b->index], made);
        convert_time(scene, made);
    }
    scene->joints = room.described.at;
    scene->joint_count = room.described.count;
}

static float blended(float former, float now, float share) {
    return share < 1 && fabsf(former) <= MOST_FORCE ? gr_lerp(former, now, share) : now;
}

// A slow joint takes a jerk in a shorter step, so its force is a mean, or it would break sooner.
static void take_loads(Joint *j, const solver_joint *solved, const solver_scene *scene) {
    const float haste = (float)scene->haste,
                lived = solver_scales_of(scene, solved->a, solved->b).most / haste,
                share = solver_share(scene, solved->a, solved->b);
    j->force = blended(j->force, solved->after.force, lived);
    j->torque = blended(j->torque, solved->after.torque, lived);
    for (int k = 0; k < SOLVER_IMPULSES; k++)
        j->impulses[k] =
            blended(solved->impulses[k] * haste, solved->after.impulses[k] * haste, share);
}

void joints_finish(const solver_scene *scene) {
    const solver_joint *solved = scene->joints;
    for (int i = 0; i < room.links.count; i++) {
        const link *l = &room.links.at[i];
        if (!is_active(l)) continue;
        Joint *j = l->joint;
        take_loads(j, solved, scene);
        j->travel = solved++->after.travel;
        islands_join(l->a, l->b);
        joint_ends(l->id, NULL, &gr_edit(l->id)->pos);
        const bool breaks = (j->break_force > 0 && j->force > j->break_force) ||
                            (j->break_torque > 0 && j->torque > j->break_torque);
        if (breaks && gr_delete(l->id)) gr_post("gr.joint_broke", l->id, j->a, j->b);
    }
}

void joints_free(void) {
    pile_free(&room.ids);
    pile_free(&room.links);
    pile_free(&room.described);
}
