// The objects, with their ids, names, owners and orders, and the lists in all fields.
#include "core/state/records/objects.h"

#include "core/state/wire_layout.h"
#include "core/world/ring.h"

static void copy_lists(copier *c, list_store *store) {
    size_t count = copy_count(c, store->lists.count);
    while (store->lists.count > count) free(store->lists.at[--store->lists.count].bytes.at);
    while (store->lists.count < count) *array_push(&store->lists) = (list){0};
    for (size_t i = 0; i < count; i++) {
        list *items = &store->lists.at[i];
        copy_bytes(c, items, offsetof(list, bytes));
        copy_array(c, &items->bytes);
        if (c->restoring) items->item = snapshot_item_layout(c->restoring, items->item);
    }
    copy_array(c, &store->unused);
}

static void copy_links(copier *c, world *w) {
    copy_begin_part(c);
    const size_t count = copy_count(c, w->links.count);
    array_resize(&w->links, count);
    for (size_t i = 0, from = 0; count && i <= w->away_runs.count; i++) {
        const slot_run away =
            i < w->away_runs.count ? w->away_runs.at[i] : (slot_run){(uint32_t)count, 0};
        copy_bytes(c, w->links.at + from, (away.first - from) * sizeof(slot_links));
        from = away.first + away.count;
    }
}

#define copy_part(c, array)   \
    do {                      \
        copy_begin_part(c);   \
        copy_array(c, array); \
    } while (0)

static void copy_objects(copier *c, game *g) {
    world *w = &g->world;
    copy_array(c, &w->type_rings);
    copy_array(c, &w->unused_names);
    copy_array(c, &g->events.dead);
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        copy_part(c, &w->groups[i].records);
        copy_value(c, &w->groups[i].freed_bytes);
    }
    copy_links(c, w);
    copy_part(c, &w->names);
    copy_part(c, &w->unused_ids);
    copy_begin_part(c);
    copy_lists(c, &w->lists);
}

static void hash_object(hasher *h, const game *g, const object *self) {
    const world *w = &g->world;
    const gr_object *o = &self->public;
    const class_info *type = world_type(w, self);
    hash_word(h, o->id.bits);
    hash_word(h, o->owner.bits);
    hash_text(h, type->name);
    hash_text(h, world_name(w, self));
    hash_vec2(h, o->pos);
    hash_vec2(h, o->scale);
    hash_vec2(h, o->collider.size);
    hash_vec2(h, o->collider.offset);
    hash_value(h, type->layout, object_fields(self));

    // The order of the rings is the order in which searches find objects.
    uint32_t slot = id_slot(o->id);
    uint64_t leads =
        (w->names.at[o->name_].ring == slot) * 2U + (w->type_rings.at[type->root] == slot);
    hash_word(h, (uint64_t)object_shape(self) << 12 | leads << 10 | (uint64_t)o->enabled << 9 |
                     (uint64_t)o->dead << 8 | o->group);
    if (o->dead) return;
    hash_bytes(h, &w->links.at[slot], sizeof(slot_links));
    if (h->with_boxes) hash_bytes(h, &self->placed, sizeof self->placed);
}

static void hash_objects(hasher *h, const game *g) {
    const world *w = &g->world;
    for (const object *self = world_next(w, NULL); self; self = world_next(w, self))
        hash_object(h, g, self);
    hash_word(h, w->links.count);
    hash_array(h, &w->unused_ids);
}

static void write_object(save_writer *w, const game *g, const object *self) {
    const world *from = &g->world;
    const gr_object *o = &self->public;
    saved_object head = {
        o->id,
        o->owner,
        o->pos,
        o->scale,
        o->collider,
        self->placed,
        o->name_,
        (uint16_t)(w->class_numbers[o->key_ & KEY_TYPE] - 1),
        o->group,
        (uint8_t)(o->enabled * SAVED_ENABLED | o->dead * SAVED_DEAD | (o->flags_ & SAVED_FLAGS))};
    bytes_append(w->out, &head, sizeof head);
    wire_put_fields(w->out, &from->lists, world_type(from, self)->layout, object_fields(self));
}

// Each slot as its difference from the one before, which is mostly 1 and so packs well.
static void write_rings(save_writer *w, const game *g, ring_kind kind, size_t ring_count) {
    const world *from = &g->world;
    size_t count_at = wire_begin_count(w->out);
    uint32_t count = 0, previous = 0;
    for (size_t i = 0; i < ring_count; i++) {
        uint32_t first = kind == RING_OWNER  ? from->links.at[i].owned
                         : kind == RING_NAME ? from->names.at[i].ring
                                             : from->type_rings.at[i];
        for (uint32_t slot = first; slot; slot = ring_next(from, kind, first, slot), count++) {
            wire_put(w->out, uint32_t, slot - previous);
            previous = slot;
        }
    }
    wire_end_count(w->out, count_at, count);
}

static void write_objects(save_writer *w, const game *g) {
    const world *from = &g->world;
    size_t estimate = w->out->count + from->links.count * sizeof(uint32_t[RING_KINDS]);
    for (int i = 0; i < GR_GROUP_COUNT; i++) estimate += from->groups[i].records.count;
    array_reserve(w->out, estimate);

    wire_put(w->out, uint32_t, from->names.count);
    for (size_t i = 0; i < from->names.count; i++)
        wire_put_text(w->out, from->names.at[i].users ? from->names.at[i].text : "");
    wire_put(w->out, uint32_t, from->links.count);
    size_t count_at = wire_begin_count(w->out);
    uint32_t count = 0;
    for (const object *self = world_next(from, NULL); self; self = world_next(from, self), count++)
        write_object(w, g, self);
    wire_end_count(w->out, count_at, count);
    wire_put_array(w->out, &from->unused_ids);
    wire_put_array(w->out, &g->events.dead);
    write_rings(w, g, RING_OWNER, from->links.count);
    write_rings(w, g, RING_NAME, from->names.count);
    write_rings(w, g, RING_TYPE, from->type_rings.count);
}

const state_record objects_record = {.tag = "OBJS",
                                     .copy = copy_objects,
                                     .hash = hash_objects,
                                     .write = write_objects,
                                     .read = objects_read};
