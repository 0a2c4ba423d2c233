#include "ray.h"

#include "nearby.h"

#include <math.h>

// A ray is searched a stretch at a time, since the box round a long one holds much of the map.
enum { STRETCH = 128, STRETCHES_MAX = 4096, ONE_WAY_HITS_MAX = 64 };

typedef struct crossing {
    double time; ///< over 1 for none
    gr_map_solid piece;
    point normal; ///< zero if it starts inside
} crossing;

static void cross(const mover *m, point way, const gr_map_solid *piece, crossing *first) {
    const solid s = {piece, NULL};
    impact hit = {0};
    point way_out;
    bool inside = !piece->one_way && sweep_overlaps(m, s, &way_out);
    if ((inside || sweep_solid(m, way, s, &hit)) && hit.time < first->time)
        *first = (crossing){hit.time, *piece, hit.normal};
}

// One line would slip through the seam between two tiles, so there is one a hair to each side. It
// takes both to make a hit, or a ray along a floor would be one.
static crossing cross_maps(gr_vec2 from, point way, bool one_way) {
    const mover centre = sweep_mover(from, gr_xy(0, 0));
    const double length = sqrt(way.x * way.x + way.y * way.y), hair = 4 * centre.skin;
    const point aside =
        length > 0 ? (point){-way.y / length * hair, way.x / length * hair} : (point){hair, hair};
    mover lines[2] = {centre, centre};
    lines[0].centre = (point){from.x + aside.x, from.y + aside.y};
    lines[1].centre = (point){from.x - aside.x, from.y - aside.y};
    crossing first[2] = {{.time = 2}, {.time = 2}};
    const int count = (int)fmin(length / STRETCH + 1, STRETCHES_MAX);
    const point step = {way.x / count, way.y / count};
    for (int i = 0; i < count && fmax(first[0].time, first[1].time) * count > i; i++) {
        mover part = centre;
        part.centre = (point){from.x + step.x * i, from.y + step.y * i};
        const nearby near = nearby_find(&part, step, 1, &(gr_body){0}, gr_no_id());
        for (int k = 0; k < 2 * near.count; k++)
            if (one_way || !near.pieces[k / 2].one_way)
                cross(&lines[k % 2], way, &near.pieces[k / 2], &first[k % 2]);
    }
    const int later = first[1].time > first[0].time;
    crossing found = first[later];
    const double rate = found.normal.x * way.x + found.normal.y * way.y;
    const double offset = (found.normal.x * aside.x + found.normal.y * aside.y) * (later ? -1 : 1);
    if (found.time <= 1 && rate != 0) found.time = fmin(fmax(found.time + offset / rate, 0), 1);
    return found;
}

static void take_if_nearer(gr_hit *nearest, gr_hit hit) {
    if (hit.fraction < nearest->fraction) *nearest = hit;
}

bool ray_cast(gr_vec2 from, gr_vec2 to, const gr_body *body, bool one_way, gr_hit *hit) {
    const point way = {(double)to.x - from.x, (double)to.y - from.y};
    const crossing met =
        body->ignores_maps ? (crossing){.time = 2} : cross_maps(from, way, one_way);
    gr_hit nearest = {met.piece.map,
                      {(float)(from.x + way.x * met.time), (float)(from.y + way.y * met.time)},
                      {(float)met.normal.x, (float)met.normal.y},
                      .fraction = (float)met.time};
    gr_hit hits[ONE_WAY_HITS_MAX];
    gr_filter filter = {.except = gr_self(), .groups = body->solid};
    if (filter.groups && gr_query_ray(from, to, filter, hits, 1)) take_if_nearer(&nearest, hits[0]);
    filter.groups = one_way ? body->one_way : 0;
    for (int i = filter.groups ? gr_query_ray(from, to, filter, hits, ONE_WAY_HITS_MAX) : 0; i--;)
        if (is_floor((point){hits[i].normal.x, hits[i].normal.y}))
            take_if_nearer(&nearest, hits[i]);
    *hit = nearest.fraction <= 1 ? nearest : (gr_hit){0};
    return nearest.fraction <= 1;
}
