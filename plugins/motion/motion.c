// The service gr.motion. Its contract is in include/graft/motion.h.
#include "../common/argument.h"
#include "movers.h"
#include "push.h"
#include "ray.h"
#include "trip.h"

#include <math.h>

enum { SHOVES_MAX = 64 };

// The share of a shove that a surface of 60 degrees leaves, less a little.
static const double WORTH_WHILE = 0.2;

static const double FARTHEST = 1e9;

// Something else moves it, which leaves its own velocity alone.
static void shove(trip *t, gr_id by, point way, float gravity) {
    gr_body unmoved = {.gravity = gravity,
                       .solid = t->body->solid,
                       .one_way = t->body->one_way,
                       .ignores_maps = t->body->ignores_maps};
    trip shoved = {t->mover, &unmoved, t->self, by, NULL, t->walks, t->on_shape, false};
    trip_travel(&shoved, way);
    t->mover = shoved.mover;
}

// A body that was put elsewhere while it was paused still names its floor.
static bool has_left(const trip *t, const gr_object *floor) {
    const gr_vec2 centre = gr_add(t->body->floor_pos, floor->collider.offset);
    gr_vec2 size = floor->collider.size;
    if (t->on_shape) size.x = size.y = gr_length(size);
    return has_collider(floor) &&
           (fabs(t->mover.centre.x - centre.x) > t->mover.half.x + size.x / 2 + STALE_REACH ||
            fabs(t->mover.centre.y - centre.y) > t->mover.half.y + size.y / 2 + STALE_REACH);
}

static void ride(trip *t) {
    const gr_object *floor = gr_read(t->body->floor);
    if (!floor || floor->dead || !floor->enabled || t->body->gravity <= 0) return;
    const gr_vec2 now = solid_anchor(floor), was = t->body->floor_pos;
    point way = {(double)now.x - was.x, (double)now.y - was.y};
    const double length = fabs(way.x) + fabs(way.y);
    if (!(length > 0 && length < FARTHEST) || (length > STALE_REACH && has_left(t, floor))) return;
    if (!movers_has_jumped(floor->id, gr_sub(now, was)))
        shove(t, floor->id, way, t->on_shape ? t->body->gravity : 0);
}

// Along a surface at a slant, each shove gains only a share of what is left. So it goes on for as
// long as that is worth while.
static void give_way(trip *t, pushed_body *who) {
    push next;
    for (int tries = 0, stalls = 0; push_find(who, &t->mover, &next); tries++) {
        if (stalls == SLIDES_MAX || tries == SHOVES_MAX || next.pinned) {
            t->body->crushed = !next.one_way && !next.slight;
            return;
        }
        const point from = t->mover.centre;
        shove(t, next.by, next.way, t->body->gravity);
        const double length = sqrt(dot(next.way, next.way));
        const double gained = dot(plus(t->mover.centre, from, -1), next.way) / length;
        const bool is_clear = gained >= length - t->mover.skin;
        stalls += is_clear || gained < length * WORTH_WHILE;
        if (next.passing && is_clear) who->passed = next.by;
    }
}

static bool is_in_a_map(const trip *t) {
    nearby near = nearby_find(&t->mover, (point){0}, 0, t->body, t->self);
    point way_out;
    for (int i = 0; i < near.first_object; i++)
        if (!near.pieces[i].one_way && sweep_overlaps(&t->mover, nearby_solid(&near, i), &way_out))
            return true;
    return false;
}

// What is placed by hand often has its feet in the ground, and would fall through it.
static void step_out_of_ground(trip *t) {
    if (!is_in_a_map(t)) return;
    trip raised = *t;
    raised.mover.centre.y -= t->mover.half.y;
    if (is_in_a_map(&raised)) return;
    shove(&raised, gr_no_id(), (point){0, t->mover.half.y}, 0);
    t->mover = raised.mover;
}

// The mean of the speeds before and after, so that a jump's height does not depend on the step.
static point fall(gr_body *body, float dt) {
    float before = body->velocity.y, after = before + body->gravity * dt;
    body->velocity.y =
        body->max_fall > 0 && after > body->max_fall ? fmaxf(before, body->max_fall) : after;
    return (point){(double)body->velocity.x * dt, ((double)before + body->velocity.y) / 2 * dt};
}

