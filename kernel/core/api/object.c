// The calls of object.h and scene.h in the SDK.
#include "core/api/api.h"

#include <math.h>

static object *find(gr_id id) { return world_get(&api_game->world, id); }

gr_id api_gr_create_(const gr_spawn *given, size_t size) {
    gr_spawn copy;
    if (!api_may_change("gr_create")) return gr_no_id();
    if (size != sizeof copy && !api_take(&copy, sizeof copy, given, size, "gr_create"))
        return gr_no_id();
    problem why;
    gr_id id = event_create_object(&api_game->events, size == sizeof copy ? given : &copy, &why);
    if (why.text[0]) api_mistake("%s", why.text);
    return id;
}

bool api_gr_delete(gr_id id) {
    return api_may_change("gr_delete") && event_delete_object(&api_game->events, id);
}

bool api_gr_alive(gr_id id) {
    if (id_has_tag(id, ID_CONNECTION) || id_has_tag(id, ID_TIMER))
        return event_subscription(&api_game->events, id) != NULL;
    return event_can_listen(&api_game->events, id);
}

const gr_object *api_gr_read(gr_id id) {
    const object *self = find(id);
    return self ? &self->public : NULL;
}

gr_object *api_gr_edit(gr_id id) {
    object *self = find(id);
    return self && api_may_change("gr_edit") ? &self->public : NULL;
}

void *api_gr_fields_(const void *tag, gr_id id) {
    entity found = scene_entity(&api_game->scene, id);
    return found.class && found.class->code.tag == tag ? found.fields : NULL;
}

void *api_gr_raw_fields(gr_id id, size_t *size) {
    entity found = scene_entity(&api_game->scene, id);
    if (size) *size = found.class ? found.class->layout->size : 0;
    return found.class ? found.fields : NULL;
}

bool api_gr_is(const gr_object *self, const char *type) {
    if (!self) return false;
    const class_table *classes = &api_game->world.classes;
    if (type && strcmp(classes->all.at[self->key_ & KEY_TYPE].name, type) == 0) return true;
    uint32_t index;
    if (type && map_get(&classes->by_name[GR_ROLE_TYPE], type, &index))
        return class_is(classes->all.at, self->key_ & KEY_TYPE, index);
    problem why;
    class_missing(classes, GR_ROLE_TYPE, type, &why);
    return api_mistake("gr_is: %s", why.text);
}

const char *api_gr_type_of(gr_id id) {
    entity found = scene_entity(&api_game->scene, id);
    return found.class ? api_game->world.classes.all.at[found.class->root].name : "";
}

const char *api_gr_name_of(gr_id id) {
    const object *self = find(id);
    return self ? world_stable_name(&api_game->world, self) : "";
}

bool api_gr_rename(gr_id id, const char *name) {
    object *self = world_get_alive(&api_game->world, id);
    if (!self || !api_may_change("gr_rename")) return false;
    problem why;
    if (!name_check("object", name, &why)) return api_mistake("gr_rename: %s", why.text);
    world_rename(&api_game->world, self, name);
    return true;
}

void api_gr_enable(gr_id id, bool enabled) {
    object *self = find(id);
    if (!self || !api_may_change("gr_enable") || self->public.enabled == enabled) return;
    object_enable(self, enabled);
    world_root(&api_game->world, self)->changes++;
    if (enabled) space_moved(&api_game->collision.space, &api_game->world, self);
}

void api_gr_teleport(gr_id id, gr_vec2 pos) {
    object *self = find(id);
    if (!self || !api_may_change("gr_teleport")) return;
    if (!isfinite(pos.x) || !isfinite(pos.y)) {
        api_mistake("gr_teleport is given a position that is NaN or infinite");
        return;
    }
    const gr_vec2 jump = gr_sub(pos, self->public.pos);
    self->public.pos = pos;
    track_break(&api_game->collision.tracks, self, jump);
    render_snap(&api_game->render, self);
    const object_array *attached = pose_follow(&api_game->world, self);
    for (size_t i = 0; i < attached->count; i++) {
        track_break(&api_game->collision.tracks, attached->at[i], jump);
        render_snap(&api_game->render, attached->at[i]);
    }
}

bool api_gr_set_owner(gr_id id, gr_id owner) {
    if (!id_is_of_object(owner)) return api_mistake("gr_set_owner: an owner must be an object");
    return api_may_change("gr_set_owner") && event_set_owner(&api_game->events, id, owner);
}

bool api_gr_put_away(gr_id id) {
    return api_may_change("gr_put_away") && event_move_room(&api_game->events, ROOM_PUT_AWAY, id);
}

bool api_gr_bring_back(gr_id id) {
    return api_may_change("gr_bring_back") &&
           event_move_room(&api_game->events, ROOM_BRING_BACK, id);
}

bool api_gr_is_away(gr_id id) { return world_is_away(&api_game->world, id); }

const char *api_gr_group_name(int index) {
    return api_check_group(index, "gr_group_name") ? api_game->group_names[index] : "";
}

void api_gr_pause_group(int index, bool paused) {
    if (!api_may_change("gr_pause_group") || !api_check_group(index, "gr_pause_group")) return;
    uint32_t *groups = &api_game->scene.state.paused;
    *groups = paused ? *groups | GR_GROUP(index) : *groups & ~GR_GROUP(index);
}

bool api_gr_group_paused(int index) {
    return api_check_group(index, "gr_group_paused") && api_game->scene.state.paused >> index & 1;
}

void api_gr_set_time_scale(int index, float scale) {
    const char *name = "gr_set_time_scale";
    if (api_may_change(name) && api_check_group(index, name) &&
        !time_set_scale(&api_game->scene.scales, index, scale))
        api_mistake("%s takes a scale from 0 to %d", name, GR_TIME_SCALE_MAX);
}

float api_gr_time_scale(int index) {
    return api_check_group(index, "gr_time_scale") ? api_game->scene.scales.of[index] : 1;
}

bool api_gr_change_scene(const char *name) {
    if (!api_may_change("gr_change_scene")) return false;
    problem why;
    return scene_request(&api_game->scene, name, &why) || api_mistake("%s", why.text);
}

gr_id api_gr_scene_id(void) { return api_game->scene.current.id; }

gr_id api_gr_system_id(const char *name) {
    gr_id id = name ? scene_system_id(name) : gr_no_id();
    return scene_entity(&api_game->scene, id).class ? id : gr_no_id();
}

void *api_gr_system_(const void *tag) {
    for (size_t i = 0; i < api_game->scene.systems.count; i++) {
        const singleton *system = &api_game->scene.systems.at[i];
        if (api_game->world.classes.all.at[system->class_index].code.tag == tag)
            return singleton_fields(system);
    }
    return NULL;
}

gr_id api_gr_self(void) { return call_self(&api_game->calls); }

const char *api_gr_registered(gr_role role, int index) {
    const class_table *classes = &api_game->world.classes;
    if ((unsigned)role >= ROLE_COUNT || (size_t)index >= classes->active[role].count) return NULL;
    return classes->all.at[classes->active[role].at[index]].name;
}
