#include "walls.h"

#include <graft/tilemap.h>
#include <graft/view.h>

// The area is rounded out to this, so that it mostly stays the same while lights and camera move.
static const float AREA_STEP = 128;

// Edges are sorted into rows this high, each from left to right, to bring neighbours together.
static const float ROW_HEIGHT = 64;

enum { CLUSTER_EDGES = 2 * LANES, BRANCHES = 8 };

// Where a level or an upright side of a piece begins or ends.
typedef struct mark {
    float line, place;
    int before, after; ///< how the number of pieces on each side of the line changes there
} mark;

typedef PILE(gr_map_solid) solid_pile;
typedef PILE(mark) mark_pile;

typedef struct outline {
    solid_pile source; ///< while the maps give the same, the rest is still right
    solid_pile pieces; ///< those that cast shadows, with each row of boxes as one
    PILE(edge) edges;
    bundle_pile bundles;
    PILE(cluster) clusters;
    PILE(box) around_pieces, around_clusters; ///< each around BRANCHES of them
} outline;

static outline outlines[GR_VIEW_COUNT];
static const outline *taken = outlines;
static solid_pile answer;
static mark_pile level, upright;

static bool is_box(const gr_map_solid *p) {
    return p->drop_left + p->drop_right + p->rise_left + p->rise_right == 0;
}

static bool continues(const gr_map_solid *row, const gr_map_solid *next) {
    return row->max.x == next->min.x && row->min.y == next->min.y && row->max.y == next->max.y &&
           row->min.x < row->max.x && next->min.x < next->max.x && is_box(row) && is_box(next);
}

static void choose_pieces(outline *o) {
    o->pieces.count = 0;
    for (int i = 0; i < o->source.count; i++) {
        const gr_map_solid *piece = &o->source.at[i];
        if (piece->one_way || piece->no_shadow) continue;
        if (o->pieces.count && continues(&o->pieces.at[o->pieces.count - 1], piece))
            o->pieces.at[o->pieces.count - 1].max.x = piece->max.x;
        else
            *pile_push(&o->pieces) = *piece;
    }
}

static void mark_side(mark_pile *marks, float line, float from, float to, bool lies_after) {
    if (!(from < to)) return;
    *pile_push(marks) = (mark){line, from, !lies_after, lies_after};
    *pile_push(marks) = (mark){line, to, -!lies_after, -lies_after};
}

// A slope, or a line with no inside, is kept as it is. The other sides may be seams.
static void take_sides(outline *o, const gr_map_solid *p) {
    const edge top = {{p->min.x, p->min.y + p->drop_left}, {p->max.x, p->min.y + p->drop_right}},
               bottom = {{p->max.x, p->max.y - p->rise_right}, {p->min.x, p->max.y - p->rise_left}};
    if (p->min.x == p->max.x || p->min.y == p->max.y) {
        *pile_push(&o->edges) = (edge){p->min, p->max};
        *pile_push(&o->edges) = (edge){p->max, p->min};
        return;
    }
    if (top.from.y == top.to.y)
        mark_side(&level, top.from.y, p->min.x, p->max.x, true);
    else
        *pile_push(&o->edges) = top;
    if (bottom.from.y == bottom.to.y)
        mark_side(&level, bottom.from.y, p->min.x, p->max.x, false);
    else
        *pile_push(&o->edges) = bottom;
    mark_side(&upright, p->min.x, top.from.y, bottom.to.y, true);
    mark_side(&upright, p->max.x, top.to.y, bottom.from.y, false);
}

