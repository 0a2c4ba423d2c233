#include "grid.h"

span span_join(span a, span b) {
    return (span){{fminf(a.min.x, b.min.x), fminf(a.min.y, b.min.y)},
                  {fmaxf(a.max.x, b.max.x), fmaxf(a.max.y, b.max.y)}};
}

// Both tips of a hexagon are a whole number of pixels long.
static float with_whole_tips(int length, int side) {
    int tip = (length - side) / 2;
    return (float)(side + 2 * tip);
}

gr_vec2 grid_cell_size(const grid *g) {
    if (g->orientation < STAGGERED) return gr_xy((float)g->width, (float)g->height);
    int side = g->rounds_to_even ? 0 : g->side;
    return gr_xy(with_whole_tips(g->width, g->staggers_x ? side : 0),
                 with_whole_tips(g->height, g->staggers_x ? 0 : side));
}

// The corner of the grid's lines at that column and row, which may have fractions.
static gr_vec2 skewed(const grid *g, float column, float row) {
    return gr_xy(column * (float)g->width + row * g->skew.x,
                 row * (float)g->height + column * g->skew.y);
}

bool grid_is_shifted(const grid *g, int index) { return (index & 1) != g->staggers_even; }

// From one column or row to the next, and by how much every second one is shifted.
typedef struct stagger {
    gr_vec2 step, shift;
} stagger;

static stagger stagger_of(const grid *g) {
    gr_vec2 size = grid_cell_size(g);
    float side = (float)g->side;
    if (g->staggers_x)
        return (stagger){{truncf((size.x - side) / 2) + side, size.y}, {0, size.y / 2}};
    return (stagger){{size.x, truncf((size.y - side) / 2) + side}, {size.x / 2, 0}};
}

static float isometric_origin(const grid *g) {
    return truncf((float)g->rows * (float)g->width / 2);
}

gr_vec2 grid_corner(const grid *g, gr_cell cell) {
    gr_vec2 size = grid_cell_size(g), at = {(float)cell.column, (float)cell.row};
    if (g->orientation == ORTHOGONAL) return gr_xy(at.x * size.x, at.y * size.y);
    if (g->orientation == OBLIQUE) return gr_sub(skewed(g, at.x, at.y + 1), gr_xy(0, size.y));
    if (g->orientation == ISOMETRIC)
        return gr_xy((at.x - at.y - 1) * size.x / 2 + isometric_origin(g),
                     (at.x + at.y) * size.y / 2);
    stagger s = stagger_of(g);
    gr_vec2 corner = {at.x * s.step.x, at.y * s.step.y};
    return grid_is_shifted(g, g->staggers_x ? cell.column : cell.row) ? gr_add(corner, s.shift)
                                                                      : corner;
}

gr_vec2 grid_centre(const grid *g, gr_cell cell, gr_vec2 origin) {
    if (g->orientation == OBLIQUE)
        return gr_add(origin, skewed(g, (float)cell.column + 0.5f, (float)cell.row + 0.5f));
    return gr_add(gr_add(origin, grid_corner(g, cell)), gr_mul(grid_cell_size(g), 0.5f));
}

static int index_at(float place) {
    return place > -4 * MAP_REACH_MAX ? (int)floorf(fminf(place, 4 * MAP_REACH_MAX))
                                      : -4 * MAP_REACH_MAX;
}

// How far out towards a cell's edge a point lies: 1 on the edge of its diamond or hexagon.
static float reach_in(const grid *g, gr_cell cell, gr_vec2 point) {
    gr_vec2 half = gr_mul(grid_cell_size(g), 0.5f),
            out = gr_sub(point, gr_add(grid_corner(g, cell), half));
    float along = g->staggers_x ? fabsf(out.x) / half.x : fabsf(out.y) / half.y;
    float across = g->staggers_x ? fabsf(out.y) / half.y : fabsf(out.x) / half.x;
    float flat = (float)g->side / 2 / (g->staggers_x ? half.x : half.y);
    return fmaxf(across, along + across * (1 - flat));
}

gr_cell grid_cell_at(const grid *g, gr_vec2 point) {
    gr_vec2 size = grid_cell_size(g);
    if (g->orientation == ORTHOGONAL)
        return (gr_cell){index_at(point.x / size.x), index_at(point.y / size.y)};
    if (g->orientation == OBLIQUE) {
        double area = (double)size.x * size.y - (double)g->skew.x * g->skew.y;
        return (gr_cell){
            index_at((float)(((double)point.x * size.y - (double)point.y * g->skew.x) / area)),
            index_at((float)(((double)point.y * size.x - (double)point.x * g->skew.y) / area))};
    }
    if (g->orientation == ISOMETRIC) {
        float across = (point.x - isometric_origin(g)) / size.x, down = point.y / size.y;
        return (gr_cell){index_at(down + across), index_at(down - across)};
    }
    gr_vec2 step = stagger_of(g).step;
    gr_cell near = {index_at(point.x / step.x), index_at(point.y / step.y)}, best = near;
    for (int i = 1; i < 4; i++) {
        gr_cell other = {near.column - i % 2, near.row - i / 2};
        if (reach_in(g, other, point) < reach_in(g, best, point)) best = other;
    }
    return best;
}

