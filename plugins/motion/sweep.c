#include "sweep.h"

#include <math.h>

enum { PLANES_MAX = 6 };

// A slide along a slope is parallel to it but for this much rounding.
static const double PARALLEL = 1e-9;

// Faces that are further from a right angle than this cosine look opposite ways.
static const double SQUARE = 0.25;

typedef struct plane {
    point normal;
    double gap; ///< from it out to the mover
} plane;

mover sweep_mover(gr_vec2 centre, gr_vec2 size) {
    double far = fmaxf(fabsf(centre.x), fabsf(centre.y));
    return (mover){{centre.x, centre.y},
                   {fmaxf(size.x, 0) / 2, fmaxf(size.y, 0) / 2},
                   1 / 256.0 + far / 2097152};
}

static plane plane_through(const mover *m, double x, double y, point normal) {
    double reach = fabs(normal.x) * m->half.x + fabs(normal.y) * m->half.y;
    return (plane){normal, (m->centre.x - x) * normal.x + (m->centre.y - y) * normal.y - reach};
}

static point unit(double x, double y) {
    double length = sqrt(x * x + y * y);
    return (point){x / length, y / length};
}

// Where two meet, the earlier counts: a slope before the flat, and a floor before a wall.
static int find_planes(const mover *m, const gr_map_solid *p, plane *planes) {
    int count = 0;
    double width = (double)p->max.x - p->min.x;
    if (p->drop_left != p->drop_right)
        planes[count++] = plane_through(m, p->min.x, (double)p->min.y + p->drop_left,
                                        unit((double)p->drop_right - p->drop_left, -width));
    planes[count++] = plane_through(m, 0, p->min.y, (point){0, -1});
    if (p->rise_left != p->rise_right)
        planes[count++] = plane_through(m, p->min.x, (double)p->max.y - p->rise_left,
                                        unit((double)p->rise_right - p->rise_left, width));
    planes[count++] = plane_through(m, p->min.x, 0, (point){-1, 0});
    planes[count++] = plane_through(m, p->max.x, 0, (point){1, 0});
    planes[count++] = plane_through(m, 0, p->max.y, (point){0, 1});
    return count;
}

static double rate_of(const plane *p, point way) {
    return p->normal.x * way.x + p->normal.y * way.y;
}

bool sweep_piece(const mover *m, point way, const gr_map_solid *piece, impact *found) {
    plane planes[PLANES_MAX];
    int count = find_planes(m, piece, planes);
    double enters = -1, leaves = INFINITY;
    for (const plane *p = planes; p < planes + count; p++) {
        double rate = rate_of(p, way);
        if (p->gap >= -m->skin && rate > -PARALLEL) return false;
        if (p->gap >= -m->skin) enters = fmax(enters, fmax(p->gap / -rate, 0));
        if (p->gap < -m->skin && rate > 0) leaves = fmin(leaves, (-m->skin - p->gap) / rate);
    }
    if (enters < 0 || enters > 1 || enters >= leaves) return false;

    const plane *face = NULL;
    bool at_corner = false;
    for (const plane *p = planes; p < planes + count; p++) {
        if (p->gap < -m->skin || p->gap + rate_of(p, way) * enters < -m->skin) continue;
        at_corner |= face != NULL;
        if (!face) face = p;
    }
    if (!face || (piece->one_way && face->normal.y >= 0)) return false;
    *found = (impact){enters, -(face->gap + rate_of(face, way) * enters), face->normal, at_corner};
    return true;
}

bool sweep_pressing(const mover *before, const gr_map_solid *was, const mover *now,
                    const gr_map_solid *piece, pressing *found) {
    plane from[PLANES_MAX], to[PLANES_MAX];
    const int count = find_planes(before, was, from);
    find_planes(now, piece, to);
    const double skin = now->skin;
    double enters = -INFINITY;
    int face = -1;
    for (int i = 0; i < count; i++) {
        if (from[i].gap < -2 * skin) continue; // The last push may have left it a skin deep.
        if (to[i].gap >= -skin) return false;
        if (piece->one_way && from[i].normal.y >= 0) continue;
        const double time = from[i].gap > 0 ? from[i].gap / (from[i].gap - to[i].gap) : 0;
        if (time > enters) face = i;
        enters = fmax(enters, time);
    }
    if (face < 0) return false;

    // The far side does not count, so that what has gone right through still pushes.
    double leaves = INFINITY, slides_off = 1;
    for (int i = 0; i < count; i++) {
        if (to[i].gap < -skin) continue;
        const double time = (-skin - from[i].gap) / (to[i].gap - from[i].gap);
        leaves = fmin(leaves, time);
        if (rate_of(&to[i], to[face].normal) > -SQUARE) slides_off = fmin(slides_off, time);
    }
    const double depth = -(from[face].gap + (to[face].gap - from[face].gap) * slides_off);
    *found = (pressing){enters, to[face].normal, slides_off < 1 ? depth : -to[face].gap,
                        slides_off<1, leaves> 1};
    return enters < leaves && found->depth > skin;
}

bool sweep_overlaps(const mover *m, const gr_map_solid *piece, point *way_out) {
    plane planes[PLANES_MAX];
    int count = find_planes(m, piece, planes);
    const plane *nearest = planes;
    for (const plane *p = planes; p < planes + count; p++)
        if (p->gap > nearest->gap) nearest = p;
    *way_out = (point){-nearest->gap * nearest->normal.x, -nearest->gap * nearest->normal.y};
    return nearest->gap < -m->skin;
}
