// The player's settings.json. Several runs may share it, so each writes only what it has changed.
#ifndef KERNEL_TIMELINE_SETTINGS_H
#define KERNEL_TIMELINE_SETTINGS_H

#include "core/base/log.h"
#include "core/user_data.h"

/// The file as it was last seen, to spare parsing it again. All zero is none.
typedef struct settings_file {
    byte_array text;
    struct json_t *root;
} settings_file;

// A failure gives the cause without the path.

/// Adds the file's settings to `entries`, which hold none. A missing file has none.
bool settings_read(settings_file *file, const char *path, byte_array *entries, problem *why);

/// The settings that differ in `after`, for json_decref, or null if none does.
struct json_t *settings_changes(const byte_array *before, const byte_array *after);

/// Makes those changes in the file as it is now. A file that cannot be read stays as it is.
bool settings_change(settings_file *file, const char *path, struct json_t *changes, problem *why);

void settings_close(settings_file *file);

#endif
