#include "backends/geometry/hull.h"

#include <string.h>

// A box, a circle or a capsule about (0, 0).
static void fill(gr_shape_kind kind, double x, double y, hull *made) {
    const double r = kind == GR_SHAPE_BOX ? 0 : x < y ? x : y;
    made->radius = r;
    made->count = kind == GR_SHAPE_BOX ? 4 : kind == GR_SHAPE_CIRCLE || x == y ? 1 : 2;
    x = made->count == 1 ? 0 : x - r;
    y = made->count == 1 ? 0 : y - r;
    const struct hull_point corners[] = {{-x, -y}, {x, made->count == 2 ? y : -y}, {x, y}, {-x, y}};
    memcpy(made->at, corners, sizeof corners);
}

void hull_of_shape(const gr_shape *shape, const placement *in, hull *made) {
    made->count = shape->count;
    made->radius = 0;
    for (int i = 0; i < shape->count; i++)
        made->at[i] = (struct hull_point){shape->points[i].x, shape->points[i].y};
    if (shape->kind != GR_SHAPE_POLYGON && in->half.x > 0 && in->half.y > 0)
        fill(shape->kind, in->half.x, in->half.y, made);
    for (struct hull_point *p = made->at; p < made->at + made->count; p++)
        *p = (struct hull_point){in->centre.x + (p->x * in->axis.x - p->y * in->axis.y),
                                 in->centre.y + (p->x * in->axis.y + p->y * in->axis.x)};
}

void hull_of_collider(const world *w, const object *self, hull *made) {
    const box b = self->placed;
    const turn_row *turn = pose_turn(w, self);
    made->count = 0;
    if (!(b.left < b.right)) return;
    if (turn && placement_is_kept(&turn->placed)) {
        const gr_shape shape = shape_of(w, self);
        hull_of_shape(&shape, &turn->placed, made);
        return;
    }
    const double x = ((double)b.right - b.left) / 2, y = ((double)b.bottom - b.top) / 2;
    fill(object_shape(self) ? GR_SHAPE_CAPSULE : GR_SHAPE_BOX, x, y, made);
    for (struct hull_point *p = made->at; p < made->at + made->count; p++)
        *p = (struct hull_point){b.left + (x + p->x), b.top + (y + p->y)};
}

box hull_bounds(const hull *h) {
    struct hull_point low = h->at[0], high = low;
    for (const struct hull_point *p = h->at + 1; p < h->at + h->count; p++) {
        low = (struct hull_point){p->x < low.x ? p->x : low.x, p->y < low.y ? p->y : low.y};
        high = (struct hull_point){p->x > high.x ? p->x : high.x, p->y > high.y ? p->y : high.y};
    }
    return (box){(float)(low.x - h->radius), (float)(low.y - h->radius),
                 (float)(high.x + h->radius), (float)(high.y + h->radius)};
}
