// The world: where objects are stored, and how an id, a name, a type or an owner leads to them.
// It runs no callbacks, and knows nothing of frames.
#ifndef KERNEL_CORE_WORLD_WORLD_H
#define KERNEL_CORE_WORLD_WORLD_H

#include "core/world/class.h"
#include "core/world/list.h"
#include "core/world/side_table.h"

#include <graft/shape.h>

typedef struct box {
    float left, top, right, bottom;
} box;

/// The head of a record. The type's fields follow it, and then the next record.
typedef struct object {
    gr_object public;
    box placed; ///< around its collider, where that was last placed; all zero for none
} object;

typedef ARRAY(object *) object_array;

// key_ is the index of the type, under the marks that end a run of updates.
enum { KEY_TYPE = 0xffff, KEY_DISABLED = 1 << 16, KEY_DEAD = 1 << 17, KEY_FREED = 1 << 18 };
// flags_. OBJECT_STILL only tells how it is drawn, so it is saved but not hashed.
enum { OBJECT_WAITING = 1, OBJECT_DELETE_QUEUED = 2, OBJECT_STILL = 4 };
// Then its gr_shape_kind, and which side tables to look in.
enum { OBJECT_SHAPE_SHIFT = 3, OBJECT_SHAPE = 24, OBJECT_TURNED = 32, OBJECT_ATTACHED = 64 };

/// Objects in order of creation. Freed ones stay as gaps until there are enough to close.
typedef struct group {
    byte_array records;
    size_t freed_bytes;
} group;

/// A slot's place in a circular list of slots. A ring is known by its first slot, or 0 if empty.
typedef struct ring_link {
    uint32_t next, previous;
} ring_link;

typedef enum ring_kind { RING_OWNER, RING_NAME, RING_TYPE, RING_KINDS } ring_kind;

/// The rings of a living object.
typedef struct slot_links {
    ring_link in[RING_KINDS];
    uint32_t owned;
} slot_links;

typedef struct slot_run {
    uint32_t first, count;
} slot_run;

typedef struct object_name {
    char text[GR_NAME_MAX + 1];
    uint32_t ring;
    uint32_t users; ///< with the dead; 0 for an entry that is free
} object_name;

/// Where new objects wait to join. It never moves them.
typedef struct nursery {
    ARRAY(byte_array) chunks;
    size_t filling;
    const object *last; ///< the newest, or null
    const void *fence;  ///< just after it
} nursery;

typedef struct world {
    class_table classes;

    // State: no pointers but in `lists`, so a snapshot is a copy of the arrays.
    group groups[GR_GROUP_COUNT];
    ARRAY(slot_links) links; ///< by slot
    ARRAY(gr_id) unused_ids;
    ARRAY(uint32_t) type_rings; ///< by class
    ARRAY(object_name) names;
    ARRAY(uint32_t) unused_names;
    list_store lists;
    side_table turns, attachments, polygons; ///< see pose.h and shape.h

    // Derived from the state, or empty between frames.
    ARRAY(object *) slots; ///< null where free; slot 0 always is
    ARRAY(uint16_t) seals; ///< by slot: object_seal, as the kernel last left the object
    map name_index;
    uint32_t last_name;
    map stable_names;
    nursery nursery;
    object_array attached;
    shared_bytes *away;        ///< the rooms, as snapshots share them; null until one is taken
    ARRAY(slot_run) away_runs; ///< the slots whose links are in that
    gr_object overrun_by; ///< it has broken a fence that is gone now; with a null id if none has
} world;

static inline void *object_fields(const object *self) { return (void *)(self + 1); }
static inline bool object_is_freed(const object *self) { return self->public.key_ & KEY_FREED; }
static inline gr_shape_kind object_shape(const object *self) {
    return (gr_shape_kind)((self->public.flags_ & OBJECT_SHAPE) >> OBJECT_SHAPE_SHIFT);
}
static inline bool object_is_upright_box(const object *self) {
    return !(self->public.flags_ & (OBJECT_SHAPE | OBJECT_TURNED));
}
static inline size_t object_stride(const layout *form) {
    return sizeof(object) + (form->size + 7) / 8 * 8;
}

