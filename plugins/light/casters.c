#include "casters.h"

#include "../common/outline.h"

#include <graft/light.h>

static const float CURVE_TOLERANCE = 0.2f;

typedef struct caster {
    cluster edges;
    gr_id object;
} caster;

static PILE(caster) casters;
static bundle_pile bundles;
static PILE(gr_id) ids;

void casters_clear(void) { casters.count = bundles.count = 0; }

void casters_add_polygon(const gr_vec2 *points, int count, gr_id object) {
    static edge edges[GR_CASTER_POINTS_MAX];
    float winding = 0;
    for (int i = 2; i < count; i++)
        winding += cross(gr_sub(points[i - 1], points[0]), gr_sub(points[i], points[0]));
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const gr_vec2 a = points[i ? i - 1 : count - 1], b = points[i];
        if (a.x != b.x || a.y != b.y) edges[kept++] = winding < 0 ? (edge){b, a} : (edge){a, b};
    }
    const caster made = {bundles_add(&bundles, edges, kept), object};
    *pile_push(&casters) = made;
}

static box bounds_of(const gr_hull *hull) {
    box all = BOX_NONE;
    if (hull->count) outline_bounds(hull, &all.min, &all.max);
    return all;
}

// A query would see a collider where it was last placed, and not where its object is drawn.
void casters_add_colliders(uint32_t groups, box area) {
    if (!groups) return;
    int count = 0;
    do {
        pile_reserve(&ids, count + 1);
        count = gr_find_all((gr_filter){.groups = groups}, ids.at, ids.capacity);
    } while (count == ids.capacity);
    for (int i = 0; i < count; i++) {
        const gr_object *o = gr_read(ids.at[i]);
        if (!o->enabled || !(o->collider.size.x > 0 && o->collider.size.y > 0)) continue;
        const gr_hull hull = gr_hull_of(o->id);
        const box b = bounds_of(&hull);
        if (!boxes_touch(b, area) || !isfinite(b.max.x - b.min.x + b.max.y - b.min.y)) continue;
        const outline around = outline_of(&hull, CURVE_TOLERANCE);
        casters_add_polygon(around.points, around.count, o->id);
    }
}

static bool holds(const cluster *c, gr_vec2 point) {
    if (!boxes_touch(c->bounds, (box){point, point})) return false;
    bool inside = false;
    for (int i = 0; i < c->count * LANES; i++) {
        const edge e = bundle_edge(&bundles.at[c->first + i / LANES], i % LANES);
        const gr_vec2 a = gr_sub(e.from, point), b = gr_sub(e.to, point);
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0)) inside = !inside;
    }
    return inside;
}

void casters_near(box area, gr_vec2 light, gr_id holder, bundle_list *found) {
    const gr_id owner = gr_owner_of(holder);
    for (int i = 0; i < casters.count; i++) {
        const caster *c = &casters.at[i];
        if (!boxes_touch(c->edges.bounds, area) || holds(&c->edges, light)) continue;
        if (gr_is_null(c->object) || !(gr_same(c->object, holder) || gr_same(c->object, owner)))
            bundles_list(found, &bundles, &c->edges);
    }
}

void casters_free(void) {
    pile_free(&casters);
    pile_free(&bundles);
    pile_free(&ids);
}
