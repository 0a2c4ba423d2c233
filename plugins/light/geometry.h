// Boxes and edges.
#ifndef LIGHT_GEOMETRY_H
#define LIGHT_GEOMETRY_H

#include <graft/graft.h>

#include <math.h>

typedef struct box {
    gr_vec2 min, max;
} box;

/// Joining a box to this gives itself.
#define BOX_NONE ((box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/// A side of something that casts shadows, which lies to its right: outlines run clockwise.
typedef struct edge {
    gr_vec2 from, to;
} edge;

enum { LANES = 4 };

/// A few edges, laid out for the compiler to work on them all at once.
typedef struct bundle {
    float from_x[LANES], from_y[LANES], to_x[LANES], to_y[LANES];
} bundle;

static inline edge bundle_edge(const bundle *b, int lane) {
    return (edge){{b->from_x[lane], b->from_y[lane]}, {b->to_x[lane], b->to_y[lane]}};
}

/// Positive if `b` is clockwise from `a`.
static inline float cross(gr_vec2 a, gr_vec2 b) { return a.x * b.y - a.y * b.x; }

static inline gr_vec2 least_of(gr_vec2 a, gr_vec2 b) {
    return gr_xy(gr_min(a.x, b.x), gr_min(a.y, b.y));
}

static inline gr_vec2 most_of(gr_vec2 a, gr_vec2 b) {
    return gr_xy(gr_max(a.x, b.x), gr_max(a.y, b.y));
}

static inline box box_of_edge(edge e) {
    return (box){least_of(e.from, e.to), most_of(e.from, e.to)};
}

static inline box box_join(box a, box b) {
    return (box){least_of(a.min, b.min), most_of(a.max, b.max)};
}

static inline box box_overlap(box a, box b) {
    return (box){most_of(a.min, b.min), least_of(a.max, b.max)};
}

static inline box box_grown(box b, float by) {
    return (box){gr_sub(b.min, gr_xy(by, by)), gr_add(b.max, gr_xy(by, by))};
}

static inline gr_vec2 box_size(box b) { return gr_sub(b.max, b.min); }
static inline gr_vec2 box_centre(box b) { return gr_mul(gr_add(b.min, b.max), 0.5f); }
static inline bool box_is_empty(box b) { return !(b.min.x < b.max.x && b.min.y < b.max.y); }

/// Also where only their edges meet. It has no branches, since most boxes fail at random.
static inline bool boxes_touch(box a, box b) {
    return (a.min.x <= b.max.x) & (a.max.x >= b.min.x) & (a.min.y <= b.max.y) &
           (a.max.y >= b.min.y);
}

/// The square of the distance from a point to the nearest point of an edge.
static inline float edge_distance_squared(edge e, gr_vec2 point) {
    const gr_vec2 way = gr_sub(e.to, e.from), off = gr_sub(point, e.from);
    const float along = gr_dot(off, way) / gr_max(gr_dot(way, way), 1e-12f);
    const gr_vec2 gap = gr_sub(off, gr_mul(way, gr_min(gr_max(along, 0), 1)));
    return gr_dot(gap, gap);
}

#endif
