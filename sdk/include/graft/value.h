// Values, and the fields of any object, scene or system by name.
//
// A path names one value: "hp", "gun.heat", "slots[2].count".
#ifndef GRAFT_VALUE_H
#define GRAFT_VALUE_H

#include "abi.h"

/// Reads a field as `kind`, or as its own kind with GR_KIND_NONE. Numbers convert, and an enum
/// reads as text or as its number, by default an i64. For a stale id or a mistake, the value is
/// zero or "".
static inline gr_value gr_get_value(gr_id id, const char *path, gr_kind kind);

/// Writes a field. Numbers convert if they fit, and an enum takes its number or its name. Text that
/// does not fit is a mistake. A list's path and ".count" resizes it. Returns whether it wrote.
static inline bool gr_set_value(gr_id id, const char *path, gr_value value);

/// The kind of what a path leads to. The path "" leads to the struct of all the fields. For a stale
/// id or a path that leads nowhere, GR_KIND_NONE; here and in the next two, that is no mistake.
static inline gr_kind gr_field_kind(gr_id id, const char *path);

/// How many members a struct has, items an array or a list, constants an enum, or bytes of room a
/// text. 0 for any other kind.
static inline int gr_field_count(gr_id id, const char *path);

/// The name of a struct's member or an enum's constant, from 0 as declared. Null past the last.
static inline const char *gr_field_name(gr_id id, const char *path, int index);

/// As gr_set_value, for any C value that GR_VALUE takes: gr_set(id, "hp", 20).
#define gr_set(id, path, ...) gr_set_value(id, path, GR_VALUE((__VA_ARGS__)))

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define GR_VALUE_KINDS_(X) \
    X(bool, _bool, BOOL, i, (bool)) \
    X(int32_t, _i32, I32, i, (int32_t)) \
    X(int64_t, _i64, I64, i, ) \
    X(uint32_t, _u32, U32, u, (uint32_t)) \
    X(uint64_t, _u64, U64, u, ) \
    X(float, _f32, F32, f, (float)) \
    X(double, _f64, F64, f, ) \
    X(gr_vec2, _vec2, VEC2, vec2, ) \
    X(gr_color, _color, COLOR, color, ) \
    X(gr_id, _id, ID, id, ) \
    X(const char *, _text, TEXT, text, )

/// For each of bool, i32, i64, u32, u64, f32, f64, vec2, color, id and text, two functions such as:
///     gr_value gr_value_i32(int32_t value);
///     int32_t gr_get_i32(gr_id id, const char *path);
#define GR_VALUE_FUNCTIONS_(Type, suffix, KIND, member, cast) \
    static inline gr_value gr_value##suffix(Type from) { \
        gr_value value = {GR_KIND_##KIND, 0, {{0, 0}}}; \
        value.as.member = from; \
        return value; \
    } \
    static inline Type gr_get##suffix(gr_id id, const char *path) { \
        return cast gr_get_value(id, path, GR_KIND_##KIND).as.member; \
    }
GR_VALUE_KINDS_(GR_VALUE_FUNCTIONS_)

static inline gr_value gr_value_itself_(gr_value value) { return value; }

/// A gr_value from a bool, a number, a gr_vec2, a gr_color, a gr_id, text or a gr_value.
#ifdef __cplusplus
#define GR_VALUE(...) gr_value_of_(__VA_ARGS__)
extern "C++" {
#define GR_OVERLOAD_(Type, make) static inline gr_value gr_value_of_(Type x) { return make(x); }
GR_OVERLOAD_(bool, gr_value_bool) GR_OVERLOAD_(gr_value, gr_value_itself_)
GR_OVERLOAD_(int, gr_value_i32) GR_OVERLOAD_(unsigned, gr_value_u32)
GR_OVERLOAD_(long, gr_value_i64) GR_OVERLOAD_(unsigned long, gr_value_u64)
GR_OVERLOAD_(long long, gr_value_i64) GR_OVERLOAD_(unsigned long long, gr_value_u64)
GR_OVERLOAD_(float, gr_value_f32) GR_OVERLOAD_(double, gr_value_f64)
GR_OVERLOAD_(gr_vec2, gr_value_vec2) GR_OVERLOAD_(gr_color, gr_value_color)
GR_OVERLOAD_(gr_id, gr_value_id) GR_OVERLOAD_(const char *, gr_value_text)
gr_value gr_value_of_(const volatile void *no_pointer_is_a_value) = delete;
template <class Text> requires requires(const Text &text) { text.c_str(); }
static inline gr_value gr_value_of_(const Text &text) { return gr_value_text(text.c_str()); }
}
#else
#define GR_VALUE(...) _Generic((__VA_ARGS__), \
    bool: gr_value_bool, gr_value: gr_value_itself_, \
    char: gr_value_i32, signed char: gr_value_i32, unsigned char: gr_value_i32, \
    short: gr_value_i32, unsigned short: gr_value_i32, int: gr_value_i32, unsigned: gr_value_u32, \
    long: gr_value_i64, unsigned long: gr_value_u64, \
    long long: gr_value_i64, unsigned long long: gr_value_u64, \
    float: gr_value_f32, double: gr_value_f64, \
    gr_vec2: gr_value_vec2, gr_color: gr_value_color, gr_id: gr_value_id, \
    char *: gr_value_text, const char *: gr_value_text)(__VA_ARGS__)
#endif
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
