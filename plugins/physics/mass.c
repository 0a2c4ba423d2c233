#include "mass.h"

/// An area, and its second moment about its centre.
typedef struct figure {
    double area, moment;
    gr_vec2 centre;
} figure;

// A box between two half circles, each of whose centres of mass lies 4r / 3pi beyond its end.
static figure round_figure(const gr_hull *h) {
    const gr_vec2 first = h->points[0], last = h->points[h->count - 1];
    const double r = h->radius, half = gr_distance(first, last) / 2;
    const double disc = GR_PI * r * r, middle = 4 * r * half;
    return (figure){disc + middle,
                    disc * (r * r / 2 + half * half + half * 8 * r / (3 * GR_PI)) +
                        middle * (r * r + half * half) / 3,
                    gr_mul(gr_add(first, last), 0.5f)};
}

// A fan of triangles from the first corner.
static figure polygon_figure(const gr_hull *h) {
    const gr_vec2 first = h->points[0];
    double area = 0, x = 0, y = 0, moment = 0;
    for (int i = 2; i < h->count; i++) {
        const gr_vec2 a = gr_sub(h->points[i - 1], first), b = gr_sub(h->points[i], first);
        const double each = ((double)a.x * b.y - (double)a.y * b.x) / 2;
        area += each;
        x += each * ((double)a.x + b.x) / 3;
        y += each * ((double)a.y + b.y) / 3;
        moment += each * ((double)gr_dot(a, a) + gr_dot(a, b) + gr_dot(b, b)) / 6;
    }
    if (!(area > 0)) return (figure){0};
    return (figure){area,
                    moment - (x * x + y * y) / area,
                    {(float)(first.x + x / area), (float)(first.y + y / area)}};
}

mass mass_of(const gr_object *self, const gr_shape *shape, const gr_rigid *rigid) {
    const gr_collider c = self->collider;
    mass made = {.shape = {0}};
    if (c.size.x > 0 && c.size.y > 0) made.shape = gr_hull_at(*shape, c.offset, c.size, 0);
    const figure f = made.shape.count > 2 ? polygon_figure(&made.shape)
                     : made.shape.count   ? round_figure(&made.shape)
                                          : (figure){0};
    made.centre = shape->kind == GR_SHAPE_POLYGON ? f.centre : c.offset;
    made.amount =
        rigid->mass > 0 ? rigid->mass : (float)gr_min(rigid->density * (float)f.area, 1e30f);
    made.inertia = f.area > 0 && !rigid->upright ? (float)(f.moment / f.area) * made.amount : 0;
    return made;
}
