// The lifetime of an object, from top to bottom:
//
//   event_create_object   It is made outside its group, `init` runs, and a request is queued.
//   object_join           In the event step, it joins its group.
//   event_delete_object   Some frames later, another request is queued.
//   object_die            In the event step, it is marked dead, with all that it owns.
//   object_free_dead      In the next frame's event step, `destroy` runs, and it is freed.
#include "core/managers/event/private.h"
#include "core/world/fetch.h"

#include <math.h>

enum { INIT_DEPTH_MAX = 1000, DEFAULT_SCALE = 32 };

static void destroy(event_manager *events, object *self) {
    const class_info *type = world_type(events->world, self);
    if (!type->code.destroy) return;
    call outer = call_begin(events->calls, type->plugin, "destroy", self->public.id);
    type->code.destroy(&self->public, object_fields(self));
    call_end(events->calls, outer);
}

static object *mark_failed(world *w, gr_id id) {
    object *self = world_get(w, id);
    for (object *owned; (owned = world_first_owned(w, self));) world_set_owner(w, owned, NULL);
    world_mark_dead(w, self);
    return self;
}

// Undoes an object whose `init` failed, and all that was created or posted since its request.
static void undo_creation(event_manager *events, size_t first_request) {
    world *w = events->world;
    bool was_ending = events->progress.ending;
    events->progress.ending = true;
    mark_failed(w, events->requests.at[first_request].id);
    for (size_t i = events->requests.count; --i > first_request;) {
        request made = events->requests.at[i];
        if (made.kind == REQUEST_JOIN) destroy(events, mark_failed(w, made.id));
    }
    for (size_t i = events->requests.count; i-- > first_request;) {
        request *made = &events->requests.at[i];
        if (made->kind == REQUEST_JOIN) world_free_object(w, world_get(w, made->id));
        if (made->kind != REQUEST_DELETE) made->kind = REQUEST_NONE;
    }
    events->progress.ending = was_ending;
}

static bool run_init(event_manager *events, const class_info *type, object *self,
                     const gr_spawn *spawn) {
    if (type->code.wire) wiring_add(events, type, self->public.id);
    if (!type->code.init && !type->prefab) return true;
    if (++events->progress.init_depth == INIT_DEPTH_MAX) events->progress.init_cut_off = true;
    if (type->prefab) the_data->prefab_apply(events, self, spawn, true);
    call outer = call_begin(events->calls, type->plugin, "init", self->public.id);
    bool succeeded = !type->code.init || type->code.init(&self->public, object_fields(self));
    call_end(events->calls, outer);
    if (type->prefab) the_data->prefab_apply(events, self, spawn, false);
    if (--events->progress.init_depth == 0) events->progress.init_cut_off = false;
    return succeeded;
}

static const class_info *spawn_check(event_manager *events, const gr_spawn *spawn, problem *why) {
    class_table *classes = &events->world->classes;
    const class_info *type = class_find_type(classes, spawn->type);
    if (!type)
        class_missing(classes, GR_ROLE_TYPE, spawn->type, why);
    else if (spawn->group < GR_GROUP_ZERO || spawn->group >= GR_GROUP_COUNT)
        fail(why, "no group %d for a %s; groups run from 0 to 31", spawn->group, type->name);
    else if (!id_is_of_object(spawn->owner))
        fail(why, "the owner of a %s must be an object, or none", type->name);
    else if (!isfinite(spawn->pos.x) || !isfinite(spawn->pos.y))
        fail(why, "cannot create a %s at a position that is NaN or infinite", type->name);
    else if (gr_is_null(events->scene->current.id) && !events->progress.ending)
        fail(why, "cannot create a %s while there is no scene", type->name);
    else if (events->progress.init_cut_off)
        fail(why, "a %s is created in an endless chain of `init`s, which is cut off", type->name);
    else if (!spawn->name || name_check("object", spawn->name, why))
        return type;
    return NULL;
}

