#include "core/base/map.h"

#include "core/base/memory.h"
#include "core/base/text.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct map_entry {
    char *key;
    uint32_t hash, value;
} map_entry;

static uint32_t hash_of(const char *key) { return (uint32_t)XXH3_64bits(key, strlen(key)); }

// The key's entry, or the empty one where it belongs.
static map_entry *probe(const map *table, const char *key, uint32_t hash) {
    for (size_t at = hash; at - hash < table->capacity; at++) {
        map_entry *entry = &table->entries[at & (table->capacity - 1)];
        if (!entry->key || (entry->hash == hash && strcmp(entry->key, key) == 0)) return entry;
    }
    abort(); // Only a plugin's stray write fills a table, and to end is better than to freeze.
}

bool map_get(const map *table, const char *key, uint32_t *value) {
    if (!table->count) return false;
    const map_entry *entry = probe(table, key, hash_of(key));
    if (entry->key && value) *value = entry->value;
    return entry->key != NULL;
}

const char *map_key(const map *table, const char *key) {
    return probe(table, key, hash_of(key))->key;
}

static void grow(map *table) {
    size_t capacity = table->capacity ? table->capacity * 2 : 16;
    map grown = {memory_alloc(capacity * sizeof(map_entry)), table->count, capacity};
    for (size_t i = 0; i < table->capacity; i++) {
        map_entry entry = table->entries[i];
        if (entry.key) *probe(&grown, entry.key, entry.hash) = entry;
    }
    free(table->entries);
    *table = grown;
}

void map_add(map *table, const char *key, uint32_t value) {
    if (table->count * 2 >= table->capacity) grow(table);
    map_entry entry = {text_copy(key), hash_of(key), value};
    *probe(table, key, entry.hash) = entry;
    table->count++;
}

void map_remove(map *table, const char *key) {
    map_entry *hole = probe(table, key, hash_of(key));
    free(hole->key);
    hole->key = NULL;
    table->count--;
    // The entries after the hole may have probed past it, so each finds its place again.
    for (size_t at = (size_t)(hole - table->entries) + 1;; at++) {
        map_entry *entry = &table->entries[at & (table->capacity - 1)], moved = *entry;
        if (!moved.key) return;
        entry->key = NULL;
        *probe(table, moved.key, moved.hash) = moved;
    }
}

void map_free(map *table) {
    for (size_t i = 0; i < table->capacity; i++) free(table->entries[i].key);
    free(table->entries);
    *table = (map){0};
}
