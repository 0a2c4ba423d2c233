#include "core/loader/loader.h"

#include "core/api/api.h"
#include "core/platform.h"
#include "core/state/damage.h"

#include <string.h>

bool loader_open(loader *l, recovery *r, const char *const *taken_commands, problem *why) {
    const char *engine = r->game->engine_folder, *own = r->game->folder;
    *l = (loader){.recovery = r,
                  .folders = {{text_format("%s/plugins", engine), .bundled = true},
                              {text_format("%s/tools", engine), .bundled = true, .tool = true},
                              {text_format("%s/plugins", own), .tool = false},
                              {text_format("%s/tools", own), .tool = true}},
                  .taken_commands = taken_commands,
                  .registry.has_tools = r->can.tools};
    api_registry = &l->registry;
    const char *needed = l->folders[2].path;
    file_list listed = {0};
    bool found = the_platform->files_list(needed, &listed, why);
    the_platform->files_list_free(&listed);
    return found || fail(why, "%s: %s", needed, why->text);
}

static void unload(loader *l, plugin *p) {
    plugin_array *loaded = &l->recovery->loaded;
    for (size_t i = 0; i < loaded->count; i++)
        if (loaded->at[i] == p) loaded->at[i] = loaded->at[--loaded->count];
    plugin_free(p);
}

typedef struct declaration {
    plugin *plugin;
    bool accepted;
    problem why;
} declaration;

static void declare(void *context) {
    declaration *d = context;
    d->accepted = plugin_declare(d->plugin, &d->why);
    the_platform->guard_check(); // What comes next relies on the heap, and no watchdog times it.
}

static bool is_withheld(const loader *l, const plugin_file *file, problem *why) {
    const observer *told = &l->recovery->game->calls.observer;
    if (!told->withholds || !told->withholds(told->context, file->label, file->stamp)) return false;
    fail(why, "the game's process does not survive it");
    return true;
}

static void tell_loading(const loader *l, const plugin *p, const char *callback) {
    const observer *told = &l->recovery->game->calls.observer;
    if (told->loading) told->loading(told->context, p ? p->file : NULL, p ? p->stamp : 0, callback);
}

static void read_file(loader *l, plugin_file *file) {
    declaration d = {0};
    bool copy = !file->bundled && l->recovery->can.watching;
    if (!is_withheld(l, file, &d.why)) d.plugin = plugin_prepare(file, copy, &d.why);
    if (d.plugin) *array_push(&l->recovery->loaded) = d.plugin;
    tell_loading(l, d.plugin, "registration");
    file->crashed = d.plugin && !recovery_call(l->recovery, declare, &d);
    tell_loading(l, NULL, NULL);
    if (file->crashed) fail(&d.why, "its registration crashed");
    d.accepted = d.accepted && registry_has_room(l->recovery->game, d.plugin, &d.why);
    free(file->refusal);
    file->refusal = d.accepted ? NULL : text_copy(d.why.text);
    if (d.accepted)
        file->offered = d.plugin;
    else
        unload(l, d.plugin);
}

static plugin_file *obtain_file(loader *l, const plugin_folder *in, const char *name) {
    for (size_t i = 0; i < l->files.count; i++) {
        plugin_file *file = &l->files.at[i];
        if (file->bundled == in->bundled && file->tool == in->tool && strcmp(file->name, name) == 0)
            return file;
    }
    const char *shown = in->bundled ? "bundled" : in->tool ? "tools" : "plugins";
    plugin_file *file = array_push(&l->files);
    *file = (plugin_file){.name = text_copy(name),
                          .path = text_format("%s/%s", in->path, name),
                          .label = text_format("%s/%s", shown, name),
                          .bundled = in->bundled,
                          .tool = in->tool};
    return file;
}

