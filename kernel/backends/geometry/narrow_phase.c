// A hull is a core, which is its points, and a radius. Two overlap if their cores are nearer than
// the sum of their radii.
#include "backends/geometry/narrow_phase.h"

#include <math.h>

typedef struct hull_point point;

static point minus(point a, point b) { return (point){a.x - b.x, a.y - b.y}; }
static point times(point a, double by) { return (point){a.x * by, a.y * by}; }
static point along(point a, point way, double t) {
    return (point){a.x + way.x * t, a.y + way.y * t};
}
static double dot(point a, point b) { return a.x * b.x + a.y * b.y; }
static double lesser(double a, double b) { return a < b ? a : b; }
static double greater(double a, double b) { return a > b ? a : b; }

// Adding zero leaves no negative zero.
static gr_vec2 rounded(point p) { return (gr_vec2){(float)p.x + 0.0f, (float)p.y + 0.0f}; }

static point side_of(const hull *h, int i) {
    return minus(h->at[i + 1 < h->count ? i + 1 : 0], h->at[i]);
}

/// How far the core of `a` lies out from that of `b`, along a normal that points from `b` to `a`.
typedef struct gap {
    double width;
    point normal;
} gap;

// Across a side of `a` or, from a->count on, of `b`. It is scaled by the side's length, so that no
// rounding hides a zero.
static gap gap_at_side(const hull *a, const hull *b, int side) {
    const bool of_a = side < a->count;
    const hull *own = of_a ? a : b, *other = of_a ? b : a;
    const int i = of_a ? side : side - a->count;
    const point way = side_of(own, i), out = {way.y, -way.x};
    double width = INFINITY;
    for (int k = 0; k < other->count; k++)
        width = lesser(width, dot(out, minus(other->at[k], own->at[i])));
    return (gap){width, of_a ? times(out, -1) : out};
}

// Stops at one that is wide enough.
static gap widest_across_sides(const hull *a, const hull *b, double enough) {
    gap widest = {-INFINITY, {0, -1}};
    for (int side = 0; side < a->count + b->count && widest.width < enough; side++) {
        const gap each = gap_at_side(a, b, side);
        const double length = sqrt(dot(each.normal, each.normal));
        if (length > 0 && each.width / length > widest.width)
            widest = (gap){each.width / length, {each.normal.x / length, each.normal.y / length}};
    }
    return widest;
}

// Shortens `least` to the way from a side of `sides` to a point of `points`, times `sign`.
static void find_shortest(const hull *points, const hull *sides, double sign, point *least) {
    for (int i = 0; i < sides->count; i++) {
        const point side = side_of(sides, i);
        const double square = dot(side, side);
        for (int k = 0; k < points->count; k++) {
            point way = minus(points->at[k], sides->at[i]);
            if (square > 0) way = along(way, side, -lesser(greater(dot(way, side) / square, 0), 1));
            if (dot(way, way) < dot(*least, *least)) *least = times(way, sign);
        }
    }
}

// The gap between the cores, or any that is at least `enough`.
static gap gap_between(const hull *a, const hull *b, double enough) {
    const gap across = widest_across_sides(a, b, enough);
    if (across.width >= enough || (across.width < 0 && across.width > -INFINITY)) return across;
    point way = minus(a->at[0], b->at[0]);
    find_shortest(a, b, 1, &way);
    find_shortest(b, a, -1, &way);
    const double length = sqrt(dot(way, way));
    return length > 0 ? (gap){length, {way.x / length, way.y / length}} : (gap){0, across.normal};
}

/// The part of a hull that lies farthest along a direction: how far, and from where to where
/// across.
typedef struct front {
    double reach, low, high;
} front;

static front front_of(const hull *h, point direction, point across) {
    static const double FLAT = 0.01; // pixels by which a side may lean, and still count whole
    front found = {-INFINITY, INFINITY, -INFINITY};
    for (int i = 0; i < h->count; i++) found.reach = greater(found.reach, dot(h->at[i], direction));
    for (int i = 0; i < h->count; i++) {
        if (dot(h->at[i], direction) < found.reach - FLAT) continue;
        found.low = lesser(found.low, dot(h->at[i], across));
        found.high = greater(found.high, dot(h->at[i], across));
    }
    found.reach += h->radius;
    return found;
}

