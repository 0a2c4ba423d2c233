#include "core/managers/collision/track.h"

#include <graft/math.h>

static bool has_collider(const object *self) {
    return self->public.collider.size.x > 0 && self->public.collider.size.y > 0;
}

static box box_of(const object *self) {
    const gr_object *o = &self->public;
    gr_vec2 centre = gr_add(o->pos, o->collider.offset), half = gr_mul(o->collider.size, 0.5f);
    if (!has_collider(self)) return (box){o->pos.x, o->pos.y, o->pos.x, o->pos.y};
    return (box){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

static bool is_same(box a, box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static box last_placed(const object *self) {
    return has_collider(self) && self->placed.left < self->placed.right ? self->placed
                                                                        : box_of(self);
}

static void index_entry(track_table *tracks, size_t place) {
    const uint32_t slot = id_slot(tracks->entries.at[place].id);
    while (tracks->places.count <= slot) *array_push(&tracks->places) = 0;
    tracks->places.at[slot] = (uint32_t)place;
}

void track_reindex(track_table *tracks) {
    for (size_t i = 0; i < tracks->entries.count; i++) index_entry(tracks, i);
}

static track_entry *find(const track_table *tracks, gr_id id) {
    const size_t place =
        id_slot(id) < tracks->places.count ? tracks->places.at[id_slot(id)] : SIZE_MAX;
    bool found = place < tracks->entries.count && gr_same(tracks->entries.at[place].id, id);
    return found ? &tracks->entries.at[place] : NULL;
}

static track_entry *obtain(track_table *tracks, const object *self) {
    track_entry *entry = find(tracks, self->public.id);
    if (!entry) {
        *(entry = array_push(&tracks->entries)) = (track_entry){.id = self->public.id};
        index_entry(tracks, tracks->entries.count - 1);
    }
    if (!(entry->known & 1)) entry->from[0] = last_placed(self);
    entry->known |= 1;
    return entry;
}

void track_keep(track_table *tracks, const object *self) { obtain(tracks, self); }

void track_break(track_table *tracks, const object *self, gr_vec2 jump) {
    track_entry *entry = obtain(tracks, self);
    entry->from[0] = box_of(self);
    entry->jump[0] = gr_add(entry->jump[0], jump);
    entry->known = 1;
}

void track_advance(track_table *tracks, const world *w) {
    for (int i = 0; tracks->groups && i < GR_GROUP_COUNT; i++) {
        if (!(tracks->groups >> i & 1)) continue;
        for (object *self = group_first(&w->groups[i]), *end = group_end(&w->groups[i]);
             self != end; self = world_step(w, self))
            if (!object_is_freed(self) && !is_same(box_of(self), last_placed(self)))
                obtain(tracks, self);
    }
    size_t kept = 0;
    for (size_t i = 0; i < tracks->entries.count; i++) {
        const track_entry was = tracks->entries.at[i];
        const object *self = world_get_alive(w, was.id);
        if (!self || !(was.known & 1)) continue;
        const uint32_t lasting = was.lasting && !has_collider(self);
        tracks->entries.at[kept] = (track_entry){
            was.id, {box_of(self), was.from[0]}, {{0, 0}, was.jump[0]}, 2 | lasting, lasting};
        index_entry(tracks, kept++);
    }
    tracks->entries.count = kept;
}

gr_track track_read(track_table *tracks, const object *self, bool follow) {
    if (follow && has_collider(self)) tracks->groups |= GR_GROUP(self->public.group);
    if (follow && !has_collider(self)) obtain(tracks, self)->lasting = 1;
    static const track_entry none;
    const track_entry *found = find(tracks, self->public.id), *entry = found ? found : &none;
    const box last = entry->known & 1 ? entry->from[0] : last_placed(self);
    const box before = entry->known & 2 ? entry->from[1] : last;
    return (gr_track){{{last.left, last.top}, {before.left, before.top}},
                      {{last.right, last.bottom}, {before.right, before.bottom}},
                      {entry->jump[0], entry->jump[1]}};
}
