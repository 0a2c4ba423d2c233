// The service gr.motion. Its contract is in include/graft/motion.h.
#include "../common/argument.h"
#include "movers.h"
#include "push.h"
#include "ray.h"

#include <math.h>

enum { SLIDES_MAX = 6, SHOVES_MAX = 64 };

// The share of a shove that a surface of 60 degrees leaves, less a little.
static const double WORTH_WHILE = 0.2;

// A surface is a floor or a ceiling up to 60 degrees, and a wall from there.
static const double FLAT_ENOUGH = 0.5, STEEPEST = 1.75;

static const double FARTHEST = 1e9;

typedef struct meetings {
    gr_hit at[SLIDES_MAX + 1];
    int count;
} meetings;

typedef struct trip {
    mover mover;
    gr_body *body;
    gr_id self;
    gr_id carrier; ///< what is moving it, and so is not in its way
    meetings *met; ///< null while it is shoved
} trip;

static double dot(point a, point b) { return a.x * b.x + a.y * b.y; }
static point plus(point a, point b, double times) {
    return (point){a.x + b.x * times, a.y + b.y * times};
}

// Whether the top corner of a one-way slope is only a seam, past which the slope goes on rising. A
// body that has come down on that corner is under the next piece.
static bool is_seam(const nearby *near, const gr_map_solid *slope, double skin) {
    const bool rises_right = slope->drop_left > slope->drop_right;
    for (int i = 0; slope->drop_left != slope->drop_right && i < near->first_object; i++) {
        const gr_map_solid *next = &near->pieces[i];
        const float drop = rises_right ? next->drop_left : next->drop_right;
        const double apart =
            rises_right ? (double)next->min.x - slope->max.x : (double)next->max.x - slope->min.x;
        if (next->one_way && drop > 0 && fabs(apart) <= skin &&
            fabs((double)next->min.y + drop - slope->min.y) <= skin)
            return true;
    }
    return false;
}

static void stop_at(mover *m, point way, const impact *hit) {
    m->centre = plus(plus(m->centre, way, hit->time), hit->normal, hit->depth);
}

typedef struct candidate {
    const gr_map_solid *piece;
    impact hit;
    double rank;
} candidate;

// The corners of tiles line a wall or a floor, so one counts only if no face is met as soon. But it
// does if the body would be inside it by then, or is climbing it to the top of what seems a wall.
static const gr_map_solid *first_met(const trip *t, point way, impact *first) {
    nearby near = nearby_find(&t->mover, way, 1, t->body, t->self);
    const double handicap = 2 * t->mover.skin / sqrt(dot(way, way));
    candidate best = {.rank = INFINITY}, soonest = best;
    for (const gr_map_solid *piece = near.pieces; piece && piece < near.pieces + near.count;
         piece++) {
        impact each;
        if ((piece->one_way && t->body->drop) || gr_same(piece->map, t->carrier) ||
            !sweep_piece(&t->mover, way, piece, &each) ||
            (piece->one_way && each.normal.x == 0 && is_seam(&near, piece, t->mover.skin)))
            continue;
        const double rank = each.time + (each.at_corner ? handicap : 0);
        if (rank < best.rank) best = (candidate){piece, each, rank};
        if (each.time < soonest.rank) soonest = (candidate){piece, each, each.time};
    }
    if (best.piece != soonest.piece) {
        mover there = t->mover;
        stop_at(&there, way, &best.hit);
        const bool climbs = best.hit.normal.y == 0 && soonest.hit.time <= handicap &&
                            soonest.hit.normal.y < 0 && soonest.hit.normal.x * way.x < 0;
        if (climbs || sweep_overlaps(&there, soonest.piece, &(point){0})) best = soonest;
    }
    *first = best.hit;
    return best.piece;
}

static void note(trip *t, gr_id met, point normal) {
    gr_body *body = t->body;
    body->hit = met;
    body->normal = gr_xy((float)normal.x, (float)normal.y);
    gr_vec2 centre = {(float)t->mover.centre.x, (float)t->mover.centre.y};
    if (t->met)
        t->met->at[t->met->count++] = (gr_hit){.id = met, .pos = centre, .normal = body->normal};
    if (normal.y <= -FLAT_ENOUGH) {
        body->on_floor = true;
        body->floor = met;
    } else if (normal.y >= FLAT_ENOUGH) {
        body->on_ceiling = true;
    } else {
        body->on_wall = normal.x < 0 ? 1 : -1;
    }
}

static point deflect(point v, point normal, double bounce) {
    return plus(v, normal, -(1 + bounce) * fmin(dot(v, normal), 0));
}

// What is left of the way and the velocity after a surface. Under gravity a body keeps its pace
// along a floor, and neither slips down a slope nor climbs a wall that leans.
static point slide(gr_body *body, point way, point normal, bool grounded) {
    point velocity = {body->velocity.x, body->velocity.y};
    bool heavy = body->gravity > 0 && body->bounce == 0;
    if (heavy && normal.y <= -FLAT_ENOUGH) {
        way.y = -way.x * normal.x / normal.y;
        velocity.y = 0;
    } else if (heavy && normal.y != 0 && normal.x * way.x < 0 && (grounded || normal.y < 0)) {
        way = deflect((point){0, grounded ? fmax(way.y, 0) : way.y}, normal, 0);
        velocity.x = 0;
    } else {
        way = deflect(way, normal, body->bounce);
        velocity = deflect(velocity, normal, body->bounce);
    }
    body->velocity = gr_xy((float)velocity.x, (float)velocity.y);
    return way;
}

