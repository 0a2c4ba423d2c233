// The calls of shape.h in the SDK.
#include "core/api/api.h"

#include <math.h>

static object *find(gr_id id) { return world_get(&api_game->world, id); }

void api_gr_set_angle(gr_id id, float radians) {
    object *self = find(id);
    if (self && api_may_change("gr_set_angle") &&
        (isfinite(radians) || api_not_finite("gr_set_angle")))
        pose_set_angle(&api_game->world, self, radians);
}

float api_gr_angle_of(gr_id id) {
    const object *self = find(id);
    return self ? render_pose(&api_game->render, self).angle : 0;
}

bool api_gr_set_shape_(gr_id id, const gr_shape *given) {
    object *self = find(id);
    problem why;
    return self && api_may_change("gr_set_shape") &&
           (collision_set_shape(&api_game->collision, self, *given, &why) ||
            api_mistake("gr_set_shape: %s", why.text));
}

void api_gr_shape_of_(gr_id id, gr_shape *shape) {
    const object *self = find(id);
    *shape = self ? shape_of(&api_game->world, self) : (gr_shape){0};
}

void api_gr_hull_of_(gr_id id, gr_hull *to) {
    const object *self = find(id);
    if (!self || !(self->public.collider.size.x > 0 && self->public.collider.size.y > 0)) {
        *to = (gr_hull){0};
        return;
    }
    const gr_shape shape = shape_of(&api_game->world, self);
    const placement in =
        shape_placement(self->public.collider, render_pose(&api_game->render, self));
    the_platform->geometry_hull(&shape, &in, to);
}

void api_gr_hull_at_(const gr_shape *given, gr_vec2 centre, gr_vec2 size, float angle,
                     gr_hull *to) {
    gr_shape shape = *given;
    const placement in = {centre, gr_mul(size, 0.5f), pose_axis(angle)};
    problem why;
    *to = (gr_hull){0};
    if (the_platform->geometry_check(&shape, &why) || api_mistake("gr_hull_at: %s", why.text))
        the_platform->geometry_hull(&shape, &in, to);
}

bool api_gr_attach(gr_id id, gr_vec2 offset, float angle) {
    object *self = world_get_alive(&api_game->world, id);
    if (!self || !api_may_change("gr_attach")) return false;
    if (!draw_is_finite(offset, offset, angle)) return api_not_finite("gr_attach");
    if (gr_is_null(self->public.owner))
        return api_mistake("gr_attach: a %s has no owner to be attached to", api_gr_type_of(id));
    pose_attach(&api_game->world, self, (pose){offset, angle});
    return true;
}

void api_gr_detach(gr_id id) {
    object *self = find(id);
    if (self && api_may_change("gr_detach")) world_detach(&api_game->world, self);
}

void api_gr_attachment_of_(gr_id id, gr_attachment *to, size_t size) {
    const attachment_row *row = side_find(&api_game->world.attachments, id);
    const pose on = row ? row->on_owner : (pose){0};
    const gr_attachment found = {.offset = on.pos, .angle = on.angle, .attached = row != NULL};
    gr_copy_struct(to, size, &found, sizeof found);
}
