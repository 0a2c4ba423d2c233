#include "backends/geometry/geometry.h"

#include "backends/geometry/narrow_phase.h"

#include <math.h>

// Above 0 if the way from a over b to c bends clockwise.
static double bend(gr_vec2 a, gr_vec2 b, gr_vec2 c) {
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

static bool check_polygon(const gr_shape *given, gr_shape *made, problem *why) {
    const int count = made->count = given->count;
    if (count < 3 || count > GR_POLYGON_MAX)
        return fail(why, "a polygon needs from 3 to %d points, and has %d", GR_POLYGON_MAX, count);
    const gr_vec2 *p = given->points;
    double area = 0;
    for (int i = 2; i < count; i++) area += bend(p[0], p[i - 1], p[i]);
    if (!isfinite(area)) return fail(why, "a polygon has a point that is NaN or infinite");
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < count; k++) {
            if (k != i && p[k].x == p[i].x && p[k].y == p[i].y)
                return fail(why, "the points %d and %d of a polygon are the same", i, k);
            if (bend(p[i], p[(i + 1) % count], p[k]) * (area < 0 ? -1 : 1) < 0)
                return fail(why, "a polygon is not convex, at its side from point %d", i);
        }
        made->points[area < 0 ? count - 1 - i : i] = p[i];
    }
    return area != 0 || fail(why, "the points of a polygon lie on one line");
}

bool geometry_check(gr_shape *shape, problem *why) {
    const gr_shape given = *shape;
    *shape = (gr_shape){.kind = given.kind};
    if (given.kind == GR_SHAPE_POLYGON) return check_polygon(&given, shape, why);
    return (unsigned)given.kind < GR_SHAPE_POLYGON || fail(why, "its kind is no gr_shape_kind");
}

void geometry_hull(const gr_shape *shape, const placement *in, gr_hull *made) {
    hull exact;
    hull_of_shape(shape, in, &exact);
    *made = (gr_hull){.count = exact.count, .radius = (float)exact.radius};
    for (int i = 0; i < exact.count; i++)
        made->points[i] = (gr_vec2){(float)exact.at[i].x, (float)exact.at[i].y};
}

box geometry_bounds(const gr_shape *shape, const placement *in) {
    hull exact;
    hull_of_shape(shape, in, &exact);
    return exact.count ? hull_bounds(&exact) : (box){0};
}

// For an upright circle or capsule. A box has none.
static double diameter_of(const object *self) {
    const double x = (double)self->placed.right - self->placed.left,
                 y = (double)self->placed.bottom - self->placed.top;
    return !object_shape(self) ? 0 : x < y ? x : y;
}

static double least_of(double a, double b) { return a < b ? a : b; }

// Upright shapes are their placed boxes, with round corners.
static bool upright_overlap(const object *first, const object *second) {
    const box a = first->placed, b = second->placed;
    const double radii = (diameter_of(first) + diameter_of(second)) / 2,
                 x = radii - least_of((double)a.right - b.left, (double)b.right - a.left),
                 y = radii - least_of((double)a.bottom - b.top, (double)b.bottom - a.top);
    return (x < radii) & (y < radii) & ((x <= 0) | (y <= 0) | (x * x + y * y < radii * radii));
}

bool geometry_overlaps(const world *w, const object *a, const object *b, gr_contact *how) {
    if (!how && !((a->public.flags_ | b->public.flags_) & OBJECT_TURNED))
        return upright_overlap(a, b);
    hull first, second;
    hull_of_collider(w, a, &first);
    hull_of_collider(w, b, &second);
    return first.count && second.count && hull_overlaps(&first, &second, how);
}
