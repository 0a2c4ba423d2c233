// The shape by which an object is picked and outlined.
#ifndef INSPECTOR_FIGURE_H
#define INSPECTOR_FIGURE_H

#include <graft/graft.h>

/// As it is drawn. It has at least one point.
gr_hull figure_of(const gr_object &object);

/// Whether the point is inside, or at most `slack` outside.
bool figure_holds(const gr_hull &figure, gr_vec2 point, float slack);

float figure_area(const gr_hull &figure);

#endif
