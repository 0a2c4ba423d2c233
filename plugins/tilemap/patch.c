#include "patch.h"

#include "../common/pile.h"
#include "notes.h"
#include "spawn.h"
#include "world.h"

#include <math.h>

// An object that stays, with its place in the file and its map's as the save has them.
typedef struct survivor {
    gr_id map, id;
    int number;
    gr_vec2 centre, map_pos;
    gr_vec2 moved; ///< its place in the world, by the patch
} survivor;

typedef struct patch {
    PILE(survivor) survivors;
    PILE(uint64_t) values; ///< the digests of all that the former files gave them, in order
} patch;

// What `init` builds an object from, and no field can take afterwards.
static uint64_t body_digest(const thing *t) {
    const thing bare = {.name = "",
                        .class = t->class,
                        .size = t->size,
                        .angle = t->angle,
                        .points = t->points,
                        .point_count = t->point_count,
                        .layer = &(layer){.name = ""}};
    return thing_digest(&bare) + (uint64_t)t->is_shaped;
}

static uint64_t named_digest(const placed *p, const thing *t, const char *name) {
    return value_digest(gr_value_text(name), p->id.bits * 31 + ((uint64_t)t->number << 32));
}

// A place that is given as another object changes when that moves.
static uint64_t property_digest(const placed *p, const thing *t, gr_id id, const property *each) {
    const uint64_t digest = value_digest(each->written, named_digest(p, t, each->name));
    const bool is_place = spawn_refers(id, each) && gr_field_kind(id, each->name) == GR_KIND_VEC2;
    const thing *other = is_place ? map_thing(p->map, each->value.as.i) : NULL;
    if (!other) return digest;
    return value_digest(gr_value_vec2(gr_add(p->pos, thing_centre(p->map, other))), digest);
}

static void write_note(const placed *p, MapNote *note) {
    note->noted = p->state->digest;
    gr_list_resize(note->placements, 0);
    gr_list_resize(note->values, 0);
    gr_pause_watchdog();
    for (int i = 0; i < gr_list_count(p->state->spawned); i++) {
        const Spawned *made = gr_list_at(Spawned, p->state->spawned, i);
        const thing *t = map_thing(p->map, made->number);
        if (!t || thing_digest(t) != made->digest || !(gr_alive(made->id) || gr_is_away(made->id)))
            continue;
        *gr_list_push(Placement, note->placements) =
            (Placement){body_digest(t), thing_centre(p->map, t), t->number};
        if (*t->name) *gr_list_push(uint64_t, note->values) = named_digest(p, t, t->name);
        for (int j = 0; j < t->properties.count; j++)
            if (property_is_own(&t->properties.at[j]))
                *gr_list_push(uint64_t, note->values) =
                    property_digest(p, t, made->id, &t->properties.at[j]);
    }
    gr_resume_watchdog();
}

void patch_note(const placed *p) {
    MapNote *note = notes_find(p->id);
    if (note && note->noted != p->state->digest && p->map->loaded) write_note(p, note);
}

// The map then takes them to be current, and so does not recreate them.
static void find_survivors(patch *all, const placed *p) {
    const MapNote *note = notes_find(p->id);
    if (!note || note->noted != p->state->digest) return;
    for (int i = 0; i < gr_list_count(note->placements); i++) {
        const Placement *was = gr_list_at(Placement, note->placements, i);
        const thing *now = map_thing(p->map, was->number);
        Spawned *made = (Spawned *)spawn_find(p, was->number);
        if (!now || !made || body_digest(now) != was->body || !gr_alive(made->id) ||
            !gr_same(gr_owner_of(made->id), p->id))
            continue;
        made->digest = thing_digest(now);
        *pile_push(&all->survivors) =
            (survivor){p->id, made->id, was->number, was->centre, p->pos, {0, 0}};
    }
    for (int i = 0; i < gr_list_count(note->values); i++)
        *pile_push(&all->values) = *gr_list_at(uint64_t, note->values, i);
}

static int compare_digests(const void *first, const void *second) {
    const uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static bool is_new(const patch *all, uint64_t digest) {
    return !all->values.count || !bsearch(&digest, all->values.at, (size_t)all->values.count,
                                          sizeof digest, compare_digests);
}

// The map sets such a reference when it makes the object.
static bool refers_ahead(const placed *p, gr_id id, const property *each) {
    return spawn_refers(id, each) && gr_field_kind(id, each->name) == GR_KIND_ID &&
           each->value.as.i && !spawn_find(p, each->value.as.i);
}

// A list of another length begins anew. Returns whether it has set anything.
static bool set_changed(const patch *all, const placed *p, const thing *t, gr_id id) {
    bool changed = *t->name && is_new(all, named_digest(p, t, t->name)) && gr_rename(id, t->name);
    const char *new_list = NULL;
    for (int i = 0; i < t->properties.count; i++) {
        const property *each = &t->properties.at[i];
        const bool is_item = new_list && property_is_within(each->name, new_list);
        if (!property_is_own(each) || !(is_item || is_new(all, property_digest(p, t, id, each))))
            continue;
        if (each->is_list && !is_item) new_list = each->name;
        changed |= refers_ahead(p, id, each) || spawn_set_field(p, t, id, each);
    }
    return changed;
}

static bool covers(const gr_object *self, gr_vec2 point) {
    return fabsf(self->pos.x - point.x) <= fabsf(self->scale.x) / 2 &&
           fabsf(self->pos.y - point.y) <= fabsf(self->scale.y) / 2;
}

// One that has walked off, as a hero has, is left where it is. Returns whether anything changed.
static bool revise(const patch *all, survivor *s) {
    const placed p = placed_find(s->map);
    const thing *t = map_thing(p.map, s->number);
    if (!t || !gr_alive(s->id) || !gr_same(spawn_id_of(&p, s->number), s->id)) return false;
    const gr_vec2 by = gr_sub(thing_centre(p.map, t), s->centre);
    if (covers(gr_read(s->id), gr_add(p.pos, s->centre))) world_shift(s->id, by);
    s->moved = gr_add(by, gr_sub(p.pos, s->map_pos));
    return set_changed(all, &p, t, s->id) || s->moved.x != 0 || s->moved.y != 0;
}

void patch_apply(void) {
    gr_id *maps = NULL;
    const int count = placed_list(&maps, &(int){0});
    patch all = {0};
    for (int i = 0; i < count; i++) {
        const placed each = placed_find(maps[i]);
        find_survivors(&all, &each);
    }
    if (all.values.count)
        qsort(all.values.at, (size_t)all.values.count, sizeof *all.values.at, compare_digests);
    for (int i = 0; i < count; i++) {
        const placed each = placed_find(maps[i]);
        if (each.map->is_world) world_sync(&each, true);
    }
    // A map that is away may meet several versions before it next looks at its file.
    for (int i = 0; i < count; i++) {
        const placed each = placed_find(maps[i]);
        MapNote *note = notes_find(each.id);
        if (note && each.map->loaded && !each.map->is_world) write_note(&each, note);
    }
    gr_pause_watchdog(); // None of the game's code runs here.
    for (int i = 0; i < all.survivors.count; i++)
        if (!revise(&all, &all.survivors.at[i])) all.survivors.at[i].id = gr_no_id();
    gr_resume_watchdog();
    for (int i = 0; i < all.survivors.count; i++)
        if (gr_alive(all.survivors.at[i].id))
            gr_send(all.survivors.at[i].id, "gr.revised", all.survivors.at[i].moved);
    pile_free(&all.values);
    pile_free(&all.survivors);
    free(maps);
}
