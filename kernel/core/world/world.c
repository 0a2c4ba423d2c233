#include "core/world/world.h"

#include "core/world/fetch.h"
#include "core/world/ring.h"

#include <string.h>

enum {
    CHUNK_BYTES = 64 << 10,
    CHUNKS_KEPT = 32,
    GAP_SHARE = 8,
    MOVE_BATCH = 32,
    STABLE_NAMES_KEPT = 256
};

object *world_next(const world *w, const object *after) {
    int index = after ? after->public.group : 0;
    object *at = after ? world_step(w, after) : group_first(&w->groups[0]);
    for (;;) {
        for (const object *end = group_end(&w->groups[index]); at != end; at = world_step(w, at))
            if (!object_is_freed(at)) return at;
        if (++index == GR_GROUP_COUNT) return NULL;
        at = group_first(&w->groups[index]);
    }
}

static uint32_t name_obtain(world *w, const char *text) {
    // Objects tend to come in batches of one name.
    uint32_t index = w->last_name;
    if (index < w->names.count && w->names.at[index].users &&
        strcmp(w->names.at[index].text, text) == 0)
        return index;
    if (!map_get(&w->name_index, text, &index)) {
        object_name made = {0};
        memcpy(made.text, text, strlen(text));
        index = (uint32_t)w->names.count;
        if (w->unused_names.count)
            index = w->unused_names.at[--w->unused_names.count];
        else
            array_resize(&w->names, index + 1U);
        w->names.at[index] = made;
        map_add(&w->name_index, made.text, index);
    }
    return w->last_name = index;
}

static void seal(world *w, const object *self) {
    w->seals.at[id_slot(self->public.id)] = object_seal(self);
}

static void name_take(world *w, object *self, uint32_t index) {
    self->public.name_ = index;
    seal(w, self);
    w->names.at[index].users++;
    ring_append(w, RING_NAME, &w->names.at[index].ring, id_slot(self->public.id));
}

static void name_release(world *w, uint32_t index) {
    if (--w->names.at[index].users) return;
    map_remove(&w->name_index, w->names.at[index].text);
    *array_push(&w->unused_names) = index;
}

const char *world_stable_name(world *w, const object *self) {
    const char *name = world_name(w, self);
    if (!map_get(&w->stable_names, name, NULL)) map_add(&w->stable_names, name, 0);
    return map_key(&w->stable_names, name);
}

static void nursery_check(world *w) {
    nursery *n = &w->nursery;
    if (n->last && !fence_is_at(n->fence)) memcpy(&w->overrun_by, n->last, sizeof w->overrun_by);
    n->last = NULL;
}

static object *nursery_take(world *w, size_t size) {
    nursery *n = &w->nursery;
    nursery_check(w);
    for (;; n->filling++) {
        if (n->filling == n->chunks.count) {
            size_t capacity = size > CHUNK_BYTES ? size : CHUNK_BYTES;
            byte_array chunk = {memory_resize(NULL, capacity + FENCE_SIZE), 0, capacity};
            *array_push(&n->chunks) = chunk;
        }
        byte_array *chunk = &n->chunks.at[n->filling];
        if (chunk->capacity - chunk->count < size) continue;
        chunk->count += size;
        gr_read_ahead_(chunk->at + chunk->count);
        fence_write(chunk->at + chunk->count);
        object *taken = (void *)(chunk->at + chunk->count - size);
        n->fence = chunk->at + chunk->count;
        n->last = taken;
        return taken;
    }
}

// Keeps the chunks that a frame like this one needs.
static void nursery_reset(world *w) {
    nursery *n = &w->nursery;
    nursery_check(w);
    while (n->chunks.count > n->filling + CHUNKS_KEPT) free(n->chunks.at[--n->chunks.count].at);
    for (size_t i = 0; i < n->chunks.count; i++) n->chunks.at[i].count = 0;
    n->filling = 0;
}

static gr_id id_obtain(world *w) {
    if (w->unused_ids.count > FETCH_NEAR) {
        const gr_id soon = w->unused_ids.at[w->unused_ids.count - FETCH_NEAR];
        fetch_slot(w, soon);
        fetch_links(w, soon);
    }
    if (w->unused_ids.count) return w->unused_ids.at[--w->unused_ids.count];
    if (w->slots.count > GR_OBJECT_MAX) return gr_no_id();
    do {
        *array_push(&w->links) = (slot_links){0};
        *array_push(&w->seals) = 0;
        *array_push(&w->slots) = NULL;
    } while (w->slots.count < 2);
    return (gr_id){w->slots.count - 1};
}

