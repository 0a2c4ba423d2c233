// Linked into a plugin that is built with checks. A failed check becomes a failed assertion, which
// the kernel knows by its prefix, so the plugin needs no sanitizer's library. It is C and C++.
#undef NDEBUG
#include <assert.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define FAIL(text) _assert(text, "", 0)
#define HIDDEN
#else
#define FAIL(text) __assert_fail(text, "", 0, "")
#define HIDDEN __attribute__((weak, visibility("hidden")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// These two are laid out as the compilers write them.
typedef struct type_description {
    uint16_t kind, info; ///< of an integer: the log of its bits, above a bit for its sign
    char name[1];        ///< in quotes, and longer
} type_description;

typedef struct bounds_site {
    const char *file;
    uint32_t line, column;
    const type_description *array, *index;
} bounds_site;

HIDDEN void graft_out_of_bounds(const bounds_site *site,
                                uintptr_t index) __asm__("__ubsan_handle_out_of_bounds_abort");

void graft_out_of_bounds(const bounds_site *site, uintptr_t index) {
    const int is_int = site->index->info == (5 << 1 | 1);
    char text[200];
    snprintf(text, sizeof text, "overrun: index %lld is outside %.150s",
             is_int ? (long long)(int32_t)index : (long long)index, site->array->name);
    FAIL(text);
}

#ifdef _WIN32
void graft_buffer_overflow(void) __asm__("__chk_fail");
void graft_buffer_overflow(void) { FAIL("overrun: buffer overflow detected"); }
#endif

#ifdef __cplusplus
}
#endif
