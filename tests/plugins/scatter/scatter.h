// A fixture that scatters boxes awkwardly, and holds the kernel to a naive search of its own.
#ifndef SCATTER_H
#define SCATTER_H

#include <graft/graft.h>

enum { DOTS_MAX = 8192, DOT_GROUPS = 5 };

typedef struct bounds {
    float left, top, right, bottom;
} bounds;

static inline bounds bounds_of(gr_vec2 centre, gr_vec2 size) {
    return (bounds){centre.x - size.x / 2, centre.y - size.y / 2, centre.x + size.x / 2,
                    centre.y + size.y / 2};
}

static inline bool bounds_overlap(bounds a, bounds b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

typedef struct seen_dot {
    const gr_object *object;
    bounds box;
} seen_dot;

/// The living, enabled objects that have a collider. Good until the next call.
const seen_dot *dots_seen(int *count);

/// Adds one more, in the layout of the last `scatter`.
gr_id dot_add(void);

/// `probe N`: N rounds of a change to the world, and a query of each kind.
const char *probe_command(int count, const char *const *words);

#endif
