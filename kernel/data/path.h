// Paths: from a struct to one value in it, as in "slots[2].pos.x".
#ifndef KERNEL_DATA_PATH_H
#define KERNEL_DATA_PATH_H

#include "core/world/list.h"

/// Moves `ref` along the path: through structs, arrays, lists, and the parts of a vec2 or a colour.
bool path_follow(const list_store *store, field_ref *ref, const char *path, problem *why);

#endif