static void scan_folder(loader *l, const plugin_folder *in) {
    file_list listed = {0};
    problem why;
    // A folder for tools need not be there.
    if (!the_platform->files_list(in->path, &listed, &why) && !in->tool)
        log_line("%s: %s", in->path, why.text);
    for (size_t i = 0; i < listed.count; i++) {
        const file_entry *entry = &listed.at[i];
        if (!the_platform->library_is_plugin_name(entry->name)) continue;
        plugin_file *file = obtain_file(l, in, entry->name);
        bool changed = file->stamp != entry->stamp || (!file->running && !file->refusal);
        file->exists = true;
        file->stamp = entry->stamp;
        if (changed) {
            free(file->logged);
            file->logged = NULL;
        }
        // What a refused file was missing may have come since.
        if (changed || (file->refusal && !file->crashed)) read_file(l, file);
    }
    the_platform->files_list_free(&listed);
}

static int compare_files(const void *first, const void *second) {
    const plugin_file *a = first, *b = second;
    if (a->bundled != b->bundled) return b->bundled - a->bundled;
    return !a->bundled && a->tool != b->tool ? a->tool - b->tool : strcmp(a->name, b->name);
}

static void scan(loader *l) {
    for (size_t i = 0; i < l->files.count; i++) l->files.at[i].exists = l->files.at[i].bundled;
    for (const plugin_folder *in = l->folders; in < l->folders + LOADER_FOLDERS; in++)
        if ((!in->bundled || !l->synced) && (!in->tool || l->recovery->can.tools))
            scan_folder(l, in);
    array_sort(&l->files, compare_files);
}

typedef struct hook_call {
    game *game;
    const plugin *plugin;
    const char *name;
    void (*work)(void *context);
    void *context;
} hook_call;

static void call_hook(void *context) {
    hook_call *h = context;
    call_state *calls = &h->game->calls;
    calls->mode = MODE_LOADING;
    call outer = call_begin(calls, h->plugin->file, h->name, gr_no_id());
    h->work(h->context);
    call_end(calls, outer);
    calls->mode = MODE_PLAYING;
    damage_check(h->game);
}

bool loader_call(loader *l, const plugin *p, const char *name, void (*work)(void *context),
                 void *context) {
    hook_call h = {l->recovery->game, p, name, work, context};
    return recovery_call(l->recovery, call_hook, &h);
}

static void run_plain(void *hook) { (*(gr_hook *)hook)(); }

static bool run_hook(loader *l, const plugin *p, const char *name, gr_hook hook) {
    return !hook || loader_call(l, p, name, run_plain, &hook);
}

void loader_run_hooks(loader *l, loader_hook which) {
    for (size_t i = 0; i < l->active.count; i++) {
        const plugin *p = l->active.at[i];
        if (p->hooked && which == HOOK_JUMP) run_hook(l, p, "jump", p->jump);
        if (p->hooked && which == HOOK_ASSETS) run_hook(l, p, "assets", p->assets);
    }
}

static bool holds(const plugin_array *plugins, const plugin *p) {
    for (size_t i = 0; i < plugins->count; i++)
        if (plugins->at[i] == p) return true;
    return false;
}

static void unhook_all_but(loader *l, const plugin_array *staying) {
    for (size_t i = l->active.count; i--;) {
        plugin *p = l->active.at[i];
        if (p->hooked && !holds(staying, p)) run_hook(l, p, "unload", p->unload);
    }
}

typedef struct leaving_types {
    game *game;
    bool *leaving; ///< by class
} leaving_types;

static bool is_leaving(const object *self, const void *context) {
    const leaving_types *p = context;
    return p->leaving[world_type(&p->game->world, self)->root];
}

static void end_contacts(void *context) {
    leaving_types *p = context;
    collision_end_some(&p->game->collision, is_leaving, p);
    event_flush(&p->game->events);
}

static void end_contacts_of_leaving_types(loader *l, const plugin_array *staying) {
    game *g = l->recovery->game;
    class_table *classes = &g->world.classes;
    leaving_types p = {g, memory_alloc(classes->all.count * sizeof(bool))};
    size_t leaving = 0;
    for (size_t i = 0; i < classes->all.count; i++) {
        const class_info *class = &classes->all.at[i];
        leaving += p.leaving[i] = class->plugin && class->role == GR_ROLE_TYPE && class->root == i;
    }
    for (size_t i = 0; i < staying->count; i++) {
        for (size_t j = 0; j < staying->at[i]->classes.count; j++) {
            const plugin_class *declared = &staying->at[i]->classes.at[j];
            const class_info *type = class_find(classes, GR_ROLE_TYPE, declared->name);
            if (!type || declared->code.role != GR_ROLE_TYPE || type->layout->base) continue;
            p.leaving[class_index(classes, type)] = false;
            leaving--;
        }
    }
    if (leaving && g->collision.contacts.count) recovery_run(l->recovery, end_contacts, &p);
    free(p.leaving);
}

