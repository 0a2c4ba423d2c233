#define _XOPEN_SOURCE 700
#include "folder.h"

#include "../common/shelf.h"

#include <graft/graft.h>

#include <SDL_stdinc.h>

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

// Returns the new length of `name`, which is empty or ends in a slash.
static size_t step_up(char *name, size_t length) {
    size_t above = length ? length - 1 : 0;
    while (above && name[above - 1] != '/') above--;
    if (length && strncmp(name + above, "../", 3) != 0 && name[above] != '/') return above;
    name[length] = name[length + 1] = '.';
    name[length + 2] = '/';
    return length + 3;
}

asset folder_beside(const asset *from, const char *relative) {
    asset joined = asset_beside(from, relative), made = {.is_path = joined.is_path};
    size_t length = 0;
    joined.name[sizeof joined.name - 2] = '\0'; // A last ".." gains a slash.
    for (const char *part = joined.name; *part;) {
        size_t size = strcspn(part, "/\\");
        bool is_here = size == 1 && *part == '.', is_up = size == 2 && !strncmp(part, "..", 2);
        if (is_up) {
            length = step_up(made.name, length);
        } else if (!is_here) {
            memcpy(made.name + length, part, size);
            length += size;
            if (part[size]) made.name[length++] = '/';
        }
        part += size + (part[size] != '\0');
        made.name[length] = '\0';
        if (!made.is_path && strcmp(made.name, "../assets/") == 0) made.name[length = 0] = '\0';
    }
    return made;
}

const char *folder_leaf(const char *name) {
    const char *leaf = name + strlen(name);
    while (leaf > name && leaf[-1] != '/' && leaf[-1] != '\\') leaf--;
    return leaf;
}

bool folder_has_suffix(const char *name, const char *suffix) {
    size_t length = strlen(name), wanted = strlen(suffix);
    return length >= wanted && SDL_strcasecmp(name + length - wanted, suffix) == 0;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(json_string_value(*(json_t *const *)a), json_string_value(*(json_t *const *)b));
}

static json_t *in_order(json_t *names) {
    size_t count = json_array_size(names);
    json_t **each = shelf_alloc(count, sizeof *each), *sorted = json_array();
    for (size_t i = 0; i < count; i++) each[i] = json_array_get(names, i);
    qsort(each, count, sizeof *each, compare_names);
    for (size_t i = 0; i < count; i++) json_array_append(sorted, each[i]);
    free(each);
    json_decref(names);
    return sorted;
}

json_t *folder_list(const asset *folder) {
    const char *path = folder->is_path ? folder->name : gr_asset_path(folder->name);
    if (!*path) path = ".";
    json_t *names = json_array();
    DIR *opened = opendir(path);
    for (const struct dirent *entry; opened && (entry = readdir(opened));) {
        char whole[4 * ASSET_NAME_MAX];
        struct stat status;
        snprintf(whole, sizeof whole, "%s/%s", path, entry->d_name);
        if (entry->d_name[0] == '.' || stat(whole, &status) != 0) continue;
        snprintf(whole, sizeof whole, "%s%s", entry->d_name, S_ISDIR(status.st_mode) ? "/" : "");
        json_array_append_new(names, json_string_nocheck(whole));
    }
    if (opened) closedir(opened);
    return in_order(names);
}
