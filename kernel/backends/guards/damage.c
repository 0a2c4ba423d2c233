#include "backends/guards/damage.h"

static const char past_fields[] = "a write went past the end of the fields",
                  past_list[] = "a write went past the end of a list",
                  stale_item[] = "a list's item was written through a pointer from before it grew";

static damage blame_object(const world *w, const gr_object *o, const char *cause) {
    uint32_t type = o->key_ & KEY_TYPE;
    return (damage){cause, type < w->classes.all.count ? &w->classes.all.at[type] : NULL, o->id};
}

static bool header_is_sound(const world *w, const object *self) {
    const gr_object *o = &self->public;
    unsigned char enabled, dead; // A bool that is neither 0 nor 1 cannot be read as one.
    memcpy(&enabled, &o->enabled, 1);
    memcpy(&dead, &o->dead, 1);
    uint32_t slot = id_slot(o->id),
             marks = (enabled ^ 1U) * KEY_DISABLED | dead * (uint32_t)KEY_DEAD;
    return slot < w->slots.count && w->slots.at[slot] == self &&
           w->seals.at[slot] == object_seal(self) && (o->key_ & ~(uint32_t)KEY_TYPE) == marks &&
           (enabled | dead) <= 1 && !(o->flags_ & (OBJECT_WAITING | OBJECT_ATTACHED << 1));
}

static bool is_gap(const world *w, const object *self) {
    uint32_t key = self->public.key_;
    return (key & ~(uint32_t)(KEY_TYPE | KEY_DISABLED | KEY_DEAD)) == KEY_FREED &&
           (key & KEY_TYPE) < w->classes.all.count && world_get(w, self->public.id) != self;
}

// An overrun lands in the header of the next record, so the one before that is to blame.
static damage find_in_group(const world *w, const group *g) {
    const object *at = group_first(g), *end = group_end(g), *before = at;
    while (at != end) {
        gr_read_ahead_(at);
        bool sound = header_is_sound(w, at);
        if (!sound && !is_gap(w, at)) break;
        const size_t stride = world_type(w, at)->stride;
        if (stride > (size_t)((const char *)end - (const char *)at)) break;
        if (sound) before = at;
        at = (const void *)((const char *)at + stride);
    }
    if (at == end && fence_holds(&g->records)) return (damage){0};
    return end == group_first(g) ? (damage){.cause = past_fields}
                                 : blame_object(w, &before->public, past_fields);
}

typedef struct list_search {
    const list_store *lists;
    uint64_t handle;
    bool found;
} list_search;

static void search_list(void *context, const layout *form, void *field) {
    list_search *search = context;
    const list *items = list_in(search->lists, form, field);
    if (!items) return;
    search->found |= items->handle == search->handle;
    for (size_t at = 0; form->item->has_lists && at < items->bytes.count; at += form->item->size)
        lists_visit(form->item, items->bytes.at + at, search_list, search);
}

static bool holds_list(const world *w, const class_info *class, void *fields, uint64_t handle) {
    list_search search = {&w->lists, handle, false};
    lists_visit(class->layout, fields, search_list, &search);
    return search.found;
}

// With a handle, finds the scene or system that holds that list instead.
static damage find_in_singletons(const game *g, uint64_t handle, const char *cause) {
    const scene_manager *scene = &g->scene;
    for (size_t i = 0; i <= scene->systems.count; i++) {
        const singleton *self = i < scene->systems.count ? &scene->systems.at[i] : &scene->current;
        if (gr_is_null(self->id)) continue;
        const class_info *class = scene_class_of(scene, self);
        if (handle ? holds_list(&g->world, class, singleton_fields(self), handle)
                   : !fence_holds(&self->record))
            return (damage){cause, class, self->id};
    }
    return (damage){.cause = handle ? cause : NULL};
}

static damage find_in_lists(const game *g) {
    const world *w = &g->world;
    bool stale;
    uint64_t handle = list_store_find_damage(&w->lists, &stale);
    if (!handle) return (damage){0};
    const char *cause = stale ? stale_item : past_list;
    for (size_t slot = 0; slot < w->slots.count; slot++) {
        const object *self = w->slots.at[slot];
        if (self && holds_list(w, world_type(w, self), object_fields(self), handle))
            return blame_object(w, &self->public, cause);
    }
    return find_in_singletons(g, handle, cause);
}

damage damage_find(const game *g) {
    const world *w = &g->world;
    if (!gr_is_null(w->overrun_by.id)) return blame_object(w, &w->overrun_by, past_fields);
    if (w->nursery.last && !fence_is_at(w->nursery.fence))
        return blame_object(w, &w->nursery.last->public, past_fields);
    damage found = find_in_singletons(g, 0, past_fields);
    for (int i = 0; i < GR_GROUP_COUNT && !found.cause; i++)
        found = find_in_group(w, &w->groups[i]);
    return found.cause ? found : find_in_lists(g);
}
