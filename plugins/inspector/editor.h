// A widget for one value. Each returns the new value as a script spells it, or "" if it is
// unchanged.
#ifndef INSPECTOR_EDITOR_H
#define INSPECTOR_EDITOR_H

#include "inspector.h"

/// For any kind of gr_value. `room` is the size of a text's field.
std::string edit_value(gr_value value, int room);

/// For an enum among the selection's fields.
std::string edit_constant(const char *path);

#endif
