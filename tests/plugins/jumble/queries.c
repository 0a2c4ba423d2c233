#include "jumble.h"

#include <math.h>

static const gr_filter ALL = {0};

static void check_found(question asked, const figure *asker, int form, const gr_id *ids,
                        int count) {
    for (const piece *p = pieces; p < pieces + PIECES; p++) {
        int times = 0;
        for (int i = 0; i < count; i++) times += gr_same(ids[i], p->id);
        const figure difference = model_difference(asker, &p->figure);
        tally_answer(asked, form, p, &difference, (spot){0, 0}, times);
        HOLDS(times <= 1);
    }
}

static void check_hit(const gr_hit *hit, const figure *asker, const piece *p,
                      const figure *difference, spot way) {
    const double at_start = model_distance(difference, (spot){0, 0});
    if (at_start < -HAIR) HOLDS(hit->fraction == 0 && hit->normal.x == 0 && hit->normal.y == 0);
    if (at_start <= HAIR) return;
    const spot gone = {way.x * hit->fraction, way.y * hit->fraction},
               normal = {hit->normal.x, hit->normal.y};
    NEAR(model_distance(difference, gone), 0, HAIR);
    NEAR(hypot(normal.x, normal.y), 1, 1e-6);
    NEAR(model_reach(difference, normal), gone.x * normal.x + gone.y * normal.y, HAIR);
    HOLDS(way.x * normal.x + way.y * normal.y < 0);
    NEAR(model_distance(&p->figure, (spot){hit->pos.x, hit->pos.y}), 0, 0.02);
    NEAR(model_distance(asker, (spot){hit->pos.x - gone.x, hit->pos.y - gone.y}), 0, 0.02);
}

static void check_hits(question asked, const figure *asker, int form, spot way, const gr_hit *hits,
                       int count) {
    for (int i = 1; i < count; i++) HOLDS(hits[i - 1].fraction <= hits[i].fraction);
    for (const piece *p = pieces; p < pieces + PIECES; p++) {
        const gr_hit *hit = hits;
        while (hit < hits + count && !gr_same(hit->id, p->id)) hit++;
        const figure difference = model_difference(asker, &p->figure);
        if (tally_answer(asked, form, p, &difference, way, hit < hits + count))
            check_hit(hit, asker, p, &difference, way);
    }
}

static gr_vec2 any_way(void) {
    gr_vec2 way = {gr_random(-80, 80), 0};
    way.y = gr_random(-80, 80);
    const int axis = gr_random_int(0, 7);
    return gr_xy(axis == 0 ? 0 : way.x, axis == 1 ? 0 : way.y);
}

static void check_plain_queries(void) {
    gr_id ids[PIECES];
    gr_hit hits[PIECES], nearest;
    const outline area = outline_any(FORM_UPRIGHT_BOX);
    const gr_vec2 at = gr_add(area.pos, area.collider.offset), to = gr_add(at, any_way());
    const figure box = outline_figure(&area), point = model_point(at);
    check_found(BOX, &box, 0, ids, gr_query_box(at, area.collider.size, ALL, ids, PIECES));
    check_found(POINT, &point, 0, ids, gr_query_point(at, ALL, ids, PIECES));
    const int count = gr_query_ray(at, to, ALL, hits, PIECES);
    check_hits(RAY, &point, 0, (spot){(double)to.x - at.x, (double)to.y - at.y}, hits, count);
    if (count) HOLDS(gr_query_ray(at, to, ALL, &nearest, 1) && gr_same(nearest.id, hits->id));
}

static void check_shape_queries(int form) {
    gr_id ids[PIECES];
    gr_hit hits[PIECES], nearest;
    outline asker = outline_any(form);
    asker.collider.offset = gr_xy(0, 0);
    const gr_hull hull = gr_hull_at(asker.shape, asker.pos, asker.collider.size, asker.angle);
    const figure shape = outline_figure(&asker);
    const gr_vec2 way = any_way();
    check_found(SHAPE, &shape, form, ids, gr_query_shape(hull, ALL, ids, PIECES));
    const int count = gr_cast_shape(hull, way, ALL, hits, PIECES);
    check_hits(CAST, &shape, form, (spot){way.x, way.y}, hits, count);
    if (count) HOLDS(gr_cast_shape(hull, way, ALL, &nearest, 1) && gr_same(nearest.id, hits->id));
}

void queries_check(void) {
    for (int i = 0; i < FORMS / 2; i++) {
        check_plain_queries();
        check_shape_queries(i + (int)(gr_frame() % 2) * FORMS / 2);
    }
}
