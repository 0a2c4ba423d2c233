// Only the page writes to the game's files, and it tells of each.
#include "backends/files/files_shared.h"
#include "backends/web/page.h"
#include "core/base/text.h"

#include <string.h>

struct watch {
    watch *next;
    char *prefix;
    bool deep, changed;
    bool (*counts)(const char *name);
};

static watch *watches;

// Nothing but the game's built files is here, so there is no folder to skip.
watch *watch_open(const char *folder, bool deep, const char *const *skipped, problem *why) {
    (void)skipped, (void)why;
    const watch made = {.next = watches, .prefix = text_format("%s/", folder), .deep = deep};
    return watches = memory_copy(&made, sizeof made);
}

void watch_only(watch *w, bool (*counts)(const char *name)) { w->counts = counts; }

PAGE_EXPORT void watch_note(const char *path);
void watch_note(const char *path) {
    const char *name = strrchr(path, '/') + 1;
    for (watch *w = watches; w; w = w->next) {
        const size_t length = strlen(w->prefix);
        w->changed |= strncmp(path, w->prefix, length) == 0 && (w->deep || name == path + length) &&
                      (!w->counts || w->counts(name));
    }
}

// The page writes all of a build between two ticks.
bool watch_changed(watch *w, double quiet) {
    (void)quiet;
    const bool changed = w->changed;
    w->changed = false;
    return changed;
}

void watch_close(watch *w) {
    if (!w) return;
    watch **link = &watches;
    while (*link != w) link = &(*link)->next;
    *link = w->next;
    free(w->prefix);
    free(w);
}