object *world_add(world *w, const class_info *type, const char *name, int group_index) {
    gr_id id = id_obtain(w);
    if (gr_is_null(id)) return NULL;
    uint32_t type_index = class_index(&w->classes, type);
    w->classes.all.at[type->root].changes++;
    object *self = nursery_take(w, type->stride);
    memset((char *)self + type->stride - sizeof(uint64_t), 0, sizeof(uint64_t)); // the padding
    *self = (object){.public = {.id = id,
                                .group = (uint8_t)group_index,
                                .enabled = true,
                                .flags_ = OBJECT_WAITING,
                                .key_ = type_index}};
    fields_create(&w->lists, type->layout, object_fields(self));
    w->slots.at[id_slot(id)] = self;
    name_take(w, self, name_obtain(w, name));
    while (w->type_rings.count <= type->root) *array_push(&w->type_rings) = 0;
    ring_append(w, RING_TYPE, &w->type_rings.at[type->root], id_slot(id));
    return self;
}

static void index_group(world *w, const group *g) {
    for (object *at = group_first(g), *end = group_end(g); at != end; at = world_step(w, at))
        if (!object_is_freed(at)) w->slots.at[id_slot(at->public.id)] = at;
}

// Before the fence moves: notes the group's last object, if it has broken it.
static void check_fence(world *w, const group *g) {
    if (fence_holds(&g->records)) return;
    for (const object *at = group_first(g), *end = group_end(g); at < end; at = world_step(w, at))
        memcpy(&w->overrun_by, at, sizeof(gr_object));
}

object *world_join(world *w, object *waiting) {
    group *g = &w->groups[waiting->public.group];
    size_t stride = world_type(w, waiting)->stride;
    check_fence(w, g);
    if (g->records.count + stride + FENCE_SIZE > g->records.capacity) {
        array_reserve(&g->records, g->records.count + stride + FENCE_SIZE);
        index_group(w, g);
    }
    object *self = memcpy(g->records.at + g->records.count, waiting, stride);
    gr_read_ahead_(self);
    self->public.flags_ &= (uint8_t)~OBJECT_WAITING;
    g->records.count += stride;
    fence_write(g->records.at + g->records.count);
    waiting->public.dead = true; // Searches skip the record that stays in the nursery.
    return w->slots.at[id_slot(self->public.id)] = self;
}

static void leave_owner(world *w, const object *self) {
    uint32_t owner = id_slot(self->public.owner);
    if (owner) ring_remove(w, RING_OWNER, &w->links.at[owner].owned, id_slot(self->public.id));
}

void world_mark_dead(world *w, object *self) {
    gr_object *o = &self->public;
    o->dead = true;
    o->key_ |= KEY_DEAD;
    const uint32_t root = world_type(w, self)->root;
    w->classes.all.at[root].changes++;
    leave_owner(w, self);
    ring_remove(w, RING_NAME, &w->names.at[o->name_].ring, id_slot(o->id));
    ring_remove(w, RING_TYPE, &w->type_rings.at[root], id_slot(o->id));
}

void world_free_object(world *w, object *self) {
    gr_object *o = &self->public;
    const class_info *type = world_type(w, self);
    if (type->layout->has_lists) fields_destroy(&w->lists, type->layout, object_fields(self));
    name_release(w, o->name_);
    if (o->flags_ & (OBJECT_TURNED | OBJECT_ATTACHED)) {
        side_remove(&w->turns, o->id);
        side_remove(&w->polygons, o->id);
        world_detach(w, self);
    }
    o->key_ |= KEY_FREED;
    if (!(o->flags_ & OBJECT_WAITING)) w->groups[o->group].freed_bytes += type->stride;
    w->slots.at[id_slot(o->id)] = NULL;
    // A slot whose count has run out is retired, so that no id is used twice.
    gr_id next = {o->id.bits + (1ULL << SLOT_BITS)};
    if (!id_has_tag(next, ID_SCENE)) *array_push(&w->unused_ids) = next;
}

void world_put_away(world *w, object *self) {
    const size_t unused = w->unused_ids.count;
    world_mark_dead(w, self);
    world_free_object(w, self);
    w->unused_ids.count = unused;
    w->links.at[id_slot(self->public.id)].in[0] = away_link(self->public.id);
}

void world_forget_away(world *w) {
    bytes_share(&w->away, NULL);
    array_free(&w->away_runs);
}

