// Memory, and the kernel's one growable array. No allocation returns null.
#ifndef KERNEL_CORE_BASE_MEMORY_H
#define KERNEL_CORE_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

/// Zeroed memory, for free().
void *memory_alloc(size_t size);

/// As realloc.
void *memory_resize(void *block, size_t size);

/// A copy of `size` bytes, for free().
void *memory_copy(const void *from, size_t size);

/// `handler` is told when memory runs out, and may jump away. If it returns, or is null, the
/// process ends with an error.
void memory_on_exhaustion(void (*handler)(const char *cause));

/// All zero is empty. Growing moves the items. The macros evaluate `array` more than once.
#define ARRAY(Item)             \
    struct {                    \
        Item *at;               \
        size_t count, capacity; \
    }

#define array_reserve(array, room)                                                                 \
    ((room) > (array)->capacity ? (void)((array)->at = array_grow((array)->at, &(array)->capacity, \
                                                                  room, sizeof *(array)->at))      \
                                : (void)0)

/// Sets the count. New items are not initialised.
#define array_resize(array, length) \
    (array_reserve(array, length), (void)((array)->count = (length)))

/// Adds an item that is not initialised, and gives a pointer to it.
#define array_push(array) (array_reserve(array, (array)->count + 1), &(array)->at[(array)->count++])

#define array_sort(array, compare)                                                         \
    ((array)->count > 1 ? qsort((array)->at, (array)->count, sizeof *(array)->at, compare) \
                        : (void)0)

#define array_free(array) \
    (free((array)->at), (array)->at = NULL, (void)((array)->count = (array)->capacity = 0))

typedef ARRAY(unsigned char) byte_array;

void *array_grow(void *items, size_t *capacity, size_t room, size_t item_size);

/// Appends `size` bytes, and returns where they start.
size_t bytes_append(byte_array *bytes, const void *from, size_t size);

void bytes_assign(byte_array *bytes, const byte_array *from);
bool bytes_equal(const byte_array *a, const byte_array *b);

/// Bytes that do not change, and are freed with their last user.
typedef struct shared_bytes {
    size_t users;
    byte_array bytes;
} shared_bytes;

/// Lets go of `*held`, and holds `next` in its place. Either may be null.
void bytes_share(shared_bytes **held, shared_bytes *next);

#endif
