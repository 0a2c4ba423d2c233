#include "core/world/pose.h"

#include "core/base/angle.h"
#include "core/world/ring.h"

#include <graft/math.h>

gr_vec2 pose_axis(float angle) {
    return angle == 0 ? gr_xy(1, 0) : gr_xy(angle_cos(angle), angle_sin(angle));
}

pose pose_on(pose owner, pose on_owner) {
    return (pose){gr_add(owner.pos, pose_turned(on_owner.pos, pose_axis(owner.angle))),
                  owner.angle + on_owner.angle};
}

turn_row *pose_obtain_turn(world *w, object *self) {
    self->public.flags_ |= OBJECT_TURNED;
    return side_obtain(&w->turns, self->public.id);
}

void pose_set_angle(world *w, object *self, float angle) {
    if (angle != 0 || self->public.flags_ & OBJECT_TURNED) pose_obtain_turn(w, self)->angle = angle;
}

static void follow(world *w, object *self) {
    const object *owner = world_get(w, self->public.owner);
    if (!owner) return;
    const pose place = pose_on(pose_of(w, owner), pose_attachment(w, self)->on_owner);
    self->public.pos = place.pos;
    pose_set_angle(w, self, place.angle);
}

void pose_attach(world *w, object *self, pose on_owner) {
    const bool is_new = !pose_attachment(w, self);
    attachment_row *row = side_obtain(&w->attachments, self->public.id);
    self->public.flags_ |= OBJECT_ATTACHED;
    row->on_owner = on_owner;
    if (is_new) row->was = on_owner;
    follow(w, self);
}

static void list_attached_to(world *w, const object *owner) {
    const uint32_t first = w->links.at[id_slot(owner->public.id)].owned;
    for (uint32_t slot = first; slot; slot = ring_next(w, RING_OWNER, first, slot))
        if (pose_attachment(w, w->slots.at[slot])) *array_push(&w->attached) = w->slots.at[slot];
}

// The list is its own queue, so no depth of owners needs the stack.
const object_array *pose_list_attached(world *w, const object *top) {
    w->attached.count = 0;
    if (top && w->attachments.rows.count) list_attached_to(w, top);
    for (size_t i = 0, count = top ? 0 : side_count(&w->attachments); i < count; i++) {
        object *self = world_get_alive(w, *(gr_id *)side_row(&w->attachments, i));
        const object *owner = self ? world_get(w, self->public.owner) : NULL;
        if (owner && pose_attachment(w, self) && !pose_attachment(w, owner))
            *array_push(&w->attached) = self;
    }
    for (size_t i = 0; i < w->attached.count; i++) list_attached_to(w, w->attached.at[i]);
    return &w->attached;
}

const object_array *pose_follow(world *w, const object *top) {
    const object_array *below = pose_list_attached(w, top);
    for (size_t i = 0; i < below->count; i++) follow(w, below->at[i]);
    return below;
}

void pose_prune(world *w) {
    for (size_t i = side_count(&w->turns); i--;) {
        const turn_row *turn = side_row(&w->turns, i);
        if (turn->angle != 0 || placement_is_kept(&turn->placed)) continue;
        object *self = world_get(w, turn->id);
        if (!self || object_shape(self) == GR_SHAPE_POLYGON) continue;
        self->public.flags_ &= (uint8_t)~OBJECT_TURNED;
        side_remove(&w->turns, turn->id);
    }
}

void pose_remember(world *w) {
    for (size_t i = side_count(&w->turns); i--;) {
        turn_row *turn = side_row(&w->turns, i);
        turn->was = turn->angle;
    }
    for (size_t i = side_count(&w->attachments); i--;) {
        attachment_row *row = side_row(&w->attachments, i);
        row->was = row->on_owner;
    }
}

void pose_snap(world *w, const object *self) {
    turn_row *turn = pose_turn(w, self);
    attachment_row *row = pose_attachment(w, self);
    if (turn) turn->was = turn->angle;
    if (row) row->was = row->on_owner;
}
