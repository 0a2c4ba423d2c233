#include "timeline/manifest.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "core/base/map.h"
#include "core/base/text.h"

enum { FILE_BYTES_MAX = 1 << 28, NAME_BYTES_MAX = 4096, DEPTH_MAX = 15, NAMED_MAX = 8 };

// Systems and editors differ in how they end a line, and in whether a text starts with a mark.
static void make_plain(byte_array *bytes) {
    if (!bytes->count || memchr(bytes->at, 0, bytes->count)) return;
    size_t kept = 0;
    const bool has_mark = bytes->count >= 3 && memcmp(bytes->at, "\xef\xbb\xbf", 3) == 0;
    for (size_t i = has_mark ? 3 : 0; i < bytes->count; i++)
        if (bytes->at[i] != '\r') bytes->at[kept++] = bytes->at[i];
    bytes->count = kept;
}

// A file that is too large or cannot be read counts as empty.
static void add_file(byte_array *out, const char *name, const char *path, bool plainly) {
    byte_array bytes = {0};
    problem why;
    store_read(path, FILE_BYTES_MAX, &bytes, &why);
    if (plainly) make_plain(&bytes);
    wire_put_text(out, name);
    wire_put(out, uint64_t, format_checksum(bytes.at, bytes.count));
    array_free(&bytes);
}

// What editors and file managers leave beside a game's files.
static bool is_litter(const char *name) {
    return text_ends_with(name, "~") || text_is(name, "Thumbs.db") || text_is(name, "desktop.ini");
}

typedef struct listing {
    byte_array *out;
    const char *folder;
    bool plainly;
} listing;

static void add_named(const listing *l, const char *name) {
    char *path = text_format("%s/%s", l->folder, name);
    if (files_exists(path)) add_file(l->out, name, path, l->plainly);
    free(path);
}

static bool add_entry(const char *name, const file_entry *entry, void *context) {
    const listing *l = context;
    if (l->plainly && is_litter(entry->name)) return false;
    if (!entry->is_folder) add_named(l, name);
    return true;
}

bool manifest_is_project(const char *name) { return text_ends_with(name, ".tiled-project"); }

static void add_assets(byte_array *out, const char *folder, bool plainly) {
    listing all = {out, folder, plainly};
    files_walk((file_walk){folder, DEPTH_MAX, add_entry, &all}, "assets", &(problem){0});
    file_list beside = {0};
    files_list(folder, &beside, &(problem){0});
    for (size_t i = 0; i < beside.count; i++)
        if (manifest_is_project(beside.at[i].name))
            add_entry(beside.at[i].name, &beside.at[i], &all);
    files_list_free(&beside);
}

void manifest_list(const session *s, const char *folder, byte_array *out) {
    const plugin_file *file;
    for (size_t i = 0; (file = session_file(s, i)); i++)
        if (file->running && !file->bundled && !file->tool)
            add_file(out, file->label, file->path, false);
    add_named(&(listing){out, folder, false}, "game.json");
    add_assets(out, folder, false);
}

void manifest_list_assets(const char *folder, byte_array *out) { add_assets(out, folder, true); }

bool manifest_next(wire *listed, manifest_entry *next) {
    next->name = wire_text(listed, NAME_BYTES_MAX);
    next->hash = wire_u64(listed);
    return !listed->error;
}

typedef struct comparison {
    char *text;
    size_t count;
} comparison;

static void add_change(comparison *c, const char *name, const char *how) {
    if (c->count++ < NAMED_MAX) text_append(&c->text, "%s%s %s", c->text ? ", " : "", name, how);
}

static void note_differences(comparison *c, wire listed, wire other, const char *missing,
                             const char *changed) {
    map hashes = {0};
    manifest_entry each;
    while (manifest_next(&other, &each))
        if (!map_get(&hashes, each.name, NULL)) map_add(&hashes, each.name, (uint32_t)each.hash);
    while (manifest_next(&listed, &each)) {
        uint32_t hash;
        if (!map_get(&hashes, each.name, &hash))
            add_change(c, each.name, missing);
        else if (changed && hash != (uint32_t)each.hash)
            add_change(c, each.name, changed);
    }
    map_free(&hashes);
}

char *manifest_differences(wire first, wire second, manifest_words words) {
    comparison c = {0};
    note_differences(&c, first, second, words.added, words.changed);
    note_differences(&c, second, first, words.missing, NULL);
    if (c.count > NAMED_MAX) text_append(&c.text, ", and %zu more", c.count - NAMED_MAX);
    return c.text;
}

char *manifest_compare(const session *s, const char *folder, wire recorded) {
    byte_array listed = {0};
    manifest_list(s, folder, &listed);
    char *text = manifest_differences((wire){listed.at, listed.count, NULL}, recorded,
                                      (manifest_words){"is new", "has changed", "is gone"});
    array_free(&listed);
    return text ? text
                : text_copy("no plugin or asset has changed, so look for state that a plugin keeps "
                            "outside its fields");
}
