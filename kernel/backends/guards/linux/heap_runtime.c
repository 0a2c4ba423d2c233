#define _GNU_SOURCE
#include "backends/guards/linux/heap_runtime.h"

#include "backends/guards/heap.h"
#include "backends/guards/linux/guard_runtime.h"
#include "backends/processes/startup.h"

#include <dlfcn.h>
#include <malloc.h>
#include <string.h>

// Any library may free or move a plugin's block, as getline does, so these two serve the whole
// process. A sanitizer that is linked in has its own.
#ifndef GRAFT_SANITIZED
void heap_free_any(void *block) OVERRIDE("free");
// The benchmark has its own, to count allocations.
void *heap_realloc_any(void *block, size_t size) OVERRIDE("realloc") __attribute__((weak));

static void (*next_free)(void *block);
static void *(*next_realloc)(void *block, size_t size);

__attribute__((constructor)) static void find_next(void) {
    void *symbols[] = {dlsym(RTLD_NEXT, "free"), dlsym(RTLD_NEXT, "realloc")};
    memcpy(&next_free, &symbols[0], sizeof next_free);
    memcpy(&next_realloc, &symbols[1], sizeof next_realloc);
}

// What the libraries' constructors free is lost, since dlsym calls free.
void heap_free_any(void *block) {
    if (next_free && heap_forget(block)) next_free(block);
}

void *heap_realloc_any(void *block, size_t size) {
    if (!next_realloc) find_next();
    return heap_forget(block) ? next_realloc(block, size) : NULL;
}
#endif

static size_t usable_size(void *block) { return heap_size(block, malloc_usable_size(block)); }

// Valgrind takes the place of this program's free too. It and ASan would not see a write to a
// fence.
static bool can_fence(void) {
    if (startup_has_sanitizer()) return false;
    void (*volatile release)(void *block) = free;
    void *block = heap_malloc(1);
    release(block);
    const bool was_seen = !heap_size(block, 0); // NOLINT(clang-analyzer-unix.Malloc)
    if (!was_seen) heap_forget_code(NULL, SIZE_MAX);
    return was_seen;
}

uintptr_t heap_override(uintptr_t function) {
    const uintptr_t calls[][2] = {
        {(uintptr_t)malloc, (uintptr_t)heap_malloc},
        {(uintptr_t)calloc, (uintptr_t)heap_calloc},
        {(uintptr_t)realloc, (uintptr_t)heap_realloc},
        {(uintptr_t)strdup, (uintptr_t)heap_strdup},
        {(uintptr_t)malloc_usable_size, (uintptr_t)usable_size},
    };
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        if (calls[i][0] == function) return can_fence() ? calls[i][1] : 0;
    return 0;
}
