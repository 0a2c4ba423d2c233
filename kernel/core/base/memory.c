#include "core/base/memory.h"

#include "core/base/log.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void (*exhaustion_handler)(const char *cause);

void memory_on_exhaustion(void (*handler)(const char *cause)) { exhaustion_handler = handler; }

static void *checked(void *block, size_t size) {
    if (block) return block;
    char cause[80];
    snprintf(cause, sizeof cause, "out of memory: cannot get %zu bytes", size);
    if (exhaustion_handler) exhaustion_handler(cause);
    log_line("graft: %s", cause);
    exit(EXIT_FAILURE);
}

void *memory_alloc(size_t size) { return checked(calloc(1, size ? size : 1), size); }

void *memory_resize(void *block, size_t size) {
    return checked(realloc(block, size ? size : 1), size);
}

void *memory_copy(const void *from, size_t size) { return memcpy(memory_alloc(size), from, size); }

void *array_grow(void *items, size_t *capacity, size_t room, size_t item_size) {
    // The slack lets a count that hovers near its peak do so without allocating.
    size_t grown = room + room / 4 + 8;
    items = memory_resize(items, room > SIZE_MAX / 2 / item_size ? PTRDIFF_MAX : grown * item_size);
    *capacity = grown;
    return items;
}

size_t bytes_append(byte_array *bytes, const void *from, size_t size) {
    size_t start = bytes->count;
    array_resize(bytes, start + size);
    if (size) memcpy(bytes->at + start, from, size);
    return start;
}

void bytes_assign(byte_array *bytes, const byte_array *from) {
    bytes->count = 0;
    bytes_append(bytes, from->at, from->count);
}

bool bytes_equal(const byte_array *a, const byte_array *b) {
    return a->count == b->count && (!a->count || memcmp(a->at, b->at, a->count) == 0);
}

void bytes_share(shared_bytes **held, shared_bytes *next) {
    shared_bytes *former = *held;
    *held = next;
    if (next) next->users++;
    if (!former || --former->users) return;
    free(former->bytes.at);
    free(former);
}
