// A widget for one value. Each returns the new value as a script spells it, or "" if it is
// unchanged.
#ifndef INSPECTOR_EDITOR_H
#define INSPECTOR_EDITOR_H

#include "inspector.h"

/// For any kind of gr_value. `room` is the size of a text's field.
std::string edit_value(gr_value value, int room);

/// For an enum among the selection's fields.
std::string edit_constant(const char *path);

/// Shows degrees, and returns radians.
std::string edit_angle(float radians);

/// For the kind of a shape. A new polygon is a hexagon of that size.
std::string edit_shape(const gr_shape &shape, gr_vec2 size);

/// For the number of a polygon's points. It returns the whole shape.
std::string edit_corners(gr_shape shape);

#endif
