// Fields: the state of an object, a scene or a system. The kernel owns it, and knows it by name.
//
//     #define MOODS(E) E(MOOD_CALM) E(MOOD_ANGRY)
//     GR_ENUM(Mood, MOODS);
//
//     #define BOSS_FIELDS(F) F(i32, hp, 5) F(enum(Mood), mood, MOOD_CALM) F(list(id), guards, {0})
//     GR_FIELDS(Boss, BOSS_FIELDS);
//
// Each F gives a kind, a name and a default. The kinds:
//
//     bool  i8 i16 i32 i64  u8 u16 u32 u64  f32 f64  vec2  color  id
//     int float double the same as i32, f32 and f64
//     text(N)          char[N]: UTF-8 with its terminator
//     enum(E)          declared by GR_ENUM
//     struct(S)        declared by GR_FIELDS. Members left zero take S's own defaults, so to
//                      have 0 or false there, set the member in `init`
//     array(kind, N)   a C array. For an array of arrays or lists, put the inner one in a struct
//     list(kind)       a gr_list, which grows; see list.h. It starts empty
//
// These say more of a kind, and may be nested, as in tuning(range(0, 500, f32)):
//
//     was(name, kind)        the field used to have that other name
//     range(min, max, kind)  for the inspector and data files. Code may write any value
//     about("text", kind)    a description, for the inspector and editors
//     tuning(kind)           it follows its default when that changes, also in an old save
//     transient(kind)        it is left out of save slots, and has its default after a load
//     from("file", kind)     tuning, whose default is a CSV or JSON file in assets/
#ifndef GRAFT_FIELDS_H
#define GRAFT_FIELDS_H

#include "abi.h"

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)

