#include "solid.h"

#include "../common/outline.h"

bool solids_are_rough;

bool solid_is_shape(const gr_object *o) {
    return o && has_collider(o) &&
           (solids_are_rough || gr_angle_of(o->id) != 0 || gr_shape_of(o->id).kind != GR_SHAPE_BOX);
}

gr_map_solid solid_of(const gr_object *o, gr_hull *shape) {
    shape->count = 0;
    if (!has_collider(o)) return (gr_map_solid){.min = o->pos, .max = o->pos, .map = o->id};
    if (solid_is_shape(o)) {
        *shape = gr_hull_of(o->id);
        gr_map_solid around = {.map = o->id};
        outline_bounds(shape, &around.min, &around.max);
        return around;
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
