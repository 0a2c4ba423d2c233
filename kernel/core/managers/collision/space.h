// Queries over the placed colliders. As with the broad phase, each has one right answer, which
// depends on the world's state alone, and finding it quickly is a backend; see platform.h.
#ifndef KERNEL_CORE_MANAGERS_COLLISION_SPACE_H
#define KERNEL_CORE_MANAGERS_COLLISION_SPACE_H

// First, since its parameters would shadow the type `filter`.
#include <graft/collision.h>

#include "core/world/filter.h"
#include "core/world/shape.h"

/// All zero is ready.
typedef struct space {
    bool built;                  ///< the backend's index knows of all but `moved`
    ARRAY(uint32_t) moved;       ///< slots
    struct space_memory *memory; ///< the backend's
} space;

typedef enum space_question {
    SPACE_BOX,
    SPACE_POINT,
    SPACE_HULL,
    SPACE_RAY,
    SPACE_CAST
} space_question;

/// The first three give the lowest slots, in ascending order, and of a hit only its id. The others
/// give the nearest hits, and break ties by slot.
typedef struct space_query {
    space_question question;
    const world *world;
    filter filter;
    int capacity;         ///< above 0
    box area;             ///< of a box
    const gr_hull *shape; ///< of a hull and a cast
    gr_vec2 from, to;     ///< of a ray. A point is `from`, and a cast goes from zero to `to`
} space_query;

/// Every collider may have moved. Costs nothing until the next query.
static inline void space_invalidate(space *s) { s->built = false; }

/// One object, waiting or joined, has just had `placed` written.
static inline void space_moved(space *s, const world *w, const object *self) {
    if (!s->built) return;
    *array_push(&s->moved) = id_slot(self->public.id);
    // With no query to take them in, they would pile up.
    if (s->moved.count > w->slots.count) space_invalidate(s);
}

#endif
