#define _XOPEN_SOURCE 700
#include "asset.h"

#include "shelf.h"

#include <graft/game.h>

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool flawed(flaw *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!why->text[0]) vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}

asset asset_named(const char *name) {
    asset made = {0};
    snprintf(made.name, sizeof made.name, "%s", name ? name : "");
    return made;
}

static size_t folder_length(const char *name, size_t length) {
    while (length && name[length - 1] != '/' && name[length - 1] != '\\') length--;
    return length;
}

asset asset_beside(const asset *from, const char *relative) {
    bool absolute = relative[0] == '/' || (relative[0] && relative[1] == ':');
    size_t length = absolute ? 0 : folder_length(from->name, strlen(from->name));
    // With the steps upwards taken, a file has one name, and is loaded once.
    while (length > 1 && strncmp(relative, "../", 3) == 0) {
        size_t above = folder_length(from->name, length - 1);
        if (from->name[above] == '.') break;
        length = above;
        relative += 3;
    }
    asset made = {.is_path = from->is_path || absolute};
    snprintf(made.name, sizeof made.name, "%.*s%s", (int)length, from->name, relative);
    return made;
}

static const char *path_of(const asset *file) {
    return file->is_path ? file->name : gr_asset_path(file->name);
}

bool asset_exists(const asset *file) { return stat(path_of(file), &(struct stat){0}) == 0; }

bool asset_read(const asset *file, asset_bytes *bytes, flaw *why) {
    gr_pause_watchdog();
    const char *path = path_of(file);
    gr_resume_watchdog();
    struct stat status;
    *bytes = (asset_bytes){0};
    if (stat(path, &status) != 0) return flawed(why, "%s", strerror(errno));
    if ((status.st_mode & S_IFMT) != S_IFREG) return flawed(why, "it is not an ordinary file");
    if (status.st_size > ASSET_BYTES_MAX)
        return flawed(why, "it is over %d MB", ASSET_BYTES_MAX >> 20);
    if (!status.st_size) return flawed(why, "it is empty");
    FILE *stream = fopen(path, "rb");
    if (!stream) return flawed(why, "%s", strerror(errno));
    bytes->at = shelf_alloc((size_t)status.st_size + 1, 1);
    gr_pause_watchdog();
    bytes->size = fread(bytes->at, 1, (size_t)status.st_size, stream);
    gr_resume_watchdog();
    bool whole = bytes->size == (size_t)status.st_size ||
                 flawed(why, "%s", ferror(stream) ? strerror(errno) : "it is still being written");
    fclose(stream);
    if (whole) return true;
    free(bytes->at);
    *bytes = (asset_bytes){0};
    return false;
}

void asset_warn(const asset *file, const char *format, ...) {
    flaw cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    gr_warn("%s%s: %s", asset_folder(file), file->name, cause.text);
}

void asset_check_shipping(const asset *file) {
    if (!file->is_path && strncmp(file->name, "..", 2) == 0 && strchr("/\\", file->name[2]))
        asset_warn(file, "it lies outside assets/, so it is neither watched nor packaged");
}

json_t *asset_parse_json(asset_bytes bytes, flaw *why) {
    size_t mark = strncmp(bytes.at, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *root = json_loadb(bytes.at + mark, bytes.size - mark, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(root)) return root;
    if (root)
        flawed(why, "it must be a JSON object");
    else
        flawed(why, "line %d, column %d: %s", error.line, error.column, error.text);
    json_decref(root);
    return NULL;
}
