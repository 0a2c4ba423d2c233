#include "data/migrate.h"

#include "core/world/ring.h"
#include "data/prefab.h"
#include "data/upgrade.h"

#include <string.h>

typedef struct change {
    upgrade *plan; ///< null if the class is as it was
    size_t old_stride, stride;
} change;

static void move_record(const change *c, list_store *lists, object *from, object *to) {
    if (!c->plan) {
        memcpy(to, from, c->stride);
        return;
    }
    memset((char *)to + c->stride - sizeof(uint64_t), 0, sizeof(uint64_t)); // the padding
    *to = *from;
    upgrade_run(c->plan, lists, object_fields(from), object_fields(to),
                !gr_is_null(from->public.owner));
}

static void migrate_group(world *w, group *g, const change *changes) {
    size_t size = 0;
    bool changed = false;
    for (size_t at = 0; at < g->records.count;) {
        const object *self = (const void *)(g->records.at + at);
        const change *c = &changes[self->public.key_ & KEY_TYPE];
        changed |= c->plan != NULL;
        size += object_is_freed(self) ? 0 : c->stride;
        at += c->old_stride;
    }
    if (!changed) return;
    byte_array moved = {memory_alloc(size + FENCE_SIZE), 0, size + FENCE_SIZE};
    for (size_t at = 0; at < g->records.count;) {
        object *self = (void *)(g->records.at + at);
        const change *c = &changes[self->public.key_ & KEY_TYPE];
        at += c->old_stride;
        if (object_is_freed(self)) continue;
        move_record(c, &w->lists, self, (void *)(moved.at + moved.count));
        moved.count += c->stride;
    }
    array_free(&g->records);
    *g = (group){moved, 0};
}

static void migrate_singleton(world *w, singleton *self, const change *changes) {
    if (gr_is_null(self->id) || !changes[self->class_index].plan) return;
    const change *c = &changes[self->class_index];
    byte_array moved = {memory_alloc(c->stride), c->stride, c->stride};
    move_record(c, &w->lists, singleton_head(self), (void *)moved.at);
    array_free(&self->record);
    self->record = moved;
}

static const layout *counterpart(const layout *in, const char *name) {
    for (size_t i = 0; i < in->members.count; i++) {
        const layout_member *m = &in->members.at[i];
        if (text_is(m->name, name) || (m->former_name && text_is(m->former_name, name)))
            return m->layout;
    }
    return NULL;
}

// Whether `from` and `last` have a field that `between` lacks.
static bool loses_field(const layout *from, const layout *between, const layout *last) {
    if (from->item && between->item && last->item)
        return loses_field(from->item, between->item, last->item);
    for (size_t i = 0; i < from->members.count; i++) {
        const layout_member *m = &from->members.at[i];
        const layout *kept = counterpart(between, m->name), *now = counterpart(last, m->name);
        if (now && (!kept || loses_field(m->layout, kept, now))) return true;
    }
    return false;
}

// A build that dropped a field which has come back since is passed over.
static const layout *next_step(const layout *from, const layout *last) {
    const layout *next = from->successor;
    while (next != last && next->successor && loses_field(from, next, last)) next = next->successor;
    return next;
}

// Takes each class that is behind to its next layout, and returns whether any was.
static bool migrate_once(game *g, const layout **layouts, size_t count, migration_mode mode) {
    world *w = &g->world;
    const class_info *classes = w->classes.all.at;
    change *changes = memory_alloc(count * sizeof *changes);
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        const layout *from = layouts[i];
        changes[i] = (change){NULL, classes[i].stride, classes[i].stride};
        if (!from || from == classes[i].layout) continue;
        bool direct = mode == MIGRATE_KEEPING || !from->successor;
        layouts[i] = direct ? classes[i].layout : next_step(from, classes[i].layout);
        changes[i] = (change){upgrade_plan(from, layouts[i], classes[i].name, mode),
                              object_stride(from), object_stride(layouts[i])};
        any = true;
    }
    for (int i = 0; any && i < GR_GROUP_COUNT; i++) migrate_group(w, &w->groups[i], changes);
    migrate_singleton(w, &g->scene.current, changes);
    for (size_t i = 0; i < g->scene.systems.count; i++)
        migrate_singleton(w, &g->scene.systems.at[i], changes);
    for (size_t i = 0; i < count; i++)
        upgrade_finish(changes[i].plan, &g->calls, classes[i].plugin);
    free(changes);
    return any;
}

// A variant may be of another type now, or a type have become a variant.
static void regroup(world *w) {
    while (w->type_rings.count < w->classes.all.count) *array_push(&w->type_rings) = 0;
    for (uint32_t ring = 0; ring < w->type_rings.count; ring++) {
        uint32_t *first = &w->type_rings.at[ring];
        for (uint32_t slot = *first, next; slot; slot = next) {
            next = ring_next(w, RING_TYPE, *first, slot);
            const uint32_t root = world_type(w, w->slots.at[slot])->root;
            if (root == ring) continue;
            ring_remove(w, RING_TYPE, first, slot);
            ring_append(w, RING_TYPE, &w->type_rings.at[root], slot);
        }
    }
}

static void follow_type_files(game *g, const layout_set *former, migration_mode mode) {
    world *w = &g->world;
    bool has_variants = false, has_bodies = false;
    for (size_t i = 0; i < former->count; i++) {
        const layout *was = former->at[i], *now = w->classes.all.at[i].layout;
        has_variants |= was && was != now && (was->base || now->base);
        has_bodies |= was && was != now && now->body.given;
    }
    if (has_variants) regroup(w);
    for (object *self = has_bodies ? world_next(w, NULL) : NULL; self; self = world_next(w, self)) {
        const layout *was = former->at[self->public.key_ & KEY_TYPE];
        if (was && !self->public.dead) prefab_follow_body(&g->collision, self, was, mode);
    }
}

bool migrate_game(game *g, const layout_set *former, migration_mode mode) {
    const size_t count = former->count;
    const layout **layouts = memory_alloc(count * sizeof(layout *));
    for (size_t i = 0; i < count; i++) layouts[i] = former->at[i];
    bool moved = false;
    while (migrate_once(g, layouts, count, mode)) moved = true;
    free(layouts);
    if (moved) world_reindex(&g->world);
    if (moved) follow_type_files(g, former, mode);
    fence_set(&g->scene.current.record);
    for (size_t i = 0; i < g->scene.systems.count; i++) fence_set(&g->scene.systems.at[i].record);
    scene_sort_systems(&g->scene);
    space_invalidate(&g->collision.space);
    return moved;
}
