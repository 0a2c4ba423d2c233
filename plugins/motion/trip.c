#include "trip.h"

#include <math.h>

enum { STEPS_MAX = 8 };

// The slope of the steepest floor, and a little.
static const double STEEPEST = 1.75;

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
    solid solid; ///< it has no piece if nothing is met, and is good until the next search
    impact hit;
    double rank;
} candidate;

// How far up it is to the top of what the body has come to, if it may step there. Otherwise 0.
static double step_to(const trip *t, point way, const candidate *met) {
    if (!t->walks || !(t->on_shape || met->solid.shape) || is_floor(met->hit.normal)) return 0;
    mover there = t->mover;
    stop_at(&there, way, &met->hit);
    const double rise = sweep_rise(&there, met->solid);
    return rise <= sweep_step_height(&there) ? fmax(rise, 0) : 0;
}

static bool passes_one_way(const trip *t, point way, const nearby *near, const candidate *met) {
    if (met->solid.shape) return !is_floor(met->hit.normal) && step_to(t, way, met) == 0;
    return met->hit.normal.x == 0 && is_seam(near, met->solid.piece, t->mover.skin);
}

// The corners of tiles line a wall or a floor, so one counts only if no face is met as soon. But it
// does if the body would be inside it by then, or is climbing it to the top of what seems a wall.
static candidate first_met(const trip *t, point way) {
    nearby near = nearby_find(&t->mover, way, 1, t->body, t->self);
    const double handicap = 2 * t->mover.skin / sqrt(dot(way, way));
    candidate best = {.rank = INFINITY}, soonest = best;
    for (int i = 0; i < near.count; i++) {
        const gr_map_solid *piece = &near.pieces[i];
        candidate each = {.solid = nearby_solid(&near, i)};
        if ((piece->one_way && t->body->drop) || gr_same(piece->map, t->carrier) ||
            !sweep_solid(&t->mover, way, each.solid, &each.hit) ||
            (piece->one_way && passes_one_way(t, way, &near, &each)))
            continue;
        each.rank = each.hit.time + (each.hit.at_corner ? handicap : 0);
        if (each.rank < best.rank) best = each;
        if (!soonest.solid.piece || each.hit.time < soonest.hit.time) soonest = each;
    }
    if (best.solid.piece != soonest.solid.piece) {
        mover there = t->mover;
        stop_at(&there, way, &best.hit);
        const bool climbs = best.hit.normal.y == 0 && soonest.hit.time <= handicap &&
                            soonest.hit.normal.y < 0 && soonest.hit.normal.x * way.x < 0;
        if (climbs || sweep_overlaps(&there, soonest.solid, &(point){0})) best = soonest;
    }
    return best;
}

static void note(trip *t, gr_id met, point normal) {
    gr_body *body = t->body;
    body->hit = met;
    body->normal = gr_xy((float)normal.x, (float)normal.y);
    gr_vec2 centre = {(float)t->mover.centre.x, (float)t->mover.centre.y};
    if (t->met)
        t->met->at[t->met->count++] = (gr_hit){.id = met, .pos = centre, .normal = body->normal};
    if (is_floor(normal)) {
        body->on_floor = true;
        body->floor = met;
    } else if (is_ceiling(normal)) {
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
    if (heavy && is_floor(normal)) {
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

// Returns false if there is no room above.
static bool step_up(trip *t, double rise) {
    const point way = {0, -rise};
    if (first_met(t, way).solid.piece) return false;
    t->mover.centre = plus(t->mover.centre, way, 1);
    return true;
}

// Whether the body has come down between two walls that close below it, and touches both.
static bool is_wedged(const trip *t, point way, const candidate *last, const candidate *met) {
    const point a = last->hit.normal, b = met->hit.normal;
    return t->body->gravity > 0 && t->body->bounce == 0 && !t->body->on_floor && way.y > 0 &&
           (last->solid.shape || met->solid.shape) && !is_floor(b) && a.x * b.x < 0 &&
           a.y * fabs(b.x) + b.y * fabs(a.x) < 0 &&
           met->hit.time * sqrt(dot(way, way)) <= t->mover.skin;
}

void trip_travel(trip *t, point way) {
    const double start = t->mover.centre.x;
    double stepped = 0;
    candidate last = {0};
    for (int slides = 0, steps = 0; slides < SLIDES_MAX && (way.x != 0 || way.y != 0);) {
        const candidate met = first_met(t, way);
        if (!met.solid.piece) {
            t->mover.centre = plus(t->mover.centre, way, 1);
            return;
        }
        const gr_id id = met.solid.piece->map;
        const double rise = met.hit.normal.x * way.x < 0 ? step_to(t, way, &met) : 0;
        const bool wedged = is_wedged(t, way, &last, &met);
        stop_at(&t->mover, way, &met.hit);
        way = plus((point){0}, way, 1 - met.hit.time);
        // A stack of thin planks is a wall, though each is a step from the last.
        const double may_rise =
            sweep_step_height(&t->mover) + fabs(t->mover.centre.x - start) * STEEPEST - stepped;
        if (rise > 0 && rise <= may_rise && steps++ < STEPS_MAX && step_up(t, rise)) {
            stepped += rise;
            way.y = 0;
        } else if (wedged) {
            note(t, id, (point){0, -1});
            t->body->velocity = gr_xy(0, 0);
            t->wedged = true;
            return;
        } else {
            // A side that leans a hair sends it into the wall behind, which it has not walked into.
            const int8_t wall = t->body->on_wall;
            note(t, id, met.hit.normal);
            if (wall && met.solid.shape && t->body->bounce == 0) t->body->on_wall = wall;
            way = slide(t->body, way, met.hit.normal, t->body->on_floor);
            last = met;
            slides++;
        }
    }
}

// The side of a step that leans is a floor too, or a slow walk would never get up it. Any other
// side of a shape only guides the body down: that of a crate is never quite upright.
static bool settle(trip *t, double reach, bool on_any) {
    trip lower = *t;
    point way = {0, reach};
    candidate met = first_met(t, way);
    if (met.solid.shape && !is_floor(met.hit.normal) && step_to(t, way, &met) == 0) {
        stop_at(&lower.mover, way, &met.hit);
        way = deflect(plus((point){0}, way, 1 - met.hit.time), met.hit.normal, 0);
        met = first_met(&lower, way);
    }
    if (!met.solid.piece || !(on_any || met.solid.shape)) return false;
    const bool is_step = step_to(&lower, way, &met) > 0;
    if (!is_step && !is_floor(met.hit.normal)) return false;
    t->mover = lower.mover;
    stop_at(&t->mover, way, &met.hit);
    note(t, met.solid.piece->map, is_step ? (point){0, -1} : met.hit.normal);
    t->body->velocity.y = 0;
    return true;
}

void trip_keep_to_floor(trip *t, double walked, double sway) {
    const double reach = fabs(walked) * 2 * STEEPEST + 2 * t->mover.skin;
    t->body->on_floor = false;
    t->body->floor = gr_no_id();
    if (!settle(t, reach, true))
        settle(t, reach + sweep_step_height(&t->mover) + sway, t->on_shape);
}