static span span_of_cell(const grid *g, gr_cell cell, gr_vec2 size) {
    if (g->orientation != OBLIQUE) return span_moved((span){{0, 0}, size}, grid_corner(g, cell));
    span all = span_none;
    for (int i = 0; i < 4; i++) {
        gr_vec2 corner = skewed(g, (float)(cell.column + (i & 1)), (float)(cell.row + (i >> 1)));
        all = span_join(all, (span){corner, corner});
    }
    return all;
}

span grid_span(const grid *g, cell_box cells) {
    gr_vec2 size = grid_cell_size(g);
    if (g->rounds_to_even && g->side & 1)
        *(g->staggers_x ? &size.x : &size.y) -= 1; // as Tiled rounds
    int right = cells.column + cells.columns - 1, bottom = cells.row + cells.rows - 1;
    span all = span_none;
    // The corners, and the cells next to them, of which one is shifted.
    const int columns[] = {cells.column, cells.column + (cells.columns > 1),
                           right - (cells.columns > 1), right};
    const int rows[] = {cells.row, cells.row + (cells.rows > 1), bottom - (cells.rows > 1), bottom};
    for (int i = 0; i < 16; i++) {
        all = span_join(all, span_of_cell(g, (gr_cell){columns[i % 4], rows[i / 4]}, size));
    }
    return cells.columns && cells.rows ? all : (span){0};
}

cell_box grid_cells_in(const grid *g, span area, cell_box within) {
    const gr_vec2 corners[] = {
        area.min, area.max, {area.min.x, area.max.y}, {area.max.x, area.min.y}};
    int spare = g->orientation >= STAGGERED || g->orientation == OBLIQUE;
    cell_box all = {0};
    for (int i = 0; i < 4; i++) {
        gr_cell c = grid_cell_at(g, corners[i]);
        all = cell_box_join(
            all, (cell_box){c.column - spare, c.row - spare, 1 + 2 * spare, 1 + 2 * spare});
    }
    return cell_box_overlap(all, within);
}

// An isometric map measures its objects along the grid's own axes, in heights of a cell.
static gr_vec2 project(const grid *g, gr_vec2 p) {
    if (g->orientation == OBLIQUE) return skewed(g, p.x / (float)g->width, p.y / (float)g->height);
    if (g->orientation != ISOMETRIC) return p;
    return gr_xy((p.x - p.y) / (float)g->height * (float)g->width / 2 + isometric_origin(g),
                 (p.x + p.y) / 2);
}

static gr_vec2 turned_about(const map *m, const thing *t, gr_vec2 away) {
    gr_vec2 pivot = gr_add(project(&m->grid, t->pos), t->layer->offset);
    return gr_add(pivot, t->angle == 0 ? away : gr_rotate(away, t->angle));
}

gr_vec2 grid_step(const grid *g, gr_vec2 step) {
    return gr_sub(project(g, step), project(g, gr_xy(0, 0)));
}

gr_vec2 thing_point(const map *m, const thing *t, gr_vec2 point) {
    return turned_about(m, t, grid_step(&m->grid, point));
}

span thing_extent(const thing *t) {
    if (t->shape != GR_MAP_POLYGON || !t->point_count) return (span){{0, 0}, t->size};
    span all = span_none;
    for (int i = 0; i < t->point_count; i++)
        all = span_join(all, (span){t->points[i], t->points[i]});
    return all;
}

gr_vec2 tile_size(const map *m, uint32_t gid) {
    const tileset *set = map_tileset(m, gid);
    const tile *own = map_tile(m, gid);
    if (own && own->width && own->height) return gr_xy((float)own->width, (float)own->height);
    if (own && own->image.declared.x > 0 && own->image.declared.y > 0) return own->image.declared;
    return set && set->width && set->height ? gr_xy((float)set->width, (float)set->height)
                                            : grid_cell_size(&m->grid);
}

gr_vec2 tile_fitted(const tileset *set, gr_vec2 own, gr_vec2 room) {
    return set->keeps_aspect ? gr_mul(own, fminf(room.x / own.x, room.y / own.y)) : room;
}

gr_vec2 thing_size(const map *m, const thing *t) {
    if (t->is_shaped && !t->tile) return span_size(thing_extent(t));
    gr_vec2 own = t->tile ? tile_size(m, t->tile) : t->size;
    return gr_xy(t->size.x == 0 ? own.x : t->size.x, t->size.y == 0 ? own.y : t->size.y);
}

gr_vec2 thing_centre(const map *m, const thing *t) {
    const tileset *set = map_tileset(m, t->tile);
    gr_vec2 size = thing_size(m, t);
    if (t->is_shaped && !t->tile) return thing_point(m, t, span_centre(thing_extent(t)));
    if (!set) return thing_point(m, t, gr_mul(size, 0.5f));
    gr_vec2 own = tile_size(m, t->tile), drawn = tile_fitted(set, own, size);
    gr_vec2 away = {(0.5f - set->anchor.x + set->offset.x / own.x * (drawn.x / size.x)) * size.x,
                    (0.5f - set->anchor.y + set->offset.y / own.y * (drawn.y / size.y)) * size.y};
    // Lying on its side, it keeps its bottom left corner.
    if (t->tile & GR_TILE_SWAP_XY && m->grid.orientation != HEXAGONAL)
        away = gr_add(away, gr_xy((size.y - size.x) / 2, (size.y - size.x) / 2));
    return turned_about(m, t, away);
}
