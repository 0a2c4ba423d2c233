// Poses: an object's angle, and its place on its owner. Both are rows of side tables.
#ifndef KERNEL_CORE_WORLD_POSE_H
#define KERNEL_CORE_WORLD_POSE_H

#include "core/world/world.h"

typedef struct pose {
    gr_vec2 pos;
    float angle;
} pose;

/// Where a collider is.
typedef struct placement {
    gr_vec2 centre, half;
    gr_vec2 axis; ///< the cosine and the sine of its angle
} placement;

static inline bool placement_is_kept(const placement *p) {
    return p->axis.x != 0 || p->axis.y != 0;
}

/// An object has one from when it is turned until a frame after it is upright again, and for as
/// long as it is a polygon.
typedef struct turn_row {
    gr_id id;
    float angle;
    float was;        ///< as the frame began
    placement placed; ///< all zero if the object's own `placed` tells it all
} turn_row;

typedef struct attachment_row {
    gr_id id;
    pose on_owner;
    pose was; ///< as the frame began
} attachment_row;

static inline turn_row *pose_turn(const world *w, const object *self) {
    return self->public.flags_ & OBJECT_TURNED ? side_find(&w->turns, self->public.id) : NULL;
}

static inline attachment_row *pose_attachment(const world *w, const object *self) {
    return self->public.flags_ & OBJECT_ATTACHED ? side_find(&w->attachments, self->public.id)
                                                 : NULL;
}

static inline pose pose_of(const world *w, const object *self) {
    const turn_row *turn = pose_turn(w, self);
    return (pose){self->public.pos, turn ? turn->angle : 0};
}

/// The cosine and the sine, and a vector turned by those.
gr_vec2 pose_axis(float angle);
static inline gr_vec2 pose_turned(gr_vec2 v, gr_vec2 axis) {
    return (gr_vec2){v.x * axis.x - v.y * axis.y, v.x * axis.y + v.y * axis.x};
}

/// Where something is that sits on an owner.
pose pose_on(pose owner, pose on_owner);

turn_row *pose_obtain_turn(world *w, object *self);
void pose_set_angle(world *w, object *self, float angle);

/// For a living object with an owner. It goes to its place at once.
void pose_attach(world *w, object *self, pose on_owner);

/// Lists what is attached below `top`, or with null all that is attached, each after its owner.
/// The list is the world's, and is good until the next.
const object_array *pose_list_attached(world *w, const object *top);

/// Puts those objects in their places, and gives the list.
const object_array *pose_follow(world *w, const object *top);

/// Step 1 of the frame: drops the turn_rows that tell nothing any more.
void pose_prune(world *w);

/// Notes the poses to interpolate from, which changes nothing that is hashed.
void pose_remember(world *w);

/// The same for one object, which is then drawn as it is.
void pose_snap(world *w, const object *self);

#endif
