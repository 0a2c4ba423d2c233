#include "solids.h"

#include <stdlib.h>
#include <xxhash.h>

enum { ARC_STEPS = 4 }; // straight edges in a quarter of an ellipse
enum { OPEN_TILES = 16 };

// The enabled maps, so that the others cost a search nothing.
static struct {
    gr_id *ids;
    int count, capacity;
    uint64_t changes; ///< as gr_type_changes gave it then
} listed;

static uint64_t maps_measured; ///< so it rises with each map that is read

typedef struct search {
    span area;
    char *out;
    size_t stride;
    int capacity, count;
    span found;        ///< the box around the pieces, while there is nowhere to write them
    gr_map_solid like; ///< what the pieces that are being found have in common
} search;

// Each edge is given by its heights at the left and the right.
static void offer(search *s, float left, float right, gr_vec2 top, gr_vec2 bottom) {
    gr_map_solid piece = s->like;
    piece.min = gr_xy(left, fminf(top.x, top.y));
    piece.max = gr_xy(right, fmaxf(bottom.x, bottom.y));
    if (!spans_touch((span){piece.min, piece.max}, s->area)) return;
    if (!s->out) s->found = span_join(s->found, (span){piece.min, piece.max});
    piece.drop_left = top.x - piece.min.y;
    piece.drop_right = top.y - piece.min.y;
    piece.rise_left = piece.max.y - bottom.x;
    piece.rise_right = piece.max.y - bottom.y;
    if (s->out && s->count < s->capacity)
        gr_copy_struct(s->out + (size_t)s->count * s->stride, s->stride, &piece, sizeof piece);
    s->count++;
}

static float height_at(gr_vec2 a, gr_vec2 b, float x) {
    return x == a.x ? a.y : x == b.x ? b.y : gr_lerp(a.y, b.y, (x - a.x) / (b.x - a.x));
}

static int compare_edges(const void *first, const void *second) {
    const gr_vec2 *a = first, *b = second;
    return (a->x + a->y > b->x + b->y) - (a->x + a->y < b->x + b->y);
}

static float next_x(const gr_vec2 *points, int count, float after) {
    float next = INFINITY;
    for (int i = 0; i < count; i++)
        if (points[i].x > after) next = fminf(next, points[i].x);
    return next;
}

// Between the x of one corner and the next, the edges come in pairs: a top, and a bottom.
static void offer_polygon(search *s, const gr_vec2 *points, int count) {
    static gr_vec2 edges[MAP_POINTS_MAX];
    float left = next_x(points, count, -INFINITY), right = next_x(points, count, left);
    while (left <= s->area.max.x && right < INFINITY) {
        size_t found = 0;
        for (int i = 0; i < count && right >= s->area.min.x; i++) {
            gr_vec2 a = points[i], b = points[(i + 1) % count];
            if (fminf(a.x, b.x) <= left && fmaxf(a.x, b.x) >= right)
                edges[found++] = gr_xy(height_at(a, b, left), height_at(a, b, right));
        }
        qsort(edges, found, sizeof *edges, compare_edges);
        for (size_t i = 0; i + 1 < found; i += 2) offer(s, left, right, edges[i], edges[i + 1]);
        left = right;
        right = next_x(points, count, left);
    }
}

static void offer_line(search *s, const gr_vec2 *points, int count) {
    for (int i = 0; i + 1 < count; i++) {
        gr_vec2 a = points[i + (points[i].x > points[i + 1].x)],
                b = points[i + (points[i].x <= points[i + 1].x)];
        if (a.x < b.x)
            offer(s, a.x, b.x, gr_xy(a.y, b.y), gr_xy(a.y, b.y));
        else
            offer(s, a.x, a.x, gr_xy(fminf(a.y, b.y), fminf(a.y, b.y)),
                  gr_xy(fmaxf(a.y, b.y), fmaxf(a.y, b.y)));
    }
}

// Takes a point of a tile, or of the layer itself, to the world.
typedef struct transform {
    gr_vec2 origin;  ///< of the tile's bottom left corner
    gr_vec2 stretch; ///< after the flips
    gr_vec2 size;    ///< of the tile, before all that
    uint32_t flips;
    const thing *holder; ///< of a tile object, whose position `origin` is measured from
    gr_vec2 shift;       ///< of the holder's layer
} transform;

