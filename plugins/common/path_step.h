// Reading a path such as "bag[2].gun.heat", a step at a time.
#ifndef COMMON_PATH_STEP_H
#define COMMON_PATH_STEP_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct path_step {
    char key[256]; ///< "" for an index
    size_t index;
    const char *rest; ///< of the path; null if it does not start with a step
} path_step;

static inline path_step path_step_of(const char *path) {
    path_step step = {"", 0, NULL};
    if (*path == '[') {
        const size_t digits = strspn(path + 1, "0123456789");
        step.index = strtoul(path + 1, NULL, 10);
        if (digits && digits < 10 && path[1 + digits] == ']') step.rest = path + digits + 2;
        return step;
    }
    path += *path == '.';
    const size_t length = strcspn(path, ".[");
    if (!length || length >= sizeof step.key) return step;
    memcpy(step.key, path, length);
    step.rest = path + length;
    return step;
}

static inline bool path_is_sound(const char *path) {
    while (path && *path) path = path_step_of(path).rest;
    return path != NULL;
}

#endif
