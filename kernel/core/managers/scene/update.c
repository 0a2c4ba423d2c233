// The updates. Each call into a plugin covers a run of objects, and the loop is the plugin's own.
#include "core/managers/scene/scene.h"

typedef struct pass {
    const char *callback;
    bool final;
} pass;

static gr_run_thunk thunk_of(const class_info *class, pass which) {
    return which.final ? class->code.final_update : class->code.update;
}

// Where types alternate, this runs once an object. It is inlined so that the commonest use, an
// update that is not being timed, tests for neither.
static inline __attribute__((always_inline)) void
call_runs(call_state *calls, gr_run *run, const class_info *classes, pass which, bool timed) {
    const uint32_t skipped = KEY_FREED | KEY_DISABLED | (which.final ? 0 : KEY_DEAD);
    for (gr_object *self = run->current, *end = run->end; self != end;) {
        const class_info *class = &classes[self->key_ & KEY_TYPE];
        gr_run_thunk thunk = thunk_of(class, which);
        if (thunk && !(self->key_ & skipped)) {
            calls->now.plugin = class->plugin;
            if (timed) call_note(calls, NOTE_RUN, .text = class->name);
            self = thunk(self, run);
            call_check();
        } else {
            self = (void *)((char *)self + class->stride);
        }
    }
}

static void update_records(scene_manager *scene, const byte_array *records,
                           const class_info *classes, pass which, float scale) {
    if (!records->count) return;
    gr_object *first = (void *)records->at, *end = (void *)(records->at + records->count);
    gr_run run = {sizeof run, sizeof(object), end, first, (float)scene->time->step * scale, 0};
    call outer = call_begin(scene->calls, NULL, which.callback, gr_no_id());
    scene->calls->running = scene->calls->now.run = &run;
    const bool timed = scene->calls->wanted_notes >> NOTE_RUN & 1;
    if (which.final || timed)
        call_runs(scene->calls, &run, classes, which, timed);
    else
        call_runs(scene->calls, &run, classes, (pass){which.callback, false}, false);
    scene->calls->running = NULL;
    call_end(scene->calls, outer);
}

static void update_singleton(scene_manager *scene, const singleton *self, pass which) {
    if (!gr_is_null(self->id))
        update_records(scene, &self->record, &scene->world->classes.all.at[self->class_index],
                       which, 1);
}

static void update_systems(scene_manager *scene, pass which) {
    for (size_t i = 0; i < scene->systems.count; i++)
        update_singleton(scene, &scene->systems.at[i], which);
}

// Saves a walk over every object in a game that has no use for the pass.
static bool any_object_takes(const scene_manager *scene, pass which, bool any_dead) {
    const world *w = scene->world;
    for (size_t i = 0; i < w->type_rings.count; i++) {
        bool may_have_objects = w->type_rings.at[i] || any_dead;
        const class_info *class = &w->classes.all.at[i];
        if (may_have_objects && class->role == GR_ROLE_TYPE && thunk_of(class, which)) return true;
    }
    return false;
}

void scene_update(scene_manager *scene) {
    const pass update = {"update", false};
    update_systems(scene, update);
    update_singleton(scene, &scene->current, update);
    if (!any_object_takes(scene, update, false)) return;
    for (int i = 0; i < GR_GROUP_COUNT; i++)
        if (!(scene->state.paused >> i & 1))
            update_records(scene, &scene->world->groups[i].records, scene->world->classes.all.at,
                           update, scene->frame_scales.of[i]);
}

// The dead cannot wait for the end of a pause: they are freed in this frame.
static void update_paused_dead(scene_manager *scene, const group *paused, pass which) {
    const world *w = scene->world;
    for (object *self = group_first(paused); self != group_end(paused);
         self = world_step(w, self)) {
        if (!self->public.dead) continue;
        size_t stride = world_type(w, self)->stride;
        update_records(scene, &(byte_array){(unsigned char *)self, stride, stride},
                       scene->world->classes.all.at, which,
                       scene->frame_scales.of[self->public.group]);
    }
}

void scene_final_update(scene_manager *scene, bool any_dead) {
    const pass final = {"final_update", true};
    if (any_object_takes(scene, final, any_dead)) {
        for (int i = 0; i < GR_GROUP_COUNT; i++) {
            const group *each = &scene->world->groups[i];
            if (scene->state.paused >> i & 1)
                update_paused_dead(scene, each, final);
            else
                update_records(scene, &each->records, scene->world->classes.all.at, final,
                               scene->frame_scales.of[i]);
        }
    }
    update_systems(scene, final);
}
