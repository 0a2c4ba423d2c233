#include "data/define.h"

#include "data/defaults.h"
#include "data/definer.h"

#include <string.h>

static void set_layout(class_table *classes, int index, layout *form) {
    class_info *class = &classes->all.at[index];
    if (!class->layout || !layout_equal(class->layout, form))
        class_set_layout(classes, class, form);
    layout_free(form);
}

static void read_named_files(catalog *c, list_store *lists, decode_target whole) {
    for (size_t i = 0; i < whole.form->members.count; i++) {
        const layout_member *m = &whole.form->members.at[i];
        read_named_files(c, lists, decode_member(whole, m));
        if (m->file) catalog_decode_file(c, m->file, lists, decode_member(whole, m));
    }
}

static bool names_files(const layout *form) {
    for (size_t i = 0; i < form->members.count; i++)
        if (form->members.at[i].file || names_files(form->members.at[i].layout)) return true;
    return false;
}

layout *definer_with_data_files(catalog *c, layout *declared) {
    // One that has been replaced before must not become its own successor.
    if (!names_files(declared) && !declared->successor) return layout_share(declared);
    layout *form = defaults_copy_layout(declared);
    loose_value value = loose_new(form);
    read_named_files(c, &value.lists, (decode_target){form, value.at, NULL});
    defaults_replace(form, &value);
    loose_free(&value);
    return form;
}

int definer_find_declared(const class_table *classes, gr_role role, const char *name) {
    uint32_t index;
    return map_get(&classes->by_name[role], name, &index) && classes->all.at[index].declared
               ? (int)index
               : NONE;
}

static void inherit_code(class_table *classes, class_info *variant, int base) {
    variant->code = classes->all.at[base].code;
    variant->plugin = classes->all.at[base].plugin;
}

static void install(definer *f, const entry *e, const draft *made) {
    class_info *class = made->form->base ? class_obtain(f->classes, GR_ROLE_TYPE, e->name)
                                         : &f->classes->all.at[made->origin];
    inherit_code(f->classes, class, made->origin);
    class->code.group = made->group;
    class->file = e->file->name;
    if (made->form->body.given || made->prefab.object_count) {
        json_incref(made->prefab.parts);
        class->prefab = *array_push(&f->catalog->prefabs) =
            memory_copy(&made->prefab, sizeof(prefab));
    }
    set_layout(f->classes, (int)class_index(f->classes, class), layout_share(made->form));
}

static void define_plain(definer *f, int index) {
    const class_info *class = index == NONE ? NULL : &f->classes->all.at[index];
    if (class && class->declared && !class->file)
        set_layout(f->classes, index, definer_with_data_files(f->catalog, class->declared));
}

void definer_take_file(definer *f, entry *e) {
    if (e->progress != WAITING) return;
    e->progress = UNDER_WAY;
    f->depth++;
    decoder d = {f->catalog, &e->file->fresh, .mistakes = &f->catalog->mistakes};
    draft made = draft_read(f, &d, e->name);
    const document *used = source_settle(e->file, !d.count);
    if (used != &e->file->fresh) {
        draft_free(&made);
        made = draft_read(f, &(decoder){f->catalog, .doc = used}, e->name);
    }
    if (made.form) install(f, e, &made);
    define_plain(f, definer_find_declared(f->classes, GR_ROLE_TYPE, e->name));
    e->depth = made.depth;
    draft_free(&made);
    f->depth--;
    e->progress = DONE;
}

entry *definer_find_file(const definer *f, const char *name) {
    uint32_t index;
    return f->entries.count && map_get(&f->by_name, name, &index) ? &f->entries.at[index] : NULL;
}

static void add_entry(definer *f, source *file) {
    const char *slash = strrchr(file->name, '/'), *start = slash ? slash + 1 : file->name;
    char *name = text_format("%.*s", (int)(strlen(start) - strlen(TYPE_FILE_ENDING)), start);
    const entry *first = definer_find_file(f, name);
    if (first) {
        decode_mistake(&(decoder){.doc = &file->fresh, .mistakes = &f->catalog->mistakes}, NULL,
                       "it is ignored, since \"%.64s\" has the file %s", name,
                       first->file->fresh.label);
        free(name);
        return;
    }
    map_add(&f->by_name, name, (uint32_t)f->entries.count);
    *array_push(&f->entries) = (entry){file, name, WAITING, 0};
}

// The objects of a variant whose file is gone live on as those of its base. Returns whether it has
// found any such variant.
static bool retire_variants(class_table *classes) {
    bool any = false;
    for (size_t i = 0; i < classes->all.count; i++) {
        class_info *class = &classes->all.at[i];
        uint32_t base;
        if (class->plugin || class->role != GR_ROLE_TYPE || !class->layout->base ||
            !map_get(&classes->by_name[GR_ROLE_TYPE], class->layout->base, &base) ||
            !classes->all.at[base].plugin)
            continue;
        inherit_code(classes, class, (int)base);
        any = class->retired = true;
        layout *form = defaults_copy_layout(classes->all.at[base].layout);
        text_assign(&form->base, classes->all.at[base].name);
        set_layout(classes, (int)i, form);
    }
    return any;
}

static void forget_data(class_info *class) {
    if (!class->plugin) {
        layout_free(class->declared);
        class->declared = NULL;
    }
    if (!class->declared) {
        class->code = (gr_class){0};
        class->plugin = NULL;
    }
    class->file = NULL;
    class->prefab = NULL;
    class->retired = false;
}

static void log_new_lines(const char *lines, const char *former) {
    for (size_t length; lines && *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        char *line = text_format("%.*s\n", (int)length, lines);
        if (!former || !strstr(former, line)) log_line("%.*s", (int)length, lines);
        free(line);
    }
}

void define_classes(game *g) {
    definer f = {g, &g->world.classes, .catalog = catalog_of(g)};
    char *former = f.catalog->mistakes;
    f.catalog->mistakes = NULL;
    prefab_free_all(f.catalog);
    for (size_t i = 0; i < f.catalog->type_files.count; i++)
        add_entry(&f, f.catalog->type_files.at[i]);
    for (size_t i = 0; i < f.classes->all.count; i++) forget_data(&f.classes->all.at[i]);
    // A class gets one new layout, or its values would be tuned on their way through another.
    for (size_t i = 0; i < f.classes->all.count; i++)
        if (!map_get(&f.by_name, f.classes->all.at[i].name, NULL)) define_plain(&f, (int)i);
    for (size_t i = 0; i < f.entries.count; i++) definer_take_file(&f, &f.entries.at[i]);
    for (size_t i = 0; i < f.classes->all.count; i++)
        if (map_get(&f.by_name, f.classes->all.at[i].name, NULL)) define_plain(&f, (int)i);
    while (retire_variants(f.classes)) continue;
    class_table_sort(f.classes);
    log_new_lines(f.catalog->mistakes, former);
    free(former);
    for (size_t i = 0; i < f.entries.count; i++) free(f.entries.at[i].name);
    array_free(&f.entries);
    map_free(&f.by_name);
}
