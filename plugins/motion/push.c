#include "push.h"

#include "movers.h"

#include <math.h>

// A body slips out from under what has crushed it, by up to this much of its half size.
static const double SLIP = 0.5;

typedef struct search {
    const pushed_body *who;
    const mover *now;
    push *first;
    double time; ///< of `first`
} search;

static void offer(search *s, push made, double time) {
    if (!(time < s->time)) return;
    *s->first = made;
    s->time = time;
}

// Returns whether the solid has come from outside the body.
static bool find_press(const search *s, solid by, shift moved, pressing *press) {
    gr_map_solid was = *by.piece;
    was.min = gr_sub(by.piece->min, moved.min);
    was.max = gr_sub(by.piece->max, moved.max);
    mover before = *s->now;
    before.centre = s->who->start;
    if (!sweep_pressing(&before, &was, s->now, by, press)) return false;
    // To clip a corner in passing is no push. Other bodies do it when they slide round this one.
    const bool clips = press->passing && press->depth <= fabs(press->normal.x) * before.half.x +
                                                             fabs(press->normal.y) * before.half.y;
    const bool may_be_passed = by.piece->one_way && (!by.shape || s->who->body->velocity.y < 0);
    return !clips && !(moved.doubtful && (may_be_passed || !press->overlaps));
}

static bool offer_moved(search *s, const gr_map_solid *piece, shift moved) {
    pressing press;
    if (!find_press(s, (solid){piece, NULL}, moved, &press)) return false;
    const point way = {press.normal.x * press.depth, press.normal.y * press.depth};
    offer(s, (push){piece->map, way, piece->one_way, .passing = press.passing}, press.time);
    return true;
}

// How far a shape that the body is in may lift it, though it has not been seen to come from below.
// Only its box is tracked, which does not tell how it has turned.
static double lift_of(const search *s, const gr_map_solid *piece, shift moved) {
    const gr_body *body = s->who->body;
    if (body->gravity <= 0 || body->velocity.y < 0) return 0;
    if (!body->on_floor) return piece->one_way ? fmin(shift_sway(moved), DEEP) : 0;
    return sweep_step_height(s->now) + (gr_same(piece->map, body->floor) ? shift_sway(moved) : 0);
}

// A floor lifts straight up, or a body would creep down a plank that sways.
static void offer_shape(search *s, solid by, shift moved) {
    const bool one_way = by.piece->one_way;
    point out;
    const bool overlaps = sweep_overlaps(s->now, by, &out);
    const double depth = sqrt(dot(out, out));
    pressing press;
    const bool has_come = !shift_is_zero(moved) && !gr_same(by.piece->map, s->who->passed) &&
                          find_press(s, by, moved, &press) && (!overlaps || press.depth >= depth);
    if (!has_come && !overlaps) return;
    if (!has_come) press = (pressing){.time = 2, .normal = {out.x / depth, out.y / depth}, depth};

    const double rise = sweep_rise(s->now, by), skin = s->now->skin;
    const bool is_stood_on = s->who->body->gravity > 0 && is_floor(press.normal);
    const bool lifts =
        (overlaps && rise <= lift_of(s, by.piece, moved)) || (one_way ? has_come : is_stood_on);
    if (lifts ? rise <= skin : one_way || press.depth <= GIVE + skin) return;
    const push made = {.by = by.piece->map,
                       .way = lifts ? (point){0, -rise}
                                    : plus((point){0}, press.normal, press.depth - GIVE),
                       .one_way = one_way,
                       .passing = press.passing,
                       .pinned = !has_come && !one_way && s->who->was_crushed &&
                                 depth > fmax(SLIP * fmin(s->now->half.x, s->now->half.y), DEEP),
                       .slight = press.depth <= DEEP};
    offer(s, made, made.slight ? 3 : press.time);
}

static void offer_object(search *s, solid by) {
    const gr_map_solid *piece = by.piece;
    const shift moved = movers_shift(gr_read(piece->map), s->who->self->group);
    if (by.shape) {
        offer_shape(s, by, moved);
        return;
    }
    if (gr_same(piece->map, s->who->passed)) return;
    if (!shift_is_zero(moved) && offer_moved(s, piece, moved)) return;
    point way;
    if (piece->one_way || !sweep_overlaps(s->now, by, &way)) return;
    // To come out on the far side of a thin press would be to pass through it.
    const double skin = s->now->skin;
    const bool deep =
        fabs(way.x) > fmin(SLIP * s->now->half.x, piece->max.x - piece->min.x - skin) ||
        fabs(way.y) > fmin(SLIP * s->now->half.y, piece->max.y - piece->min.y - skin);
    offer(s, (push){piece->map, way, .pinned = s->who->was_crushed && deep}, 2);
}

static bool is_in_the_way(const search *s, const gr_map_solid *piece) {
    return !(piece->one_way && s->who->body->drop);
}

static void search_map(search *s, const gr_object *map) {
    if (gr_same(map->id, s->who->passed)) return;
    const shift moved = movers_shift(map, s->who->self->group);
    const point way = {moved.min.x + s->who->start.x - s->now->centre.x,
                       moved.min.y + s->who->start.y - s->now->centre.y};
    const nearby near = nearby_find(s->now, way, 1, &(gr_body){0}, gr_no_id());
    for (int i = 0; i < near.count; i++)
        if (gr_same(near.pieces[i].map, map->id) && is_in_the_way(s, &near.pieces[i]))
            offer_moved(s, &near.pieces[i], moved);
}

bool push_find(const pushed_body *who, const mover *now, push *found) {
    search s = {who, now, found, INFINITY};
    const id_list maps = movers_maps();
    for (int i = 0; !who->body->ignores_maps && i < maps.count; i++)
        if (gr_alive(maps.at[i])) search_map(&s, gr_read(maps.at[i]));
    const gr_body objects = {
        .solid = who->body->solid, .one_way = who->body->one_way, .ignores_maps = true};
    const nearby near = nearby_find(now, (point){0}, 0, &objects, who->self->id);
    for (int i = 0; i < near.count; i++)
        if (is_in_the_way(&s, &near.pieces[i])) offer_object(&s, nearby_solid(&near, i));
    return s.time < INFINITY;
}