static void travel(trip *t, point way) {
    for (int i = 0; i < SLIDES_MAX && (way.x != 0 || way.y != 0); i++) {
        impact hit;
        const gr_map_solid *met = first_met(t, way, &hit);
        if (!met) {
            t->mover.centre = plus(t->mover.centre, way, 1);
            return;
        }
        stop_at(&t->mover, way, &hit);
        note(t, met->map, hit.normal);
        way = slide(t->body, plus((point){0}, way, 1 - hit.time), hit.normal, t->body->on_floor);
    }
}

// Something else moves it, which leaves its own velocity alone.
static void shove(trip *t, gr_id by, point way, float gravity) {
    gr_body unmoved = {.gravity = gravity,
                       .solid = t->body->solid,
                       .one_way = t->body->one_way,
                       .ignores_maps = t->body->ignores_maps};
    trip shoved = {t->mover, &unmoved, t->self, by, NULL};
    travel(&shoved, way);
    t->mover = shoved.mover;
}

// A body that was put elsewhere while it was paused still names its floor.
static bool has_left(const trip *t, const gr_object *floor) {
    const gr_vec2 centre = gr_add(t->body->floor_pos, floor->collider.offset),
                  size = floor->collider.size;
    return has_collider(floor) &&
           (fabs(t->mover.centre.x - centre.x) > t->mover.half.x + size.x / 2 + STALE_REACH ||
            fabs(t->mover.centre.y - centre.y) > t->mover.half.y + size.y / 2 + STALE_REACH);
}

static void ride(trip *t) {
    const gr_object *floor = gr_read(t->body->floor);
    if (!floor || floor->dead || !floor->enabled || t->body->gravity <= 0) return;
    point way = {(double)floor->pos.x - t->body->floor_pos.x,
                 (double)floor->pos.y - t->body->floor_pos.y};
    const double length = fabs(way.x) + fabs(way.y);
    if (!(length > 0 && length < FARTHEST) || (length > STALE_REACH && has_left(t, floor))) return;
    if (!movers_has_jumped(floor->id, gr_sub(floor->pos, t->body->floor_pos)))
        shove(t, floor->id, way, 0);
}

// Along a surface at a slant, each shove gains only a share of what is left. So it goes on for as
// long as that is worth while.
static void give_way(trip *t, pushed_body *who) {
    push next;
    for (int tries = 0, stalls = 0; push_find(who, &t->mover, &next); tries++) {
        if (stalls == SLIDES_MAX || tries == SHOVES_MAX || next.pinned) {
            t->body->crushed = !next.one_way;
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
        if (!near.pieces[i].one_way && sweep_overlaps(&t->mover, &near.pieces[i], &way_out))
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

// Walking down a slope, or over its top, would otherwise be a row of small falls.
static void keep_to_floor(trip *t, double walked) {
    point way = {0, fabs(walked) * 2 * STEEPEST + 2 * t->mover.skin};
    impact hit;
    const gr_map_solid *met = first_met(t, way, &hit);
    if (!met || hit.normal.y > -FLAT_ENOUGH) return;
    stop_at(&t->mover, way, &hit);
    note(t, met->map, hit.normal);
    t->body->velocity.y = 0;
}

// The mean of the speeds before and after, so that a jump's height does not depend on the step.
static point fall(gr_body *body, float dt) {
    float before = body->velocity.y, after = before + body->gravity * dt;
    body->velocity.y =
        body->max_fall > 0 && after > body->max_fall ? fmaxf(before, body->max_fall) : after;
    return (point){(double)body->velocity.x * dt, ((double)before + body->velocity.y) / 2 * dt};
}

static void move_body(gr_object *self, gr_body *body, float dt, meetings *met) {
    trip t = {sweep_mover(gr_add(self->pos, self->collider.offset), self->collider.size),
              body,
              self->id,
              {0},
              met};
    bool walks = body->on_floor && body->gravity > 0 && body->bounce == 0 &&
                 body->velocity.y >= 0 && !body->drop;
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
    if (body->drop) way.y = fmax(way.y, 4 * t.mover.skin);
    travel(&t, way);
    if (walks && (way.x != 0 || !body->on_floor)) {
        body->on_floor = false;
        body->floor = gr_no_id();
        keep_to_floor(&t, way.x);
    }

    const gr_object *floor = gr_read(body->floor);
    body->floor_pos = floor ? floor->pos : gr_xy(0, 0);
    body->drop = false;
    self->pos = gr_xy((float)(t.mover.centre.x - self->collider.offset.x),
                      (float)(t.mover.centre.y - self->collider.offset.y));
}

static bool is_near(gr_vec2 v) { return fabsf(v.x) < FARTHEST && fabsf(v.y) < FARTHEST; }

static int move(gr_object *self, gr_body *given, size_t size, float dt, gr_hit *hits, size_t stride,
                int capacity) {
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

static bool blocked(gr_vec2 centre, gr_vec2 size, const gr_body *given, size_t body_size,
                    bool one_way) {
    gr_body body;
    argument_take(&body, given, body_size);
    if (!is_near(centre) || !is_near(size)) return false;
    mover m = sweep_mover(centre, size);
    nearby near = nearby_find(&m, (point){0}, 0, &body, gr_self());
    point way_out;
    for (int i = 0; i < near.count; i++)
        if ((one_way || !near.pieces[i].one_way) && sweep_overlaps(&m, &near.pieces[i], &way_out))
            return true;
    return false;
}

static bool cast_ray(gr_vec2 from, gr_vec2 to, const gr_body *given, size_t body_size, bool one_way,
                     gr_hit *hit, size_t hit_size) {
    gr_body body;
    gr_hit found = {0};
    argument_take(&body, given, body_size);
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
    static const gr_motion_table table = {move, blocked, cast_ray};
    gr_provide(GR_MOTION_SERVICE, GR_MOTION_VERSION, &table, sizeof table);
    gr_on_jump(movers_forget);
    gr_on_unload(unload);
}
