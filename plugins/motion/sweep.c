#include "sweep.h"

#include <math.h>

// Faces that are further from a right angle than this cosine look opposite ways.
static const double SQUARE = 0.25;

// A way that goes into a face by less than this share of its length only brushes it.
static const double GLANCING = 0.1;

static const double STEP_HEIGHT = 3;

mover sweep_mover(gr_vec2 centre, gr_vec2 size) {
    double far = fmaxf(fabsf(centre.x), fabsf(centre.y));
    return (mover){{centre.x, centre.y},
                   {fmaxf(size.x, 0) / 2, fmaxf(size.y, 0) / 2},
                   1 / 256.0 + far / 2097152};
}

static double rate_of(const plane *p, point way) { return dot(p->normal, way); }

// Returns the face that is met, or null.
static const plane *enter(const planes *all, point way, double skin, impact *found) {
    double enters = -1, leaves = INFINITY;
    for (const plane *p = all->at; p < all->at + all->count; p++) {
        double rate = rate_of(p, way);
        if (p->gap >= -skin && rate > -PARALLEL) return NULL;
        if (p->gap >= -skin) enters = fmax(enters, fmax(p->gap / -rate, 0));
        if (p->gap < -skin && rate > 0) leaves = fmin(leaves, (-skin - p->gap) / rate);
    }
    if (enters < 0 || enters > 1 || enters >= leaves) return NULL;

    const plane *face = NULL;
    bool at_corner = false;
    for (const plane *p = all->at; p < all->at + all->count; p++) {
        if (p->gap < -skin || p->gap + rate_of(p, way) * enters < -skin) continue;
        at_corner |= face != NULL;
        if (!face) face = p;
    }
    if (!face) return NULL;
    *found = (impact){enters, -(face->gap + rate_of(face, way) * enters), face->normal, at_corner};
    return face;
}

static bool meet_shape(const planes *all, point way, double skin, impact *found) {
    const plane *face = planes_nearest(all);
    if (face->gap >= -skin)
        face = enter(all, way, skin, found);
    else if (face->gap >= -DEEP && rate_of(face, way) <= -PARALLEL)
        *found = (impact){.normal = face->normal};
    else
        return false;
    if (!face) return false;

    // A crate that rests on the mover, or in its side, is never quite square to it.
    const bool gives = is_ceiling(face->normal) || (face->gap < -skin && !is_floor(face->normal));
    const double rate = rate_of(face, way);
    if (gives && -rate < GLANCING * sqrt(dot(way, way)))
        *found =
            (impact){.time = fmax((face->gap + GIVE) / -rate, found->time), .normal = face->normal};
    return found->time <= 1;
}

bool sweep_solid(const mover *m, point way, solid s, impact *found) {
    point reached;
    if (!planes_approach(m, way, s, &reached)) return false;
    planes all;
    planes_find(m, s, reached, &all);
    if (s.shape && !s.piece->one_way) return meet_shape(&all, way, m->skin, found);
    return enter(&all, way, m->skin, found) &&
           (s.shape || !s.piece->one_way || found->normal.y < 0);
}

static point middle_of(const gr_map_solid *p) {
    return (point){((double)p->min.x + p->max.x) / 2, ((double)p->min.y + p->max.y) / 2};
}

// The same planes, before and now. Returns false if the two cannot have met.
static bool find_both(mover before, const gr_map_solid *was, const mover *now, solid s,
                      planes *from, planes *to) {
    if (s.shape)
        before.centre = plus(before.centre, plus(middle_of(s.piece), middle_of(was), -1), 1);
    point reached;
    if (!planes_approach(&before, plus(now->centre, before.centre, -1), s, &reached)) return false;
    planes_find(&before, (solid){was, s.shape}, reached, from);
    planes_find(now, s, reached, to);
    return true;
}

bool sweep_pressing(const mover *before, const gr_map_solid *was, const mover *now, solid s,
                    pressing *found) {
    planes then, since;
    if (!find_both(*before, was, now, s, &then, &since)) return false;
    const plane *from = then.at, *to = since.at;
    const double skin = now->skin;
    // The last push may have left it this deep.
    const double slack = 2 * skin + (s.shape && !s.piece->one_way ? GIVE : 0);
    double enters = -INFINITY;
    int face = -1;
    for (int i = 0; i < then.count; i++) {
        if (from[i].gap < -slack) continue;
        if (to[i].gap >= -skin) return false;
        if (s.piece->one_way && (s.shape ? !is_floor(from[i].normal) : from[i].normal.y >= 0))
            continue;
        const double time = from[i].gap > 0 ? from[i].gap / (from[i].gap - to[i].gap) : 0;
        if (time > enters) face = i;
        enters = fmax(enters, time);
    }
    if (face < 0) return false;

    // The far side does not count, so that what has gone right through still pushes.
    double leaves = INFINITY, slides_off = 1;
    for (int i = 0; i < then.count; i++) {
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

bool sweep_overlaps(const mover *m, solid s, point *way_out) {
    planes all;
    planes_find(m, s, m->centre, &all);
    const plane *nearest = planes_nearest(&all);
    *way_out = (point){-nearest->gap * nearest->normal.x, -nearest->gap * nearest->normal.y};
    return nearest->gap < -m->skin;
}

double sweep_rise(const mover *m, solid s) {
    planes all;
    planes_find(m, s, m->centre, &all);
    double rise = INFINITY;
    for (const plane *p = all.at; p < all.at + all.count; p++)
        if (is_floor(p->normal)) rise = fmin(rise, p->gap / p->normal.y);
    return rise;
}

double sweep_step_height(const mover *m) { return fmin(STEP_HEIGHT, m->half.y); }
