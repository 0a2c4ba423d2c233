// A shelf: what has been loaded, by name.
#ifndef COMMON_SHELF_H
#define COMMON_SHELF_H

#include <stdbool.h>
#include <stddef.h>

enum { SHELF_BUCKETS = 256 };

/// All zero is empty.
typedef struct shelf {
    struct shelf_entry *buckets[SHELF_BUCKETS];
} shelf;

/// The item with that name and variant. If there is none, makes one of `size` zero bytes and sets
/// `is_new`. An item never moves.
void *shelf_obtain(shelf *s, const char *name, unsigned variant, size_t size, bool *is_new);

/// Frees each item for which `release` returns true.
void shelf_sweep(shelf *s, bool (*release)(const char *name, void *item));

/// As calloc. Running out of memory is a fault.
void *shelf_alloc(size_t count, size_t size);

#endif
