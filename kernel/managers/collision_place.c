// Placing colliders: the one pass over every object that collision needs.
#include "managers/game.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef float sides __attribute__((vector_size(sizeof(box))));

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

// Writes the object's collider, or zero, and returns whether it has one.
static inline bool find_box(game *g, const object *self, sides *found) {
    const gr_object *o = &self->public;
    *found = twice(o->pos) + twice(o->collider.offset) +
             twice(o->collider.size) * (sides){-0.5f, -0.5f, 0.5f, 0.5f};
    const sides size = __builtin_shufflevector(*found, *found, 2, 3, 0, 1) - *found;
    if (size[0] > 0 && size[1] > 0 && size[0] + size[1] <= FLT_MAX) return true;
    if (!(fabsf(size[0]) + fabsf(size[1]) <= FLT_MAX)) report_lost(g, self);
    *found = (sides){0};
    return false;
}

void collision_place(game *g, object *self) {
    sides found;
    find_box(g, self, &found);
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
    size_t count = broad->entries.count;
    for (; self != end && (self->public.key_ & KEY_TYPE) == type_key;
         self = (object *)(void *)((char *)self + stride)) {
        gr_read_ahead_(self);
        const uint32_t key = self->public.key_;
        if (key & (KEY_DEAD | KEY_FREED) || !awake) continue;
        sides found;
        const bool solid = find_box(g, self, &found);
        if (keeps) memcpy(&self->placed, &found, sizeof found);
        if (!solid || !paired || key & KEY_DISABLED) continue;
        array_reserve(&broad->entries, count + 1);
        broad_entry *entry = &broad->entries.at[count++];
        memcpy(&entry->box, &found, sizeof found);
        entry->tag = broad_tag(self);
    }
    broad->entries.count = count;
    return self;
}

void collision_place_all(game *g) {
    collision_manager *collision = &g->collision;
    collision->frozen = g->scene.state.paused;
    collision->broad.entries.count = 0;
    space_invalidate(&collision->space);
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        bool paired = !(collision->frozen >> i & 1) && collision->matrix[i] & ~collision->frozen;
        if (!paired && !collision->queried && collision->lean) continue;
        const group *members = &g->world.groups[i];
        for (object *self = group_first(members), *end = group_end(members); self != end;)
            self = place_run(g, self, end, paired);
    }
}
