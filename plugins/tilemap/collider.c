#include "collider.h"

#include "grid.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

// An ellipse whose sides differ by less is nearer to a circle than to an octagon.
static const float ROUNDNESS = 0.95f;

// A collider, from the game object's centre and before that is turned.
typedef struct form {
    gr_shape shape;
    gr_collider collider;
} form;

// Takes the points of a shape in the file there.
typedef struct frame {
    gr_vec2 origin, x, y;
} frame;

static gr_vec2 step_in(const frame *f, gr_vec2 p) {
    return gr_add(gr_mul(f->x, p.x), gr_mul(f->y, p.y));
}

static gr_vec2 point_in(const frame *f, gr_vec2 p) { return gr_add(f->origin, step_in(f, p)); }

static frame frame_of_itself(const map *m, const thing *t) {
    const grid *g = &m->grid;
    return (frame){gr_mul(grid_step(g, span_centre(thing_extent(t))), -1),
                   grid_step(g, gr_xy(1, 0)), grid_step(g, gr_xy(0, 1))};
}

// A step in the tile's image, as the tile object is drawn.
static gr_vec2 step_on_tile(const map *m, const thing *t, gr_vec2 p) {
    const gr_vec2 own = tile_size(m, t->tile),
                  drawn = tile_fitted(map_tileset(m, t->tile), own, thing_size(m, t));
    const bool is_hexagonal = m->grid.orientation == HEXAGONAL, swaps = t->tile & GR_TILE_SWAP_XY;
    p = gr_xy(p.x * drawn.x / own.x, p.y * drawn.y / own.y);
    if (swaps && !is_hexagonal) p = gr_xy(p.y, p.x);
    p = gr_xy(t->tile & GR_TILE_FLIP_X ? -p.x : p.x, t->tile & GR_TILE_FLIP_Y ? -p.y : p.y);
    const int sixths = is_hexagonal ? swaps + (t->tile & TILE_TURN_120 ? 2 : 0) : 0;
    return sixths ? gr_rotate(p, (float)sixths * GR_PI / 3) : p;
}

static frame frame_on_tile(const map *m, const thing *t, const thing *shape) {
    return (frame){step_on_tile(m, t, gr_sub(shape->pos, gr_mul(tile_size(m, t->tile), 0.5f))),
                   step_on_tile(m, t, gr_rotate(gr_xy(1, 0), shape->angle)),
                   step_on_tile(m, t, gr_rotate(gr_xy(0, 1), shape->angle))};
}

static bool has_area(const thing *shape) {
    const gr_vec2 size = span_size(thing_extent(shape));
    return (shape->shape <= GR_MAP_CAPSULE || shape->shape == GR_MAP_POLYGON) && size.x > 0 &&
           size.y > 0;
}

static int corner_count(const thing *shape) {
    return shape->shape == GR_MAP_POLYGON ? shape->point_count
           : shape->shape == GR_MAP_BOX   ? 4
                                          : GR_POLYGON_MAX;
}

// An ellipse has a corner at each end of its axes, and a capsule four on each half circle.
static gr_vec2 corner_of(const thing *shape, int index) {
    static const float S = 0.70710678f, T = 0.8660254f;
    static const gr_vec2 box[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    static const gr_vec2 round[] = {{1, 0}, {S, S}, {0, 1}, {-S, S}};
    static const gr_vec2 end[] = {{0, -1}, {T, -0.5f}, {T, 0.5f}, {0, 1}};
    if (shape->shape == GR_MAP_POLYGON) return shape->points[index];
    const gr_vec2 half = gr_mul(shape->size, 0.5f);
    gr_vec2 p = (shape->shape == GR_MAP_BOX ? box : round)[index % 4];
    p = gr_xy(p.x * half.x, p.y * half.y);
    if (shape->shape == GR_MAP_CAPSULE) {
        p = gr_mul(end[index % 4], fminf(half.x, half.y));
        p.x += fabsf(half.x - half.y);
        if (half.y > half.x) p = gr_xy(-p.y, p.x);
    }
    return gr_add(half, gr_mul(p, index < 4 ? 1 : -1));
}

static span bounds_of(const thing *shape, const frame *f) {
    span all = span_none;
    for (int i = 0; i < corner_count(shape); i++) {
        const gr_vec2 p = point_in(f, corner_of(shape, i));
        all = span_join(all, (span){p, p});
    }
    return all;
}

static form box_of(span s) { return (form){.collider = {span_size(s), span_centre(s)}}; }

static double bend(gr_vec2 a, gr_vec2 b, gr_vec2 c) {
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

// A point that is repeated, or lies on a side, is no corner, and rounding might make it a dent.
static int keep_corners(gr_vec2 *points, int count) {
    for (int i = count; i-- && count > 2;) {
        const gr_vec2 before = points[(i + count - 1) % count], after = points[(i + 1) % count];
        if (fabs(bend(before, points[i], after)) > 1e-3 * gr_distance(before, after)) continue;
        count--;
        memmove(points + i, points + i + 1, (size_t)(count - i) * sizeof *points);
    }
    return count;
}

static bool is_convex(const gr_vec2 *points, int count) {
    bool left = false, right = false;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < count; k++) {
            const double side = bend(points[i], points[(i + 1) % count], points[k]);
            left |= side < 0;
            right |= side > 0;
        }
    }
    return left != right;
}

