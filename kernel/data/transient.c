#include "data/transient.h"

#include "core/state/state.h"
#include "data/defaults.h"

static void reset_part(const layout *form, value_pair both, bool is_transient) {
    if (is_transient) values_assign(form, both);
    if (is_transient || !layout_has_flag(form, GR_FIELD_TRANSIENT)) return;
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *m = &form->members.at[i];
        reset_part(
            m->layout,
            (value_pair){both.lists, both.other_lists, both.at + m->offset, both.other + m->offset},
            m->flags & GR_FIELD_TRANSIENT);
    }
    for (size_t at = 0; at < form->length * (form->item ? form->item->size : 0);
         at += form->item->size)
        reset_part(form->item,
                   (value_pair){both.lists, both.other_lists, both.at + at, both.other + at},
                   false);
    const list *items = form->kind == GR_KIND_LIST ? list_in(both.lists, form, both.at) : NULL;
    const byte_array bytes = items ? items->bytes : (byte_array){0};
    for (size_t at = 0; form->item && at < bytes.count; at += form->item->size)
        transient_reset(both.lists, form->item, bytes.at + at);
}

void transient_reset(list_store *lists, const layout *form, void *fields) {
    if (!layout_has_flag(form, GR_FIELD_TRANSIENT)) return;
    loose_value fresh = loose_new(form);
    reset_part(form, (value_pair){lists, &fresh.lists, fields, fresh.at}, false);
    loose_free(&fresh);
}

// A save has the same fields, but not what they declare.
static void copy_flags(layout *to, const layout *from) {
    for (size_t i = 0; i < from->members.count; i++) {
        to->members.at[i].flags = from->members.at[i].flags;
        copy_flags(to->members.at[i].layout, from->members.at[i].layout);
    }
    if (from->item) copy_flags(to->item, from->item);
}

static void reset_all(game *saved, const class_table *known) {
    world *w = &saved->world;
    for (size_t i = 0; i < w->classes.all.count; i++) {
        const class_info *class = &w->classes.all.at[i];
        uint32_t index;
        if (map_get(&known->by_name[class->role], class->name, &index))
            copy_flags(class->layout, known->all.at[index].layout);
    }
    for (object *self = world_next(w, NULL); self; self = world_next(w, self))
        transient_reset(&w->lists, world_type(w, self)->layout, object_fields(self));
    const scene_manager *scene = &saved->scene;
    for (size_t i = 0; i <= scene->systems.count; i++) {
        const singleton *self = i < scene->systems.count ? &scene->systems.at[i] : &scene->current;
        transient_reset(&w->lists, scene_class_of(scene, self)->layout, singleton_fields(self));
    }
}

void transient_leave_out(const game *g, byte_array *contents, uint32_t version) {
    const class_table *known = &g->world.classes;
    bool any = false;
    for (size_t i = 0; i < known->all.count; i++)
        any |= layout_has_flag(known->all.at[i].layout, GR_FIELD_TRANSIENT);
    game *saved = any ? game_new() : NULL;
    if (saved && state_read(contents, version, NULL, saved, &(problem){0})) {
        reset_all(saved, known);
        contents->count = 0;
        state_write(saved, contents);
    }
    game_free(saved);
}
