#include "nearby.h"

#include "../common/shelf.h"

#include <graft/graft.h>

#include <math.h>
#include <stdlib.h>

// A query sees a collider where it was placed, which may be a frame ago. One that has moved further
// than this since then must call gr_place_collider.
enum { STALE_REACH = 32 };

static struct {
    gr_map_solid *pieces;
    gr_id *ids;
    int capacity; ///< of both
} room;

void nearby_free(void) {
    free(room.pieces);
    free(room.ids);
    memset(&room, 0, sizeof room);
}

static void grow(void) {
    int capacity = room.capacity ? 4 * room.capacity : 256;
    nearby_free();
    room.pieces = shelf_alloc((size_t)capacity, sizeof *room.pieces);
    room.ids = shelf_alloc((size_t)capacity, sizeof *room.ids);
    room.capacity = capacity;
}

static gr_map_solid piece_of(const gr_object *o, const gr_body *body) {
    gr_vec2 centre = gr_add(o->pos, o->collider.offset), half = gr_mul(o->collider.size, 0.5f);
    return (gr_map_solid){.min = gr_sub(centre, half),
                          .max = gr_add(centre, half),
                          .map = o->id,
                          .one_way = !(body->solid & GR_GROUP(o->group))};
}

nearby nearby_find(const mover *m, point way, double reach, const gr_body *body, gr_id except) {
    gr_vec2 centre = {(float)(m->centre.x + way.x / 2), (float)(m->centre.y + way.y / 2)};
    gr_vec2 half = {(float)(m->half.x + fabs(way.x) / 2 + reach),
                    (float)(m->half.y + fabs(way.y) / 2 + reach)};
    gr_vec2 wider = {2 * (half.x + STALE_REACH), 2 * (half.y + STALE_REACH)};
    gr_filter filter = {.except = except, .groups = body->solid | body->one_way};
    for (;; grow()) {
        int tiles = body->ignores_maps ? 0
                                       : gr_map_solids(gr_sub(centre, half), gr_add(centre, half),
                                                       room.pieces, room.capacity);
        int objects =
            filter.groups ? gr_query_box(centre, wider, filter, room.ids, room.capacity) : 0;
        if (tiles + objects >= room.capacity) continue;
        for (int i = 0; i < objects; i++)
            room.pieces[tiles + i] = piece_of(gr_read(room.ids[i]), body);
        return (nearby){room.pieces, tiles + objects, tiles};
    }
}
