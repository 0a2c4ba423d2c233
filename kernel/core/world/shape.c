#include "core/world/shape.h"

#include "core/platform.h"

#include <graft/math.h>

#include <math.h>

gr_shape shape_of(const world *w, const object *self) {
    const gr_shape_kind kind = object_shape(self);
    const polygon_row *row =
        kind == GR_SHAPE_POLYGON ? side_find(&w->polygons, self->public.id) : NULL;
    return row ? row->shape : (gr_shape){.kind = kind};
}

bool shape_set(world *w, object *self, const gr_shape *shape) {
    const gr_shape former = shape_of(w, self);
    gr_object *o = &self->public;
    o->flags_ = (uint8_t)((o->flags_ & ~OBJECT_SHAPE) | shape->kind << OBJECT_SHAPE_SHIFT);
    if (shape->kind != GR_SHAPE_POLYGON) {
        side_remove(&w->polygons, o->id);
        return shape->kind != former.kind;
    }
    ((polygon_row *)side_obtain(&w->polygons, o->id))->shape = *shape;
    pose_obtain_turn(w, self);
    bool differs = shape->count != former.count;
    o->collider.size = gr_xy(0, 0);
    for (int i = 0; i < shape->count; i++) {
        const gr_vec2 p = shape->points[i], size = o->collider.size;
        o->collider.size = gr_xy(gr_max(size.x, 2 * fabsf(p.x)), gr_max(size.y, 2 * fabsf(p.y)));
        differs |= p.x != former.points[i].x || p.y != former.points[i].y;
    }
    return differs;
}

placement shape_placement(gr_collider c, pose at) {
    const gr_vec2 axis = pose_axis(at.angle);
    return (placement){gr_add(at.pos, pose_turned(c.offset, axis)), gr_mul(c.size, 0.5f), axis};
}

box shape_place(const world *w, const object *self, placement *kept) {
    const gr_shape shape = shape_of(w, self);
    const pose at = pose_of(w, self);
    placement in = shape_placement(self->public.collider, at);
    if (shape.kind == GR_SHAPE_CIRCLE) in.half.x = in.half.y = gr_min(in.half.x, in.half.y);
    const bool is_upright =
        shape.kind == GR_SHAPE_CIRCLE || (at.angle == 0 && shape.kind != GR_SHAPE_POLYGON);
    if (!is_upright && in.half.x > 0 && in.half.y > 0) {
        *kept = in;
        return the_platform->geometry_bounds(&shape, &in);
    }
    *kept = (placement){0};
    return (box){in.centre.x - in.half.x, in.centre.y - in.half.y, in.centre.x + in.half.x,
                 in.centre.y + in.half.y};
}
