// The lifetimes of scenes and systems.
#include "core/managers/event/private.h"

#include <string.h>

static void singleton_create(event_manager *events, singleton *self, uint32_t index, gr_id id) {
    const class_info *class = &events->world->classes.all.at[index];
    array_resize(&self->record, class->stride);
    memset(self->record.at, 0, class->stride);
    fence_set(&self->record);
    self->class_index = index;
    self->id = singleton_head(self)->public.id = id;
    fields_create(&events->world->lists, class->layout, singleton_fields(self));
}

static void singleton_begin(event_manager *events, const singleton *self, const char *callback) {
    const class_info *class = scene_class_of(events->scene, self);
    if (class->code.wire) wiring_add(events, class, self->id);
    if (!class->code.init) return;
    call outer = call_begin(events->calls, class->plugin, callback, self->id);
    class->code.init(NULL, singleton_fields(self));
    call_end(events->calls, outer);
}

static void singleton_end(event_manager *events, const singleton *self, const char *callback) {
    const class_info *class = scene_class_of(events->scene, self);
    if (!class->code.destroy) return;
    call outer = call_begin(events->calls, class->plugin, callback, self->id);
    class->code.destroy(NULL, singleton_fields(self));
    call_end(events->calls, outer);
}

static void scene_end(event_manager *events) {
    singleton *current = &events->scene->current;
    if (gr_is_null(current->id)) return;
    events->progress.ending = true;
    collision_end_scene(events->collision);
    singleton_end(events, current, "exit");
    events->progress.exited = true;
    event_flush(events);
    if (events->rooms.count) event_bring_back_all(events);
    object_free_all(events);
    fields_destroy(&events->world->lists, scene_class_of(events->scene, current)->layout,
                   singleton_fields(current));
    current->id = gr_no_id();
    event_flush(events);
    events->progress = (lifetime_progress){0};
}

void scene_replace(event_manager *events) {
    scene_state *state = &events->scene->state;
    const class_info *asked = &events->world->classes.all.at[state->next - 1];
    if (!asked->plugin) {
        call_mistake(events->calls, "no scene \"%s\": its plugin is not loaded", asked->name);
        state->next = 0;
        return;
    }
    scene_end(events);
    memset(events->collision->matrix, 0, sizeof events->collision->matrix);
    memset(events->wired_pairs, 0, sizeof events->wired_pairs);
    event_rewire(events); // for the systems' pairs
    state->paused = 0;
    time_reset_scales(&events->scene->scales);
    render_reset_camera(events->render);

    singleton *current = &events->scene->current;
    singleton_create(events, current, state->next - 1, id_make(ID_SCENE, ++state->entered));
    state->next = 0;
    singleton_begin(events, current, "enter");
    gr_value name = gr_value_text(scene_class_of(events->scene, current)->name);
    event_emit(events, gr_no_id(), (message){"gr.scene", &name, 1});
    event_flush(events);
}

void event_start_systems(event_manager *events) {
    const class_table *classes = &events->world->classes;
    // All get their fields first, so that a `start` can reach a system whose turn is later.
    for (size_t i = 0; i < classes->active[GR_ROLE_SYSTEM].count; i++) {
        uint32_t index = classes->active[GR_ROLE_SYSTEM].at[i];
        gr_id id = scene_system_id(classes->all.at[index].name);
        if (scene_entity(events->scene, id).class) continue;
        singleton *made = array_push(&events->scene->systems);
        *made = (singleton){0};
        singleton_create(events, made, index, id);
        singleton_head(made)->public.flags_ = OBJECT_WAITING;
    }
    scene_sort_systems(events->scene);
    for (size_t i = 0; i < events->scene->systems.count; i++) {
        const singleton *system = &events->scene->systems.at[i];
        if (!singleton_head(system)->public.flags_) continue;
        singleton_head(system)->public.flags_ = 0;
        singleton_begin(events, system, "start");
    }
    event_flush(events);
}

void event_end_game(event_manager *events) {
    scene_end(events);
    events->progress.ending = true;
    for (size_t i = events->scene->systems.count; i--;)
        singleton_end(events, &events->scene->systems.at[i], "stop");
}