// Quarter turns are exact, so that a wall stays upright and has no sliver of a slope.
static gr_vec2 turned(gr_vec2 p, float angle) {
    float quarters = roundf(angle / (GR_PI / 2));
    if (fabsf(angle - quarters * (GR_PI / 2)) > 1e-5f) return gr_rotate(p, angle);
    for (int i = (int)quarters & 3; i--;) p = gr_xy(-p.y, p.x);
    return p;
}

static gr_vec2 into_world(const transform *how, gr_vec2 p) {
    gr_vec2 size = how->size;
    if (how->flips & GR_TILE_SWAP_XY) p = gr_xy(p.y, p.x), size = gr_xy(size.y, size.x);
    if (how->flips & GR_TILE_FLIP_X) p.x = size.x - p.x;
    if (how->flips & GR_TILE_FLIP_Y) p.y = size.y - p.y;
    p = gr_add(how->origin, gr_xy(p.x * how->stretch.x, (p.y - size.y) * how->stretch.y));
    const thing *t = how->holder;
    return t ? gr_add(how->shift, gr_add(t->pos, turned(p, t->angle))) : p;
}

// A box with rounded corners. Mirrored points get the same numbers, so that edges pair up exactly.
static int outline_round(gr_vec2 size, gr_vec2 radius, gr_vec2 *points) {
    static const float inward[ARC_STEPS + 1] = {0, 0.0761205f, 0.2928932f, 0.6173166f, 1};
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        for (int i = 0; i <= ARC_STEPS; i++) {
            int step = corner & 1 ? ARC_STEPS - i : i;
            gr_vec2 p = {radius.x * inward[step], radius.y * inward[ARC_STEPS - step]};
            points[count++] = gr_xy(corner == 1 || corner == 2 ? size.x - p.x : p.x,
                                    corner >= 2 ? size.y - p.y : p.y);
        }
    }
    return count;
}

static int outline_of(const thing *t, gr_vec2 *points) {
    gr_vec2 size = t->size;
    float radius = fminf(size.x, size.y) / 2;
    if (t->shape == GR_MAP_ELLIPSE) return outline_round(size, gr_mul(size, 0.5f), points);
    if (t->shape == GR_MAP_CAPSULE) return outline_round(size, gr_xy(radius, radius), points);
    const gr_vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    int count = t->shape == GR_MAP_BOX ? 4 : t->point_count;
    for (int i = 0; i < count; i++) points[i] = t->shape == GR_MAP_BOX ? corners[i] : t->points[i];
    return count;
}

static void offer_shape(search *s, const transform *how, const thing *t) {
    static gr_vec2 points[MAP_POINTS_MAX];
    int count = outline_of(t, points);
    for (int i = 0; i < count; i++) {
        gr_vec2 p = points[i];
        points[i] = into_world(how, gr_add(t->pos, t->angle == 0 ? p : gr_rotate(p, t->angle)));
    }
    (t->shape == GR_MAP_POLYLINE ? offer_line : offer_polygon)(s, points, count);
}

static bool take_solidity(search *s, solidity own, solidity otherwise) {
    solidity said = own ? own : otherwise;
    s->like.one_way = said == SOLID_ONE_WAY;
    return said >= SOLID_WHOLE;
}

static void offer_shapes(search *s, const transform *how, const tile *own, solidity said) {
    for (const thing *t = own->shapes; t < own->shapes + own->shape_count; t++)
        if (take_solidity(s, t->solidity, said ? said : SOLID_WHOLE)) offer_shape(s, how, t);
}

