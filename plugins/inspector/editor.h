// A widget for one value. Each returns the new value as a script spells it, or "" if it is
// unchanged.
#ifndef INSPECTOR_EDITOR_H
#define INSPECTOR_EDITOR_H

#include "inspector.h"

/// A number, and a polygon with its points, as a script spells them.
std::string spell(double number, int digits);
std::string spell_polygon(const gr_shape &shape);

/// For any kind of gr_value. `room` is the size of a text's field. Of a vec2 it returns only the
/// part that has changed, and adds ".x" or ".y" to `path`.
std::string edit_value(gr_value value, std::string &path, int room = 0,
                       const gr_field_info &info = {});

/// For an enum among the selection's fields.
std::string edit_constant(const char *path);

/// Shows degrees, and returns radians.
std::string edit_angle(float radians);

/// For the kind of a shape. A new polygon is a hexagon of that size.
std::string edit_shape(const gr_shape &shape, gr_vec2 size);

/// For the number of a polygon's points. It returns the whole shape.
std::string edit_corners(gr_shape shape);

#endif
