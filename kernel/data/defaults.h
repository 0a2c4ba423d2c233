// Defaults as whole values, with the items that their lists start with.
#ifndef KERNEL_DATA_DEFAULTS_H
#define KERNEL_DATA_DEFAULTS_H

#include "core/world/list.h"

/// A value outside the game, with lists of its own. All zero is freed.
typedef struct loose_value {
    list_store lists;
    unsigned char *at;
} loose_value;

/// A struct's defaults, or else zero.
loose_value loose_new(const layout *form);
void loose_free(loose_value *value);

/// Makes and fills the lists of a value whose layout has `filled`.
void defaults_create(list_store *lists, const layout *form, void *fields);

/// A copy that shares nothing, and has no successor.
layout *defaults_copy_layout(const layout *form);

/// Makes a value of that layout its defaults.
void defaults_replace(layout *form, const loose_value *value);

/// Two values of one layout, each with its lists in its own store.
typedef struct value_pair {
    list_store *lists, *other_lists;
    unsigned char *at, *other;
} value_pair;

bool values_are_equal(const layout *form, value_pair both);

/// Makes the first as the other is. Their stores differ.
void values_assign(const layout *form, value_pair both);

/// Whether a member at any depth has one of these flags.
bool layout_has_flag(const layout *form, uint32_t flags);

#endif
