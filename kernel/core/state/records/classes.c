// The classes that a save uses, with their layouts, so that it describes itself.
#include "core/state/record.h"
#include "core/state/wire_layout.h"

// No ring tells which variants are in use, or which types the rooms hold.
static void number_variants(const game *g, uint32_t *numbers) {
    const class_table *classes = &g->world.classes;
    for (size_t i = 0; i < classes->all.count; i++) {
        const class_info *class = &classes->all.at[i];
        if (class->role == GR_ROLE_TYPE && (g->events.rooms.count || numbers[class->root]))
            numbers[i] = 1;
    }
}

static void write_classes(save_writer *w, const game *g) {
    const world *from = &g->world;
    const scene_manager *scene = &g->scene;
    uint32_t *numbers = w->class_numbers, count = 0;
    for (size_t i = 0; i < from->type_rings.count; i++) numbers[i] = from->type_rings.at[i] != 0;
    for (size_t i = 0; i < g->events.dead.count; i++)
        numbers[world_type(from, world_get(from, g->events.dead.at[i]))->root] = 1;
    for (size_t i = 0; i < scene->systems.count; i++) numbers[scene->systems.at[i].class_index] = 1;
    if (scene->state.next) numbers[scene->state.next - 1] = 1;
    numbers[scene->current.class_index] = 1;
    number_variants(g, numbers);
    for (size_t i = 0; i < from->classes.all.count; i++)
        if (numbers[i]) numbers[i] = ++count;
    wire_put(w->out, uint32_t, count);
    for (size_t i = 0; i < from->classes.all.count; i++) {
        if (!numbers[i]) continue;
        wire_put(w->out, uint8_t, from->classes.all.at[i].role);
        wire_put_text(w->out, from->classes.all.at[i].name);
        wire_put_layout(w->out, from->classes.all.at[i].layout);
    }
}

static void read_class(wire *in, const class_table *known, class_table *classes) {
    gr_role role = wire_u8(in);
    const char *name = wire_text(in, GR_NAME_MAX);
    bool valid = (int)role < ROLE_COUNT && name[0] && !map_get(&classes->by_name[role], name, NULL);
    layout *form =
        wire_check(in, valid, "a type, scene or system is invalid") ? wire_layout(in) : NULL;
    if (!form) return;
    // Fields that are as they were then need no migration.
    uint32_t index;
    layout *current =
        known && map_get(&known->by_name[role], name, &index) ? known->all.at[index].layout : NULL;
    class_set_layout(classes, class_obtain(classes, role, name),
                     current && layout_equal(current, form) ? current : form);
    layout_free(form);
}

static void read_classes(save_reader *r, game *saved) {
    uint32_t count = wire_count(r->in, 12);
    wire_check(r->in, count <= CLASS_MAX, "it has too many types");
    for (; count && !r->in->error; count--) read_class(r->in, r->known, &saved->world.classes);
    class_table_sort(&saved->world.classes);
}

const class_info *save_class_at(wire *in, const world *w, uint32_t number, gr_role role) {
    bool valid = number < w->classes.all.count && w->classes.all.at[number].role == role;
    return wire_check(in, valid, "it uses a type that it does not describe")
               ? &w->classes.all.at[number]
               : NULL;
}

const state_record classes_record = {.tag = "TYPE", .write = write_classes, .read = read_classes};
