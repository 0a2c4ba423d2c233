// The growable arrays behind list fields, and the creation and freeing of fields that hold them.
#ifndef KERNEL_CORE_WORLD_LIST_H
#define KERNEL_CORE_WORLD_LIST_H

#include "core/world/fence.h"
#include "core/world/layout.h"

enum { LIST_BYTES_MAX = 1 << 30 };

typedef struct list {
    uint64_t handle;    ///< its index + 1, under a count of reuses
    const layout *item; ///< null while the entry is free
    byte_array bytes;
} list;

/// Where a list's items were before it grew. A plugin may still have a pointer there.
typedef struct outgrown_block {
    uint64_t handle, checksum;
    byte_array bytes;
} outgrown_block;

typedef struct list_store {
    ARRAY(list) lists;
    ARRAY(uint32_t) unused;

    // Not state.
    bool keeps_outgrown;
    ARRAY(outgrown_block) outgrown;
    uint64_t overrun; ///< a list whose broken fence has been set anew since, or 0
} list_store;

/// The list behind a field, or null. Valid until a list is made.
list *list_get(const list_store *store, gr_list field);

/// As list_get, for a field of that layout. Null too if a plugin has put another list's handle
/// there.
list *list_in(const list_store *store, const layout *form, const void *field);

static inline size_t list_count(const list *items) {
    return items->bytes.count / items->item->size;
}

/// Replaces `removed` items from `index` on by `added` fresh ones. The range must be in the list.
void list_splice(list_store *store, gr_list field, size_t index, size_t removed, size_t added);

/// Calls `visit` for each list field of a value, but not for those inside the lists.
void lists_visit(const layout *form, void *fields,
                 void (*visit)(void *context, const layout *form, void *field), void *context);

/// Makes an empty list in each list field of a value.
void lists_create(list_store *store, const layout *form, void *fields);

/// Fills memory with a struct's defaults, or else zero, and makes the lists in it.
void fields_create(list_store *store, const layout *form, void *fields);

/// Whether a value is as in `fresh`, a part of some defaults, with its lists empty.
bool fields_are_fresh(const list_store *store, const layout *form, const void *at,
                      const void *fresh);

/// Frees the lists in it.
void fields_destroy(list_store *store, const layout *form, void *fields);

/// The handle of a list that has been written outside its items, or 0. `stale` tells that it was
/// through a pointer from before the list grew.
uint64_t list_store_find_damage(const list_store *store, bool *stale);

/// Frees the outgrown blocks.
void list_store_tidy(list_store *store);

void list_store_free(list_store *store);

/// One value in a struct.
typedef struct field_ref {
    const layout *form;
    void *at;
} field_ref;

#endif