static int compare_marks(const void *first, const void *second) {
    const mark *a = first, *b = second;
    if (a->line != b->line) return a->line < b->line ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

// Along each line, an edge is a stretch with pieces on one side only.
static void join_sides(outline *o, mark_pile *marks, bool is_level) {
    if (marks->count) qsort(marks->at, (size_t)marks->count, sizeof *marks->at, compare_marks);
    int before = 0, after = 0, side = 0;
    gr_vec2 start = {0, 0};
    for (int i = 0; i < marks->count; i++) {
        const mark *m = &marks->at[i];
        before += m->before;
        after += m->after;
        const int next_side = (after > 0) - (before > 0);
        if (next_side == side || (i + 1 < marks->count && !compare_marks(m, m + 1))) continue;
        const gr_vec2 here = is_level ? gr_xy(m->place, m->line) : gr_xy(m->line, m->place);
        if (side)
            *pile_push(&o->edges) =
                (side > 0) == is_level ? (edge){start, here} : (edge){here, start};
        start = here;
        side = next_side;
    }
}

static int compare_edges(const void *first, const void *second) {
    const gr_vec2 a = ((const edge *)first)->from, b = ((const edge *)second)->from;
    const float row_a = floorf(a.y / ROW_HEIGHT), row_b = floorf(b.y / ROW_HEIGHT);
    return row_a != row_b ? (row_a > row_b) - (row_a < row_b) : (a.x > b.x) - (a.x < b.x);
}

static void index_outline(outline *o) {
    o->bundles.count = o->clusters.count = o->around_pieces.count = o->around_clusters.count = 0;
    for (int i = 0; i < o->pieces.count; i++) {
        if (i % BRANCHES == 0) *pile_push(&o->around_pieces) = BOX_NONE;
        box *around = &o->around_pieces.at[i / BRANCHES];
        *around = box_join(*around, (box){o->pieces.at[i].min, o->pieces.at[i].max});
    }
    if (o->edges.count) qsort(o->edges.at, (size_t)o->edges.count, sizeof(edge), compare_edges);
    for (int i = 0, first = 0; first < o->edges.count; i++, first += CLUSTER_EDGES) {
        const int left = o->edges.count - first;
        const cluster made = bundles_add(&o->bundles, o->edges.at + first,
                                         left < CLUSTER_EDGES ? left : CLUSTER_EDGES);
        *pile_push(&o->clusters) = made;
        if (i % BRANCHES == 0) *pile_push(&o->around_clusters) = BOX_NONE;
        box *around = &o->around_clusters.at[i / BRANCHES];
        *around = box_join(*around, made.bounds);
    }
}

static void trace(outline *o) {
    choose_pieces(o);
    o->edges.count = level.count = upright.count = 0;
    for (int i = 0; i < o->pieces.count; i++) take_sides(o, &o->pieces.at[i]);
    join_sides(o, &level, true);
    join_sides(o, &upright, false);
    index_outline(o);
}

static void ask(const gr_tilemap_table *maps, box area) {
    const gr_vec2 min = {floorf(area.min.x / AREA_STEP), floorf(area.min.y / AREA_STEP)},
                  max = {ceilf(area.max.x / AREA_STEP), ceilf(area.max.y / AREA_STEP)};
    for (int room = 256;; room = 2 * answer.capacity) {
        answer.count = 0;
        pile_reserve(&answer, room);
        answer.count = maps->solids(gr_mul(min, AREA_STEP), gr_mul(max, AREA_STEP), answer.at,
                                    sizeof *answer.at, answer.capacity);
        if (answer.count < answer.capacity) return;
    }
}

static bool are_alike(const solid_pile *a, const solid_pile *b) {
    return a->count == b->count && (!a->count || !memcmp((const void *)a->at, (const void *)b->at,
                                                         (size_t)a->count * sizeof *a->at));
}

void walls_take(box area) {
    outline *o = &outlines[gr_current_view()];
    const gr_tilemap_table *maps = gr_service(GR_TILEMAP_IF_USED, GR_TILEMAP_VERSION, sizeof *maps);
    taken = o;
    answer.count = 0;
    if (maps && !box_is_empty(area)) ask(maps, area);
    if (are_alike(&answer, &o->source)) return;
    const solid_pile spare = o->source;
    o->source = answer;
    answer = spare;
    trace(o);
}

void walls_near(box area, bundle_list *found) {
    for (int i = 0; i < taken->around_clusters.count; i++) {
        if (!boxes_touch(taken->around_clusters.at[i], area)) continue;
        for (int k = i * BRANCHES; k < (i + 1) * BRANCHES && k < taken->clusters.count; k++)
            if (boxes_touch(taken->clusters.at[k].bounds, area))
                bundles_list(found, &taken->bundles, &taken->clusters.at[k]);
    }
}

static bool piece_holds(const gr_map_solid *p, gr_vec2 point) {
    if (!boxes_touch((box){p->min, p->max}, (box){point, point}) || p->min.x == p->max.x)
        return false;
    const float across = (point.x - p->min.x) / (p->max.x - p->min.x);
    return point.y >= p->min.y + gr_lerp(p->drop_left, p->drop_right, across) &&
           point.y <= p->max.y - gr_lerp(p->rise_left, p->rise_right, across);
}

bool walls_hold(gr_vec2 point) {
    for (int i = 0; i < taken->around_pieces.count; i++) {
        if (!boxes_touch(taken->around_pieces.at[i], (box){point, point})) continue;
        for (int k = i * BRANCHES; k < (i + 1) * BRANCHES && k < taken->pieces.count; k++)
            if (piece_holds(&taken->pieces.at[k], point)) return true;
    }
    return false;
}

void walls_free(void) {
    for (outline *o = outlines; o < outlines + GR_VIEW_COUNT; o++) {
        pile_free(&o->source);
        pile_free(&o->pieces);
        pile_free(&o->edges);
        pile_free(&o->bundles);
        pile_free(&o->clusters);
        pile_free(&o->around_pieces);
        pile_free(&o->around_clusters);
    }
    pile_free(&answer);
    pile_free(&level);
    pile_free(&upright);
}
