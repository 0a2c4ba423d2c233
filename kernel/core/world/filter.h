// Finding objects by type, name, owner and group.
#ifndef KERNEL_CORE_WORLD_FILTER_H
#define KERNEL_CORE_WORLD_FILTER_H

#include "core/world/world.h"

#include <graft/collision.h>

enum { FILTER_ANY = -1 };

/// A gr_filter with its names looked up.
typedef struct filter {
    int64_t type, name; ///< an index, or FILTER_ANY
    gr_id owner, except;
    uint32_t groups; ///< none if nothing can pass
    const class_info *classes;
} filter;

/// Fails for an unknown type.
bool filter_compile(const world *w, const gr_filter *from, filter *made, problem *why);

static inline bool filter_passes(const filter *f, const object *self) {
    const gr_object *o = &self->public;
    return !o->dead && f->groups >> o->group & 1 && !gr_same(o->id, f->except) &&
           (f->type == FILTER_ANY || class_is(f->classes, o->key_ & KEY_TYPE, (uint32_t)f->type)) &&
           (f->name == FILTER_ANY || f->name == o->name_) &&
           (gr_is_null(f->owner) || gr_same(f->owner, o->owner));
}

/// As gr_find_all. `ids` may be null, to count.
int filter_find(const world *w, const filter *f, gr_id *ids, int capacity);

#endif
