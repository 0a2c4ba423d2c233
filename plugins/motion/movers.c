#include "movers.h"

#include "../common/shelf.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static struct {
    uint64_t frame;
    gr_id first; ///< the body that asked first. If it asks again, the frame may be a repeat
    int turn;
    uint32_t groups;
    bool has_maps, in_turn;
    id_list all, fast, maps;
} found;

static float extent_of(gr_vec2 a, gr_vec2 b) {
    return fmaxf(fmaxf(fabsf(a.x), fabsf(a.y)), fmaxf(fabsf(b.x), fabsf(b.y)));
}

// The kernel rounds the box around a shape once, and solid_of twice.
static shift shift_to(const gr_map_solid *now, gr_vec2 min, gr_vec2 max, bool is_shape) {
    const shift made = {gr_sub(now->min, min), gr_sub(now->max, max), false};
    const bool is_rounding =
        is_shape && extent_of(made.min, made.max) <= 2 * FLT_EPSILON * extent_of(min, max);
    return is_rounding ? (shift){0} : made;
}

// What has not moved in this frame yet may have done so in the last, after the body.
shift movers_shift(const gr_object *o, int turn) {
    const gr_track was = gr_track_of(o->id);
    gr_hull shape;
    const gr_map_solid now = solid_of(o, &shape);
    shift made = shift_to(&now, was.min[0], was.max[0], shape.count);
    if (shift_is_zero(made)) {
        made = shift_to(&now, was.min[1], was.max[1], shape.count);
        made.doubtful = o->group <= turn;
    }
    return isfinite(made.min.x + made.min.y + made.max.x + made.max.y) ? made : (shift){0};
}

// A jump in the last frame may have been before the body's turn, and is then no part of the way.
bool movers_has_jumped(gr_id id, gr_vec2 way) {
    const gr_track was = gr_track_of(id);
    return !vec2_is_zero(was.jump[0]) || gr_length(gr_sub(way, was.jump[1])) < gr_length(way);
}

static void reserve(id_list *list, int capacity) {
    if (capacity <= list->capacity) return;
    gr_id *larger = shelf_alloc(2 * (size_t)capacity, sizeof *larger);
    if (list->count) memcpy(larger, list->at, (size_t)list->count * sizeof *larger);
    free(list->at);
    *list = (id_list){larger, list->count, 2 * capacity};
}

static void gather(gr_filter filter, float beyond, id_list *into) {
    id_list *all = &found.all;
    do reserve(all, all->count + 1);
    while ((all->count = gr_find_all(filter, all->at, all->capacity)) == all->capacity);
    for (int i = 0; i < all->count; i++) {
        const gr_object *o = gr_read(all->at[i]);
        if (!o->enabled || (filter.groups && !has_collider(o))) continue;
        const shift s = movers_shift(o, found.turn);
        if (extent_of(s.min, s.max) <= beyond) continue;
        reserve(into, into->count + 1);
        into->at[into->count++] = o->id;
    }
}

void movers_forget(void) {
    found.groups = 0;
    found.has_maps = found.in_turn = false;
    found.fast.count = found.maps.count = 0;
    found.first = gr_no_id();
}

void movers_begin_turn(const gr_object *self, uint32_t groups, bool maps) {
    if (found.frame != gr_frame() || found.turn != self->group || gr_same(found.first, self->id))
        movers_forget();
    if (gr_is_null(found.first)) found.first = self->id;
    found.frame = gr_frame();
    found.turn = self->group;
    if (groups & ~found.groups)
        gather((gr_filter){.groups = groups & ~found.groups}, STALE_REACH, &found.fast);
    if (maps && !found.has_maps) gather((gr_filter){.type = "gr.tilemap"}, 0, &found.maps);
    found.groups |= groups;
    found.has_maps |= maps;
    found.in_turn = true;
}

void movers_end_turn(void) { found.in_turn = false; }

id_list movers_fast(void) { return found.in_turn ? found.fast : (id_list){0}; }
id_list movers_maps(void) { return found.in_turn ? found.maps : (id_list){0}; }

void movers_free(void) {
    free(found.all.at);
    free(found.fast.at);
    free(found.maps.at);
    memset(&found, 0, sizeof found);
}