/// Declares the struct `Name`, its defaults and its field table. It may stand in a header.
#define GR_FIELDS(Name, LIST) \
    typedef struct Name { LIST(GR_FIELD_MEMBER_) } Name; \
    GR_INITIALISERS_BEGIN_ \
    GR_UNUSED_ static const Name gr_gen_defaults_##Name = {LIST(GR_FIELD_DEFAULT_)}; \
    GR_UNUSED_ static const gr_field_table *gr_gen_table_##Name(void) { \
        typedef Name gr_struct_; \
        static const gr_field fields_[] = {LIST(GR_FIELD_ENTRY_) {NULL}}; \
        static const gr_field_table table_ = {sizeof table_, sizeof(gr_field), fields_, \
                                             &gr_gen_defaults_##Name, sizeof(Name), GR_ALIGNOF_(Name)}; \
        return &table_; \
    } \
    GR_INITIALISERS_END_ \
    GR_CLASS_TAG_(Name); \
    enum { gr_gen_size_##Name = (sizeof(Name) + 7) / 8 * 8 }

/// The defaults of a struct as GR_FIELDS lists them, as a constant of that type. Unlike a new
/// object, it does not have a nested struct's own defaults filled in.
#define gr_defaults(Name) gr_gen_defaults_##Name

/// Stands in for GR_FIELDS where there are none. Callbacks get a `Name *` with nothing behind it.
#define GR_NO_FIELDS(Name) \
    typedef struct Name Name; \
    GR_UNUSED_ static const gr_field_table *gr_gen_table_##Name(void) { return NULL; } \
    GR_CLASS_TAG_(Name); \
    enum { gr_gen_size_##Name = 0 }

/// Declares the enum `Name` from a list of E(CONSTANT), numbered from 0. State follows the names,
/// so constants can be added and reordered.
#define GR_ENUM(Name, LIST) \
    typedef enum Name { LIST(GR_ENUM_CONSTANT_) } Name; \
    GR_UNUSED_ static const gr_enum_item gr_gen_items_##Name[] = {LIST(GR_ENUM_ITEM_) {NULL, 0}}; \
    GR_UNUSED_ static const gr_enum_table gr_gen_enum_##Name = { \
        sizeof(gr_enum_table), sizeof(gr_enum_item), gr_gen_items_##Name}

// Stands for the type, scene or system, if the struct becomes one.
#define GR_CLASS_TAG_(Name) GR_EXTERN_ GR_HIDDEN_ const gr_hook gr_gen_class_##Name

#define GR_ENUM_CONSTANT_(name) name,
#define GR_ENUM_ITEM_(name) {#name, name},

// A kind expands to: C type, array suffix, former name, fields, names, kind, item size,
// container, length, description, file, min, max, flags.
#define GR_PLAIN_(Type, KIND) Type, , NULL, NULL, NULL, GR_KIND_##KIND, sizeof(Type), GR_BARE_
#define GR_BARE_ 0, 0, NULL, NULL, 0, 0, 0
#define GR_K_bool GR_PLAIN_(bool, BOOL)
#define GR_K__Bool GR_PLAIN_(bool, BOOL)
#define GR_K_i8 GR_PLAIN_(int8_t, I8)
#define GR_K_i16 GR_PLAIN_(int16_t, I16)
#define GR_K_i32 GR_PLAIN_(int32_t, I32)
#define GR_K_i64 GR_PLAIN_(int64_t, I64)
#define GR_K_u8 GR_PLAIN_(uint8_t, U8)
#define GR_K_u16 GR_PLAIN_(uint16_t, U16)
#define GR_K_u32 GR_PLAIN_(uint32_t, U32)
#define GR_K_u64 GR_PLAIN_(uint64_t, U64)
#define GR_K_f32 GR_PLAIN_(float, F32)
#define GR_K_f64 GR_PLAIN_(double, F64)
#define GR_K_int GR_K_i32
#define GR_K_float GR_K_f32
#define GR_K_double GR_K_f64
#define GR_K_vec2 GR_PLAIN_(gr_vec2, VEC2)
#define GR_K_color GR_PLAIN_(gr_color, COLOR)
#define GR_K_id GR_PLAIN_(gr_id, ID)
#define GR_K_text(n) char, [n], NULL, NULL, NULL, GR_KIND_TEXT, n, GR_BARE_
#define GR_K_enum(E) E, , NULL, NULL, &gr_gen_enum_##E, GR_KIND_ENUM, sizeof(E), GR_BARE_
#define GR_K_struct(S) S, , NULL, gr_gen_table_##S, NULL, GR_KIND_STRUCT, sizeof(S), GR_BARE_
#define GR_K_array(kind, n) GR_ARRAY_(n, GR_K_##kind)
#define GR_K_list(kind) GR_LIST_(GR_K_##kind)
#define GR_K_was(name, kind) GR_WAS_(#name, GR_K_##kind)
#define GR_K_range(min, max, kind) GR_MARK_(GR_RANGE_, (min, max), GR_K_##kind)
#define GR_K_about(text, kind) GR_MARK_(GR_ABOUT_, (text), GR_K_##kind)
#define GR_K_tuning(kind) GR_MARK_(GR_FLAG_, (GR_FIELD_TUNING), GR_K_##kind)
#define GR_K_transient(kind) GR_MARK_(GR_FLAG_, (GR_FIELD_TRANSIENT), GR_K_##kind)
#define GR_K_from(file, kind) GR_MARK_(GR_FROM_, (file), GR_K_##kind)

#define GR_ARRAY_(...) GR_ARRAY_OF_(__VA_ARGS__)
#define GR_ARRAY_OF_(n, Type, suffix, former, fields, names, kind, size, container, length, ...) \
    Type, [n]suffix, former, fields, names, kind, size, (container) * 100 + GR_KIND_ARRAY, n, __VA_ARGS__
#define GR_LIST_(...) GR_LIST_OF_(__VA_ARGS__)
#define GR_LIST_OF_(Type, suffix, former, fields, names, kind, size, container, length, ...) \
    gr_list, , former, fields, names, kind, size, (container) * 100 + GR_KIND_LIST, 0, __VA_ARGS__
#define GR_WAS_(...) GR_WAS_OF_(__VA_ARGS__)
#define GR_WAS_OF_(name, Type, suffix, former, ...) Type, suffix, name, __VA_ARGS__
#define GR_MARK_(...) GR_MARK_OF_(__VA_ARGS__)
#define GR_MARK_OF_(change, given, a, b, c, d, e, f, g, h, i, ...) \
    a, b, c, d, e, f, g, h, i, GR_CHANGE_(change, GR_OPEN_ given, __VA_ARGS__)
#define GR_OPEN_(...) __VA_ARGS__
#define GR_CHANGE_(change, ...) change(__VA_ARGS__)
#define GR_RANGE_(low, high, about, file, min, max, flags) about, file, low, high, flags | GR_FIELD_RANGE
#define GR_ABOUT_(text, about, ...) text, __VA_ARGS__
#define GR_FLAG_(flag, about, file, min, max, flags) about, file, min, max, flags | flag
#define GR_FROM_(name, about, file, min, max, flags) about, name, min, max, flags | GR_FIELD_TUNING

#define GR_APPLY_(macro, ...) macro(__VA_ARGS__)
// The spare arguments let an unknown kind get as far as the error "unknown type name".
#define GR_FIELD_MEMBER_(kind, name, ...) GR_APPLY_(GR_MEMBER_OF_, name, GR_K_##kind, , )
#define GR_MEMBER_OF_(name, Type, suffix, ...) Type name suffix;
#define GR_FIELD_DEFAULT_(kind, name, ...) __VA_ARGS__,
#define GR_FIELD_ENTRY_(kind, name, ...) GR_APPLY_(GR_ENTRY_OF_, name, GR_K_##kind, , 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
#define GR_ENTRY_OF_(name, Type, suffix, former, fields, names, kind, size, container, length, about, file, min, max, flags, ...) \
    {#name, former, fields, names, kind, size, container, length, offsetof(gr_struct_, name), 0, about, file, min, max, flags, 0},

// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

#endif
