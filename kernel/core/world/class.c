#include "core/world/class.h"

#include "core/world/world.h"

#include <string.h>

class_info *class_find(const class_table *classes, gr_role role, const char *name) {
    uint32_t index;
    if (!name || !map_get(&classes->by_name[role], name, &index)) return NULL;
    class_info *class = &classes->all.at[index];
    return class->plugin && !class->retired ? class : NULL;
}

class_info *class_find_type(class_table *classes, const char *name) {
    if (!name || !classes->all.count) return NULL;
    class_info *type = &classes->all.at[classes->last_type];
    if (type->plugin && !type->retired && type->role == GR_ROLE_TYPE &&
        strcmp(type->name, name) == 0)
        return type;
    type = class_find(classes, GR_ROLE_TYPE, name);
    if (type) classes->last_type = class_index(classes, type);
    return type;
}

bool class_missing(const class_table *classes, gr_role role, const char *name, problem *why) {
    if (!name) return fail(why, "the name of the %s is null", role_name(role));
    uint32_t index;
    if (map_get(&classes->by_name[role], name, &index))
        return fail(why, "no %s \"%s\": its %s", role_name(role), name,
                    classes->all.at[index].retired ? "type file is gone" : "plugin is not loaded");
    guess best = {.wrong = name};
    for (size_t i = 0; i < classes->active[role].count; i++) {
        const char *offered = classes->all.at[classes->active[role].at[i]].name;
        if (name_is_reserved(offered) == name_is_reserved(name)) guess_offer(&best, offered);
    }
    return fail(why, "no %s \"%.128s\"%s", role_name(role), name, best.hint);
}

class_info *class_obtain(class_table *classes, gr_role role, const char *name) {
    uint32_t index = (uint32_t)classes->all.count;
    if (!map_get(&classes->by_name[role], name, &index)) {
        *array_push(&classes->all) =
            (class_info){.name = text_copy(name), .role = role, .base = index, .root = index};
        map_add(&classes->by_name[role], name, index);
    }
    return &classes->all.at[index];
}

void class_set_layout(class_table *classes, class_info *class, layout *form) {
    layout *former = class->layout;
    if (former) former->successor = layout_share(form);
    class->layout = layout_share(form);
    class->stride = object_stride(form);
    layout_free(former);
    layout_set_free(classes->layouts);
    classes->layouts = NULL;
}

layout_set *layout_set_new(size_t count) {
    layout_set *set = memory_alloc(sizeof *set + count * sizeof(layout *));
    set->count = count;
    return set;
}

layout_set *layout_set_share(layout_set *set) {
    set->shares++;
    return set;
}

void layout_set_free(layout_set *set) {
    if (!set || set->shares--) return;
    for (size_t i = 0; i < set->count; i++) layout_free(set->at[i]);
    array_free(&set->aliases);
    free(set);
}

layout_set *class_table_layouts(class_table *classes) {
    if (!classes->layouts) {
        classes->layouts = layout_set_new(classes->all.count);
        for (size_t i = 0; i < classes->all.count; i++)
            classes->layouts->at[i] = layout_share(classes->all.at[i].layout);
    }
    return layout_set_share(classes->layouts);
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(const class_info *const *)a)->name, (*(const class_info *const *)b)->name);
}

// A save may name a base that is not there, or a circle of them.
static void link_bases(class_table *classes) {
    class_info *all = classes->all.at;
    for (uint32_t i = 0; i < classes->all.count; i++) {
        all[i].base = i;
        if (all[i].role == GR_ROLE_TYPE && all[i].layout && all[i].layout->base)
            map_get(&classes->by_name[GR_ROLE_TYPE], all[i].layout->base, &all[i].base);
    }
    for (uint32_t i = 0; i < classes->all.count; i++) {
        uint32_t root = i;
        for (int steps = 0; steps < BASES_MAX; steps++) root = all[root].base;
        if (all[root].base != root) all[i].base = i;
    }
    for (uint32_t i = 0; i < classes->all.count; i++)
        for (all[i].root = i; all[all[i].root].base != all[i].root;)
            all[i].root = all[all[i].root].base;
}

void class_table_sort(class_table *classes) {
    link_bases(classes);
    ARRAY(const class_info *) sorted = {0};
    for (size_t i = 0; i < classes->all.count; i++)
        if (classes->all.at[i].plugin && !classes->all.at[i].retired)
            *array_push(&sorted) = &classes->all.at[i];
    array_sort(&sorted, compare_names);
    for (int role = 0; role < ROLE_COUNT; role++) classes->active[role].count = 0;
    for (size_t i = 0; i < sorted.count; i++)
        *array_push(&classes->active[sorted.at[i]->role]) = class_index(classes, sorted.at[i]);
    array_free(&sorted);
}

void class_table_free(class_table *classes) {
    for (size_t i = 0; i < classes->all.count; i++) {
        free(classes->all.at[i].name);
        layout_free(classes->all.at[i].layout);
        layout_free(classes->all.at[i].declared);
    }
    array_free(&classes->all);
    layout_set_free(classes->layouts);
    for (int role = 0; role < ROLE_COUNT; role++) {
        map_free(&classes->by_name[role]);
        array_free(&classes->active[role]);
    }
}

const char *role_name(gr_role role) {
    return role == GR_ROLE_TYPE ? "object type" : role == GR_ROLE_SCENE ? "scene" : "system";
}

bool name_is_reserved(const char *name) { return strncmp(name, "gr.", 3) == 0; }

bool name_check(const char *what, const char *name, problem *why) {
    if (!name || !name[0]) return fail(why, "the name of the %s is empty", what);
    if (strlen(name) <= GR_NAME_MAX) return true;
    return fail(why, "the name of the %s \"%.24s...\" is longer than %d bytes", what, name,
                GR_NAME_MAX);
}
