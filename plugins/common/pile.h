// Arrays that grow, and keep their memory from one use to the next.
#ifndef COMMON_PILE_H
#define COMMON_PILE_H

#include "shelf.h"

#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
/// All zero is empty.
#define PILE(Type)           \
    struct {                 \
        Type *at;            \
        int count, capacity; \
    }
// NOLINTEND(bugprone-macro-parentheses)

/// Makes room for `wanted` items, and keeps the first `count`.
#define pile_reserve(pile, wanted)                                                              \
    ((wanted) > (pile)->capacity                                                                \
         ? (void)((pile)->at = pile_grow_((pile)->at, (pile)->count, &(pile)->capacity, wanted, \
                                          sizeof *(pile)->at))                                  \
         : (void)0)

/// A new last item, for the caller to fill in.
#define pile_push(pile) (pile_reserve(pile, (pile)->count + 1), &(pile)->at[(pile)->count++])

#define pile_free(pile) (free((pile)->at), (void)memset(pile, 0, sizeof *(pile)))

static inline void *pile_grow_(void *old, int count, int *capacity, int wanted, size_t size) {
    void *grown = shelf_alloc((size_t)wanted + (size_t)wanted / 2 + 16, size);
    if (old) memcpy(grown, old, (size_t)count * size);
    free(old);
    *capacity = wanted + wanted / 2 + 16;
    return grown;
}

#endif
