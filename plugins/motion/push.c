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

// Returns whether the piece has come from outside the body.
static bool offer_moved(search *s, const gr_map_solid *piece, shift moved) {
    gr_map_solid was = *piece;
    was.min = gr_sub(piece->min, moved.min);
    was.max = gr_sub(piece->max, moved.max);
    mover before = *s->now;
    before.centre = s->who->start;
    pressing press;
    if (!sweep_pressing(&before, &was, s->now, piece, &press)) return false;
    // To clip a corner in passing is no push. Other bodies do it when they slide round this one.
    const bool clips = press.passing && press.depth <= fabs(press.normal.x) * before.half.x +
                                                           fabs(press.normal.y) * before.half.y;
    if (clips || (moved.doubtful && (piece->one_way || !press.overlaps))) return false;
    const point way = {press.normal.x * press.depth, press.normal.y * press.depth};
    offer(s, (push){piece->map, way, piece->one_way, .passing = press.passing}, press.time);
    return true;
}

static void offer_object(search *s, const gr_map_solid *piece) {
    const shift moved = movers_shift(gr_read(piece->map), s->who->self->group);
    if (!shift_is_zero(moved) && offer_moved(s, piece, moved)) return;
    point way;
    if (piece->one_way || !sweep_overlaps(s->now, piece, &way)) return;
    // To come out on the far side of a thin press would be to pass through it.
    const double skin = s->now->skin;
    const bool deep =
        fabs(way.x) > fmin(SLIP * s->now->half.x, piece->max.x - piece->min.x - skin) ||
        fabs(way.y) > fmin(SLIP * s->now->half.y, piece->max.y - piece->min.y - skin);
    offer(s, (push){piece->map, way, .pinned = s->who->was_crushed && deep}, 2);
}

static bool is_in_the_way(const search *s, const gr_map_solid *piece) {
    return !(piece->one_way && s->who->body->drop) && !gr_same(piece->map, s->who->passed);
}

static void search_map(search *s, const gr_object *map) {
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
        if (is_in_the_way(&s, &near.pieces[i])) offer_object(&s, &near.pieces[i]);
    return s.time < INFINITY;
}
