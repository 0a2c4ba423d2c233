// Fields and values in words, for a person to read. Each call adds to `*out`, as text_append does.
#ifndef KERNEL_WORLD_WORDING_H
#define KERNEL_WORLD_WORDING_H

#include "world/shape.h"

/// "name: kind = default" for each member of a struct, with nested members indented below.
void wording_of_fields(char **out, const shape *form);

void wording_of_value(char **out, gr_value value);

/// A line for each field of either struct, on what a migration does to it. `name` begins the paths.
void wording_of_changes(char **out, const shape *from, const shape *to, const char *name);

#endif
