// The growable arrays behind list fields, and the birth and end of fields that hold them.
#ifndef KERNEL_WORLD_LIST_H
#define KERNEL_WORLD_LIST_H

#include "world/shape.h"

typedef struct list {
    uint64_t handle;   ///< its index + 1, under a count of reuses
    const shape *item; ///< null while the entry is free
    byte_array bytes;
} list;

typedef struct list_store {
    ARRAY(list) lists;
    ARRAY(uint32_t) unused;
} list_store;

/// The list behind a field, or null. Good until a list is made.
list *list_get(const list_store *store, gr_list field);

static inline size_t list_count(const list *items) {
    return items->bytes.count / items->item->size;
}

/// Replaces `removed` items from `index` on by `added` fresh ones. The range must be in the list.
void list_splice(list_store *store, gr_list field, size_t index, size_t removed, size_t added);

/// Fills memory with a struct's defaults, or else zero, and makes the lists in it.
void fields_create(list_store *store, const shape *form, void *fields);

/// Frees the lists in it.
void fields_destroy(list_store *store, const shape *form, void *fields);

void list_store_free(list_store *store);

#endif
