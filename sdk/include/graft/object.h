// Objects: creating, deleting, owning and finding them.
#ifndef GRAFT_OBJECT_H
#define GRAFT_OBJECT_H

#include "abi.h"

enum {
    GR_GROUP_COUNT = 32,
    GR_GROUP_ZERO = -1, ///< group 0 in gr_spawn, where 0 means the type's group
    GR_NAME_MAX = 63,   ///< bytes in any name
    GR_OBJECT_MAX = 16777215
};

/// The bit for a group in a set of groups: GR_GROUP(1) | GR_GROUP(4).
#define GR_GROUP(group) ((uint32_t)1 << (group))

/// A box, or another shape (see shape.h), centred at the object's position plus `offset`. Without a
/// positive size there is none. It never grows.
typedef struct gr_collider {
    gr_vec2 size;
    gr_vec2 offset;
} gr_collider;

/// What every object has. Write `pos`, `scale` and `collider`; the rest changes through calls.
/// Only the kernel makes one, so it crosses without a size.
struct gr_object {
    GR_READONLY_ gr_id id;
    gr_vec2 pos;   ///< its centre
    gr_vec2 scale; ///< its drawn size, in pixels; the collider does not follow it
    gr_collider collider;
    GR_READONLY_ gr_id owner;
    GR_READONLY_ uint32_t contacts; ///< how many objects it is touching
    GR_READONLY_ uint8_t group;
    GR_READONLY_ bool enabled;
    GR_READONLY_ bool dead;
    GR_READONLY_ uint8_t flags_; ///< the members that end in _ are the kernel's
    GR_READONLY_ uint32_t key_;
    GR_READONLY_ uint32_t name_;
};

/// What to create. Only `type` is needed.
struct gr_spawn {
    const char *type;
    const char *name; ///< the type's name if null. Objects may share a name
    gr_vec2 pos;
    gr_vec2 scale; ///< 32 by 32 if zero
    gr_id owner;   ///< an object, or none. A scene or a system cannot own
    int group;     ///< the type's group if 0
    int reserved_;
};

/// Which objects a query is about. A member left zero lets any object pass. Dead ones never do.
struct gr_filter {
    const char *type;
    const char *name;
    gr_id owner;     ///< the direct owner
    gr_id except;    ///< an object to leave out, such as the one that asks
    uint32_t groups; ///< a set of GR_GROUP bits
    uint32_t reserved_;
};

/// Creates an object and runs its `init`. The id works at once, and the object joins the scene in
/// this frame's event step. Returns the null id if the type is unknown, the owner is dead or stale,
/// there is no scene or it is ending, or `init` fails. All that a failed `init` created and posted
/// goes too.
static inline gr_id gr_create(gr_spawn spawn) { return gr_create_(&spawn, sizeof spawn); }

/// Asks for the deletion of the object and all that it owns. They are dead from this frame's event
/// step, and freed a frame later. Returns false if it is stale, dead, or was already asked for.
static inline bool gr_delete(gr_id id);

/// True from an object's creation until it is marked dead. True too for the current scene, a
/// system, and a connection or a timer that has not ended.
static inline bool gr_alive(gr_id id);

/// The object, dead or alive, or null once it has been freed.
static inline const gr_object *gr_read(gr_id id);

/// As gr_read, for writing another object's position, scale or collider.
static inline gr_object *gr_edit(gr_id id);

/// The fields behind an id as a `T *`, or null if it is not a T. T must belong to the calling
/// plugin; reach the fields of other plugins by name, with value.h.
#define gr_fields(T, id) ((T *)gr_fields_(&gr_gen_class_##T, id))

/// The fields behind an id as bytes, and how many, or null. For a service that is handed a struct
/// among its caller's fields, and must find it again in a later callback of the same frame.
static inline void *gr_raw_fields(gr_id id, size_t *size);

/// Whether the object is of the named type, or of the named variant or one based on it. False for
/// null.
static inline bool gr_is(const gr_object *object, const char *type);

/// The name of an object's type, or of a scene or a system. "" for a stale id. For a variant, it
/// is the type in code; see data.h.
static inline const char *gr_type_of(gr_id id);

