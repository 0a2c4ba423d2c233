#include "data/catalog.h"

#include "backends/files/files.h"
#include "data/defaults.h"
#include "data/prefab.h"

#include <string.h>

enum { FOLDER_DEPTH_MAX = 16 };

catalog *catalog_of(game *g) {
    if (!g->catalog) g->catalog = memory_copy(&(catalog){.folder = g->folder}, sizeof(catalog));
    return g->catalog;
}

static source *source_new(const char *name) {
    return memory_copy(&(source){.name = text_copy(name)}, sizeof(source));
}

static void source_free(source *file) {
    free(file->name);
    document_free(&file->fresh);
    document_free(&file->good);
    free(file);
}

static bool source_read(const catalog *c, source *file) {
    document read = document_read(c->folder, file->name);
    const bool changed = !document_equal(&read, &file->fresh);
    document_free(&file->fresh);
    file->fresh = read;
    return changed;
}

static bool note_type_file(const char *path, const file_entry *entry, void *found) {
    if (!entry->is_folder && text_ends_with(path, TYPE_FILE_ENDING))
        *array_push((source_array *)found) = source_new(path);
    return true;
}

static void find_type_files(const catalog *c, source_array *found) {
    char *assets = text_format("%s/assets", c->folder);
    files_walk((file_walk){assets, FOLDER_DEPTH_MAX, note_type_file, found}, "", &(problem){0});
    free(assets);
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(source *const *)a)->name, (*(source *const *)b)->name);
}

static void free_sources(source_array *all) {
    for (size_t i = 0; i < all->count; i++) source_free(all->at[i]);
    array_free(all);
}

bool catalog_read(game *g) {
    catalog *c = catalog_of(g);
    source_array found = {0}, *former = &c->type_files;
    find_type_files(c, &found);
    array_sort(&found, compare_names);
    bool changed = found.count != former->count;
    for (size_t i = 0; i < found.count; i++) {
        source **known = former->count ? bsearch(&found.at[i], former->at, former->count,
                                                 sizeof(source *), compare_names)
                                       : NULL;
        source *file = known ? *known : found.at[i];
        if (known) *known = found.at[i];
        found.at[i] = file;
        changed |= source_read(c, file);
    }
    free_sources(former);
    *former = found;
    for (size_t i = 0; i < c->data_files.count; i++) changed |= source_read(c, c->data_files.at[i]);
    return changed;
}

void catalog_close(game *g) {
    catalog *c = g->catalog;
    free_sources(&c->type_files);
    free_sources(&c->data_files);
    prefab_free_all(c);
    array_free(&c->bytes);
    free(c->mistakes);
    free(c);
}

const char *catalog_mistakes(const game *g) { return g->catalog ? g->catalog->mistakes : NULL; }

void catalog_add_line(char **lines, const char *line) {
    char *whole = text_format("%s\n", line);
    if (!*lines || !strstr(*lines, whole)) text_append(lines, "%s", whole);
    free(whole);
}

const document *source_settle(source *file, bool is_sound) {
    if (is_sound && !document_equal(&file->good, &file->fresh)) {
        document_free(&file->good);
        file->good = document_copy(&file->fresh);
    }
    return is_sound || !file->good.label ? &file->fresh : &file->good;
}

static source *obtain_data_file(catalog *c, const char *name) {
    for (size_t i = 0; i < c->data_files.count; i++)
        if (!strcmp(c->data_files.at[i]->name, name)) return c->data_files.at[i];
    source *file = source_new(name);
    source_read(c, file);
    return *array_push(&c->data_files) = file;
}

bool catalog_decode_file(catalog *c, const char *name, list_store *lists, decode_target into) {
    source *file = obtain_data_file(c, name);
    loose_value trial = loose_new(into.form);
    const bool is_sound =
        decode_document(&(decoder){c, &file->fresh, &trial.lists, .mistakes = &c->mistakes},
                        (decode_target){into.form, trial.at, into.ranged});
    loose_free(&trial);
    decode_document(&(decoder){c, source_settle(file, is_sound), .lists = lists}, into);
    return !file->fresh.is_missing || file->good.label;
}
