// Shapes: the kernel's own checked copy of a field table, as a tree.
#ifndef KERNEL_WORLD_SHAPE_H
#define KERNEL_WORLD_SHAPE_H

#include "base/log.h"
#include "base/memory.h"

#include <graft/abi.h>

// They bound what a plugin may declare and what a save may hold alike, so every save loads.
enum { SHAPE_DEPTH_MAX = 32, SHAPE_PARTS_MAX = 8192, SHAPE_SIZE_MAX = 64 << 20 };

typedef struct shape shape;

typedef struct shape_member {
    char *name, *former_name; ///< the latter may be null
    size_t offset;
    shape *shape;
} shape_member;

typedef struct shape_constant {
    char *name;
    int64_t value;
} shape_constant;

struct shape {
    gr_kind kind;
    size_t size;
    bool has_lists;                  ///< is one, or holds one at any depth
    ARRAY(shape_member) members;     ///< of a struct, as declared
    ARRAY(shape_member) by_name;     ///< the same, in alphabetical order
    unsigned char *defaults;         ///< of a struct, with zero for each list
    ARRAY(shape_constant) constants; ///< of an enum
    shape *item;                     ///< of an array or a list
    size_t length;                   ///< of an array
    shape *successor;                ///< of a class: the shape that replaced it, which it shares
    size_t shares;
};

/// The struct that a plugin's table describes; an empty one for null. Null if the table is bad.
shape *shape_from_table(const gr_field_table *table, problem *why);

/// A shape is freed once for its making, and once for each time that it was shared.
shape *shape_share(shape *form);
void shape_free(shape *form);

/// Whether two shapes agree in everything, defaults included.
bool shape_equal(const shape *a, const shape *b);

/// For a struct whose members are all there: sorts them, and checks that they fit and differ.
bool shape_finish_struct(shape *form, problem *why);

/// The member of that name, or null.
const shape_member *shape_member_named(const shape *form, const char *name);

/// The name of an enum's value, or null. The constant of that name, or null.
const char *shape_constant_name(const shape *form, int64_t value);
const shape_constant *shape_constant_named(const shape *form, const char *name);

/// The size of every value of a kind, or 0 if that varies.
size_t kind_size(gr_kind kind);

/// The word for a kind in a field list: "i32", "text", "struct".
const char *kind_name(gr_kind kind);

#endif
