#include "core/loader/registry.h"

#include <string.h>

registry *api_registry;

enum { GROWTH_UNCHECKED = 1 << 20, GROWTH_MAX = 1 << 30 };
enum { STATE_COPIES = 4 }; // the game's, the snapshot, and what a checkpoint or a save is made in

service_entry *registry_find(const registry *services, const char *name, uint32_t version) {
    for (size_t i = 0; i < services->entries.count; i++) {
        service_entry *entry = services->entries.at[i];
        if (entry->version == version && strcmp(entry->name, name) == 0) return entry;
    }
    return NULL;
}

static service_entry *install_service(registry *services, const plugin_service *offer) {
    service_entry *entry = registry_find(services, offer->name, offer->version);
    if (!entry) {
        entry = memory_alloc(sizeof *entry);
        *entry = (service_entry){.version = offer->version, .name = text_copy(offer->name)};
        *array_push(&services->entries) = entry;
    }
    entry->table = offer->table;
    entry->size = offer->size;
    return entry;
}

void registry_offer(registry *services, const plugin_service *offer) {
    install_service(services, offer)->is_kernels = true;
}

static void install_class(game *g, const plugin *p, const plugin_class *declared) {
    class_table *classes = &g->world.classes;
    class_info *class = class_obtain(classes, declared->code.role, declared->name);
    class->code = declared->code;
    class->plugin = p->file;
    if (class->layout && !p->installed)
        call_note(&g->calls, NOTE_LAYOUT, .text = class->name, .plugin = p->file,
                  .former = class->declared ? class->declared : class->layout,
                  .layout = declared->layout);
    layout *former = class->declared;
    class->declared = layout_share(declared->layout);
    layout_free(former);
}

static void name_groups(game *g, const plugin *p) {
    for (int i = 0; i < GR_GROUP_COUNT; i++) {
        const char *name = p->group_names[i];
        if (name && !g->group_names[i][0]) memcpy(g->group_names[i], name, strlen(name));
        if (name && !p->installed && strcmp(name, g->group_names[i]) != 0)
            log_line("%s: group %d is \"%s\" already, and not \"%s\"", p->file, i,
                     g->group_names[i], name);
    }
}

// How many bytes the objects gain with the plugin's layouts.
static uint64_t growth(const world *w, const plugin *p, const char **largest) {
    uint64_t total = 0, most = 0;
    for (size_t i = 0; i < p->classes.count; i++) {
        const plugin_class *declared = &p->classes.at[i];
        uint32_t type;
        if (declared->code.role != GR_ROLE_TYPE ||
            !map_get(&w->classes.by_name[GR_ROLE_TYPE], declared->name, &type))
            continue;
        const size_t stride = object_stride(declared->layout), was = w->classes.all.at[type].stride;
        if (stride <= was) continue;
        uint64_t gain = 0;
        for (const object *self = world_next(w, NULL); self; self = world_next(w, self))
            gain += world_type(w, self)->root == type ? stride - was : 0;
        total += gain;
        if (gain > most) most = gain, *largest = declared->name;
    }
    return total;
}

bool registry_has_room(const game *g, const plugin *p, problem *why) {
    if (g->world.classes.all.count + p->classes.count > CLASS_MAX)
        return fail(why, "a run can have at most %d types, scenes and systems", CLASS_MAX);
    const char *largest = NULL;
    const uint64_t gain = growth(&g->world, p, &largest);
    if (gain < GROWTH_UNCHECKED) return true;
    void *volatile trial = gain <= GROWTH_MAX ? malloc((size_t)gain * STATE_COPIES) : NULL;
    const bool fits = trial != NULL;
    free(trial);
    return fits ||
           fail(why, "with its fields, the objects of \"%s\" would take %llu MB more, %s", largest,
                (unsigned long long)(gain >> 20),
                gain > GROWTH_MAX ? "and a save can hold 1024" : "and there is not enough memory");
}

void registry_install(registry *services, game *g, const plugin_array *plugins) {
    class_table *classes = &g->world.classes;
    layout_set *former = class_table_layouts(classes);
    for (size_t i = 0; i < classes->all.count; i++) {
        classes->all.at[i].code = (gr_class){0};
        classes->all.at[i].plugin = NULL;
    }
    for (size_t i = 0; i < services->entries.count; i++)
        if (!services->entries.at[i]->is_kernels) services->entries.at[i]->table = NULL;
    g->render.overlays.count = g->render.tools.count = g->render.muted.count = 0;
    g->render.inset = NO_INSET;
    map_free(&g->calls.logged);
    memset(g->group_names, 0, sizeof g->group_names);
    g->code = 1;

    for (size_t i = 0; i < plugins->count; i++) {
        plugin *p = plugins->at[i];
        for (size_t j = 0; j < p->classes.count; j++) install_class(g, p, &p->classes.at[j]);
        for (size_t j = 0; j < p->provides.count; j++)
            install_service(services, &p->provides.at[j]);
        if (p->overlay) *array_push(&g->render.overlays) = (overlay){p->file, p->overlay};
        if (p->tool_draw && services->has_tools)
            *array_push(&g->render.tools) = (overlay){p->file, p->tool_draw};
        name_groups(g, p);
        g->code += p->tool ? 0 : p->stamp;
        p->installed = true;
    }
    the_data->define_classes(g);
    the_data->migrate_game(g, former, MIGRATE_TUNING);
    layout_set_free(former);
}

void registry_free(registry *services) {
    for (size_t i = 0; i < services->entries.count; i++) {
        free(services->entries.at[i]->name);
        free(services->entries.at[i]);
    }
    array_free(&services->entries);
}
