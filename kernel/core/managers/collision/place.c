// Placing colliders: the one pass over every object that collision needs. It covers the unpaired
// groups too, since any plugin may make a query at any time.
#include "core/managers/collision/collision.h"

#include <graft/math.h>

#include <float.h>
#include <math.h>
#include <string.h>

__attribute__((cold)) static void report_lost(collision_manager *collision, const object *self) {
    const class_info *type = world_type(collision->world, self);
    call outer = call_begin(collision->calls, type->plugin, NULL, self->public.id);
    call_mistake(collision->calls,
                 "a %s has a position or a collider that is NaN or infinite, so it cannot be drawn "
                 "or touched; --pause-on-nan finds the line",
                 type->name);
    call_end(collision->calls, outer);
}

static sides twice(gr_vec2 v) { return (sides){v.x, v.y, v.x, v.y}; }

static sides spans_of(sides b) { return __builtin_shufflevector(b, b, 2, 3, 0, 1) - b; }

// For an upright box or capsule, or with `round` a circle.
static sides box_of(const gr_object *o, bool round) {
    const float least = gr_min(o->collider.size.x, o->collider.size.y);
    return twice(o->pos) + twice(o->collider.offset) +
           twice(round ? gr_xy(least, least) : o->collider.size) *
               (sides){-0.5f, -0.5f, 0.5f, 0.5f};
}

static sides place_any(const world *w, const object *self) {
    turn_row *turn = pose_turn(w, self);
    if (!turn) return box_of(&self->public, object_shape(self) == GR_SHAPE_CIRCLE);
    const box b = shape_place(w, self, &turn->placed);
    return (sides){b.left, b.top, b.right, b.bottom};
}

// Whether a box is a collider. If not, it becomes zero.
static inline bool check_box(collision_manager *collision, const object *self, sides *found) {
    const sides size = spans_of(*found);
    if (size[0] > 0 && size[1] > 0 && size[0] <= FLT_MAX && size[1] <= FLT_MAX) return true;
    if (!(fabsf(size[0]) <= FLT_MAX && fabsf(size[1]) <= FLT_MAX)) report_lost(collision, self);
    *found = (sides){0};
    return false;
}

void collision_place(collision_manager *collision, object *self) {
    sides found = place_any(collision->world, self);
    check_box(collision, self, &found);
    memcpy(&self->placed, &found, sizeof found);
    space_moved(&collision->space, collision->world, self);
}

bool collision_set_shape(collision_manager *collision, object *self, gr_shape shape, problem *why) {
    if (!the_platform->geometry_check(&shape, why)) return false;
    if (shape_set(collision->world, self, &shape) && self->placed.left < self->placed.right) {
        track_keep(&collision->tracks, self);
        collision_place(collision, self);
    }
    return true;
}

static void place_one(collision_manager *collision, object *self, bool paired) {
    broad_phase *broad = &collision->broad;
    const uint32_t key = self->public.key_;
    if (key & (KEY_DEAD | KEY_FREED) || !world_type(collision->world, self)->plugin) return;
    sides found = place_any(collision->world, self);
    const bool solid = check_box(collision, self, &found);
    memcpy(&self->placed, &found, sizeof found);
    if (!solid) return;
    const sides size = spans_of(found);
    broad->greatest =
        (gr_vec2){gr_max(broad->greatest.x, size[0]), gr_max(broad->greatest.y, size[1])};
    if (!paired || key & KEY_DISABLED) return;
    *array_push(&broad->boxes) = found;
    *array_push(&broad->tags) = broad_tag(self);
}

// An object's key and its flags, which lie side by side, so that one test tells an ordinary one.
static uint64_t marks_of(const object *self) {
    _Static_assert(offsetof(gr_object, key_) == offsetof(gr_object, flags_) + 1,
                   "they are neighbours");
    uint64_t both;
    memcpy(&both, (const char *)self + offsetof(gr_object, key_) - sizeof(uint32_t), sizeof both);
    return both & ((uint64_t)UINT32_MAX << 32 | (uint64_t)(OBJECT_SHAPE | OBJECT_TURNED) << 24);
}

// What place_one does, for as long as the objects are ordinary: of one type, enabled, upright, and
// with no collider or one no greater than those so far. Returns the first that is not, or `end`.
// Within a run the next record's address waits for no load, so the processor can read far ahead.
static inline object *place_run(collision_manager *collision, object *self, const object *end,
                                bool paired) {
    broad_phase *broad = &collision->broad;
    const class_info *type = world_type(collision->world, self);
    const uint32_t key = self->public.key_ & KEY_TYPE,
                   group_bits = broad_tag(self) & ~GR_OBJECT_MAX;
    const size_t stride = type->stride, room = broad->tags.capacity;
    const sides most = twice(broad->greatest);
    sides *boxes = broad->boxes.at;
    uint32_t *tags = broad->tags.at;
    size_t count = broad->tags.count;
    const uint64_t upright_box = (uint64_t)key << 32;
    if (!type->plugin) return self;
    for (; self != end; self = (object *)(void *)((char *)self + stride)) {
        gr_read_ahead_(self);
        sides found = box_of(&self->public, false);
        if (__builtin_expect(marks_of(self) != upright_box, 0)) {
            if ((self->public.key_ & (KEY_TYPE | KEY_FREED)) == (key | KEY_FREED)) continue;
            if (self->public.key_ != key || self->public.flags_ & OBJECT_TURNED) break;
            found = box_of(&self->public, object_shape(self) == GR_SHAPE_CIRCLE);
        }
        const sides size = spans_of(found);
        if (sides_first_two((size > 0) & (size <= most)) != UINT64_MAX) {
            if (sides_first_two(size != 0)) break;
            self->placed = (box){0};
            continue;
        }
        memcpy(&self->placed, &found, sizeof found);
        if (!paired) continue;
        if (count == room) break;
        boxes[count] = found;
        tags[count++] = group_bits | id_slot(self->public.id);
    }
    broad->boxes.count = broad->tags.count = count;
    return self;
}

static void place_group(collision_manager *collision, const group *members, bool paired) {
    for (object *self = group_first(members), *end = group_end(members); self != end;) {
        object *stop =
            paired ? place_run(collision, self, end, true) : place_run(collision, self, end, false);
        if (stop == self) {
            place_one(collision, self, paired);
            stop = world_step(collision->world, self);
        }
        self = stop;
    }
}

void collision_place_all(collision_manager *collision) {
    collision->frozen = collision->scene->state.paused;
    collision->broad.boxes.count = collision->broad.tags.count = 0;
    collision->broad.greatest = (gr_vec2){0, 0};
    space_invalidate(&collision->space);
    track_advance(&collision->tracks);
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        bool paired = !(collision->frozen >> i & 1) && collision->matrix[i] & ~collision->frozen;
        place_group(collision, &collision->world->groups[i], paired);
    }
}
