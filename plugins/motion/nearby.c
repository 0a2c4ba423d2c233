#include "nearby.h"

#include "../common/shelf.h"
#include "movers.h"

#include <graft/graft.h>

#include <math.h>
#include <stdlib.h>

static struct {
    gr_map_solid *pieces;
    gr_id *ids;
    gr_hull *shapes;
    int capacity; ///< of each
} room;

void nearby_free(void) {
    free(room.pieces);
    free(room.ids);
    free(room.shapes);
    memset(&room, 0, sizeof room);
}

static void grow(void) {
    int capacity = room.capacity ? 4 * room.capacity : 256;
    nearby_free();
    room.pieces = shelf_alloc((size_t)capacity, sizeof *room.pieces);
    room.ids = shelf_alloc((size_t)capacity, sizeof *room.ids);
    room.shapes = shelf_alloc((size_t)capacity, sizeof *room.shapes);
    room.capacity = capacity;
}

static gr_map_solid piece_of(const gr_object *o, const gr_body *body, gr_hull *shape) {
    gr_map_solid piece = solid_of(o, shape);
    piece.one_way = !(body->solid & GR_GROUP(o->group));
    return piece;
}

// Adds to the first `count` ids those that a query may have missed.
static int add_fast(int count, id_list fast, gr_filter filter) {
    const int queried = count;
    for (int i = 0; i < fast.count; i++) {
        const gr_object *o = gr_read(fast.at[i]);
        bool wanted = o && !o->dead && o->enabled && filter.groups & GR_GROUP(o->group) &&
                      !gr_same(o->id, filter.except) && has_collider(o);
        for (int k = 0; wanted && k < queried; k++) wanted = !gr_same(room.ids[k], o->id);
        if (wanted) room.ids[count++] = o->id;
    }
    return count;
}

nearby nearby_find(const mover *m, point way, double reach, const gr_body *body, gr_id except) {
    gr_vec2 centre = {(float)(m->centre.x + way.x / 2), (float)(m->centre.y + way.y / 2)};
    gr_vec2 half = {(float)(m->half.x + fabs(way.x) / 2 + reach),
                    (float)(m->half.y + fabs(way.y) / 2 + reach)};
    gr_vec2 wider = {2 * (half.x + STALE_REACH), 2 * (half.y + STALE_REACH)};
    gr_filter filter = {.except = except, .groups = body->solid | body->one_way};
    const id_list fast = movers_fast();
    for (;; grow()) {
        int tiles = body->ignores_maps ? 0
                                       : gr_map_solids(gr_sub(centre, half), gr_add(centre, half),
                                                       room.pieces, room.capacity);
        int objects =
            filter.groups ? gr_query_box(centre, wider, filter, room.ids, room.capacity) : 0;
        if (tiles + objects + fast.count >= room.capacity) continue;
        objects = add_fast(objects, fast, filter);
        for (int i = 0; i < objects; i++)
            room.pieces[tiles + i] = piece_of(gr_read(room.ids[i]), body, &room.shapes[i]);
        return (nearby){room.pieces, tiles + objects, tiles, room.shapes};
    }
}