static form polygon_of(const thing *shape, const frame *f, flaw *why) {
    static gr_vec2 points[MAP_POINTS_MAX];
    form made = box_of(bounds_of(shape, f));
    for (int i = 0; i < corner_count(shape); i++)
        points[i] = gr_sub(point_in(f, corner_of(shape, i)), made.collider.offset);
    const int count = keep_corners(points, corner_count(shape));
    if (count < 3) {
        flawed(why, "the points of its polygon lie on one line");
    } else if (count > GR_POLYGON_MAX) {
        flawed(why, "its polygon has %d corners, and the limit is %d", count, GR_POLYGON_MAX);
    } else if (!is_convex(points, count)) {
        flawed(why, "its polygon is concave");
    } else {
        made.shape = (gr_shape){.kind = GR_SHAPE_POLYGON, .count = count};
        memcpy(made.shape.points, points, (size_t)count * sizeof *points);
    }
    return made;
}

static form form_of_shape(const thing *shape, const frame *f, flaw *why) {
    const gr_vec2 across = step_in(f, gr_xy(shape->size.x, 0)),
                  down = step_in(f, gr_xy(0, shape->size.y)),
                  centre = point_in(f, gr_mul(shape->size, 0.5f));
    const float wide = gr_length(across), high = gr_length(down), slack = 1e-5f * wide * high;
    const bool is_square = fabsf(gr_dot(across, down)) <= slack,
               is_upright = is_square && fabsf(across.x * across.y) <= 1e-5f * wide * wide;
    if (shape->shape == GR_MAP_ELLIPSE && is_square &&
        fminf(wide, high) >= ROUNDNESS * fmaxf(wide, high))
        return (form){{.kind = GR_SHAPE_CIRCLE}, {{wide, high}, centre}};
    if (!is_upright || shape->shape == GR_MAP_ELLIPSE || shape->shape == GR_MAP_POLYGON)
        return polygon_of(shape, f, why);
    return (form){
        {.kind = shape->shape == GR_MAP_CAPSULE ? GR_SHAPE_CAPSULE : GR_SHAPE_BOX},
        {fabsf(across.x) > fabsf(across.y) ? gr_xy(wide, high) : gr_xy(high, wide), centre}};
}

// Returns how many shapes the tile has.
static int form_of_tile(const map *m, const thing *t, form *made, flaw *why) {
    const tile *own = map_tile(m, t->tile);
    const thing whole = {.shape = GR_MAP_BOX, .size = tile_size(m, t->tile)}, *last = &whole;
    span all = span_none;
    int count = 0;
    for (int i = 0; own && i < own->shape_count; i++) {
        if (!has_area(&own->shapes[i])) continue;
        last = &own->shapes[i];
        const frame f = frame_on_tile(m, t, last);
        all = span_join(all, bounds_of(last, &f));
        count++;
    }
    const frame f = frame_on_tile(m, t, last);
    if (count > 1) flawed(why, "its tile has %d shapes, and a collider is one", count);
    *made = count > 1 ? box_of(all) : form_of_shape(last, &f, why);
    return count;
}

// Returns whether it was drawn for the tile, in Tiled's collision editor.
static bool form_of(const map *m, const thing *t, form *made, flaw *why) {
    *made = (form){0};
    if (t->tile) return map_tileset(m, t->tile) && form_of_tile(m, t, made, why);
    const frame f = frame_of_itself(m, t);
    if (has_area(t)) *made = form_of_shape(t, &f, why);
    return false;
}

void collider_give(const map *m, const thing *t, gr_id id) {
    form made;
    flaw why = {0};
    const bool is_drawn = form_of(m, t, &made, &why);
    if (*why.text)
        asset_warn(&m->file, "object %d: %s; the box around it stands in as its shape", t->number,
                   why.text);
    if (t->angle != 0) gr_set_angle(id, t->angle);
    gr_collider *collider = &gr_edit(id)->collider;
    const bool has_own = collider->size.x > 0 && collider->size.y > 0;
    if (made.collider.size.x > 0 && (!has_own || is_drawn || made.shape.count))
        *collider = made.collider;
    // Every tile and every plain object is a box, so that says nothing against the type's shape.
    if (is_drawn || made.shape.kind != GR_SHAPE_BOX) gr_set_shape(id, made.shape);
}

uint64_t collider_digest(const map *m, const thing *t) {
    form made;
    const bool is_drawn = form_of(m, t, &made, &(flaw){0});
    return XXH64(&made, sizeof made, is_drawn);
}
