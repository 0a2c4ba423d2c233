#include "scatter.h"

#include <math.h>
#include <stdlib.h>

static gr_id found[DOTS_MAX];
static gr_hit hits[DOTS_MAX];
static int answers[3];

static bool passes(gr_filter filter, const gr_object *o) {
    return (!filter.groups || filter.groups >> o->group & 1) && !gr_same(filter.except, o->id);
}

static bool holds(bounds box, gr_vec2 point) {
    return box.left <= point.x && point.x < box.right && box.top <= point.y && point.y < box.bottom;
}

// Without a size, it is a point.
static bool area_is_right(gr_vec2 at, const gr_vec2 *size, gr_filter filter, int capacity) {
    int got = size ? gr_query_box(at, *size, filter, found, capacity)
                   : gr_query_point(at, filter, found, capacity);
    int count, wanted = 0, matched = 0;
    const seen_dot *dots = dots_seen(&count);
    for (const seen_dot *d = dots; d < dots + count; d++) {
        bool inside = size ? bounds_overlap(d->box, bounds_of(at, *size)) : holds(d->box, at);
        if (!inside || !passes(filter, d->object)) continue;
        int i = 0;
        while (i < got && !gr_same(found[i], d->object->id)) i++;
        matched += i < got;
        wanted++;
    }
    answers[!size] += got;
    return matched == got && got == (wanted < capacity ? wanted : capacity);
}

// Narrows the span of the ray to its part between two sides.
static void clip(double span[2], double from, double to, double low, double high) {
    if (from == to) {
        if (from <= low || from >= high) span[1] = -1;
        return;
    }
    double a = (low - from) / (to - from), b = (high - from) / (to - from);
    span[0] = fmax(span[0], fmin(a, b));
    span[1] = fmin(span[1], fmax(a, b));
}

static bool ray_is_right(gr_vec2 from, gr_vec2 to, gr_filter filter, int capacity) {
    int got = gr_query_ray(from, to, filter, hits, capacity), count, matched = 0;
    const seen_dot *dots = dots_seen(&count);
    for (const seen_dot *d = dots; d < dots + count; d++) {
        double span[2] = {0, 1};
        clip(span, from.x, to.x, d->box.left, d->box.right);
        clip(span, from.y, to.y, d->box.top, d->box.bottom);
        if (span[0] >= span[1] || !passes(filter, d->object)) continue;
        int i = 0;
        while (i < got && !gr_same(hits[i].id, d->object->id)) i++;
        bool right = i < got ? hits[i].fraction == (float)span[0]
                             : got == capacity && hits[got - 1].fraction <= (float)span[0];
        if (!right) return false;
        matched += i < got;
    }
    for (int i = 1; i < got; i++)
        if (hits[i].fraction < hits[i - 1].fraction) return false;
    answers[2] += got;
    return matched == got;
}

static seen_dot any_dot(void) {
    int count;
    const seen_dot *dots = dots_seen(&count);
    return dots[gr_random_int(0, count - 1)];
}

static void change_something(void) {
    static gr_id disabled;
    const gr_object *one = any_dot().object, *other = any_dot().object;
    switch (gr_random_int(0, 7)) {
    case 0: dot_add(); return;
    case 1: gr_delete(one->id); return;
    case 2:
        gr_enable(disabled, true);
        gr_enable(disabled = one->id, false);
        return;
    case 3: gr_edit(one->id)->collider.size = gr_xy(0, 0); break;
    case 4: break;
    default:
        gr_edit(one->id)->collider.size = other->collider.size;
        gr_edit(one->id)->pos = gr_add(other->pos, gr_mul(other->collider.size, 0.5f));
    }
    gr_place_collider(one->id);
}

const char *probe_command(int count, const char *const *words) {
    static const int capacities[] = {1, 3, 40, DOTS_MAX};
    if (count != 2) return "takes a count";
    for (long round = strtol(words[1], NULL, 10); round > 0; round--) {
        change_something();
        const seen_dot a = any_dot(), b = any_dot();
        const int capacity = capacities[gr_random_int(0, 3)], shape = gr_random_int(0, 3);
        gr_filter filter = {0};
        if (round % 3 == 0)
            filter = (gr_filter){.except = a.object->id, .groups = GR_GROUP(b.object->group)};
        // Queries start on corners, and run along edges, as well as anywhere.
        const gr_vec2 starts[] = {
            a.object->pos,
            {a.box.left, a.box.top},
            {a.box.right, a.box.top},
            gr_add(a.object->pos, gr_mul(a.object->collider.size, gr_random(-1, 1)))};
        const gr_vec2 from = starts[gr_random_int(0, 3)];
        const gr_vec2 ends[] = {
            b.object->pos, {b.box.left, from.y}, {from.x, b.box.bottom}, {b.box.right, b.box.top}};
        const gr_vec2 size = gr_mul(a.object->collider.size, (float)(1 + 2 * shape));
        if (!area_is_right(from, &size, filter, capacity)) return "a box query is wrong";
        if (!area_is_right(from, NULL, filter, capacity)) return "a point query is wrong";
        if (!ray_is_right(from, ends[shape], filter, capacity)) return "a ray query is wrong";
    }
    if (!answers[0] || !answers[1] || !answers[2]) return "a kind of query never found anything";
    gr_log("probed");
    return NULL;
}
