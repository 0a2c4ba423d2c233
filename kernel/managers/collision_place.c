// Placing colliders: the one pass over every object that collision needs.
#include "managers/game.h"

#include <float.h>
#include <math.h>
#include <string.h>

__attribute__((cold)) static void report_lost(game *g, const object *self) {
    const class_info *type = world_type(&g->world, self);
    call outer = call_begin(&g->calls, type->plugin, NULL, self->public.id);
    call_mistake(&g->calls,
                 "a %s has a position or a collider that is NaN or infinite, so it cannot be drawn "
                 "or touched",
                 type->name);
    call_end(&g->calls, outer);
}

static sides twice(gr_vec2 v) { return (sides){v.x, v.y, v.x, v.y}; }

static sides spans_of(sides b) { return __builtin_shufflevector(b, b, 2, 3, 0, 1) - b; }

static sides box_of(const gr_object *o) {
    return twice(o->pos) + twice(o->collider.offset) +
           twice(o->collider.size) * (sides){-0.5f, -0.5f, 0.5f, 0.5f};
}

// Whether a box is a collider. If not, it becomes zero.
static inline bool check_box(game *g, const object *self, sides *found) {
    const sides size = spans_of(*found);
    if (size[0] > 0 && size[1] > 0 && size[0] <= FLT_MAX && size[1] <= FLT_MAX) return true;
    if (!(fabsf(size[0]) <= FLT_MAX && fabsf(size[1]) <= FLT_MAX)) report_lost(g, self);
    *found = (sides){0};
    return false;
}

void collision_place(game *g, object *self) {
    sides found = box_of(&self->public);
    check_box(g, self, &found);
    memcpy(&self->placed, &found, sizeof found);
    space_moved(&g->collision.space, self);
}

// Places a run of objects of one type, and returns the record after it. Within a run the next
// record's address waits for no load, so the processor can read far ahead.
static object *place_run(game *g, object *self, const object *end, bool paired) {
    broad_phase *broad = &g->collision.broad;
    const class_info *type = world_type(&g->world, self);
    const uint32_t type_key = self->public.key_ & KEY_TYPE;
    const size_t stride = type->stride;
    const bool awake = type->plugin, keeps = g->collision.queried;
    size_t count = broad->boxes.count;
    sides most = twice(broad->greatest);
    for (; self != end && (self->public.key_ & KEY_TYPE) == type_key;
         self = (object *)(void *)((char *)self + stride)) {
        gr_read_ahead_(self);
        const uint32_t key = self->public.key_;
        if (key & (KEY_DEAD | KEY_FREED) || !awake) continue;
        sides found = box_of(&self->public);
        const sides size = spans_of(found);
        // Most boxes are like one before them, and that takes a single test.
        bool solid = sides_first_two((size > 0) & (size <= most)) == UINT64_MAX;
        if (!solid && (solid = check_box(g, self, &found)) && paired)
            most = twice((gr_vec2){fmaxf(most[0], size[0]), fmaxf(most[1], size[1])});
        if (keeps) memcpy(&self->placed, &found, sizeof found);
        if (!solid || !paired || key & KEY_DISABLED) continue;
        if (count == broad->tags.capacity) {
            array_reserve(&broad->boxes, count + 1);
            array_reserve(&broad->tags, count + 1);
        }
        broad->boxes.at[count] = found;
        broad->tags.at[count++] = broad_tag(self);
    }
    broad->boxes.count = broad->tags.count = count;
    broad->greatest = (gr_vec2){most[0], most[1]};
    return self;
}

void collision_place_all(game *g) {
    collision_manager *collision = &g->collision;
    collision->frozen = g->scene.state.paused;
    collision->broad.boxes.count = collision->broad.tags.count = 0;
    collision->broad.greatest = (gr_vec2){0, 0};
    space_invalidate(&collision->space);
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        bool paired = !(collision->frozen >> i & 1) && collision->matrix[i] & ~collision->frozen;
        if (!paired && !collision->queried && collision->lean) continue;
        const group *members = &g->world.groups[i];
        for (object *self = group_first(members), *end = group_end(members); self != end;)
            self = place_run(g, self, end, paired);
    }
}
