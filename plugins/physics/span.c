#include "span.h"

static span_pile sorted[2];

span span_around(const span_pile *all) {
    span around = all->at[0];
    for (int i = 1; i < all->count; i++) around = span_joined(around, all->at[i]);
    return around;
}

static int compare_left(const void *first, const void *second) {
    const float a = ((const span *)first)->min.x, b = ((const span *)second)->min.x;
    return (a > b) - (a < b);
}

// The sweep runs along x, so in a tall area x and y change places.
static void sort_within(const span_pile *all, const span *area, span_pile *into) {
    const bool is_tall = area->max.y - area->min.y > area->max.x - area->min.x;
    into->count = 0;
    for (int i = 0; i < all->count; i++) {
        const span s = all->at[i];
        if (spans_touch(&s, area))
            *pile_push(into) =
                is_tall ? (span){{s.min.y, s.min.x}, {s.max.y, s.max.x}, s.index} : s;
    }
    if (into->count) qsort(into->at, (size_t)into->count, sizeof *into->at, compare_left);
}

void span_pair(const span_pile *first, const span_pile *second, void (*meet)(int, int)) {
    if (!first->count || !second->count) return;
    const span a = span_around(first), b = span_around(second);
    const span shared = {{gr_max(a.min.x, b.min.x), gr_max(a.min.y, b.min.y)},
                         {gr_min(a.max.x, b.max.x), gr_min(a.max.y, b.max.y)},
                         0};
    sort_within(first, &shared, &sorted[0]);
    sort_within(second, &shared, &sorted[1]);
    for (int next[2] = {0, 0}; next[0] < sorted[0].count && next[1] < sorted[1].count;) {
        const int side = sorted[1].at[next[1]].min.x < sorted[0].at[next[0]].min.x;
        const span *own = &sorted[side].at[next[side]++],
                   *end = sorted[!side].at + sorted[!side].count;
        for (const span *other = sorted[!side].at + next[!side];
             other < end && other->min.x <= own->max.x; other++)
            if (spans_touch(own, other))
                meet((side ? other : own)->index, (side ? own : other)->index);
    }
}

void span_free(void) {
    pile_free(&sorted[0]);
    pile_free(&sorted[1]);
}
