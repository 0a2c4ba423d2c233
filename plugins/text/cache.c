#include "cache.h"

#include <stdlib.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { ENTRY_MAX = 4096, BYTES_MAX = 48 << 20 };

typedef struct entry {
    struct entry *next;
    layout set;
    float wrap, em;
    bool reused; ///< since the last sweep
    const char *font_asset;
    char text[]; ///< followed by `font_asset`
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
            cache.bytes -= found->set.bytes;
            layout_free(&found->set);
            free(found);
        }
    }
}

const layout *cache_get(const char *text, const char *font_asset, float wrap, float em) {
    size_t text_size = strlen(text) + 1, font_size = strlen(font_asset) + 1;
    const float numbers[] = {wrap, em};
    uint64_t hash = XXH64(text, text_size, XXH64(numbers, sizeof numbers, 0));
    entry **bucket = &cache.buckets[hash % ENTRY_MAX];
    for (entry *found = *bucket; found; found = found->next) {
        if (found->wrap == wrap && found->em == em && strcmp(found->text, text) == 0 &&
            strcmp(found->font_asset, font_asset) == 0) {
            found->reused = true;
            return &found->set;
        }
    }

    while (cache.count >= ENTRY_MAX || cache.bytes >= BYTES_MAX) sweep();
    entry *made = malloc(sizeof *made + text_size + font_size);
    static const layout empty;
    if (!made) return &empty;
    *made = (entry){.next = *bucket, .wrap = wrap, .em = em};
    memcpy(made->text, text, text_size);
    made->font_asset = memcpy(made->text + text_size, font_asset, font_size);
    made->set = layout_make(text, made->font_asset, wrap);
    if (em > 0) layout_paint(&made->set, em);
    *bucket = made;
    cache.count++;
    cache.bytes += made->set.bytes;
    return &made->set;
}

void cache_clear(void) {
    while (cache.count) sweep();
}
