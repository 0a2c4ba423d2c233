#include "core/state/records/objects.h"

#include "core/state/wire_layout.h"
#include "core/world/ring.h"

#include <math.h>

// Slots that have used up their ids, which takes each of them 2^28 objects.
enum { RETIRED_MAX = 4096 };

static const char *const bad_id = "the id of an object is invalid";

static void read_names(wire *in, world *w) {
    map seen = {0};
    uint32_t count = wire_count(in, 1);
    wire_check(in, count <= GR_OBJECT_MAX + 1, "it has too many names");
    for (; count && !in->error; count--) {
        const char *text = wire_text(in, GR_NAME_MAX);
        object_name made = {0};
        memcpy(made.text, text, strlen(text));
        *array_push(&w->names) = made;
        if (text[0] && wire_check(in, !map_get(&seen, text, NULL), "a name appears twice"))
            map_add(&seen, text, 0);
    }
    map_free(&seen);
}

static bool claim_slot(wire *in, const world *w, bool *claimed, gr_id id) {
    uint32_t slot = id_slot(id);
    bool valid =
        slot && slot < w->links.count && !claimed[slot] && id.bits < id_make(ID_SCENE, 0).bits;
    if (valid) claimed[slot] = true;
    return wire_check(in, valid, bad_id);
}

static bool is_placed(box b) {
    return b.left < b.right && b.top < b.bottom &&
           isfinite((b.right - b.left) + (b.bottom - b.top));
}

static void read_object(wire *in, world *w, bool *claimed) {
    saved_object head;
    wire_get(in, &head, sizeof head);
    const class_info *type = save_class_at(in, w, head.type, GR_ROLE_TYPE);
    bool valid =
        head.group < GR_GROUP_COUNT && head.name < w->names.count && w->names.at[head.name].text[0];
    if (!type || !wire_check(in, valid, "an object is invalid") ||
        !claim_slot(in, w, claimed, head.id))
        return;
    byte_array *records = &w->groups[head.group].records;
    size_t at = records->count;
    array_resize(records, at + type->stride);
    memset(records->at + records->count - sizeof(uint64_t), 0, sizeof(uint64_t)); // the padding
    object *self = (void *)(records->at + at);
    bool enabled = head.flags & SAVED_ENABLED, dead = head.flags & SAVED_DEAD;
    *self = (object){{.id = head.id,
                      .pos = head.pos,
                      .scale = head.scale,
                      .collider = head.collider,
                      .owner = head.owner,
                      .group = head.group,
                      .enabled = enabled,
                      .dead = dead,
                      .flags_ = head.flags & SAVED_FLAGS,
                      .key_ = head.type | (enabled ? 0 : KEY_DISABLED) | (dead ? KEY_DEAD : 0),
                      .name_ = head.name},
                     is_placed(head.placed) ? head.placed : (box){0}};
    w->names.at[head.name].users++;
    wire_fields(in, &w->lists, type->layout, object_fields(self));
}

// The section of rooms has left the ids that are away in `unused_ids`.
static void read_records(wire *in, world *w) {
    size_t slots = wire_u32(in), objects = wire_count(in, sizeof(saved_object));
    if (!wire_check(in,
                    slots <= GR_OBJECT_MAX + 1 &&
                        slots <= in->left / sizeof(gr_id) + w->unused_ids.count + RETIRED_MAX,
                    bad_id))
        return;
    w->links.at = memory_alloc(slots * sizeof *w->links.at);
    w->links.count = w->links.capacity = slots;
    bool *claimed = memory_alloc(slots);
    while (w->unused_ids.count) {
        const gr_id away = w->unused_ids.at[--w->unused_ids.count];
        if (claim_slot(in, w, claimed, away)) w->links.at[id_slot(away)].in[0] = away_link(away);
    }
    for (; objects && !in->error; objects--) read_object(in, w, claimed);
    for (uint32_t count = wire_count(in, sizeof(gr_id)); count && !in->error; count--) {
        gr_id unused = {wire_u64(in)};
        if (claim_slot(in, w, claimed, unused)) *array_push(&w->unused_ids) = unused;
    }
    free(claimed);
    for (uint32_t i = 0; i < w->names.count; i++)
        if (!w->names.at[i].users) *array_push(&w->unused_names) = i;
    for (size_t i = 0; i < w->classes.all.count; i++) *array_push(&w->type_rings) = 0;
    world_reindex(w);
}

