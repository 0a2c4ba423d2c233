// What a game knows of the player's data folder, and what it asks to have done there. The game only
// ever sees this copy, so whoever fills it in can record it as an input.
#ifndef KERNEL_CORE_USER_DATA_H
#define KERNEL_CORE_USER_DATA_H

#include "core/base/memory.h"

#include <graft/object.h>

typedef enum save_request_kind { SAVE_WRITE, SAVE_LOAD, SAVE_DELETE } save_request_kind;

typedef struct save_request {
    save_request_kind kind;
    char slot[GR_NAME_MAX + 1];
} save_request;

typedef ARRAY(save_request) save_request_array;

typedef struct user_data {
    byte_array entries; ///< of each: its kind in a byte, its key, and its value, as C strings
    save_request_array save_requests; ///< for when the frame has finished
} user_data;

typedef enum user_entry_kind { USER_SETTING = 's', USER_SAVE_SLOT = 'f' } user_entry_kind;

typedef struct user_entry {
    user_entry_kind kind;
    const char *key, *value;
} user_entry;

/// Reads the entry at `*at`, which starts from 0, and moves on. False at the end.
bool user_data_next(const byte_array *entries, size_t *at, user_entry *found);

/// Whether bytes from a file are entries.
bool user_data_is_valid(const byte_array *entries);

/// The value, or null.
const char *user_data_get(const byte_array *entries, user_entry_kind kind, const char *key);

/// A null value removes the entry. Key and value may point into `entries`.
void user_data_set(byte_array *entries, user_entry changed);

#endif
