// Growable arrays: fields of the kind list(kind). The kernel frees a list with its holder.
//
//     *gr_list_push(gr_id, boss->guards) = guard;
//     for (int i = 0; i < gr_list_count(boss->guards); i++)
//         gr_delete(*gr_list_at(gr_id, boss->guards, i));
//
// T is the C type of an item. Items are contiguous, and a pointer to one is good until that list
// changes its length or your callback returns. A mistake gives a null pointer.
//
// A gr_list is a handle. A copy of it, or of a struct that holds it, is the same list. For the same
// reason `const` does not reach its items: do not write them while drawing.
#ifndef GRAFT_LIST_H
#define GRAFT_LIST_H

#include "abi.h"

/// The number of items.
static inline int gr_list_count(gr_list list);

/// A `T *` to an item, counted from 0.
#define gr_list_at(T, list, index) ((T *)gr_list_at_(list, index, sizeof(T)))

/// Adds an item before `index`, and gives a `T *` to it. It is zero, or a struct's defaults.
#define gr_list_insert(T, list, index) ((T *)gr_list_insert_(list, index, sizeof(T)))

/// As gr_list_insert, at the end.
#define gr_list_push(T, list) ((T *)gr_list_push_(list, sizeof(T)))

/// Takes an item out, and keeps the order of the rest. Returns whether it did.
static inline bool gr_list_remove(gr_list list, int index);

/// Drops or adds items at the end, until there are `count`. Returns whether it did.
static inline bool gr_list_resize(gr_list list, int count);

static inline void *gr_list_push_(gr_list field, size_t item_size) {
    return gr_list_insert_(field, gr_list_count(field), item_size);
}

#endif
