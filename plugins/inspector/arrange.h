// Moving and turning the selection as one, freely or by a grid.
#ifndef INSPECTOR_ARRANGE_H
#define INSPECTOR_ARRANGE_H

#include <graft/graft.h>

#include <vector>

struct Snap {
    bool on;
    float grid, degrees;
};

Snap &snap();

/// Where the grid begins for an object: at the corner of its map, or else of the world.
gr_vec2 grid_origin(gr_id id);

/// The nearest centre at which the top left corner of a box of that size is on the grid.
gr_vec2 snapped(gr_vec2 centre, gr_vec2 size, gr_vec2 origin);

/// The selected objects as they were when a gesture began. The last one leads: it is what snaps.
struct Grasp {
    struct Held {
        gr_id id;
        gr_vec2 pos;
        float angle;
    };
    std::vector<Held> held;
    gr_vec2 middle;
};

Grasp grasp_selection();

/// Without the grid, the leader goes to a whole pixel if `rounds`.
void move_grasp(const Grasp &grasp, gr_vec2 by, bool rounds);

/// About its middle.
void turn_grasp(const Grasp &grasp, float radians);

/// Beside the originals, by one step of the grid.
void duplicate_selection();

#endif