/// The object's name. "" for a stale id.
static inline const char *gr_name_of(gr_id id);

/// Gives a living object another name. Returns whether it did.
static inline bool gr_rename(gr_id id, const char *name);

/// From now on, a disabled object gets no update of either kind, no draw and no collision, and its
/// contacts end. It still gets events.
static inline void gr_enable(gr_id id, bool enabled);

/// Moves the object without passing the places between: it is not drawn there, and as a solid it
/// pushes nothing there and takes no rider along. What is attached to it goes the same way, and
/// neither is drawn at the angles between.
static inline void gr_teleport(gr_id id, gr_vec2 pos);

/// Hands a living object to another owner, or to none with the null id. Returns false if the owner
/// is dead or stale, or is the object or something under it.
static inline bool gr_set_owner(gr_id id, gr_id owner);

/// The object's owner. Null if it has none, or is stale.
static inline gr_id gr_owner_of(gr_id id) {
    const gr_object *object = gr_read(id);
    return object ? object->owner : gr_no_id();
}

/// Asks for a room, which is the object and all that it owns, to leave the world at the end of this
/// frame's event step. Their contacts end, and their timers wait. They take no time while they are
/// away, and their ids act as stale ones, but gr_delete takes the room's. It ends with its owner
/// and with the scene. Returns false for a stale id.
static inline bool gr_put_away(gr_id room);

/// Asks for a room to come back, likewise. No `init` runs: it is as if loaded from a save slot, and
/// its objects are the youngest. While its owner is away, nothing comes of it. Returns false for an
/// id that is stale, or that is away inside a room.
static inline bool gr_bring_back(gr_id room);

/// Whether the object is a room that is away, or is inside one.
static inline bool gr_is_away(gr_id id);

/// What gr_name_group has called the group, or "".
static inline const char *gr_group_name(int group);

/// A paused group is drawn and keeps its contacts, while its updates and timers wait. So do both
/// sides of its collisions, until one dies. A group that is being updated finishes its turn. A new
/// scene has none paused.
static inline void gr_pause_group(int group, bool paused);

/// Whether the group is paused.
static inline bool gr_group_paused(int group);

#define GR_TIME_SCALE_MAX 16

/// Sets how fast a group's time runs from the next frame on, from 0 to GR_TIME_SCALE_MAX. Its
/// objects' `dt`, timers, tweens, particles and bodies follow. At 0 their callbacks still run, with
/// a `dt` of 0. A scale under 0.001 becomes 0. In a new scene every group has 1.
static inline void gr_set_time_scale(int group, float scale);

/// The scale that was last set.
static inline float gr_time_scale(int group);

/// Writes the ids of up to `capacity` objects that pass, and returns how many it wrote. Disabled
/// objects and those waiting to join are included. They come in the order in which they got the
/// filter's owner, else its name, else its type; with none of these, in update order.
static inline int gr_find_all(gr_filter filter, gr_id *ids, int capacity) {
    return ids ? gr_find_(&filter, sizeof filter, ids, capacity) : 0;
}

/// How many objects pass the filter.
static inline int gr_count(gr_filter filter) {
    return gr_find_(&filter, sizeof filter, NULL, GR_OBJECT_MAX);
}

/// A number that rises whenever an object of the type is created, dies, leaves, comes back, or is
/// enabled or disabled, and whenever time jumps. While it stays, a list of those objects in a
/// static is still right. Nothing in the game's state may depend on its value.
static inline uint64_t gr_type_changes(const char *type);

/// The living object that has had the name for longest, or the null id.
static inline gr_id gr_find(const char *name) {
    gr_filter filter = {NULL, name, {0}, {0}, 0, 0};
    gr_id id = {0};
    if (name) gr_find_all(filter, &id, 1);
    return id;
}

/// As gr_find_all, for what `owner` owns directly. With null `ids`, it counts them all.
static inline int gr_owned(gr_id owner, gr_id *ids, int capacity) {
    gr_filter filter = {NULL, NULL, owner, {0}, 0, 0};
    if (gr_is_null(owner)) return 0;
    return ids ? gr_find_all(filter, ids, capacity) : gr_count(filter);
}

#endif
