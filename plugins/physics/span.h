// Upright boxes, and finding those that touch.
#ifndef PHYSICS_SPAN_H
#define PHYSICS_SPAN_H

#include "../common/pile.h"

#include <graft/graft.h>

typedef struct span {
    gr_vec2 min, max;
    int index; ///< of what it is around
} span;

typedef PILE(span) span_pile;

static inline span span_grown(span s, float by) {
    return (span){{s.min.x - by, s.min.y - by}, {s.max.x + by, s.max.y + by}, s.index};
}

static inline span span_between(gr_vec2 a, gr_vec2 b, int index) {
    return (span){
        {gr_min(a.x, b.x), gr_min(a.y, b.y)}, {gr_max(a.x, b.x), gr_max(a.y, b.y)}, index};
}

static inline span span_joined(span a, span b) {
    return (span){{gr_min(a.min.x, b.min.x), gr_min(a.min.y, b.min.y)},
                  {gr_max(a.max.x, b.max.x), gr_max(a.max.y, b.max.y)},
                  a.index};
}

static inline bool spans_touch(const span *a, const span *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.y <= b->max.y &&
           b->min.y <= a->max.y;
}

/// For a pile that is not empty.
span span_around(const span_pile *all);

/// Calls `meet` with the indices of each of `first` and each of `second` that touch, in no fixed
/// order. The piles are not changed.
void span_pair(const span_pile *first, const span_pile *second,
               void (*meet)(int first, int second));

void span_free(void);

#endif
