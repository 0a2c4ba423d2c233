#include "cache.h"

#include <graft/graft.h>

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { ENTRY_MAX = 4096, BYTES_MAX = 16 << 20 };

typedef struct entry {
    struct entry *next;
    layout set;
    size_t bytes; ///< with the layout's
    bool reused;  ///< since the last sweep
    char key[];   ///< the text and then the names of its fonts, each with its terminator
} entry;

static struct {
    entry *buckets[ENTRY_MAX];
    size_t count, bytes;
} cache;

// Drops what has not been asked for again: a clock's readings go, and the labels beside it stay.
static void sweep(void) {
    for (int i = 0; i < ENTRY_MAX; i++) {
        for (entry **link = &cache.buckets[i], *found; (found = *link);) {
            if (found->reused) {
                found->reused = false;
                link = &found->next;
                continue;
            }
            *link = found->next;
            cache.count--;
            cache.bytes -= found->bytes;
            layout_free(&found->set);
            free(found);
        }
    }
}

static bool has_key(const entry *found, const char *text, size_t text_size,
                    const char *const font_assets[FONT_NAMES]) {
    if (strcmp(found->key, text) != 0) return false;
    const char *name = found->key + text_size;
    for (int i = 0; i < FONT_NAMES; i++) {
        if (!*name && !*font_assets[i])
            name++;
        else if (strcmp(name, font_assets[i]) == 0)
            name += strlen(name) + 1;
        else
            return false;
    }
    return true;
}

const layout *cache_get(const char *text, const char *const font_assets[FONT_NAMES], int64_t room) {
    const size_t text_size = strlen(text) + 1;
    entry **bucket = &cache.buckets[XXH3_64bits(text, text_size) % ENTRY_MAX];
    for (entry *found = *bucket; found; found = found->next) {
        if (room >= found->set.least_room && room <= found->set.most_room &&
            has_key(found, text, text_size, font_assets)) {
            found->reused = true;
            return &found->set;
        }
    }

    while (cache.count >= ENTRY_MAX || cache.bytes >= BYTES_MAX) sweep();
    size_t size = sizeof(entry) + text_size;
    for (int i = 0; i < FONT_NAMES; i++) size += strlen(font_assets[i]) + 1;
    entry *made = malloc(size);
    static const layout empty;
    if (!made) return &empty;
    gr_pause_watchdog();
    *made = (entry){.next = *bucket, .set = layout_make(text, font_assets, room)};
    gr_resume_watchdog();
    char *end = made->key;
    for (int i = -1; i < FONT_NAMES; i++) {
        const char *part = i < 0 ? text : font_assets[i];
        end = (char *)memcpy(end, part, strlen(part) + 1) + strlen(part) + 1;
    }
    made->bytes = size + made->set.bytes;
    *bucket = made;
    cache.count++;
    cache.bytes += made->bytes;
    return &made->set;
}

void cache_clear(void) {
    while (cache.count) sweep();
}
