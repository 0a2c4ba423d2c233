// Slabs that are not upright boxes, and where they are.
#include "gauntlet.h"

void gauntlet_reshape(gr_id slab) {
    gr_shape shape = {.kind = (gr_shape_kind)gr_random_int(GR_SHAPE_BOX, GR_SHAPE_POLYGON),
                      .count = gr_random_int(3, GR_POLYGON_MAX)};
    const gr_vec2 half = gr_mul(gr_read(slab)->collider.size, 0.5f);
    for (int i = 0; i < shape.count; i++) {
        const float angle = ((float)i + gr_random(0, 0.4f)) * 2 * GR_PI / (float)shape.count;
        shape.points[i] = gr_xy(half.x * gr_cos(angle), half.y * gr_sin(angle));
    }
    gr_set_shape(slab, shape);
    if (shape.kind == GR_SHAPE_BOX || !gauntlet_chance(4)) gr_set_angle(slab, gr_random(-7, 7));
}

static double top_of_disc(gr_vec2 centre, double radius, double left, double right) {
    const double aside = centre.x - fmin(fmax(centre.x, left), right);
    return fabs(aside) <= radius ? centre.y - sqrt(radius * radius - aside * aside) : INFINITY;
}

// The side from `a` to `b`, moved out by the radius.
static double top_of_side(gr_vec2 a, gr_vec2 b, double radius, double left, double right) {
    const double x = (double)b.x - a.x, y = (double)b.y - a.y;
    if (x <= 0) return INFINITY;
    const double out = radius / hypot(x, y), from_x = a.x + y * out, from_y = a.y - x * out;
    const double low = fmax(left, from_x), high = fmin(right, from_x + x);
    return low <= high ? from_y + ((y > 0 ? low : high) - from_x) * y / x : INFINITY;
}

float gauntlet_top_under(const gr_object *hero) {
    const double half = hero->collider.size.x / 2, left = hero->pos.x - half,
                 right = hero->pos.x + half;
    double top = INFINITY;
    gr_id slabs[OBJECTS_MAX];
    for (int i = gr_find_all((gr_filter){.type = "Slab"}, slabs, OBJECTS_MAX); i--;) {
        const gr_hull h = gr_hull_of(slabs[i]);
        for (int k = 0; k < h.count && gr_read(slabs[i])->enabled; k++) {
            const gr_vec2 at = h.points[k], next = h.points[(k + 1) % h.count];
            top = fmin(top, fmin(top_of_disc(at, h.radius, left, right),
                                 top_of_side(at, next, h.radius, left, right)));
        }
    }
    return (float)top;
}

float gauntlet_depth(const gr_object *hero) {
    float depth = 0;
    gr_id slabs[OBJECTS_MAX];
    gr_place_collider(hero->id);
    for (int i = gr_find_all((gr_filter){.groups = GR_GROUP(SOLID) | GR_GROUP(LATE_SOLID)}, slabs,
                             OBJECTS_MAX);
         i--;)
        if (gr_read(slabs[i])->enabled)
            depth = fmaxf(depth, gr_contact_of(hero->id, slabs[i]).depth);
    return depth;
}