// Where a tile is drawn when it is given that room, from the room's bottom left corner. `drawn` is
// its size there.
static transform fit_tile(const map *m, uint32_t gid, gr_vec2 room, gr_vec2 *drawn) {
    const tileset *set = map_tileset(m, gid);
    gr_vec2 own = tile_size(m, gid), size = tile_fitted(set, own, room);
    gr_vec2 stretch = {size.x / own.x, size.y / own.y}, spare = gr_mul(gr_sub(room, size), 0.5f);
    gr_vec2 offset = {set->offset.x * stretch.x, set->offset.y * stretch.y};
    if (gid & GR_TILE_SWAP_XY) {
        stretch = gr_xy(stretch.y, stretch.x);
        spare = gr_xy(spare.y, spare.x);
        size = gr_xy(size.y, size.x);
    }
    *drawn = size;
    return (transform){gr_add(offset, gr_xy(spare.x, -spare.y)), stretch, own, .flips = gid};
}

// A tile's property overrides its layer's, unless the layer says that nothing in it is solid.
// Returns false for a tile that is solid in none of the layer's cells.
static bool offer_tile(search *s, const placed *p, const layer *l, gr_cell cell, uint32_t gid) {
    const map *m = p->map;
    const tileset *set = map_tileset(m, gid);
    const tile *own = map_tile(m, gid);
    solidity said = own ? own->solidity : set ? set->solidity : SOLID_UNSAID;
    bool has_shapes = own && own->shape_count;
    if (!has_shapes && !take_solidity(s, said, l->solidity)) return false;
    gr_vec2 size = grid_cell_size(&m->grid), shift = gr_add(p->pos, l->offset);
    gr_vec2 foot = grid_corner(&m->grid, (gr_cell){cell.column, cell.row + 1});
    s->like.cell = cell;
    s->like.tile = gid;
    s->like.no_shadow = l->no_shadow || (own ? own->no_shadow : set && set->no_shadow);
    // What only its layer makes solid fills its cell.
    transform how = {.flips = 0};
    if (said || has_shapes)
        how = fit_tile(m, gid, set->fills_cell ? size : tile_size(m, gid), &size);
    if (has_shapes) {
        how.origin = gr_add(gr_add(foot, shift), how.origin);
        offer_shapes(s, &how, own, said ? said : l->solidity);
        return true;
    }
    foot = gr_add(foot, how.origin);
    gr_vec2 min = gr_add(gr_xy(foot.x, foot.y - size.y), shift),
            max = gr_add(gr_xy(foot.x + size.x, foot.y), shift);
    offer(s, min.x, max.x, gr_xy(min.y, min.y), gr_xy(max.y, max.y));
    return true;
}

static span widened(span area, gr_vec2 by) {
    return (span){gr_sub(area.min, by), gr_add(area.max, by)};
}

static void search_tiles(search *s, const placed *p, const layer *l) {
    const map *m = p->map;
    span area = span_moved(s->area, gr_mul(gr_add(p->pos, l->offset), -1));
    cell_box b = grid_cells_in(&m->grid, widened(area, m->shape_reach), m->box);
    uint32_t open[OPEN_TILES] = {0}; // some that have turned out not to be solid
    for (gr_cell cell = {0, b.row}; cell.row < b.row + b.rows; cell.row++) {
        for (cell.column = b.column; cell.column < b.column + b.columns; cell.column++) {
            uint32_t gid = placed_tile(p, l, cell);
            if (gid != open[gid % OPEN_TILES] && gid & GR_TILE_NUMBER &&
                !offer_tile(s, p, l, cell, gid))
                open[gid % OPEN_TILES] = gid;
        }
    }
}

static void offer_thing(search *s, const map *m, const thing *t, gr_vec2 shift) {
    const tileset *set = map_tileset(m, t->tile);
    const tile *own = map_tile(m, t->tile);
    gr_vec2 room = thing_size(m, t), drawn;
    take_solidity(s, t->solidity, SOLID_NOT);
    s->like.no_shadow =
        t->layer->no_shadow || !property_flag(t->properties, "shadow", !set || !set->no_shadow);
    if (!set) {
        offer_shape(s, &(transform){.origin = shift, .stretch = {1, 1}}, t);
        return;
    }
    transform how = fit_tile(m, t->tile, room, &drawn);
    how.origin = gr_add(how.origin, gr_xy(-set->anchor.x * room.x, (1 - set->anchor.y) * room.y));
    how.holder = t;
    how.shift = shift;
    if (own && own->shape_count) {
        offer_shapes(s, &how, own, t->solidity);
        return;
    }
    const transform whole = {how.origin, {1, 1}, drawn, 0, t, shift};
    offer_shape(s, &whole, &(thing){.shape = GR_MAP_BOX, .size = drawn});
}

