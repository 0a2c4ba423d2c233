// Boxes of cells. One with no columns or no rows is empty.
#ifndef TILEMAP_CELL_BOX_H
#define TILEMAP_CELL_BOX_H

#include <graft/tilemap.h>

typedef struct cell_box {
    int column, row, columns, rows;
} cell_box;

/// The box around both.
cell_box cell_box_join(cell_box a, cell_box b);

/// The cells that are in both.
cell_box cell_box_overlap(cell_box a, cell_box b);

static inline bool cell_box_holds(cell_box b, gr_cell c) {
    return c.column >= b.column && c.row >= b.row && c.column < b.column + b.columns &&
           c.row < b.row + b.rows;
}

static inline size_t cell_box_area(cell_box b) { return (size_t)b.columns * (size_t)b.rows; }

#endif
