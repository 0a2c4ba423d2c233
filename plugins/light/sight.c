// The loops over lanes have no branches, so that the compiler can make vector instructions of them.
#include "sight.h"

#include "casters.h"
#include "walls.h"

static const float STEPS = 65535; // across the table's coordinates

static bundle_list nearby;
static PILE(seen_bundle) seen;

static inline float between(float x, float low, float high) { return gr_min(gr_max(x, low), high); }

// An end that is inside the area stays exactly where it is, and so still meets its neighbour's.
static inline void cut(seen_bundle *restrict to, const bundle *restrict from, gr_vec2 centre,
                       box area) {
    for (int i = 0; i < LANES; i++) {
        const float ax = from->from_x[i] - centre.x, ay = from->from_y[i] - centre.y,
                    bx = from->to_x[i] - centre.x, by = from->to_y[i] - centre.y;
        const float dx = bx - ax, dy = by - ay, per_x = 1 / (dx == 0 ? 1e-18f : dx),
                    per_y = 1 / (dy == 0 ? 1e-18f : dy);
        const float left = (area.min.x - ax) * per_x, right = (area.max.x - ax) * per_x,
                    top = (area.min.y - ay) * per_y, bottom = (area.max.y - ay) * per_y;
        const float in = gr_max(gr_max(gr_min(left, right), gr_min(top, bottom)), 0),
                    out = gr_min(gr_min(gr_max(left, right), gr_max(top, bottom)), 1);
        const float along = -(ax * dx + ay * dy) / gr_max(dx * dx + dy * dy, 1e-12f),
                    nearest = between(along, in, out), x = ax + dx * nearest, y = ay + dy * nearest;
        const float distance = sqrtf(x * x + y * y);
        const bool counts = (in < out) & (distance < 1e18f);
        to->edges.from_x[i] = counts ? ax + dx * in : 1;
        to->edges.from_y[i] = counts ? ay + dy * in : 1;
        to->edges.to_x[i] = counts ? bx - dx * (1 - out) : 1;
        to->edges.to_y[i] = counts ? by - dy * (1 - out) : 1;
        to->distance[i] = counts ? distance : INFINITY;
    }
}

// Keeps the bundles that are in reach. Returns the distance to the nearest edge.
static float gather(const Beam *b, box area) {
    const gr_vec2 centre = b->centre;
    const box around = {gr_sub(area.min, centre), gr_sub(area.max, centre)};
    float nearest = INFINITY;
    int count = seen.count = 0;
    pile_reserve(&seen, nearby.count);
    for (int i = 0; i < nearby.count; i++) {
        cut(&seen.at[count], nearby.at[i], centre, around);
        const float *distance = seen.at[count].distance;
        float least = distance[0];
        for (int lane = 1; lane < LANES; lane++) least = gr_min(least, distance[lane]);
        nearest = gr_min(nearest, least);
        count += least < b->radius;
    }
    seen.count = count;
    return nearest;
}

// A light that lies on an edge is on neither side of it. This is the way to just outside.
static gr_vec2 step_clear(float gap) {
    gr_vec2 step = {0, 0};
    for (int i = 0; i < seen.count * LANES; i++) {
        const seen_bundle *s = &seen.at[i / LANES];
        const edge e = bundle_edge(&s->edges, i % LANES);
        if (s->distance[i % LANES] >= gap || edge_distance_squared(e, step) >= gap * gap) continue;
        const gr_vec2 out = gr_normalize(gr_xy(e.to.y - e.from.y, e.from.x - e.to.x));
        step = gr_add(step, gr_mul(out, gap - gr_dot(gr_sub(step, e.from), out)));
    }
    return step;
}

// At least half of the penumbra behind a corner, in wedges. The cubic is never below the arcsine.
static inline float blur_at(float x, float y, float source) {
    const float sine = gr_min(source / sqrtf(x * x + y * y), 1);
    return (sine + 0.571f * sine * sine * sine) * (WEDGES / 4.0f) + 1e-3f;
}

static inline int texel_of(float x, float y, gr_vec2 corner, float steps) {
    const uint32_t across = (uint32_t)(int)between((x - corner.x) * steps + 0.5f, 0, STEPS),
                   down = (uint32_t)(int)between((y - corner.y) * steps + 0.5f, 0, STEPS);
    return (int)(across | down << 16);
}

static inline void measure(seen_bundle *s, float source, float rings, gr_vec2 corner, float steps) {
    for (int i = 0; i < LANES; i++) {
        const float ax = s->edges.from_x[i], ay = s->edges.from_y[i], bx = s->edges.to_x[i],
                    by = s->edges.to_y[i];
        // Two turns are added, so that all is positive, and `b` is taken the short way round.
        const float a = wedge_of(ax, ay) + 2 * WEDGES, turn = wedge_of(bx, by) + 2 * WEDGES - a;
        const bool is_exit = ax * by - ay * bx > 0;
        const float least = is_exit ? -WEDGES / 4.0f : -WEDGES * 0.75f,
                    b = a + turn + (turn < least ? WEDGES : 0.0f) -
                        (turn > least + WEDGES ? WEDGES : 0.0f);
        const float blur_a = blur_at(ax, ay, source), blur_b = blur_at(bx, by, source);
        s->ring[i] = (int)gr_min(s->distance[i] * rings, RINGS);
        s->first[i] = (int)gr_min(a - blur_a, b - blur_b);
        s->last[i] = (int)gr_max(a + blur_a, b + blur_b);
        s->first_hidden[i] = (int)(a + blur_a) + 1;
        s->hidden[i] = (int)(b - blur_b) - s->first_hidden[i];
        s->from[i] = texel_of(ax, ay, corner, steps);
        s->to[i] = texel_of(bx, by, corner, steps);
    }
}

sight sight_of(lamp *l) {
    Beam *b = &l->beam;
    const box area = lamp_surroundings(l);
    const float unit = gr_max(box_size(area).x, box_size(area).y) / STEPS,
                gap = 3 * (unit + (fabsf(b->centre.x) + fabsf(b->centre.y)) * 1e-7f);
    nearby.count = 0;
    walls_near(area, &nearby);
    casters_near(area, b->centre, l->holder, &nearby);
    if (!nearby.count || !(gap < 1e18f)) return (sight){NULL, 0};
    float nearest = gather(b, area);
    if (nearest < gap) {
        b->centre = gr_add(b->centre, step_clear(gap));
        nearest = gather(b, area);
    }
    // A source that reached through a wall would shine on its other side.
    b->source = gr_min(b->source, 0.95f * nearest);
    b->buried = walls_hold(b->centre);
    b->corner = gr_sub(area.min, b->centre);
    b->unit = unit;
    const float source = b->source + 2 * unit, rings = RINGS / b->radius;
    const gr_vec2 corner = b->corner;
    for (int i = 0; i < seen.count; i++) measure(&seen.at[i], source, rings, corner, 1 / unit);
    return (sight){seen.at, seen.count};
}

void sight_free(void) {
    pile_free(&nearby);
    pile_free(&seen);
}
