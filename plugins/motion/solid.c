#include "solid.h"

bool solids_are_rough;

bool solid_is_shape(const gr_object *o) {
    return o && has_collider(o) &&
           (solids_are_rough || gr_angle_of(o->id) != 0 || gr_shape_of(o->id).kind != GR_SHAPE_BOX);
}

static gr_map_solid box_around(const gr_hull *shape, gr_id id) {
    gr_vec2 min = shape->points[0], max = min;
    for (const gr_vec2 *p = shape->points; p < shape->points + shape->count; p++) {
        min = gr_xy(gr_min(min.x, p->x), gr_min(min.y, p->y));
        max = gr_xy(gr_max(max.x, p->x), gr_max(max.y, p->y));
    }
    const gr_vec2 rim = {shape->radius, shape->radius};
    return (gr_map_solid){.min = gr_sub(min, rim), .max = gr_add(max, rim), .map = id};
}

gr_map_solid solid_of(const gr_object *o, gr_hull *shape) {
    shape->count = 0;
    if (!has_collider(o)) return (gr_map_solid){.min = o->pos, .max = o->pos, .map = o->id};
    if (solid_is_shape(o)) {
        *shape = gr_hull_of(o->id);
        return box_around(shape, o->id);
    }
    const gr_vec2 centre = gr_add(o->pos, o->collider.offset),
                  half = gr_mul(o->collider.size, 0.5f);
    return (gr_map_solid){.min = gr_sub(centre, half), .max = gr_add(centre, half), .map = o->id};
}

gr_vec2 solid_anchor(const gr_object *o) {
    if (!solid_is_shape(o)) return o->pos;
    const gr_vec2 offset = o->collider.offset;
    return gr_add(o->pos, gr_sub(gr_rotate(offset, gr_angle_of(o->id)), offset));
}
