// Classes: the object types, scenes and systems that the game has known, and the calls into them.
#ifndef KERNEL_CORE_WORLD_CLASS_H
#define KERNEL_CORE_WORLD_CLASS_H

#include "core/base/map.h"
#include "core/base/text.h"
#include "core/world/layout.h"

enum { CLASS_MAX = 65535, ROLE_COUNT = 3, BASES_MAX = 32 };

/// A class keeps its index for the whole run, so state can refer to it across reloads.
typedef struct class_info {
    gr_class code; ///< every code pointer of the class. All zero while it is dormant
    size_t stride; ///< of a type's objects
    char *name;
    const char *plugin; ///< the file that declares it; null while it is dormant
    gr_role role;
    layout *layout;
    uint64_t changes;      ///< for gr_type_changes; no part of the state
    uint32_t base, root;   ///< of a variant, the next class and the type in code; else itself
    layout *declared;      ///< its plugin's, without what data adds. Null for a variant
    const char *file;      ///< its type file in assets/, or null
    struct prefab *prefab; ///< null unless a type file gives its objects more than fields
    bool retired;          ///< it is a variant whose file is gone, and whose objects live on
} class_info;

/// The layout of a list's items, and the address that it had in an earlier process.
typedef struct layout_alias {
    uintptr_t former;
    const layout *now;
} layout_alias;

/// The layouts that the classes had at one time, by class. State that was laid out then needs them.
typedef struct layout_set {
    size_t shares, count;
    ARRAY(layout_alias) aliases; ///< for snapshots that an earlier process took
    layout *at[];                ///< null stands for the class's current one
} layout_set;

typedef struct class_table {
    ARRAY(class_info) all; ///< grows between frames only
    map by_name[ROLE_COUNT];
    ARRAY(uint32_t) active[ROLE_COUNT]; ///< indices, in alphabetical order
    uint32_t last_type;
    layout_set *layouts; ///< the current ones, once they have been asked for
} class_table;

static inline uint32_t class_index(const class_table *classes, const class_info *class) {
    return (uint32_t)(class - classes->all.at);
}

/// Whether the class at `index` is `other`, or a variant that is based on it.
static inline bool class_is(const class_info *all, uint32_t index, uint32_t other) {
    while (index != other && all[index].base != index) index = all[index].base;
    return index == other;
}

/// The class of that role and name, unless it is unknown, dormant or retired.
class_info *class_find(const class_table *classes, gr_role role, const char *name);

/// As class_find for a type, and quicker when it is asked for the same one again.
class_info *class_find_type(class_table *classes, const char *name);

/// Writes why class_find failed, with the nearest name, and returns false.
bool class_missing(const class_table *classes, gr_role role, const char *name, problem *why);

/// The class of that role and name, dormant or not. A new one is dormant, and has no layout.
class_info *class_obtain(class_table *classes, gr_role role, const char *name);

/// Gives a class a layout, which it shares.
void class_set_layout(class_table *classes, class_info *class, layout *form);

/// The current layouts. A set is freed once for each call of these three; null is harmless.
layout_set *class_table_layouts(class_table *classes);
layout_set *layout_set_new(size_t count);
layout_set *layout_set_share(layout_set *set);
void layout_set_free(layout_set *set);

/// Brings `active`, and each `base` and `root`, up to date.
void class_table_sort(class_table *classes);
void class_table_free(class_table *classes);

/// "object type", "scene" or "system".
const char *role_name(gr_role role);

/// Whether a name has the prefix of the bundled plugins.
bool name_is_reserved(const char *name);

/// Checks that a name is not null, empty or too long. `what` is the thing that it names.
bool name_check(const char *what, const char *name, problem *why);

#endif
