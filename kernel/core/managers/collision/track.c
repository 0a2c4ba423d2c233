#include "core/managers/collision/track.h"

#include <graft/math.h>

static bool has_collider(const object *self) {
    return self->public.collider.size.x > 0 && self->public.collider.size.y > 0;
}

static box box_of(const world *w, const object *self) {
    const gr_object *o = &self->public;
    gr_vec2 centre = gr_add(o->pos, o->collider.offset), half = gr_mul(o->collider.size, 0.5f);
    if (!has_collider(self)) return (box){o->pos.x, o->pos.y, o->pos.x, o->pos.y};
    if (object_is_upright_box(self))
        return (box){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
    return shape_place(w, self, &(placement){0});
}

static bool is_same(box a, box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static box last_placed(const world *w, const object *self) {
    return has_collider(self) && self->placed.left < self->placed.right ? self->placed
                                                                        : box_of(w, self);
}

static track_entry *obtain(track_table *tracks, const object *self) {
    track_entry *entry = side_obtain(&tracks->entries, self->public.id);
    if (!(entry->known & 1)) entry->from[0] = last_placed(tracks->world, self);
    entry->known |= 1;
    return entry;
}

void track_keep(track_table *tracks, const object *self) { obtain(tracks, self); }

void track_break(track_table *tracks, const object *self, gr_vec2 jump) {
    track_entry *entry = obtain(tracks, self);
    entry->from[0] = box_of(tracks->world, self);
    entry->jump[0] = gr_add(entry->jump[0], jump);
    entry->known = 1;
}

void track_advance(track_table *tracks) {
    const world *w = tracks->world;
    for (int i = 0; tracks->groups && i < GR_GROUP_COUNT; i++) {
        if (!(tracks->groups >> i & 1)) continue;
        for (object *self = group_first(&w->groups[i]), *end = group_end(&w->groups[i]);
             self != end; self = world_step(w, self))
            if (!object_is_freed(self) && !is_same(box_of(w, self), last_placed(w, self)))
                obtain(tracks, self);
    }
    for (size_t i = side_count(&tracks->entries); i--;) {
        track_entry *entry = side_row(&tracks->entries, i);
        const object *self = world_get_alive(w, entry->id);
        const uint32_t lasting = self && entry->lasting && !has_collider(self);
        if (self && entry->known & 1)
            *entry = (track_entry){entry->id,
                                   {box_of(w, self), entry->from[0]},
                                   {{0, 0}, entry->jump[0]},
                                   2 | lasting,
                                   lasting};
        else
            side_remove(&tracks->entries, entry->id);
    }
}

gr_track track_read(track_table *tracks, const object *self, bool follow) {
    if (follow && has_collider(self)) tracks->groups |= GR_GROUP(self->public.group);
    if (follow && !has_collider(self)) obtain(tracks, self)->lasting = 1;
    static const track_entry none;
    const track_entry *found = side_find(&tracks->entries, self->public.id),
                      *entry = found ? found : &none;
    const box last = entry->known & 1 ? entry->from[0] : last_placed(tracks->world, self);
    const box before = entry->known & 2 ? entry->from[1] : last;
    return (gr_track){{{last.left, last.top}, {before.left, before.top}},
                      {{last.right, last.bottom}, {before.right, before.bottom}},
                      {entry->jump[0], entry->jump[1]}};
}
