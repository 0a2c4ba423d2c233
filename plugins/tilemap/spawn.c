#include "spawn.h"

#include "../common/shelf.h"
#include "document.h"

#include <stdlib.h>

static Spawned *spawned_at(const placed *p, int index) {
    return gr_list_at(Spawned, p->state->spawned, index);
}

static int compare_number(const void *number, const void *item) {
    int64_t a = *(const int64_t *)number, b = ((const Spawned *)item)->number;
    return (a > b) - (a < b);
}

static const Spawned *find_spawned(const placed *p, int64_t number) {
    int count = p->state ? gr_list_count(p->state->spawned) : 0;
    return count
               ? bsearch(&number, spawned_at(p, 0), (size_t)count, sizeof(Spawned), compare_number)
               : NULL;
}

gr_id spawn_id_of(const placed *p, int64_t number) {
    const Spawned *found = find_spawned(p, number);
    return found ? found->id : gr_no_id();
}

const thing *spawn_source_of(gr_id id, placed *in) {
    *in = placed_find(gr_owner_of(id));
    for (int i = 0; in->state && i < gr_list_count(in->state->spawned); i++)
        if (gr_same(spawned_at(in, i)->id, id))
            return map_thing(in->map, spawned_at(in, i)->number);
    return NULL;
}

static gr_id create(const placed *p, const thing *t) {
    const char *types[MAP_GUESSES_MAX], *type;
    int count = 0;
    for (int i = 0; (type = gr_registered(GR_ROLE_TYPE, i)) && strcmp(type, t->class) != 0; i++)
        if (count < MAP_GUESSES_MAX) types[count++] = type;
    if (!type) {
        asset_warn(&p->map->file, "object %d: no object type \"%.64s\"%s", t->number, t->class,
                   gr_guess(t->class, types, count));
        return gr_no_id();
    }
    return gr_create((gr_spawn){.type = type,
                                .name = *t->name ? t->name : NULL,
                                .owner = p->id,
                                .pos = gr_add(p->pos, thing_centre(p->map, t)),
                                .scale = thing_size(p->map, t)});
}

static void warn_of_field(const placed *p, const thing *t, gr_id id, const char *name) {
    const char *fields[MAP_GUESSES_MAX];
    int count = 0;
    while (count < MAP_GUESSES_MAX && (fields[count] = gr_field_name(id, "", count))) count++;
    asset_warn(&p->map->file, "object %d: a %s has no field \"%.64s\"%s", t->number, t->class, name,
               gr_guess(name, fields, count));
}

// The members of a class in JSON have no types, so the field's kind decides what a value means.
static void set_field(const placed *p, const thing *t, gr_id id, const property *from) {
    gr_kind kind = gr_field_kind(id, from->name);
    gr_value value = from->value;
    gr_color color;
    if (kind == GR_KIND_ID && value.kind == GR_KIND_I64) {
        if (value.as.i && !find_spawned(p, value.as.i))
            asset_warn(
                &p->map->file,
                "object %d: \"%s\" refers to object %lld, which has no class or is not there",
                t->number, from->name, (long long)value.as.i);
        value = gr_value_id(spawn_id_of(p, value.as.i));
    } else if (kind == GR_KIND_VEC2 && from->is_reference) {
        const thing *other =
            value.as.i <= INT32_MAX && value.as.i > 0 ? map_thing(p->map, (int)value.as.i) : NULL;
        if (!other) return;
        value = gr_value_vec2(gr_add(p->pos, thing_centre(p->map, other)));
    } else if (kind == GR_KIND_COLOR && value.kind == GR_KIND_TEXT &&
               color_parse(value.as.text, &color)) {
        value = gr_value_color(color);
    }
    if (kind == GR_KIND_NONE)
        warn_of_field(p, t, id, from->name);
    else if (!gr_set_value(id, from->name, value))
        asset_warn(&p->map->file, "object %d: its property \"%s\" does not suit that field",
                   t->number, from->name);
}

// A tile's properties may be meant for other uses of it, so those without a field are passed over.
static void set_fields(const placed *p, const thing *t, gr_id id) {
    const tile *own = map_tile(p->map, t->tile);
    for (int i = 0; own && i < own->properties.count; i++)
        if (gr_field_kind(id, own->properties.at[i].name))
            set_field(p, t, id, &own->properties.at[i]);
    for (int i = 0; i < t->properties.count; i++) set_field(p, t, id, &t->properties.at[i]);
}

static void mend_references(const placed *p, const thing *t, gr_id id, const bool *is_new) {
    for (const property *each = t->properties.at;
         each && each < t->properties.at + t->properties.count; each++) {
        const Spawned *other = each->is_reference ? find_spawned(p, each->value.as.i) : NULL;
        if (other && is_new[other - spawned_at(p, 0)]) set_field(p, t, id, each);
    }
}

static void delete_changed(const placed *p) {
    for (int i = gr_list_count(p->state->spawned); i--;) {
        const thing *now = map_thing(p->map, spawned_at(p, i)->number);
        if (now && thing_digest(now) == spawned_at(p, i)->digest) continue;
        gr_id id = spawned_at(p, i)->id;
        int owned = gr_owned(id, NULL, 0);
        if (gr_delete(id) && owned)
            gr_log("\"%s\" has changed in the map, so it is deleted with the %d that it owns",
                   gr_name_of(id), owned);
        gr_list_remove(p->state->spawned, i);
    }
}

void spawn_sync(const placed *p) {
    const map *m = p->map;
    if (!p->state || p->state->no_objects || !m->loaded || p->state->digest == m->digest) return;
    p->state->digest = m->digest;
    delete_changed(p);
    bool *is_new = shelf_alloc((size_t)m->thing_count + (size_t)gr_list_count(p->state->spawned),
                               sizeof *is_new);
    int count = 0;
    for (int i = 0; i < m->thing_count; i++) {
        const thing *t = m->things[i];
        if (!*t->class) continue;
        is_new[count] =
            count == gr_list_count(p->state->spawned) || spawned_at(p, count)->number != t->number;
        if (is_new[count]) {
            Spawned made = {create(p, t), thing_digest(t), t->number};
            *gr_list_insert(Spawned, p->state->spawned, count) = made;
        }
        count++;
    }
    for (int i = 0; i < count; i++) {
        gr_id id = spawned_at(p, i)->id;
        const thing *t = map_thing(m, spawned_at(p, i)->number);
        if (gr_alive(id) && is_new[i]) set_fields(p, t, id);
        if (gr_alive(id) && !is_new[i]) mend_references(p, t, id, is_new);
    }
    for (int i = 0; i < count; i++)
        if (is_new[i]) gr_send(spawned_at(p, i)->id, "gr.placed", p->id);
    free(is_new);
}
