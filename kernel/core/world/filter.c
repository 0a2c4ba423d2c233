#include "core/world/filter.h"

#include "core/world/ring.h"

bool filter_compile(const world *w, const gr_filter *from, filter *made, problem *why) {
    *made = (filter){FILTER_ANY,
                     FILTER_ANY,
                     from->owner,
                     from->except,
                     from->groups ? from->groups : UINT32_MAX,
                     w->classes.all.at};
    uint32_t index = 0;
    if (from->type) {
        // A dormant type's objects are still there to be found.
        if (!map_get(&w->classes.by_name[GR_ROLE_TYPE], from->type, &index))
            return class_missing(&w->classes, GR_ROLE_TYPE, from->type, why);
        made->type = index;
    }
    if (from->name) {
        if (!map_get(&w->name_index, from->name, &index)) made->groups = 0;
        made->name = index;
    }
    if (!gr_is_null(from->owner) && !world_get_alive(w, from->owner)) made->groups = 0;
    return true;
}

typedef struct finding {
    const filter *filter;
    gr_id *ids;
    int count, capacity;
} finding;

// Returns whether there is room for more.
static bool offer(finding *found, const object *self) {
    if (filter_passes(found->filter, self)) {
        if (found->ids) found->ids[found->count] = self->public.id;
        found->count++;
    }
    return found->count < found->capacity;
}

static void find_in_ring(const world *w, ring_kind kind, uint32_t first, finding *found) {
    for (uint32_t slot = first; slot && offer(found, w->slots.at[slot]);)
        slot = ring_next(w, kind, first, slot);
}

static bool find_in_records(const world *w, const byte_array *records, int index, finding *found) {
    for (size_t at = 0; at < records->count;) {
        const object *self = (const void *)(records->at + at);
        at += world_type(w, self)->stride;
        if (self->public.group == index && !offer(found, self)) return false;
    }
    return true;
}

static void find_in_groups(const world *w, finding *found) {
    for (int index = 0; index < GR_GROUP_COUNT; index++) {
        if (!(found->filter->groups >> index & 1)) continue;
        if (!find_in_records(w, &w->groups[index].records, index, found)) return;
        for (size_t i = 0; i < w->nursery.chunks.count && i <= w->nursery.filling; i++)
            if (!find_in_records(w, &w->nursery.chunks.at[i], index, found)) return;
    }
}

int filter_find(const world *w, const filter *f, gr_id *ids, int capacity) {
    finding found = {.filter = f, .capacity = capacity};
    found.ids = ids;
    if (capacity <= 0 || !f->groups) return 0;
    if (!gr_is_null(f->owner))
        find_in_ring(w, RING_OWNER, w->links.at[id_slot(f->owner)].owned, &found);
    else if (f->name != FILTER_ANY)
        find_in_ring(w, RING_NAME, w->names.at[f->name].ring, &found);
    else if (f->type == FILTER_ANY)
        find_in_groups(w, &found);
    else if (f->classes[f->type].root < w->type_rings.count)
        find_in_ring(w, RING_TYPE, w->type_rings.at[f->classes[f->type].root], &found);
    return found.count;
}
