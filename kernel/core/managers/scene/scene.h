// The scene manager: the current scene, the systems, and the updates.
#ifndef KERNEL_CORE_MANAGERS_SCENE_SCENE_H
#define KERNEL_CORE_MANAGERS_SCENE_SCENE_H

#include "core/managers/call.h"
#include "core/managers/time/time.h"

/// A scene or a system.
typedef struct singleton {
    gr_id id; ///< null if there is none
    uint32_t class_index;
    byte_array record; ///< an `object` that holds just the id, and then the fields
} singleton;

static inline object *singleton_head(const singleton *self) { return (void *)self->record.at; }
static inline void *singleton_fields(const singleton *self) {
    return object_fields(singleton_head(self));
}

typedef struct scene_state {
    uint64_t entered; ///< how many scenes have been
    uint32_t next;    ///< 1 + the class of the scene that is asked for, or 0
    uint32_t paused;  ///< a bit for each group
    bool quitting;
} scene_state;

typedef struct scene_manager {
    world *world;
    call_state *calls;
    const time_manager *time;
    scene_state state;
    time_scales scales;       ///< state: as they were last set
    time_scales frame_scales; ///< as they were when the running frame began
    singleton current;
    ARRAY(singleton) systems; ///< in update order; dormant ones too
} scene_manager;

static inline class_info *scene_class_of(const scene_manager *scene, const singleton *self) {
    return &scene->world->classes.all.at[self->class_index];
}

/// What an id of an object, a scene or a system stands for.
typedef struct entity {
    const class_info *class; ///< null for any other id
    object *object;          ///< null for a scene or a system
    void *fields;
} entity;

entity scene_entity(const scene_manager *scene, gr_id id);

/// The id that the named system has, once it has started.
gr_id scene_system_id(const char *name);

/// Steps 3 and 4 of the frame.
void scene_update(scene_manager *scene);
void scene_final_update(scene_manager *scene, bool any_dead);

/// Asks for a change of scene in the next event step.
bool scene_request(scene_manager *scene, const char *name, problem *why);

/// Sorts the systems into update order, after their classes have changed.
void scene_sort_systems(scene_manager *scene);

/// Whether a system that some plugin declares has not started.
bool scene_has_new_systems(const scene_manager *scene);

void scene_free(scene_manager *scene);

#endif
