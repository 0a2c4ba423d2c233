// Where cells and objects lie, in pixels from Tiled's (0, 0), in each orientation.
#ifndef TILEMAP_GRID_H
#define TILEMAP_GRID_H

#include "map.h"

typedef struct span {
    gr_vec2 min, max;
} span;

/// The size of the box around a cell, and the top left of that box.
gr_vec2 grid_cell_size(const grid *g);
gr_vec2 grid_corner(const grid *g, gr_cell cell);

/// Whether that column or row, whichever is staggered, is the one that is shifted.
bool grid_is_shifted(const grid *g, int index);

gr_cell grid_cell_at(const grid *g, gr_vec2 point);

/// The box around some cells.
span grid_span(const grid *g, cell_box cells);

/// The cells of `within` that may touch an area.
cell_box grid_cells_in(const grid *g, span area, cell_box within);

/// A point of an object, given from the object's position as the file has it.
gr_vec2 thing_point(const map *m, const thing *t, gr_vec2 point);

/// An object's size, which for a tile without one is the tile's, and its centre.
gr_vec2 thing_size(const map *m, const thing *t);
gr_vec2 thing_centre(const map *m, const thing *t);

/// A tile's size as the files have it, with no need of its image.
gr_vec2 tile_size(const map *m, uint32_t gid);

#endif