static gr_vec2 meeting_point(const hull *a, const hull *b, point normal) {
    const point across = {-normal.y, normal.x};
    const front of_a = front_of(a, times(normal, -1), across), of_b = front_of(b, normal, across);
    const double middle = (greater(of_a.low, of_b.low) + lesser(of_a.high, of_b.high)) / 2;
    return rounded(along(times(across, middle), normal, (of_b.reach - of_a.reach) / 2));
}

bool hull_overlaps(const hull *a, const hull *b, gr_contact *contact) {
    const double radii = a->radius + b->radius;
    const gap between = gap_between(a, b, radii);
    if (!(between.width < radii)) return false;
    if (contact)
        *contact = (gr_contact){.normal = rounded(between.normal),
                                .depth = (float)(radii - between.width),
                                .pos = meeting_point(a, b, between.normal),
                                .touching = true};
    return true;
}

static bool is_top_left(point normal) { return normal.x < 0 || (normal.x == 0 && normal.y < 0); }

bool hull_holds(const hull *h, gr_vec2 at) {
    const hull spot = {1, 0, {{at.x, at.y}}};
    if (h->radius > 0) {
        const gap between = gap_between(&spot, h, INFINITY);
        return between.width < h->radius ||
               (between.width == h->radius && is_top_left(between.normal));
    }
    for (int side = 0; side < h->count; side++) {
        const gap each = gap_at_side(h, &spot, side);
        if (each.width > 0 || (each.width == 0 && !is_top_left(times(each.normal, -1))))
            return false;
    }
    return true;
}

typedef struct entry {
    double time;
    point normal; ///< of any length
} entry;

// Without radii, they overlap for as long as no side has a gap.
static entry enter_sharp(const hull *a, point way, const hull *b) {
    entry last = {-INFINITY, {0, 0}};
    double leave = INFINITY;
    for (int side = 0; side < a->count + b->count; side++) {
        const gap each = gap_at_side(a, b, side);
        const double rate = dot(each.normal, way);
        if (rate > 0) leave = lesser(leave, -each.width / rate);
        if (rate < 0 && -each.width / rate > last.time)
            last = (entry){-each.width / rate, each.normal};
        if (rate == 0 && each.width >= 0 && dot(each.normal, each.normal) > 0) leave = -INFINITY;
    }
    return last.time < leave && leave > 0 ? last : (entry){INFINITY, {0, 0}};
}

// Brings `first` forward to when a point of `points` comes within `radius` of a side of `sides`.
static void enter_round(const hull *points, point way, const hull *sides, double radius,
                        double sign, entry *first) {
    for (int i = 0; i < sides->count; i++) {
        const point side = side_of(sides, i), out = {side.y, -side.x};
        const double square = dot(side, side), rate = dot(out, way);
        for (int k = 0; k < points->count; k++) {
            const point from = minus(points->at[k], sides->at[i]);
            const double nearing = -dot(from, way), aside = from.x * way.y - from.y * way.x;
            const double room = radius * radius * dot(way, way) - aside * aside;
            const double at_corner =
                nearing > 0 && room > 0 ? (nearing - sqrt(room)) / dot(way, way) : INFINITY;
            if (at_corner < first->time)
                *first = (entry){at_corner, times(along(from, way, at_corner), sign)};
            if (!(rate < 0) || dot(out, from) < 0) continue;
            const double at_side = (radius * sqrt(square) - dot(out, from)) / rate;
            const double place = dot(along(from, way, greater(at_side, 0)), side);
            if (at_side < first->time && place >= 0 && place <= square)
                *first = (entry){at_side, times(out, sign)};
        }
    }
}

bool hull_cast(const hull *a, point way, const hull *b, gr_hit *hit) {
    gr_contact inside;
    if (hull_overlaps(a, b, &inside)) {
        *hit = (gr_hit){.pos = inside.pos};
        return true;
    }
    const double radii = a->radius + b->radius;
    entry first = {INFINITY, {0, 0}};
    if (radii > 0) {
        enter_round(a, way, b, radii, 1, &first);
        enter_round(b, times(way, -1), a, radii, -1, &first);
    } else {
        first = enter_sharp(a, way, b);
    }
    const double length = sqrt(dot(first.normal, first.normal)), time = greater(first.time, 0);
    if (!(time < 1 && length > 0)) return false;
    const point normal = {first.normal.x / length, first.normal.y / length};
    hull there = *a;
    for (int i = 0; i < a->count; i++) there.at[i] = along(a->at[i], way, time);
    *hit = (gr_hit){.pos = meeting_point(&there, b, normal),
                    .normal = rounded(normal),
                    .fraction = (float)time};
    return true;
}