/// Stands for what only the kernel may change in a header, and seldom does.
static inline uint16_t object_seal(const object *self) {
    const gr_object *o = &self->public;
    uint64_t rest = (uint64_t)o->name_ << 32 | (uint64_t)o->group << 16 | (o->key_ & KEY_TYPE);
    return (uint16_t)((o->id.bits * 0xd6e8feb86659fd93 + o->owner.bits * 0x9e3779b97f4a7c15 +
                       rest * 0xc2b2ae3d27d4eb4f) >>
                      48);
}

static inline void object_enable(object *self, bool enabled) {
    self->public.enabled = enabled;
    self->public.key_ =
        (self->public.key_ & ~(uint32_t)KEY_DISABLED) | (enabled ? 0 : KEY_DISABLED);
}

static inline class_info *world_type(const world *w, const object *self) {
    return &w->classes.all.at[self->public.key_ & KEY_TYPE];
}

/// Its type in code, whose ring it is in.
static inline class_info *world_root(const world *w, const object *self) {
    return &w->classes.all.at[world_type(w, self)->root];
}

/// A slot that is away has no object, and its id in place of a link.
static inline ring_link away_link(gr_id id) {
    return (ring_link){(uint32_t)id.bits, (uint32_t)(id.bits >> 32)};
}
static inline gr_id world_away_at(const world *w, uint32_t slot) {
    const ring_link link =
        slot < w->slots.count && !w->slots.at[slot] ? w->links.at[slot].in[0] : (ring_link){0};
    return (gr_id){(uint64_t)link.previous << 32 | link.next};
}
static inline bool world_is_away(const world *w, gr_id id) {
    return id.bits && gr_same(world_away_at(w, id_slot(id)), id);
}

/// The object, dead or alive, or null.
static inline object *world_get(const world *w, gr_id id) {
    object *found = id_slot(id) < w->slots.count ? w->slots.at[id_slot(id)] : NULL;
    return found && found->public.id.bits == id.bits ? found : NULL;
}

static inline object *world_get_alive(const world *w, gr_id id) {
    object *found = world_get(w, id);
    return found && !found->public.dead ? found : NULL;
}

static inline const char *world_name(const world *w, const object *self) {
    return w->names.at[self->public.name_].text;
}

/// A copy of the name that stays put until world_tidy, whatever is created or renamed.
const char *world_stable_name(world *w, const object *self);

/// A group's records, gaps included, run from the first to the end by world_step.
static inline object *group_first(const group *g) { return (object *)(void *)g->records.at; }
static inline object *group_end(const group *g) {
    return g->records.at ? (object *)(void *)(g->records.at + g->records.count) : NULL;
}
static inline object *world_step(const world *w, const object *self) {
    return (object *)(void *)((char *)self + world_type(w, self)->stride);
}

/// The objects that have joined, dead or alive, in update order:
///     for (object *o = world_next(w, NULL); o; o = world_next(w, o))
object *world_next(const world *w, const object *after);

/// Makes a waiting object with default fields and no owner. Null at GR_OBJECT_MAX.
object *world_add(world *w, const class_info *type, const char *name, int group_index);

/// Moves a waiting object to the end of its group, and returns it. Not during a callback.
object *world_join(world *w, object *waiting);

/// Marks one object dead, and takes it out of its rings. What it owns stays in its own ring.
void world_mark_dead(world *w, object *self);

/// Frees a dead object, which leaves a gap.
void world_free_object(world *w, object *self);

/// Frees a living object that owns none, but keeps its id.
void world_put_away(world *w, object *self);

/// Call it when a room moves.
void world_forget_away(world *w);

/// Closes gaps where that is worth it, and reuses the nursery. No object may be waiting.
void world_tidy(world *w);

/// For a living object. `owner` is alive, or null.
void world_set_owner(world *w, object *self, const object *owner);
void world_detach(world *w, object *self);
void world_rename(world *w, object *self, const char *name);

/// The first living object that it owns, or null.
object *world_first_owned(const world *w, const object *self);

/// Rebuilds what is derived, after the state has been replaced.
void world_reindex(world *w);

void world_free(world *w);

#endif
