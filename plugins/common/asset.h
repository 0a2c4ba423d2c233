// Reading the files of assets, and saying what is wrong with them.
#ifndef COMMON_ASSET_H
#define COMMON_ASSET_H

#include <graft/compiler.h>

#include <stdbool.h>
#include <stddef.h>

enum { ASSET_BYTES_MAX = 256 << 20, ASSET_NAME_MAX = 1024 };

/// The first thing that was wrong with a file, or "".
typedef struct flaw {
    char text[ASSET_NAME_MAX];
} flaw;

/// Notes a cause unless there is one, and returns false.
GR_PRINTF_(2) bool flawed(flaw *why, const char *format, ...);

/// Free `at` when done. It has a terminator.
typedef struct asset_bytes {
    char *at;
    size_t size;
} asset_bytes;

/// A file in assets/, or with `is_path` anywhere.
typedef struct asset {
    char name[ASSET_NAME_MAX];
    bool is_path;
} asset;

asset asset_named(const char *name);

/// What stands before its name in a message.
static inline const char *asset_folder(const asset *file) { return file->is_path ? "" : "assets/"; }

/// The file that `from` names, relative to its own folder.
asset asset_beside(const asset *from, const char *relative);

bool asset_exists(const asset *file);

/// The whole is read, so that saving over the file cannot harm a running game.
bool asset_read(const asset *file, asset_bytes *bytes, flaw *why);

/// Warns once, under the file's name.
GR_PRINTF_(2) void asset_warn(const asset *file, const char *format, ...);

/// Warns if its name leads out of assets/.
void asset_check_shipping(const asset *file);

/// Parses JSON whose top is an object, and in which no object repeats a key, for json_decref. On
/// failure, null.
struct json_t *asset_parse_json(asset_bytes bytes, flaw *why);

#endif