gr_id event_create_object(event_manager *events, const gr_spawn *spawn, problem *why) {
    world *w = events->world;
    why->text[0] = '\0';
    const class_info *type = spawn_check(events, spawn, why);
    const object *owner = world_get_alive(w, spawn->owner);
    if (!type || events->progress.ending || (!owner && !gr_is_null(spawn->owner)))
        return gr_no_id();

    int index = spawn->group == GR_GROUP_ZERO ? 0 : spawn->group ? spawn->group : type->code.group;
    object *self = world_add(w, type, spawn->name ? spawn->name : type->name, index);
    if (!self) {
        fail(why, "cannot create a %s: %d objects is the limit", type->name, GR_OBJECT_MAX);
        return gr_no_id();
    }
    bool scaled = spawn->scale.x != 0 || spawn->scale.y != 0;
    self->public.pos = spawn->pos;
    self->public.scale = scaled ? spawn->scale : (gr_vec2){DEFAULT_SCALE, DEFAULT_SCALE};
    if (owner) world_set_owner(w, self, owner);

    size_t first_request = events->requests.count;
    event_request(events, REQUEST_JOIN, self->public.id);
    call_note(events->calls, NOTE_CREATED, .subject = self->public.id);
    if (run_init(events, type, self, spawn)) return self->public.id;
    call_note(events->calls, NOTE_DELETED, .subject = self->public.id, .text = "its init failed");
    undo_creation(events, first_request);
    return gr_no_id();
}

void object_join(event_manager *events, gr_id id) {
    object *self = world_join(events->world, world_get(events->world, id));
    collision_place(events->collision, self);
    render_snap(events->render, self);
}

bool event_set_owner(event_manager *events, gr_id id, gr_id owner_id) {
    world *w = events->world;
    object *self = world_get_alive(w, id);
    const object *owner = world_get_alive(w, owner_id);
    if (!self || (!owner && !gr_is_null(owner_id)) || owner == self) return false;
    if (gr_same(self->public.owner, owner_id)) return true;
    if (world_first_owned(w, self))
        for (const object *above = owner; above; above = world_get(w, above->public.owner))
            if (above == self) return false;
    world_set_owner(w, self, owner);
    return true;
}

// Most objects delete themselves, and the one that is being updated needs no looking up.
static object *find_to_delete(const event_manager *events, gr_id id) {
    const gr_run *run = events->calls->now.run;
    return run && id_is_of_object(id) && gr_same(run->current->id, id)
               ? (object *)run->current
               : world_get(events->world, id);
}

bool event_delete_object(event_manager *events, gr_id id) {
    object *self = find_to_delete(events, id);
    if (!self) return event_move_room(events, ROOM_DELETE, id);
    if (self->public.dead || self->public.flags_ & OBJECT_DELETE_QUEUED) return false;
    self->public.flags_ |= OBJECT_DELETE_QUEUED;
    event_request(events, REQUEST_DELETE, id);
    call_note(events->calls, NOTE_DELETED, .subject = id);
    return true;
}

static void mark_dead(event_manager *events, object *self) {
    *array_push(&events->dead) = self->public.id;
    world_mark_dead(events->world, self);
}

void object_die(event_manager *events, gr_id id) {
    world *w = events->world;
    object *self = world_get_alive(w, id);
    if (!self) return;
    // The list of the dead is the cascade's queue, so no depth of owners needs the stack.
    size_t next = events->dead.count;
    for (mark_dead(events, self); next < events->dead.count; next++) {
        const object *owner = w->slots.at[id_slot(events->dead.at[next])];
        for (object *owned; (owned = world_first_owned(w, owner));) {
            if (!(owned->public.flags_ & OBJECT_DELETE_QUEUED))
                call_note(events->calls, NOTE_DELETED, .subject = owned->public.id,
                          .other = owner->public.id, .text = "its owner died");
            mark_dead(events, owned);
        }
    }
}

static bool any_type_has_destroy(const class_table *classes) {
    for (size_t i = 0; i < classes->all.count; i++)
        if (classes->all.at[i].role == GR_ROLE_TYPE && classes->all.at[i].code.destroy) return true;
    return false;
}

// Every `destroy` runs before anything is freed, so each can still read the others.
void object_free_dead(event_manager *events) {
    world *w = events->world;
    const gr_id *dead = events->dead.at;
    size_t count = events->dead.count;
    if (count && any_type_has_destroy(&w->classes))
        for (size_t i = 0; i < count; i++) destroy(events, fetch_in_turn(w, dead, i, count));
    for (size_t i = 0; i < count; i++) world_free_object(w, fetch_in_turn(w, dead, i, count));
    events->dead.count = 0;
}

void object_free_all(event_manager *events) {
    world *w = events->world;
    call_note(events->calls, NOTE_SCENE_END, .subject = events->scene->current.id);
    events->dead.count = 0;
    for (object *self = world_next(w, NULL); self; self = world_next(w, self)) {
        if (!self->public.dead) world_mark_dead(w, self);
        *array_push(&events->dead) = self->public.id;
    }
    object_free_dead(events);
    array_free(&events->dead);
}
