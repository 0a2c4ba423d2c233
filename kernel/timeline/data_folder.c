#include "timeline/data_folder.h"

#include "backends/files/files.h"
#include "backends/files/store.h"
#include "core/base/text.h"
#include "timeline/save.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>

static const char slot_prefix[] = "slot-", slot_suffix[] = ".save",
                  settings_name[] = "settings.json";

// Any text as one name that every system takes, with what they would not as %XX. Capitals are
// `foldable` where two names that differ in them may share a file.
static char *file_name(const char *text, bool foldable) {
    char *name = text_copy("");
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        bool at_edge = c == (const unsigned char *)text || !c[1];
        bool plain = *c >= ' ' && !strchr("%/\\:*?\"<>|", *c) && !(at_edge && strchr(". ", *c)) &&
                     (foldable || *c < 'A' || *c > 'Z');
        text_append(&name, plain ? "%c" : "%%%02x", *c);
    }
    return name;
}

static void note_slot(data_folder *data, const char *name) {
    size_t length = strlen(name), prefix = strlen(slot_prefix), suffix = strlen(slot_suffix);
    if (length <= prefix + suffix || strncmp(name, slot_prefix, prefix) != 0 ||
        strcmp(name + length - suffix, slot_suffix) != 0)
        return;
    char *slot = memory_alloc(length), *to = slot;
    for (const char *c = name + prefix; c < name + length - suffix; c += *c == '%' ? 3 : 1)
        *to++ = (char)(*c == '%' ? strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c);
    user_data_set(&data->entries, (user_entry){USER_SAVE_SLOT, slot, ""});
    free(slot);
}

char *data_folder_name(const char *game_name) { return file_name(game_name, true); }

char *data_folder_default(const char *game_name) {
    char *root = store_data_folder(), *name = data_folder_name(game_name);
    char *folder = root ? text_format("%s/graft/%s", root, name) : NULL;
    free(root);
    free(name);
    return folder;
}

void data_folder_open(data_folder *data, const char *folder, bool in_memory) {
    *data = (data_folder){.in_memory = true, .read_only = true};
    if (in_memory) return;
    *data = (data_folder){.folder = text_copy(folder)};
    file_list listed = {0};
    problem why;
    if (!folder || !files_list(folder, &listed, &why)) return;
    for (size_t i = 0; i < listed.count; i++) note_slot(data, listed.at[i].name);
    files_list_free(&listed);
    char *path = data_folder_path(data, settings_name, false, &why);
    data->read_only = !settings_read(&data->settings, path, &data->entries, &why);
    if (data->read_only) log_line("%s: %s; this run neither uses nor changes it", path, why.text);
    free(path);
}

void data_folder_close(data_folder *data) {
    for (size_t i = 0; i < data->slots.count; i++) {
        free(data->slots.at[i].name);
        array_free(&data->slots.at[i].save);
    }
    array_free(&data->slots);
    free(data->folder);
    array_free(&data->entries);
    settings_close(&data->settings);
}

void data_folder_keep(data_folder *data, const byte_array *entries) {
    if (bytes_equal(&data->entries, entries)) return;
    json_t *changes = data->read_only ? NULL : settings_changes(&data->entries, entries);
    bytes_assign(&data->entries, entries);
    if (!changes) return;
    problem why;
    char *path = data_folder_path(data, settings_name, true, &why);
    if (!path || !settings_change(&data->settings, path, changes, &why)) {
        log_line("%s: %s; settings will last for this run only", path ? path : "graft", why.text);
        data->read_only = true;
    }
    free(path);
    json_decref(changes);
}

char *data_folder_path(const data_folder *data, const char *name, bool to_write, problem *why) {
    if (!data->folder)
        fail(why, "the user has no folder for data; name one with --data");
    else if (to_write && !files_make_folder(data->folder, why))
        fail(why, "%s: %s", data->folder, why->text);
    else
        return text_format("%s/%s", data->folder, name);
    return NULL;
}

static char *slot_path(const data_folder *data, const char *slot, bool to_write, problem *why) {
    char *plain = file_name(slot, false),
         *name = text_format("%s%s%s", slot_prefix, plain, slot_suffix);
    char *path = data_folder_path(data, name, to_write, why);
    free(plain);
    free(name);
    return path;
}

static byte_array *slot_in_memory(data_folder *data, const char *slot) {
    for (size_t i = 0; i < data->slots.count; i++)
        if (strcmp(data->slots.at[i].name, slot) == 0) return &data->slots.at[i].save;
    *array_push(&data->slots) = (memory_slot){.name = text_copy(slot)};
    return &data->slots.at[data->slots.count - 1].save;
}

bool data_folder_read(data_folder *data, const char *slot, byte_array *save, problem *why) {
    if (data->in_memory) {
        bytes_assign(save, slot_in_memory(data, slot));
        return save->count || fail(why, "it is empty");
    }
    char *path = slot_path(data, slot, false, why);
    bool read = path && (store_read(path, SAVE_BYTES_MAX, save, why) ||
                         fail(why, "%s: %s", path, why->text));
    free(path);
    return read;
}

static bool write_slot(const char *path, const byte_array *save, problem *why) {
    if (save)
        return store_write(path, save->at, save->count, true, why) ||
               fail(why, "%s: %s", path, why->text);
    return remove(path) == 0 || errno == ENOENT || fail(why, "%s: %s", path, strerror(errno));
}

bool data_folder_write(data_folder *data, const char *slot, const byte_array *save, problem *why) {
    char *path = data->in_memory ? NULL : slot_path(data, slot, save != NULL, why);
    bool written = data->in_memory || (path && write_slot(path, save, why));
    free(path);
    if (data->in_memory) bytes_assign(slot_in_memory(data, slot), save ? save : &(byte_array){0});
    if (written)
        user_data_set(&data->entries, (user_entry){USER_SAVE_SLOT, slot, save ? "" : NULL});
    return written;
}
