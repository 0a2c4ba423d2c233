#include "core/user_data.h"

#include <string.h>

bool user_data_next(const byte_array *entries, size_t *at, user_entry *found) {
    if (*at >= entries->count) return false;
    const char *start = (const char *)entries->at + *at, *value = start + strlen(start) + 1;
    *found = (user_entry){(user_entry_kind)start[0], start + 1, value};
    *at += (size_t)(value - start) + strlen(value) + 1;
    return true;
}

const char *user_data_get(const byte_array *entries, user_entry_kind kind, const char *key) {
    user_entry each;
    for (size_t at = 0; user_data_next(entries, &at, &each);)
        if (each.kind == kind && strcmp(each.key, key) == 0) return each.value;
    return NULL;
}

static void append(byte_array *entries, user_entry added) {
    *array_push(entries) = (unsigned char)added.kind;
    bytes_append(entries, added.key, strlen(added.key) + 1);
    bytes_append(entries, added.value, strlen(added.value) + 1);
}

void user_data_set(byte_array *entries, user_entry changed) {
    const char *value = user_data_get(entries, changed.kind, changed.key);
    if (value && changed.value ? strcmp(value, changed.value) == 0 : value == changed.value) return;
    byte_array made = {0};
    user_entry each;
    for (size_t at = 0; user_data_next(entries, &at, &each);)
        if (each.value != value) append(&made, each);
    if (changed.value) append(&made, changed);
    array_free(entries);
    *entries = made;
}

bool user_data_is_valid(const byte_array *entries) {
    size_t texts = 0;
    for (size_t i = 0; i < entries->count; i++) {
        bool starts_entry = texts % 2 == 0 && (i == 0 || !entries->at[i - 1]);
        if (starts_entry && !entries->at[i]) return false;
        texts += !entries->at[i];
    }
    return texts % 2 == 0 && (!entries->count || !entries->at[entries->count - 1]);
}