// Works in batches, so that no branch depends on where the gaps are, and each slot has been fetched
// by the time that it is written.
static void close_gaps(world *w, group *g) {
    check_fence(w, g);
    unsigned char *to = g->records.at;
    for (object *at = group_first(g), *end = group_end(g); at != end;) {
        object *kept[MOVE_BATCH];
        size_t count = 0;
        const uint32_t type = at->public.key_ & KEY_TYPE;
        const size_t stride = world_type(w, at)->stride;
        for (; at != end && count < MOVE_BATCH && (at->public.key_ & KEY_TYPE) == type;
             at = (object *)(void *)((char *)at + stride)) {
            gr_read_ahead_(at);
            __builtin_prefetch(&w->slots.at[id_slot(at->public.id)]);
            kept[count] = at;
            count += !object_is_freed(at);
        }
        for (size_t i = 0; i < count; i++, to += stride) {
            w->slots.at[id_slot(kept[i]->public.id)] = (void *)to;
            if (to != (void *)kept[i]) memmove(to, kept[i], stride);
        }
    }
    g->records.count = (size_t)(to - g->records.at);
    g->freed_bytes = 0;
    fence_write(to);
}

void world_tidy(world *w) {
    for (group *g = w->groups; g < w->groups + GR_GROUP_COUNT; g++)
        if (g->freed_bytes * GAP_SHARE > g->records.count) close_gaps(w, g);
    nursery_reset(w);
    if (w->stable_names.count > 2 * w->names.count + STABLE_NAMES_KEPT) map_free(&w->stable_names);
}

void world_detach(world *w, object *self) {
    self->public.flags_ &= (uint8_t)~OBJECT_ATTACHED;
    side_remove(&w->attachments, self->public.id);
}

void world_set_owner(world *w, object *self, const object *owner) {
    if (self->public.flags_ & OBJECT_ATTACHED) world_detach(w, self);
    leave_owner(w, self);
    self->public.owner = owner ? owner->public.id : gr_no_id();
    seal(w, self);
    if (owner)
        ring_append(w, RING_OWNER, &w->links.at[id_slot(owner->public.id)].owned,
                    id_slot(self->public.id));
}

void world_rename(world *w, object *self, const char *name) {
    uint32_t former = self->public.name_, index = name_obtain(w, name);
    if (index == former) return;
    ring_remove(w, RING_NAME, &w->names.at[former].ring, id_slot(self->public.id));
    name_take(w, self, index);
    name_release(w, former);
}

object *world_first_owned(const world *w, const object *self) {
    return w->slots.at[w->links.at[id_slot(self->public.id)].owned];
}

void world_reindex(world *w) {
    for (size_t i = 0; i < w->classes.all.count; i++) w->classes.all.at[i].changes++;
    array_resize(&w->slots, w->links.count);
    for (size_t slot = 0; slot < w->slots.count; slot++) w->slots.at[slot] = NULL;
    array_resize(&w->seals, w->links.count);
    for (group *g = w->groups; g < w->groups + GR_GROUP_COUNT; g++) {
        fence_set(&g->records);
        for (object *at = group_first(g), *end = group_end(g); at != end; at = world_step(w, at)) {
            if (object_is_freed(at)) continue;
            w->slots.at[id_slot(at->public.id)] = at;
            seal(w, at);
        }
    }
    for (size_t i = 0; i < w->lists.lists.count; i++) fence_set(&w->lists.lists.at[i].bytes);
    list_store_tidy(&w->lists);
    side_reindex(&w->turns);
    side_reindex(&w->attachments);
    side_reindex(&w->polygons);
    map_free(&w->name_index);
    for (uint32_t i = 0; i < w->names.count; i++)
        if (w->names.at[i].users) map_add(&w->name_index, w->names.at[i].text, i);
    nursery_reset(w);
    memset(&w->overrun_by, 0, sizeof w->overrun_by);
}

void world_free(world *w) {
    for (int i = 0; i < GR_GROUP_COUNT; i++) array_free(&w->groups[i].records);
    for (size_t i = 0; i < w->nursery.chunks.count; i++) free(w->nursery.chunks.at[i].at);
    array_free(&w->nursery.chunks);
    array_free(&w->links);
    array_free(&w->unused_ids);
    array_free(&w->type_rings);
    array_free(&w->names);
    array_free(&w->unused_names);
    array_free(&w->slots);
    array_free(&w->seals);
    array_free(&w->attached);
    world_forget_away(w);
    side_free(&w->turns);
    side_free(&w->attachments);
    side_free(&w->polygons);
    list_store_free(&w->lists);
    map_free(&w->name_index);
    map_free(&w->stable_names);
    class_table_free(&w->classes);
}
