#include "timeline/settings.h"

#include "backends/files/encoding.h"
#include "backends/files/files.h"
#include "backends/files/store.h"

#include <graft/save.h>

#include <jansson.h>
#include <math.h>
#include <string.h>

enum { VERSION = 1, FILE_BYTES_MAX = 8 * GR_SETTINGS_MAX };

void settings_close(settings_file *file) {
    array_free(&file->text);
    json_decref(file->root);
    file->root = NULL;
}

static bool check(json_t *root, problem *why) {
    const json_t *version = json_object_get(root, "version");
    const double number = json_number_value(version);
    if (!json_is_number(version) || number != floor(number))
        return fail(why, "it needs a whole number \"version\", and \"settings\"");
    if (number > VERSION) return fail(why, "it is of version %g, from a newer Graft", number);
    json_object_set_new(root, "version", json_integer(VERSION));
    return json_is_object(json_object_get(root, "settings")) ||
           fail(why, "\"settings\" must be an object");
}

// A loss of power can leave the file empty, which must not end the keeping of settings.
static bool parse(settings_file *file, problem *why) {
    const byte_array *text = &file->text;
    const size_t mark = text_bom_size(text->at, text->count);
    json_error_t error = {0};
    file->root = text->count ? json_loadb((char *)text->at + mark, text->count - mark, 0, &error)
                             : json_pack("{s:i,s:{}}", "version", VERSION, "settings");
    if (!file->root)
        return fail(why, "line %d, column %d: %s", error.line, error.column, error.text);
    return check(file->root, why);
}

static bool refresh(settings_file *file, const char *path, problem *why) {
    byte_array text = {0};
    bool read = !files_exists(path) || store_read(path, FILE_BYTES_MAX, &text, why);
    if (read && !(file->root && bytes_equal(&text, &file->text))) {
        settings_close(file);
        bytes_assign(&file->text, &text);
        read = parse(file, why);
    }
    array_free(&text);
    if (!read) settings_close(file);
    return read;
}

bool settings_read(settings_file *file, const char *path, byte_array *entries, problem *why) {
    if (!refresh(file, path, why)) return false;
    json_t *settings = json_object_get(file->root, "settings"), *value;
    const char *key;
    json_object_foreach(settings, key, value) {
        // People who edit the file write 0.5 and true without quotes.
        char *as_text = json_is_string(value)
                            ? NULL
                            : json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        // No key comes twice, so there is no need to search those before it.
        byte_array entry = {0};
        user_data_set(
            &entry, (user_entry){USER_SETTING, key, as_text ? as_text : json_string_value(value)});
        bytes_append(entries, entry.at, entry.count);
        array_free(&entry);
        free(as_text);
    }
    return true;
}

static bool next_setting(const byte_array *entries, size_t *at, user_entry *found) {
    while (user_data_next(entries, at, found))
        if (found->kind == USER_SETTING) return true;
    return false;
}

// A removed setting is null among the changes.
json_t *settings_changes(const byte_array *before, const byte_array *after) {
    json_t *unmatched = json_object(), *changes = json_object(), *value;
    user_entry old, now;
    size_t after_at = 0;
    bool more = next_setting(after, &after_at, &now);
    // Most come in the same order.
    for (size_t at = 0; next_setting(before, &at, &old);) {
        if (more && strcmp(old.key, now.key) == 0 && strcmp(old.value, now.value) == 0)
            more = next_setting(after, &after_at, &now);
        else
            json_object_set_new(unmatched, old.key, json_string(old.value));
    }
    for (; more; more = next_setting(after, &after_at, &now)) {
        const char *former = json_string_value(json_object_get(unmatched, now.key));
        if (!former || strcmp(former, now.value) != 0)
            json_object_set_new(changes, now.key, json_string(now.value));
        json_object_del(unmatched, now.key);
    }
    const char *key;
    json_object_foreach(unmatched, key, value) json_object_set_new(changes, key, json_null());
    json_decref(unmatched);
    if (json_object_size(changes)) return changes;
    json_decref(changes);
    return NULL;
}

static int add_text(const char *part, size_t size, void *text) {
    bytes_append(text, part, size);
    return 0;
}

static bool apply(settings_file *file, json_t *changes, problem *why) {
    json_t *settings = json_object_get(file->root, "settings"), *value;
    const char *key;
    json_object_foreach(changes, key, value) {
        if (json_is_null(value))
            json_object_del(settings, key);
        else
            json_object_set(settings, key, value);
    }
    file->text.count = 0;
    return json_dump_callback(file->root, add_text, &file->text,
                              JSON_INDENT(2) | JSON_SORT_KEYS | JSON_REAL_PRECISION(15)) == 0 ||
           fail(why, "out of memory");
}

bool settings_change(settings_file *file, const char *path, json_t *changes, problem *why) {
    store_draft *draft = store_begin(path, why);
    if (!draft) return false;
    if (!refresh(file, path, why) || !apply(file, changes, why)) {
        store_abandon(draft);
        return false;
    }
    // A slider changes its setting in every frame, which leaves no time to wait for the disk.
    return store_finish(draft, file->text.at, file->text.count, false, why);
}
