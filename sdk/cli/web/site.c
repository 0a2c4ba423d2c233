#include "cli/web/site.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "core/base/text.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

enum { VERSION = 1, FILE_BYTES_MAX = INT32_MAX };

bool site_read(const char *file, byte_array *bytes, problem *why) {
    return store_read(file, FILE_BYTES_MAX, bytes, why) || fail(why, "%s: %s", file, why->text);
}

static site_file *add(site *s, site_role role, const char *path, const void *bytes, size_t size) {
    map_add(&s->places, path, (uint32_t)s->files.count);
    site_file *file = array_push(&s->files);
    *file = (site_file){
        .path = text_copy(path), .role = role, .size = size, .hash = XXH3_64bits(bytes, size)};
    return file;
}

void site_add_bytes(site *s, site_role role, const char *path, const void *bytes, size_t size) {
    if (!site_find(s, path)) bytes_append(&add(s, role, path, bytes, size)->bytes, bytes, size);
}

bool site_add_file(site *s, site_role role, const char *path, const char *top, const char *name,
                   problem *why) {
    if (site_find(s, path)) return true;
    char *source = text_format("%s/%s", top, name);
    byte_array bytes = {0};
    const bool is_read = (package_data_check_web_name(path, why) ||
                          fail(why, "%s: %s; rename it", source, why->text)) &&
                         (role == SITE_PAGE || site_read(source, &bytes, why));
    if (is_read && role == SITE_CODE)
        site_add_bytes(s, role, path, bytes.at, bytes.count);
    else if (is_read)
        add(s, role, path, bytes.at, bytes.count)->source = text_copy(source);
    array_free(&bytes);
    free(source);
    return is_read;
}

bool site_add_folder(site *s, site_role role, const char *top, const char *folder,
                     const char *ending, problem *why) {
    char *whole = text_format("%s/%s", top, folder);
    file_list files = {0};
    files_list(whole, &files, &(problem){0});
    bool added = true;
    for (size_t i = 0; added && i < files.count; i++) {
        const char *name = files.at[i].name;
        if (files.at[i].is_folder || name[0] == '.' || !text_ends_with(name, ending)) continue;
        char *path = text_format("%s/%s", folder, name);
        added = site_add_file(s, role, path, top, path, why);
        free(path);
    }
    files_list_free(&files);
    free(whole);
    return added;
}

bool site_add_engine(site *s, const char *player_folder, const char *top, problem *why) {
    return site_add_file(s, SITE_DATA, "player.js", player_folder, "player.js", why) &&
           site_add_file(s, SITE_DATA, "player.wasm", player_folder, "player.wasm", why) &&
           site_add_folder(s, SITE_DATA, top, "lib/graft/plugins", ".wasm", why) &&
           site_add_folder(s, SITE_DATA, top, "lib/graft/tools", ".wasm", why) &&
           site_add_folder(s, SITE_DATA, top, "lib/graft/decoders", ".wasm", why) &&
           site_add_folder(s, SITE_DATA, top, "lib/graft/assets", "", why);
}

bool site_add_data(site *s, const package_data *data, const char *top, problem *why) {
    bool added = true;
    for (size_t i = 0; added && i < data->entries.count; i++) {
        const char *path = data->entries.at[i].path;
        const site_role role = strstr(path, "licenses/") == path ? SITE_PAGE : SITE_DATA;
        added = data->entries.at[i].is_folder || site_add_file(s, role, path, top, path, why);
    }
    return added;
}

const site_file *site_find(const site *s, const char *path) {
    uint32_t place;
    return map_get(&s->places, path, &place) ? &s->files.at[place] : NULL;
}

bool site_contents(const site_file *file, byte_array *bytes, problem *why) {
    if (file->source) return site_read(file->source, bytes, why);
    bytes_assign(bytes, &file->bytes);
    return true;
}

json_t *site_list(const site *const *sites) {
    json_t *files = json_array();
    for (; *sites; sites++) {
        for (size_t i = 0; i < (*sites)->files.count; i++) {
            const site_file *file = &(*sites)->files.at[i];
            if (file->role == SITE_PAGE) continue;
            json_array_append_new(files, json_pack("{ss sI so}", "path", file->path, "size",
                                                   (json_int_t)file->size, "hash",
                                                   json_sprintf("%016" PRIx64, file->hash)));
        }
    }
    return json_pack("{si so}", "version", VERSION, "files", files);
}

void site_free(site *s) {
    for (size_t i = 0; i < s->files.count; i++) {
        free(s->files.at[i].path);
        free(s->files.at[i].source);
        array_free(&s->files.at[i].bytes);
    }
    array_free(&s->files);
    map_free(&s->places);
}
