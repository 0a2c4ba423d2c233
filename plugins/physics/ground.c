#include "ground.h"

#include "lookup.h"
#include "numbers.h"

#include <graft/tilemap.h>

#include <xxhash.h>

// Points that are nearer than this are one point, in pixels.
static const float HAIR = 0.02f;

/// A part of a side that lies in another piece, as shares of its length.
typedef struct cover {
    int side; ///< four for each piece
    float from, to;
} cover;

/// How far each end of an edge bends to the neighbour that it has so far, and which that is.
typedef struct bend {
    float turn[2];
    int edge[2];
    bool goes_on, is_taken; ///< straight into the next, and by the one before
} bend;

static struct {
    PILE(gr_map_solid) solids;
    PILE(ground_piece) all;
    PILE(cover) covers;
    PILE(bend) bends;
    lookup seen;
    span_pile ends, starts;
    ground made;
    uint64_t changes;
} room;

static const gr_tilemap_table *maps(void) {
    return gr_service(GR_TILEMAP_IF_USED, GR_TILEMAP_VERSION, sizeof(gr_tilemap_table));
}

static void gather(const gr_tilemap_table *service, span area) {
    do pile_reserve(&room.solids, room.solids.count + 1);
    while ((room.solids.count = service->solids(area.min, area.max, room.solids.at,
                                                sizeof *room.solids.at, room.solids.capacity)) ==
           room.solids.capacity);
    for (const gr_map_solid *s = room.solids.at; s < room.solids.at + room.solids.count; s++) {
        ground_piece *made = pile_push(&room.all);
        *made = (ground_piece){.map = s->map, .one_way = s->one_way};
        gr_map_solid_corners(s, made->corners);
    }
}

static double area_of(span s) { return ((double)s.max.x - s.min.x) * ((double)s.max.y - s.min.y); }

static span span_at(gr_vec2 point, int index) {
    return span_grown((span){point, point, index}, HAIR);
}

static void gather_once_each(const gr_tilemap_table *service, const span_pile *areas) {
    const span around = span_around(areas);
    double sum = 0;
    for (int i = 0; i < areas->count; i++) sum += area_of(areas->at[i]);
    room.all.count = room.made.spans.count = 0;
    if (area_of(around) <= sum)
        gather(service, around);
    else
        for (int i = 0; i < areas->count; i++) gather(service, areas->at[i]);
    lookup_reset(&room.seen, room.all.count);
    for (int i = 0; i < room.all.count; i++) {
        const ground_piece *p = &room.all.at[i];
        const uint64_t key = XXH64(p, sizeof *p, 0) | 1ULL << 63;
        lookup_entry *entry = lookup_find(&room.seen, key);
        if (entry->key) continue;
        entry->key = key;
        span bounds = span_at(p->corners[0], room.made.pieces.count);
        for (int k = 1; k < 4; k++) bounds = span_joined(bounds, span_at(p->corners[k], 0));
        *pile_push(&room.made.spans) = bounds;
        *pile_push(&room.made.pieces) = *p;
    }
}

// Narrows a cover to what lies behind one side of a piece. A side that runs along that one is
// covered only if the two face each other.
static void clip(cover *c, gr_vec2 from, gr_vec2 to, gr_vec2 corner, gr_vec2 side) {
    const float length = gr_length(side);
    if (length < HAIR / 4) return;
    const float first = cross(side, gr_sub(from, corner)) / length,
                last = cross(side, gr_sub(to, corner)) / length;
    if (fabsf(first) <= HAIR && fabsf(last) <= HAIR) {
        if (gr_dot(side, gr_sub(to, from)) > 0) c->to = 0;
    } else if (first <= 0 && last <= 0) {
        c->to = 0;
    } else if (first < 0) {
        c->from = gr_max(c->from, first / (first - last));
    } else if (last < 0) {
        c->to = gr_min(c->to, first / (first - last));
    }
}

static void find_covers(int covered, int by) {
    const gr_vec2 *own = room.made.pieces.at[covered].corners,
                  *other = room.made.pieces.at[by].corners;
    if (covered == by || !ground_has_inside(&room.made.pieces.at[by])) return;
    for (int i = 0; i < (room.made.pieces.at[covered].one_way ? 1 : 4); i++) {
        cover c = {4 * covered + i, 0, 1};
        for (int k = 0; k < 4 && c.from < c.to; k++)
            clip(&c, own[i], own[(i + 1) % 4], other[k], gr_sub(other[(k + 1) % 4], other[k]));
        if (c.from < c.to) *pile_push(&room.covers) = c;
    }
}

static int compare_covers(const void *first, const void *second) {
    const cover *a = first, *b = second;
    return a->side != b->side ? a->side - b->side : (a->from > b->from) - (a->from < b->from);
}

// An end without a neighbour lies on another piece, and goes straight on. That of a ledge drops.
static void add_edge(const ground_piece *p, int side, float start, float end) {
    const gr_vec2 first = p->corners[side], last = p->corners[(side + 1) % 4],
                  way = gr_sub(last, first);
    if (gr_length(way) * (end - start) < 2 * HAIR) return;
    const gr_vec2 from = gr_add(first, gr_mul(way, start)), to = gr_sub(last, gr_mul(way, 1 - end));
    const gr_vec2 on = gr_normalize(way), down = {-on.y, on.x};
    *pile_push(&room.made.edges) =
        (solver_edge){p->one_way ? gr_add(from, down) : gr_sub(from, on), from, to,
                      gr_add(to, p->one_way ? down : on), p->one_way};
    *pile_push(&room.made.maps) = p->map;
}

