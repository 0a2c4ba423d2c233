#include "model.h"

#include <math.h>
#include <stdlib.h>

static double bend(spot a, spot b, spot c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static int compare_spots(const void *first, const void *second) {
    const spot *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

// Leaves the points of the outline, in order: along one side, and back along the other.
static figure wrapped(figure all) {
    if (all.count == 1) return all;
    qsort(all.at, (size_t)all.count, sizeof *all.at, compare_spots);
    figure made = {0, all.radius, {{0, 0}}};
    for (int back = 0; back < 2; back++) {
        const int first = made.count;
        for (int i = 0; i < all.count; i++) {
            const spot next = all.at[back ? all.count - 1 - i : i];
            while (made.count >= first + 2 &&
                   bend(made.at[made.count - 2], made.at[made.count - 1], next) <= 0)
                made.count--;
            made.at[made.count++] = next;
        }
        made.count--;
    }
    return made;
}

static figure unturned(gr_shape shape, double x, double y) {
    switch (shape.kind) {
    case GR_SHAPE_BOX: return (figure){4, 0, {{-x, -y}, {x, -y}, {x, y}, {-x, y}}};
    case GR_SHAPE_CIRCLE: return (figure){1, fmin(x, y), {{0, 0}}};
    case GR_SHAPE_CAPSULE:
        return x > y ? (figure){2, y, {{y - x, 0}, {x - y, 0}}}
                     : (figure){2, x, {{0, x - y}, {0, y - x}}};
    default: break;
    }
    figure made = {.count = shape.count};
    for (int i = 0; i < shape.count; i++) made.at[i] = (spot){shape.points[i].x, shape.points[i].y};
    return made;
}

figure model_figure(gr_shape shape, gr_collider collider, gr_vec2 pos, float angle) {
    figure made = unturned(shape, collider.size.x / 2, collider.size.y / 2);
    const double cosine = cos((double)angle), sine = sin((double)angle);
    for (spot *p = made.at; p < made.at + made.count; p++) {
        const double x = p->x + collider.offset.x, y = p->y + collider.offset.y;
        *p = (spot){pos.x + x * cosine - y * sine, pos.y + x * sine + y * cosine};
    }
    return wrapped(made);
}

figure model_point(gr_vec2 at) { return (figure){1, 0, {{at.x, at.y}}}; }

figure model_difference(const figure *a, const figure *b) {
    figure all = {.radius = a->radius + b->radius};
    for (const spot *p = a->at; p < a->at + a->count; p++)
        for (const spot *q = b->at; q < b->at + b->count; q++)
            all.at[all.count++] = (spot){q->x - p->x, q->y - p->y};
    return wrapped(all);
}

double model_distance(const figure *f, spot to) {
    double least = INFINITY;
    bool inside = f->count > 2;
    for (int i = 0; i < f->count; i++) {
        const spot a = f->at[i], b = f->at[(i + 1) % f->count];
        const double x = b.x - a.x, y = b.y - a.y, square = x * x + y * y;
        const double along = square > 0 ? ((to.x - a.x) * x + (to.y - a.y) * y) / square : 0;
        const double t = along < 0 ? 0 : along > 1 ? 1 : along;
        const double off_x = a.x + t * x - to.x, off_y = a.y + t * y - to.y;
        if (off_x * off_x + off_y * off_y < least) least = off_x * off_x + off_y * off_y;
        inside &= bend(a, b, to) > 0;
    }
    return (inside ? -sqrt(least) : sqrt(least)) - f->radius;
}

// Along a line, the distance falls and then rises.
double model_least_distance(const figure *f, spot way) {
    double low = 0, high = 1, least = INFINITY;
    for (int i = 0; i < 24; i++) {
        const double early = (low + high) / 2 - (high - low) / 100, late = low + high - early;
        const double at_early = model_distance(f, (spot){way.x * early, way.y * early}),
                     at_late = model_distance(f, (spot){way.x * late, way.y * late});
        *(at_early < at_late ? &high : &low) = at_early < at_late ? late : early;
        least = fmin(least, fmin(at_early, at_late));
    }
    return least;
}

double model_reach(const figure *f, spot direction) {
    double most = -INFINITY;
    for (const spot *p = f->at; p < f->at + f->count; p++)
        most = fmax(most, p->x * direction.x + p->y * direction.y);
    return most + f->radius;
}
