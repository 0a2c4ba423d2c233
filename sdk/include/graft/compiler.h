// What differs between compilers and languages. Nothing here is for plugins to use.
#ifndef GRAFT_COMPILER_H
#define GRAFT_COMPILER_H

// clang-format off
#ifdef __cplusplus
#define GR_EXTERN_C_ extern "C"
#define GR_EXTERN_ extern "C"
#define GR_DEFINE_(variable) extern "C" { variable; }
#define GR_ALIGNOF_ alignof
#define GR_STRICT_SLOTS_
#else
#define GR_EXTERN_C_
#define GR_EXTERN_ extern
#define GR_DEFINE_(variable) variable;
#define GR_ALIGNOF_ _Alignof
#define GR_STRICT_SLOTS_ _Pragma("GCC diagnostic error \"-Wincompatible-pointer-types\"")
#endif

// Declares a variable of C's inside a function, and calls it. If the variable is in a namespace,
// Clang refuses its own name there.
#if defined(__cplusplus) && defined(__clang__)
#define GR_CALL_EXTERN_(type, name)                               \
    _Pragma("clang diagnostic push")                              \
    _Pragma("clang diagnostic ignored \"-Wundefined-internal\"")  \
    extern GR_HIDDEN_ type alias_of_##name __asm__(#name);        \
    _Pragma("clang diagnostic pop")                               \
    alias_of_##name()
#else
#define GR_CALL_EXTERN_(type, name) extern GR_HIDDEN_ type name; name()
#endif

#if defined(__GNUC__) || defined(__clang__)
#define GR_UNUSED_ __attribute__((unused))
// For a walk over records: a processor's own reading ahead stops at the end of each page.
__attribute__((always_inline)) static inline void gr_read_ahead_(const void *at) {
    // NOLINTBEGIN(performance-no-int-to-ptr): the address may lie past the array
    __builtin_prefetch((const void *)((__UINTPTR_TYPE__)at + 3072));
    __builtin_prefetch((const void *)((__UINTPTR_TYPE__)at + 3136));
    // NOLINTEND(performance-no-int-to-ptr)
}
#if defined(__MINGW32__) && !defined(__clang__) // there "printf" means Microsoft's, from before C99
#define GR_PRINTF_(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#else
#define GR_PRINTF_(at) __attribute__((format(printf, at, (at) + 1)))
#endif
#define GR_INITIALISERS_BEGIN_                                          \
    _Pragma("GCC diagnostic push")                                      \
    _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")  \
    _Pragma("GCC diagnostic ignored \"-Wmissing-braces\"")              \
    GR_STRICT_SLOTS_
#define GR_INITIALISERS_END_ _Pragma("GCC diagnostic pop")
#else
#define GR_UNUSED_
#define gr_read_ahead_(at) (void)0
#define GR_PRINTF_(at)
#define GR_INITIALISERS_BEGIN_ __pragma(warning(push)) __pragma(warning(error : 4028 4047 4113 4133))
#define GR_INITIALISERS_END_ __pragma(warning(pop))
#endif

#ifdef _WIN32
#define GR_EXPORT_ GR_EXTERN_C_ __declspec(dllexport)
#define GR_HIDDEN_
#else
#define GR_EXPORT_ GR_EXTERN_C_ __attribute__((visibility("default")))
#define GR_HIDDEN_ __attribute__((visibility("hidden")))
#endif

#ifdef __wasm__ // whose linker keeps a section's bounds only if its name is an identifier
#define GR_NEEDS_SECTION_ "grneeds"
#define GR_CLASSES_SECTION_ "grclass"
// It also drops a static that no code refers to, whatever its attributes.
#define GR_KEEP_(entry) __asm__("" : : "r"(&(entry)))
#else
#define GR_NEEDS_SECTION_ ".grneeds"
#define GR_CLASSES_SECTION_ ".grclass"
#define GR_KEEP_(entry) (void)(entry)
#endif
#if defined(_MSC_VER) && !defined(__clang__)
#pragma section(".grneeds", read)
#pragma section(".grclass", read)
#define GR_IN_SECTION_(name) __declspec(allocate(name))
#elif defined(__ELF__) && defined(__clang__) // whose sanitizer would put gaps between the entries
#define GR_IN_SECTION_(name) __attribute__((used, retain, no_sanitize("address"), section(name)))
#elif defined(__ELF__) && __has_attribute(retain)
#define GR_IN_SECTION_(name) __attribute__((used, retain, section(name)))
#else
#define GR_IN_SECTION_(name) __attribute__((used, section(name)))
#endif

// The kernel writes the members that plugins may only read.
#ifdef GR_KERNEL_
#define GR_READONLY_
#else
#define GR_READONLY_ const
#endif

// clang-format on

#endif
