#include "movers.h"

#include "../common/shelf.h"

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

static gr_vec2 corner_of(const gr_object *o, float side) {
    if (!has_collider(o)) return o->pos;
    return gr_add(gr_add(o->pos, o->collider.offset), gr_mul(o->collider.size, side));
}

// What has not moved in this frame yet may have done so in the last, after the body.
shift movers_shift(const gr_object *solid, int turn) {
    const gr_track was = gr_track_of(solid->id);
    const gr_vec2 min = corner_of(solid, -0.5f), max = corner_of(solid, 0.5f);
    shift made = {gr_sub(min, was.min[0]), gr_sub(max, was.max[0]), false};
    if (shift_is_zero(made))
        made = (shift){gr_sub(min, was.min[1]), gr_sub(max, was.max[1]), solid->group <= turn};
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
        if (fmaxf(fmaxf(fabsf(s.min.x), fabsf(s.min.y)), fmaxf(fabsf(s.max.x), fabsf(s.max.y))) <=
            beyond)
            continue;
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