static void swap(loader *l, plugin_array *chosen) {
    // A fault as the old code leaves is logged, but is no reason to hold up the new code.
    fault_report earlier = l->recovery->fault;
    end_contacts_of_leaving_types(l, chosen);
    unhook_all_but(l, chosen);
    l->recovery->fault = earlier;

    registry_install(&l->registry, l->recovery->game, chosen);
    plugin_array former = l->active;
    l->active = *chosen;
    *chosen = former;
    for (size_t i = 0; i < l->active.count; i++) {
        plugin *p = l->active.at[i];
        tell_loading(l, p, "load");
        if (!p->hooked) p->hooked = run_hook(l, p, "load", p->load);
        tell_loading(l, NULL, NULL);
        if (!p->hooked) return;
    }
}

static void free_file(plugin_file *file) {
    free(file->name);
    free(file->path);
    free(file->label);
    free(file->refusal);
    free(file->logged);
}

static void log_outcome(plugin_file *file, bool first) {
    if (file->exists && file->refusal &&
        !(file->logged && strcmp(file->logged, file->refusal) == 0)) {
        log_line("%s: refused: %s%s", file->label, file->refusal,
                 file->chosen ? "; the earlier build goes on running" : "");
        free(file->logged);
        file->logged = text_copy(file->refusal);
    } else if (!first && file->chosen != file->running) {
        log_line("%s: %s", file->label,
                 !file->chosen   ? "unloaded"
                 : file->running ? "reloaded"
                                 : "loaded");
    }
}

static void commit_files(loader *l) {
    size_t kept = 0;
    for (size_t i = 0; i < l->files.count; i++) {
        plugin_file *file = &l->files.at[i];
        log_outcome(file, !l->synced);
        if (file->running != file->chosen) unload(l, file->running);
        if (file->offered != file->chosen) unload(l, file->offered);
        file->running = file->chosen;
        file->offered = NULL;
        if (file->exists)
            l->files.at[kept++] = *file;
        else
            free_file(file);
    }
    l->files.count = kept;
}

bool loader_sync(loader *l, bool with_plugins, bool has_new_data) {
    fault_report *fault = &l->recovery->fault, earlier = *fault;
    bool changed = has_new_data, clears = has_new_data || (earlier.kind && earlier.transient);
    fault->kind = NULL;
    if (with_plugins) scan(l);
    plugin_array chosen = {0};
    the_platform->choice_make(&l->files, l->taken_commands, &chosen);
    for (size_t i = 0; i < l->files.count; i++) {
        const plugin_file *file = &l->files.at[i];
        bool differs = file->chosen != file->running ||
                       (!file->exists && earlier.kind && text_is(file->label, earlier.file)) ||
                       (file->crashed && !file->exists);
        changed |= differs;
        clears |=
            differs && (!file->tool || (earlier.kind && strcmp(file->label, earlier.file) == 0));
    }
    if (changed) swap(l, &chosen);
    if (!clears && !fault->kind) *fault = earlier;
    commit_files(l);
    l->synced = true;
    array_free(&chosen);
    return clears;
}

void loader_close(loader *l) {
    unhook_all_but(l, &(plugin_array){0});
    for (size_t i = l->active.count; i--;) unload(l, l->active.at[i]);
    for (size_t i = 0; i < l->files.count; i++) free_file(&l->files.at[i]);
    array_free(&l->files);
    array_free(&l->active);
    registry_free(&l->registry);
    for (int i = 0; i < LOADER_FOLDERS; i++) free(l->folders[i].path);
}
