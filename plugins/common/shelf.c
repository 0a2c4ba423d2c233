#include "shelf.h"

#include <graft/game.h>

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct shelf_entry {
    struct shelf_entry *next;
    void *item;
    unsigned variant;
    char name[];
} shelf_entry;

void *shelf_alloc(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size ? size : 1);
    if (block) return block;
    gr_log("out of memory");
    abort();
}

void *shelf_obtain(shelf *s, const char *name, unsigned variant, size_t size, bool *is_new) {
    size_t length = strlen(name);
    shelf_entry **bucket = &s->buckets[XXH32(name, length, variant) % SHELF_BUCKETS],
                *entry = *bucket;
    while (entry && (entry->variant != variant || strcmp(entry->name, name) != 0))
        entry = entry->next;
    *is_new = !entry;
    if (entry) return entry->item;
    entry = shelf_alloc(1, sizeof *entry + length + 1);
    *entry = (shelf_entry){*bucket, shelf_alloc(1, size), variant};
    memcpy(entry->name, name, length + 1);
    *bucket = entry;
    return entry->item;
}

void shelf_sweep(shelf *s, bool (*release)(const char *name, void *item)) {
    for (int i = 0; i < SHELF_BUCKETS; i++) {
        for (shelf_entry **link = &s->buckets[i], *entry; (entry = *link);) {
            if (!release(entry->name, entry->item)) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            free(entry->item);
            free(entry);
        }
    }
}
