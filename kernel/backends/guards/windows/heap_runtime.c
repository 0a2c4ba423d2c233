#include "backends/guards/windows/heap_runtime.h"

#include "backends/guards/heap.h"
#include "backends/guards/windows/guard_runtime.h"
#include "backends/windows/win32.h"

#include <malloc.h>

// The addresses in the C library itself. In C, each name is a stub that jumps there.
extern const uintptr_t real_malloc __asm__("__imp_malloc"), real_calloc __asm__("__imp_calloc"),
    real_realloc __asm__("__imp_realloc"), real_free __asm__("__imp_free"),
    real_strdup __asm__("__imp__strdup"), real_size __asm__("__imp__msize");

static void free_for_library(void *block) {
    if (heap_forget(block)) free(block);
}

static void *realloc_for_library(void *block, size_t size) {
    return heap_forget(block) ? realloc(block, size) : NULL;
}

// The system's heap may pass over a bad block in silence, or fail on it much later.
static void free_for_plugin(void *block) {
    if (!block || !heap_forget(block)) return;
    if (!HeapValidate((HANDLE)_get_heap_handle(), 0, block)) // NOLINT(performance-no-int-to-ptr)
        guard_fail(&(guard_fault){.kind = "damaged heap",
                                  .detail = "free of a block that is not allocated, or damaged",
                                  .damaged = true});
    free(block);
}

static size_t usable_size(void *block) { return heap_size(block, _msize(block)); }

uintptr_t heap_override(uintptr_t function, bool is_plugin) {
    const struct {
        uintptr_t real, for_plugin, for_library;
    } calls[] = {
        {real_malloc, (uintptr_t)heap_malloc, 0},
        {real_calloc, (uintptr_t)heap_calloc, 0},
        {real_strdup, (uintptr_t)heap_strdup, 0},
        {real_realloc, (uintptr_t)heap_realloc, (uintptr_t)realloc_for_library},
        {real_free, (uintptr_t)free_for_plugin, (uintptr_t)free_for_library},
        {real_size, (uintptr_t)usable_size, (uintptr_t)usable_size},
    };
    for (size_t i = 0; i < ARRAYSIZE(calls); i++)
        if (calls[i].real == function)
            return is_plugin ? calls[i].for_plugin : calls[i].for_library;
    return 0;
}