typedef struct object_counts {
    size_t living, dead, owned;
} object_counts;

static object_counts count_objects(const world *w) {
    object_counts counted = {0};
    for (const object *self = world_next(w, NULL); self; self = world_next(w, self)) {
        counted.dead += self->public.dead;
        counted.living += !self->public.dead;
        counted.owned += !self->public.dead && !gr_is_null(self->public.owner);
    }
    return counted;
}

static void read_dead(wire *in, game *saved, size_t expected) {
    const char *error = "the list of dead objects is invalid";
    wire_check(in, wire_count(in, sizeof(gr_id)) == expected, error);
    for (; expected; expected--) {
        object *self = world_get(&saved->world, (gr_id){wire_u64(in)});
        if (!wire_check(in,
                        self && self->public.dead && !(self->public.flags_ & OBJECT_DELETE_QUEUED),
                        error) ||
            !self)
            return;
        self->public.flags_ |= OBJECT_DELETE_QUEUED;
        *array_push(&saved->events.dead) = self->public.id;
    }
}

static uint32_t *ring_of(const world *w, const gr_object *o, ring_kind kind) {
    if (kind == RING_NAME) return &w->names.at[o->name_].ring;
    if (kind == RING_TYPE) return &w->type_rings.at[w->classes.all.at[o->key_ & KEY_TYPE].root];
    return world_get_alive(w, o->owner) ? &w->links.at[id_slot(o->owner)].owned : NULL;
}

static void read_rings(wire *in, world *w, ring_kind kind, size_t expected) {
    const char *error = "the order of its objects, or an owner, is invalid";
    wire_check(in, wire_count(in, sizeof(uint32_t)) == expected, error);
    for (uint32_t slot = 0; expected; expected--) {
        slot += wire_u32(in);
        const object *self = slot < w->slots.count ? w->slots.at[slot] : NULL;
        bool is_new = self && !self->public.dead && !w->links.at[slot].in[kind].next;
        uint32_t *ring = is_new ? ring_of(w, &self->public, kind) : NULL;
        if (!wire_check(in, ring != NULL, error) || !ring) return;
        ring_append(w, kind, ring, slot);
    }
}

// Whatever cannot be reached from an object that has no owner is on or under a cycle.
static void check_owners(wire *in, const world *w, size_t owned) {
    ARRAY(uint32_t) reached = {0};
    for (uint32_t slot = 0; owned && slot < w->links.count; slot++)
        if (w->links.at[slot].owned && gr_is_null(w->slots.at[slot]->public.owner))
            *array_push(&reached) = slot;
    size_t roots = reached.count;
    for (size_t i = 0; i < reached.count; i++) {
        uint32_t first = w->links.at[reached.at[i]].owned;
        for (uint32_t slot = first; slot; slot = ring_next(w, RING_OWNER, first, slot))
            *array_push(&reached) = slot;
    }
    wire_check(in, reached.count - roots == owned, "an object owns itself");
    array_free(&reached);
}

void objects_read(save_reader *r, game *saved) {
    wire *in = r->in;
    world *w = &saved->world;
    read_names(in, w);
    saved->without_boxes = r->version == 1 && !wire_u8(in);
    read_records(in, w);
    if (in->error) return;
    object_counts counted = count_objects(w);
    read_dead(in, saved, counted.dead);
    read_rings(in, w, RING_OWNER, counted.owned);
    read_rings(in, w, RING_NAME, counted.living);
    read_rings(in, w, RING_TYPE, counted.living);
    if (!in->error) check_owners(in, w, counted.owned);
}