// `near` is the area from the map's (0, 0).
static void search_things(search *s, const placed *p, const layer *l, span near) {
    s->like = (gr_map_solid){.map = p->id};
    for (const thing *t = l->things; t && t < l->things + l->thing_count; t++)
        if (t->has_solids && spans_touch(t->solid_bounds, near) && thing_is_scenery(t))
            offer_thing(s, p->map, t, gr_add(p->pos, l->offset));
}

// Most maps of a world, and most objects of a map, are far from any one search.
static void measure(map *m) {
    m->is_measured = true;
    maps_measured++;
    m->solid_bounds = span_none;
    gr_pause_watchdog();
    for (const layer *l = m->layers; l && m->grid.orientation == ORTHOGONAL; l = l->next) {
        span cells = span_moved(widened(grid_span(&m->grid, m->box), m->shape_reach), l->offset);
        if (l->kind == LAYER_TILES) m->solid_bounds = span_join(m->solid_bounds, cells);
        for (thing *t = l->things; t && t < l->things + l->thing_count; t++) {
            search all = {.area = {span_none.max, span_none.min}, .found = span_none};
            if (t->has_solids) offer_thing(&all, m, t, l->offset);
            t->solid_bounds = all.found;
            m->solid_bounds = span_join(m->solid_bounds, all.found);
        }
    }
    gr_resume_watchdog();
}

static void search_map(search *s, const placed *p) {
    // The bounds were rounded otherwise than the pieces are.
    float slack = 1 + (fabsf(p->pos.x) + fabsf(p->pos.y)) / 65536;
    span near = widened(span_moved(s->area, gr_mul(p->pos, -1)), gr_xy(slack, slack));
    if (!p->map->is_measured) measure(p->map);
    if (p->map->grid.orientation != ORTHOGONAL || !spans_touch(p->map->solid_bounds, near)) return;
    s->like.map = p->id;
    for (const layer *l = p->map->layers; l; l = l->next) {
        if (l->kind == LAYER_TILES && l->solidity != SOLID_NOT) search_tiles(s, p, l);
        if (l->kind == LAYER_OBJECTS) search_things(s, p, l, near);
    }
}

static void list_enabled(void) {
    uint64_t changes = gr_type_changes(TILEMAP_TYPE);
    if (changes == listed.changes) return;
    int all = placed_list(&listed.ids, &listed.capacity);
    listed.count = 0;
    for (int i = 0; i < all; i++)
        if (gr_read(listed.ids[i])->enabled) listed.ids[listed.count++] = listed.ids[i];
    listed.changes = changes;
}

int solids_find(gr_vec2 min, gr_vec2 max, gr_map_solid *solids, size_t stride, int capacity) {
    if (!solids || capacity <= 0) return 0;
    search s = {.area = {min, max}, .out = (char *)solids, .stride = stride, .capacity = capacity};
    list_enabled();
    for (int i = 0; i < listed.count; i++) {
        if (!placed_is_enabled(gr_read(listed.ids[i]))) continue;
        placed p = placed_find(listed.ids[i]);
        search_map(&s, &p);
    }
    return s.count < capacity ? s.count : capacity;
}

uint64_t solids_stamp(void) {
    list_enabled();
    uint64_t stamp = listed.changes;
    for (int i = 0; i < listed.count; i++) {
        if (!placed_is_enabled(gr_read(listed.ids[i]))) continue;
        const placed p = placed_find(listed.ids[i]);
        if (!p.map->is_measured) measure(p.map);
        stamp = XXH64(&p.pos, sizeof p.pos, stamp + p.id.bits + (uintptr_t)p.map);
        stamp = XXH64(p.edits, (size_t)p.edit_count * sizeof *p.edits, stamp);
    }
    return XXH64(&maps_measured, sizeof maps_measured, stamp);
}

void solids_free(void) {
    free(listed.ids);
    memset(&listed, 0, sizeof listed);
}
