// The current scene, and the systems.
#include "core/state/record.h"
#include "core/state/wire_layout.h"

static void copy_singleton(copier *c, singleton *self) {
    copy_value(c, &self->id);
    copy_value(c, &self->class_index);
    copy_array(c, &self->record);
}

static void copy_scene(copier *c, game *g) {
    scene_manager *scene = &g->scene;
    copy_value(c, &scene->state);
    copy_singleton(c, &scene->current);
    size_t count = copy_count(c, scene->systems.count);
    while (scene->systems.count > count) free(scene->systems.at[--scene->systems.count].record.at);
    while (scene->systems.count < count) *array_push(&scene->systems) = (singleton){0};
    for (size_t i = 0; i < count; i++) copy_singleton(c, &scene->systems.at[i]);
}

// A bundled system counts only in the fields that the game has changed, so that an upgrade that
// adds one leaves the hashes of other games alone.
static void hash_bundled(hasher *h, const game *g, const class_info *class,
                         const unsigned char *fields) {
    for (size_t i = 0; i < class->layout->by_name.count; i++) {
        const layout_member *m = &class->layout->by_name.at[i];
        if (member_is_note(m) || fields_are_fresh(&g->world.lists, m->layout, fields + m->offset,
                                                  class->layout->defaults + m->offset))
            continue;
        hash_text(h, class->name);
        hash_text(h, m->name);
        hash_value(h, m->layout, fields + m->offset);
    }
}

static void hash_singleton(hasher *h, const game *g, const singleton *self) {
    if (gr_is_null(self->id)) return;
    const class_info *class = &g->world.classes.all.at[self->class_index];
    if (class->role == GR_ROLE_SYSTEM && name_is_reserved(class->name)) {
        hash_bundled(h, g, class, singleton_fields(self));
        return;
    }
    hash_text(h, class->name);
    hash_value(h, class->layout, singleton_fields(self));
}

static void hash_scene(hasher *h, const game *g) {
    const scene_manager *scene = &g->scene;
    const class_info *classes = g->world.classes.all.at;
    hash_word(h, scene->state.entered);
    hash_word(h, (uint64_t)scene->state.quitting << 32 | scene->state.paused);
    hash_text(h, scene->state.next ? classes[scene->state.next - 1].name : "");
    hash_array(h, &g->events.dead); // They are the objects' state, but 0.1.0 hashes them here.
    hash_singleton(h, g, &scene->current);
    for (size_t i = 0; i < scene->systems.count; i++) hash_singleton(h, g, &scene->systems.at[i]);
}

static void write_singleton(save_writer *w, const game *g, const singleton *self) {
    const world *from = &g->world;
    wire_put(w->out, uint32_t, w->class_numbers[self->class_index] - 1);
    wire_put_fields(w->out, &from->lists, from->classes.all.at[self->class_index].layout,
                    singleton_fields(self));
}

static void write_scene(save_writer *w, const game *g) {
    const scene_manager *scene = &g->scene;
    wire_put(w->out, uint64_t, scene->state.entered);
    wire_put(w->out, uint32_t, scene->state.next ? w->class_numbers[scene->state.next - 1] : 0);
    wire_put(w->out, uint32_t, scene->state.paused);
    write_singleton(w, g, &scene->current);
    wire_put(w->out, uint32_t, scene->systems.count);
    for (size_t i = 0; i < scene->systems.count; i++) write_singleton(w, g, &scene->systems.at[i]);
}

static void read_singleton(wire *in, world *w, gr_role role, singleton *self) {
    const class_info *class = save_class_at(in, w, wire_u32(in), role);
    if (!class) return;
    self->class_index = class_index(&w->classes, class);
    if (role == GR_ROLE_SYSTEM) self->id = scene_system_id(class->name);
    self->record = (byte_array){memory_alloc(class->stride), class->stride, class->stride};
    singleton_head(self)->public.id = self->id;
    wire_fields(in, &w->lists, class->layout, singleton_fields(self));
}

static void read_scene(save_reader *r, game *saved) {
    wire *in = r->in;
    scene_manager *scene = &saved->scene;
    scene->state.entered = wire_u64(in);
    scene->state.next = wire_u32(in);
    scene->state.paused = wire_u32(in);
    if (scene->state.next) save_class_at(in, &saved->world, scene->state.next - 1, GR_ROLE_SCENE);
    scene->current.id = id_make(ID_SCENE, scene->state.entered);
    read_singleton(in, &saved->world, GR_ROLE_SCENE, &scene->current);
    bool *seen = memory_alloc(saved->world.classes.all.count + 1);
    for (uint32_t count = wire_count(in, 4); count && !in->error; count--) {
        singleton *system = array_push(&scene->systems);
        *system = (singleton){0};
        read_singleton(in, &saved->world, GR_ROLE_SYSTEM, system);
        wire_check(in, !seen[system->class_index], "a system appears twice");
        seen[system->class_index] = true;
    }
    free(seen);
}

const state_record scene_record = {.tag = "SCEN",
                                   .copy = copy_scene,
                                   .hash = hash_scene,
                                   .write = write_scene,
                                   .read = read_scene};
