// Matching the fields of two structs: by name, by former name, and into or out of a nested struct.
#ifndef KERNEL_DATA_MATCH_H
#define KERNEL_DATA_MATCH_H

#include "core/world/layout.h"

enum { MATCH_NONE = -1 };

/// The struct itself, at index 0, or a field of it or of a struct nested in it.
typedef struct match_node {
    layout_member member; ///< its offset is from the outermost struct
    int parent;
    int partner;   ///< on the other side
    int same_name; ///< an old field of its name, where just one of the two is a struct
} match_node;

typedef ARRAY(match_node) match_side; ///< parents before their fields

void match_structs(const layout *from, const layout *to, match_side *old, match_side *fresh);

/// "gun.heat" after `prefix` and a dot, for free().
char *match_path(const match_side *side, int node, const char *prefix);

#endif