static void move_body(gr_object *self, gr_body *body, float dt, meetings *met) {
    trip t = {.mover = sweep_mover(gr_add(self->pos, self->collider.offset), self->collider.size),
              .body = body,
              .self = self->id,
              .met = met,
              .walks = body->on_floor && body->gravity > 0 && body->bounce == 0 &&
                       body->velocity.y >= 0 && !body->drop,
              .on_shape = solid_is_shape(gr_read(body->floor))};
    const double sway = t.on_shape && gr_alive(body->floor)
                            ? shift_sway(movers_shift(gr_read(body->floor), self->group))
                            : 0;
    pushed_body who = {self, body, t.mover.centre, .was_crushed = body->crushed};
    body->crushed = false;
    if (!body->on_floor && body->gravity > 0 &&
        !(movers_maps().count && push_find(&who, &t.mover, &(push){0})))
        step_out_of_ground(&t);
    who.start = t.mover.centre;
    ride(&t);
    give_way(&t, &who);
    body->on_floor = body->on_ceiling = false;
    body->on_wall = 0;
    body->floor = body->hit = gr_no_id();
    body->normal = gr_xy(0, 0);

    point way = fall(body, dt);
    // A body that begins to drop must get through the skin, or it would land again.
    if (body->drop) way.y = fmax(way.y, t.on_shape ? 2 * DEEP : 4 * t.mover.skin);
    trip_travel(&t, way);
    if (t.walks && !t.wedged && (way.x != 0 || !body->on_floor))
        trip_keep_to_floor(&t, way.x, sway);

    const gr_object *floor = gr_read(body->floor);
    body->floor_pos = floor ? solid_anchor(floor) : gr_xy(0, 0);
    body->drop = false;
    self->pos = gr_xy((float)(t.mover.centre.x - self->collider.offset.x),
                      (float)(t.mover.centre.y - self->collider.offset.y));
}

static bool is_near(gr_vec2 v) { return fabsf(v.x) < FARTHEST && fabsf(v.y) < FARTHEST; }

static int move_any(gr_object *self, gr_body *given, size_t size, float dt, gr_hit *hits,
                    size_t stride, int capacity) {
    gr_body body;
    argument_take(&body, given, size);
    if (!self || !argument_given(given, "gr_move", "body") || !gr_may_change("gr_move")) return 0;
    if (!is_near(self->pos) || !is_near(self->collider.size) || !is_near(self->collider.offset) ||
        !is_near(body.velocity) || !is_near(gr_xy(body.gravity, body.bounce)) ||
        !(dt >= 0 && dt <= 1000)) {
        gr_warn(
            "gr_move: a %s has a number that is NaN, infinite or over a billion, or a dt outside 0 to 1000",
            gr_type_of(self->id));
        return 0;
    }
    if (dt == 0) return 0;
    meetings met = {.count = 0};
    movers_begin_turn(self, body.solid | body.one_way, !body.ignores_maps);
    move_body(self, &body, dt, &met);
    movers_end_turn();
    argument_return(given, size, &body);
    int count = 0;
    for (; count < met.count && count < capacity; count++)
        if (hits)
            gr_copy_struct((char *)hits + (size_t)count * stride, stride, &met.at[count],
                           sizeof *met.at);
    return count;
}

static int move(gr_object *self, gr_body *given, size_t size, float dt, gr_hit *hits, size_t stride,
                int capacity) {
    solids_are_rough = false;
    return move_any(self, given, size, dt, hits, stride, capacity);
}

static bool move_roughly(gr_object *self, gr_body *given, size_t size, float dt) {
    solids_are_rough = true;
    return move_any(self, given, size, dt, NULL, 0, 1) > 0;
}

static bool blocked(gr_vec2 centre, gr_vec2 size, const gr_body *given, size_t body_size,
                    bool one_way) {
    gr_body body;
    argument_take(&body, given, body_size);
    solids_are_rough = false;
    if (!is_near(centre) || !is_near(size)) return false;
    mover m = sweep_mover(centre, size);
    nearby near = nearby_find(&m, (point){0}, 0, &body, gr_self());
    point way_out;
    for (int i = 0; i < near.count; i++)
        if ((one_way || !near.pieces[i].one_way) &&
            sweep_overlaps(&m, nearby_solid(&near, i), &way_out))
            return true;
    return false;
}

static bool cast_ray(gr_vec2 from, gr_vec2 to, const gr_body *given, size_t body_size, bool one_way,
                     gr_hit *hit, size_t hit_size) {
    gr_body body;
    gr_hit found = {0};
    argument_take(&body, given, body_size);
    solids_are_rough = false;
    if (!is_near(from) || !is_near(to))
        gr_warn("gr_cast_ray is given a point that is NaN, infinite or over a billion");
    bool met = is_near(from) && is_near(to) && ray_cast(from, to, &body, one_way, &found);
    if (hit) gr_copy_struct(hit, hit_size, &found, sizeof found);
    return met;
}

static void unload(void) {
    nearby_free();
    movers_free();
}

GR_PLUGIN("gr.motion") {
    static const gr_motion_table table = {move, blocked, cast_ray, move_roughly};
    gr_provide(GR_MOTION_SERVICE, GR_MOTION_VERSION, &table, sizeof table);
    gr_on_jump(movers_forget);
    gr_on_unload(unload);
}
