// Where cells and objects lie, in pixels from Tiled's (0, 0), in each orientation.
#ifndef TILEMAP_GRID_H
#define TILEMAP_GRID_H

#include "map.h"

#include <math.h>

/// The box around both. Joining one to `span_none` gives itself.
span span_join(span a, span b);
#define span_none ((span){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline span span_moved(span s, gr_vec2 by) {
    return (span){gr_add(s.min, by), gr_add(s.max, by)};
}

static inline gr_vec2 span_size(span s) { return gr_sub(s.max, s.min); }
static inline gr_vec2 span_centre(span s) { return gr_mul(gr_add(s.min, s.max), 0.5f); }

/// Also where only their edges meet.
static inline bool spans_touch(span a, span b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.y <= b.max.y && a.max.y >= b.min.y;
}

/// The size of the box that a cell's tile fills, and the top left of that box.
gr_vec2 grid_cell_size(const grid *g);
gr_vec2 grid_corner(const grid *g, gr_cell cell);

/// The middle of a cell, with the map's (0, 0) at `origin`.
gr_vec2 grid_centre(const grid *g, gr_cell cell, gr_vec2 origin);

/// Whether that column or row, whichever is staggered, is the one that is shifted.
bool grid_is_shifted(const grid *g, int index);

gr_cell grid_cell_at(const grid *g, gr_vec2 point);

/// The box around some cells.
span grid_span(const grid *g, cell_box cells);

/// The cells of `within` that may touch an area.
cell_box grid_cells_in(const grid *g, span area, cell_box within);

/// A point of an object, given from the object's position as the file has it.
gr_vec2 thing_point(const map *m, const thing *t, gr_vec2 point);

/// Where a step along the file's axes leads on the screen.
gr_vec2 grid_step(const grid *g, gr_vec2 step);

/// The box around an object's own shape, from its position and before it is turned.
span thing_extent(const thing *t);

/// An object's size, which for a tile without one is the tile's, and its centre. Those of a polygon
/// are zero and its position, unless it `is_shaped`.
gr_vec2 thing_size(const map *m, const thing *t);
gr_vec2 thing_centre(const map *m, const thing *t);

/// A tile's size as the files have it, with no need of its image.
gr_vec2 tile_size(const map *m, uint32_t gid);

/// The size that a tile of its `own` size is drawn at, when it is given that room.
gr_vec2 tile_fitted(const tileset *set, gr_vec2 own, gr_vec2 room);

#endif
