// Layouts: the kernel's own checked copy of a field table, as a tree.
#ifndef KERNEL_CORE_WORLD_LAYOUT_H
#define KERNEL_CORE_WORLD_LAYOUT_H

#include "core/base/log.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <graft/shape.h>

// They bound what a plugin may declare and what a save may hold alike, so every save loads.
enum { LAYOUT_DEPTH_MAX = 32, LAYOUT_PARTS_MAX = 8192, LAYOUT_SIZE_MAX = 64 << 20 };

typedef struct layout layout;

typedef struct layout_member {
    char *name, *former_name; ///< the latter may be null
    size_t offset;
    layout *layout;
    char *description, *file; ///< may be null. These and the rest are in no save
    double min, max;
    uint32_t flags; ///< GR_FIELD_RANGE and its kin
} layout_member;

/// In a bundled system, a field that ends in _ is saved, but is in no hash and no dump. So a plugin
/// can note more in a save without changing the games that were made before it did.
static inline bool member_is_note(const layout_member *m) { return text_ends_with(m->name, "_"); }

enum { BODY_SCALE = 1, BODY_SIZE = 2, BODY_OFFSET = 4, BODY_SHAPE = 8 };

/// The defaults that a type file gives an object besides its fields. It has no padding.
typedef struct layout_body {
    uint32_t given; ///< BODY_ bits; what is not given is zero
    gr_vec2 scale;
    gr_collider collider;
    gr_shape shape;
} layout_body;

typedef struct layout_constant {
    char *name;
    int64_t value;
} layout_constant;

struct layout {
    gr_kind kind;
    size_t size;
    bool has_lists;                   ///< is one, or holds one at any depth
    ARRAY(layout_member) members;     ///< of a struct, as declared
    ARRAY(layout_member) by_name;     ///< the same, in alphabetical order
    unsigned char *defaults;          ///< of a struct, with zero for each list
    ARRAY(layout_constant) constants; ///< of an enum
    layout *item;                     ///< of an array or a list
    size_t length;                    ///< of an array
    char *base;                       ///< of a variant
    layout_body body;                 ///< of a type
    byte_array filled; ///< of a class whose lists start with items: its defaults, as in a save
    layout *successor; ///< of a class: the layout that replaced it, which it shares
    size_t shares;
};

/// A layout is freed once for its making, and once for each time that it was shared.
layout *layout_share(layout *form);
void layout_free(layout *form);

/// Whether two layouts agree in everything, defaults included.
bool layout_equal(const layout *a, const layout *b);

/// For a struct whose members are all there: sorts them, and checks that they fit and differ.
bool layout_finish_struct(layout *form, problem *why);

/// The member of that name, or null.
const layout_member *layout_member_named(const layout *form, const char *name);

/// The name of an enum's value, or null. The constant of that name, or null.
const char *layout_constant_name(const layout *form, int64_t value);
const layout_constant *layout_constant_named(const layout *form, const char *name);

/// The size of every value of a kind, or 0 if that varies.
size_t kind_size(gr_kind kind);

/// The word for a kind in a field list: "i32", "text", "struct".
const char *kind_name(gr_kind kind);

#endif