static void add_what_is_bare(void) {
    *pile_push(&room.covers) = (cover){4 * room.made.pieces.count, 0, 0};
    qsort(room.covers.at, (size_t)room.covers.count, sizeof *room.covers.at, compare_covers);
    const cover *next = room.covers.at;
    for (int side = 0; side < 4 * room.made.pieces.count; side++) {
        const ground_piece *p = &room.made.pieces.at[side / 4];
        float done = 0;
        for (; next->side == side; next++) {
            add_edge(p, side % 4, done, next->from);
            done = gr_max(done, next->to);
        }
        if (!p->one_way || side % 4 == 0) add_edge(p, side % 4, done, 1);
    }
}

static void take_if_outermost(bend *b, int end, float turn, int edge) {
    if (turn > b->turn[end] || (turn == b->turn[end] && edge > b->edge[end])) return;
    b->turn[end] = turn;
    b->edge[end] = edge;
}

static gr_vec2 way_of(int edge) {
    return gr_sub(room.made.edges.at[edge].to, room.made.edges.at[edge].from);
}

static void find_bend(int ending, int starting) {
    if (ending == starting) return;
    const gr_vec2 in = gr_normalize(way_of(ending)), out = gr_normalize(way_of(starting));
    const float turn = (1 - gr_dot(in, out)) * (cross(in, out) < -1e-4f ? -1.0f : 1.0f);
    take_if_outermost(&room.bends.at[ending], 1, turn, starting);
    take_if_outermost(&room.bends.at[starting], 0, turn, ending);
}

// Where a ledge leads on from a wall's top, the wall's side gets no neighbour, and so no corner.
static int neighbour_of(int edge, int end) {
    const int other = room.bends.at[edge].edge[end];
    return other >= 0 && room.bends.at[other].edge[!end] == edge ? other : -1;
}

static bool runs_on(int edge, int next) {
    return next >= 0 && fabsf(room.bends.at[edge].turn[1]) < 1e-6f &&
           fabsf(cross(gr_normalize(way_of(edge)), way_of(next))) < HAIR &&
           room.made.edges.at[edge].one_way == room.made.edges.at[next].one_way &&
           gr_same(room.made.maps.at[edge], room.made.maps.at[next]);
}

// Each straight run becomes one edge, since a fast corner can slip between two.
static void join_edges(void) {
    solver_edge *edges = room.made.edges.at;
    const int count = room.made.edges.count;
    for (int i = 0; i < count; i++) {
        const int next = neighbour_of(i, 1);
        room.bends.at[i].goes_on = runs_on(i, next);
        if (next < 0) continue;
        edges[i].after = gr_add(edges[i].to, way_of(next));
        edges[next].before = gr_sub(edges[next].from, way_of(i));
        room.bends.at[next].is_taken = room.bends.at[i].goes_on;
    }
    for (int i = 0; i < count; i++) {
        if (room.bends.at[i].is_taken) continue;
        int last = i;
        while (room.bends.at[last].goes_on) last = room.bends.at[last].edge[1];
        edges[i].to = edges[last].to;
        edges[i].after = edges[last].after;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (room.bends.at[i].is_taken) continue;
        room.made.maps.at[kept] = room.made.maps.at[i];
        edges[kept++] = edges[i];
    }
    room.made.edges.count = room.made.maps.count = kept;
}

const ground *ground_outline(const span_pile *areas) {
    const gr_tilemap_table *service = maps();
    room.made.pieces.count = room.made.edges.count = room.made.maps.count = room.covers.count = 0;
    if (!service || !areas->count) return &room.made;
    gather_once_each(service, areas);
    span_pair(&room.made.spans, &room.made.spans, find_covers);
    add_what_is_bare();
    room.ends.count = room.starts.count = room.bends.count = 0;
    for (int i = 0; i < room.made.edges.count; i++) {
        *pile_push(&room.ends) = span_at(room.made.edges.at[i].to, i);
        *pile_push(&room.starts) = span_at(room.made.edges.at[i].from, i);
        *pile_push(&room.bends) = (bend){{INFINITY, INFINITY}, {-1, -1}, false, false};
    }
    span_pair(&room.ends, &room.starts, find_bend);
    join_edges();
    return &room.made;
}

uint32_t ground_digest(span area) {
    const gr_tilemap_table *service = maps();
    room.all.count = 0;
    if (service) gather(service, area);
    return room.all.count
               ? (uint32_t)XXH64(room.all.at, (size_t)room.all.count * sizeof(ground_piece), 0)
               : 0;
}

bool ground_may_have_changed(void) {
    const gr_tilemap_table *service = maps();
    const uint64_t former = room.changes;
    room.changes = service ? service->solids_stamp() | 1 : 2;
    return room.changes != former;
}

void ground_free(void) {
    pile_free(&room.solids);
    pile_free(&room.all);
    pile_free(&room.made.pieces);
    pile_free(&room.covers);
    pile_free(&room.bends);
    pile_free(&room.seen);
    pile_free(&room.ends);
    pile_free(&room.starts);
    pile_free(&room.made.spans);
    pile_free(&room.made.edges);
    pile_free(&room.made.maps);
}
