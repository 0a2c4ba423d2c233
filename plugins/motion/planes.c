#include "planes.h"

#include <math.h>

enum { APPROACHES_MAX = 32 };

static const double REACHED = 1e-7;

static plane plane_through(const mover *m, double x, double y, point normal) {
    double reach = fabs(normal.x) * m->half.x + fabs(normal.y) * m->half.y;
    return (plane){normal, (m->centre.x - x) * normal.x + (m->centre.y - y) * normal.y - reach};
}

static point unit(double x, double y) {
    double length = sqrt(x * x + y * y);
    return (point){x / length, y / length};
}

static void add(planes *all, plane one) { all->at[all->count++] = one; }

static void find_for_piece(const mover *m, const gr_map_solid *p, planes *all) {
    double width = (double)p->max.x - p->min.x;
    if (p->drop_left != p->drop_right)
        add(all, plane_through(m, p->min.x, (double)p->min.y + p->drop_left,
                               unit((double)p->drop_right - p->drop_left, -width)));
    add(all, plane_through(m, 0, p->min.y, (point){0, -1}));
    if (p->rise_left != p->rise_right)
        add(all, plane_through(m, p->min.x, (double)p->max.y - p->rise_left,
                               unit((double)p->rise_right - p->rise_left, width)));
    add(all, plane_through(m, p->min.x, 0, (point){-1, 0}));
    add(all, plane_through(m, p->max.x, 0, (point){1, 0}));
    add(all, plane_through(m, 0, p->max.y, (point){0, 1}));
}

static plane plane_touching(const mover *m, const gr_hull *shape, point normal) {
    double gap = INFINITY;
    for (const gr_vec2 *p = shape->points; p < shape->points + shape->count; p++)
        gap = fmin(gap, plane_through(m, p->x, p->y, normal).gap);
    return (plane){normal, gap - shape->radius};
}

static double beyond(double offset, double half) {
    return offset - fmax(fmin(offset, half), -half);
}

// The way from the middle of the nearest curve to a box.
static point across_curve(const gr_hull *shape, point centre, point half) {
    point least = {INFINITY, INFINITY};
    for (const gr_vec2 *p = shape->points; p < shape->points + shape->count; p++) {
        const point way = {beyond(centre.x - p->x, half.x), beyond(centre.y - p->y, half.y)};
        if (dot(way, way) < dot(least, least)) least = way;
    }
    return least;
}

// An upright side is left to the box around the shape.
static void add_if_slanted(planes *all, const mover *m, const gr_hull *shape, point out) {
    if (out.x != 0 && out.y != 0) add(all, plane_touching(m, shape, unit(out.x, out.y)));
}

static void find_for_shape(const mover *m, const gr_hull *shape, point seen_from, planes *all) {
    planes slanted;
    slanted.count = 0;
    if (shape->radius > 0)
        add_if_slanted(&slanted, m, shape, across_curve(shape, seen_from, m->half));
    for (int i = 0; i < shape->count; i++) {
        const gr_vec2 from = shape->points[i], to = shape->points[(i + 1) % shape->count];
        add_if_slanted(&slanted, m, shape, (point){(double)to.y - from.y, (double)from.x - to.x});
    }
    for (int i = 0; i < slanted.count; i++)
        if (is_floor(slanted.at[i].normal)) add(all, slanted.at[i]);
    add(all, plane_touching(m, shape, (point){0, -1}));
    for (int i = 0; i < slanted.count; i++)
        if (!is_floor(slanted.at[i].normal)) add(all, slanted.at[i]);
    add(all, plane_touching(m, shape, (point){-1, 0}));
    add(all, plane_touching(m, shape, (point){1, 0}));
    add(all, plane_touching(m, shape, (point){0, 1}));
}

void planes_find(const mover *m, solid s, point seen_from, planes *found) {
    found->count = 0;
    if (s.shape)
        find_for_shape(m, s.shape, seen_from, found);
    else
        find_for_piece(m, s.piece, found);
}

const plane *planes_nearest(const planes *all) {
    const plane *nearest = all->at;
    for (const plane *p = all->at; p < all->at + all->count; p++)
        if (p->gap > nearest->gap) nearest = p;
    return nearest;
}

// It goes up to the nearest plane each time, which cannot take it into what is convex.
bool planes_approach(const mover *m, point way, solid s, point *reached) {
    mover there = *m;
    double time = 0;
    for (int i = 0; s.shape && s.shape->radius > 0 && i < APPROACHES_MAX; i++) {
        planes all;
        planes_find(&there, s, there.centre, &all);
        const plane *nearest = planes_nearest(&all);
        if (nearest->gap <= REACHED) break;
        const double rate = dot(nearest->normal, way);
        if (rate > -PARALLEL) return false;
        time += nearest->gap / -rate;
        if (time > 1) return false;
        there.centre = plus(m->centre, way, time);
    }
    *reached = there.centre;
    return true;
}
