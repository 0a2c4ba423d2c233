#include "batch.h"

#include "../../common/file_replace.h"
#include "../../common/json_edit.h"
#include "../read.h"
#include "../spawn.h"
#include "xml_place.h"

static const float FARTHEST = 1e8f;

// What stands before the map's first child, on its line.
static bool measure_step(batch *b) {
    element_pile all = xml_elements(&b->file);
    const char *text = b->file.text.at;
    size_t at = all.count > 1 ? all.at[1].whole.start : 0;
    for (size_t i = 0; at && i + 1 < sizeof b->step && strchr(" \t", text[at - 1]); i++)
        b->step[i] = text[--at];
    const bool is_readable = all.count > 0;
    pile_free(&all);
    return is_readable || flawed(&b->why, "it is not in UTF-8; save it in Tiled first");
}

bool batch_open(batch *b, gr_id id) {
    *b = (batch){.placed = placed_find(id), .file.step = b->step};
    const map *m = b->placed.map;
    if (!b->placed.state) return flawed(&b->why, "the map is gone");
    if (m->is_world) return flawed(&b->why, "it is a world, and has no objects of its own");
    if (!m->loaded) return flawed(&b->why, "it is missing or broken");
    if (!asset_read(&m->file, &b->original, &b->why)) return false;
    if (document_digest(b->original) != m->file_digest)
        return flawed(&b->why, "it has changed since the game read it");
    if (m->is_renumbered)
        return flawed(&b->why, "some of its objects have no ID, or share one; save it in Tiled");
    b->file.text = splice_copy(b->original, (text_span){0, b->original.size});
    const int last = m->thing_count ? m->things[m->thing_count - 1]->number : 0;
    b->next_number = m->next_number > last ? m->next_number : last + 1;
    b->dialect = m->is_xml ? &dialect_of_xml : &dialect_of_json;
    return !m->is_xml || measure_step(b);
}

static draft *find_draft(batch *b, gr_id id) {
    for (int i = b->drafts.count; i--;)
        if (gr_same(b->drafts.at[i].id, id)) return &b->drafts.at[i];
    return NULL;
}

// Pointers to the others go stale.
static draft *begin_draft(batch *b, gr_id id, thing t) {
    const text_span found = b->dialect->find_object(&b->file, t.number);
    if (!span_length(found)) {
        flawed(&b->why, "object %d cannot be found in its text", t.number);
        return NULL;
    }
    gr_vec2 *points = shelf_alloc((size_t)t.point_count + 1, sizeof *points);
    if (t.point_count) memcpy(points, t.points, (size_t)t.point_count * sizeof *points);
    t.points = points;
    draft *made = pile_push(&b->drafts);
    *made = (draft){b->placed.map, b->dialect, {splice_copy(b->file.text, found), b->step}, t, id,
                    false,         false};
    return made;
}

static draft *draft_of(batch *b, gr_id id) {
    draft *found = find_draft(b, id);
    if (found && !found->is_deleted) return found;
    const Spawned *made = found ? NULL : spawn_record_of(&b->placed, id);
    const thing *t = made ? map_thing(b->placed.map, made->number) : NULL;
    if (t && thing_digest(t) == made->digest) return begin_draft(b, id, *t);
    if (made)
        flawed(&b->why, "object %d has changed in it since the game made it", made->number);
    else
        flawed(&b->why, "\"%s\" is none of its objects", gr_name_of(id));
    return NULL;
}

// Beside its like. A first object on any other layer would change what is drawn over the objects.
static const layer *layer_for(batch *b, const char *class) {
    const map *m = b->placed.map;
    const layer *best = NULL;
    int best_rank = 1, last_number = 0;
    for (const layer *l = m->layers; l; l = l->next) {
        int rank = l->kind == LAYER_OBJECTS && !l->thing_count && l->visible;
        for (int i = 0; i < l->thing_count && rank < 3; i++)
            if (*l->things[i].class) rank = strcmp(l->things[i].class, class) == 0 ? 3 : 2;
        if (rank >= best_rank) best_rank = rank, best = l;
        if (l->number > last_number) last_number = l->number;
    }
    if (best || b->new_layer.number) return best ? best : &b->new_layer;
    b->new_layer = (layer){.number = m->next_layer > last_number ? m->next_layer : last_number + 1,
                           .gives_shapes = property_shapes(m->properties, false)};
    b->dialect->add_layer(&b->file, b->new_layer.number, "Objects");
    b->dialect->set(&b->file, "nextlayerid",
                    json_edit_number(b->new_layer.number + 1.0, false).text, false);
    return &b->new_layer;
}

static draft *add_draft(batch *b, gr_id id, thing t) {
    if (gr_is_null(id) || find_draft(b, id) || spawn_record_of(&b->placed, id)) {
        flawed(&b->why, "\"%s\" is not new to it", gr_name_of(id));
        return NULL;
    }
    int index = 0;
    for (const layer *l = b->placed.map->layers; l && l != t.layer; l = l->next)
        index += l->kind == LAYER_OBJECTS;
    t.number = b->next_number++;
    b->dialect->add_point(&b->file, index, t.number);
    draft *made = begin_draft(b, id, t);
    if (made) made->is_new = true;
    return made;
}

static bool take_vec2(batch *b, gr_value value, gr_vec2 *taken) {
    *taken = value.as.vec2;
    return (value.kind == GR_KIND_VEC2 && fabsf(taken->x) + fabsf(taken->y) < FARTHEST) ||
           flawed(&b->why, "a position or a size must be a vec2 within %g", FARTHEST);
}

static bool add(batch *b, const gr_map_change *c) {
    gr_vec2 centre;
    if (!take_vec2(b, c->value, &centre)) return false;
    if (!c->text || !type_exists(c->text))
        return flawed(&b->why, "no object type \"%.64s\"", c->text ? c->text : "");
    const layer *on = layer_for(b, c->text);
    thing t = {.class = c->text, .shape = GR_MAP_POINT, .layer = on};
    read_as_new(b->placed.map, &t);
    draft *d = add_draft(b, c->object, t);
    if (!d) return false;
    b->dialect->set(&d->lines, "type", c->text, true);
    draft_move(d, gr_sub(centre, b->placed.pos));
    return true;
}

static bool copy(batch *b, const gr_map_change *c) {
    const draft *from = draft_of(b, c->value.kind == GR_KIND_ID ? c->value.as.id : gr_no_id());
    if (!from) return false;
    const asset_bytes text = from->lines.text;
    draft *d = add_draft(b, c->object, from->thing);
    if (!d) return false;
    splice(&d->lines.text, (text_span){0, d->lines.text.size}, "%s", text.at);
    b->dialect->set(&d->lines, "id", json_edit_number(d->thing.number, false).text, false);
    return true;
}

static bool set_field(batch *b, draft *d, const char *path, gr_value value) {
    if (value.kind == GR_KIND_ID && !gr_is_null(value.as.id)) {
        const draft *other = find_draft(b, value.as.id);
        const Spawned *made = spawn_record_of(&b->placed, value.as.id);
        if (other ? other->is_deleted : !made)
            return flawed(&b->why, "%s refers to \"%s\", which is not in this map", path,
                          gr_name_of(value.as.id));
        value.as.i = other ? other->thing.number : made->number;
    }
    return draft_set(d, path, value, &b->why);
}

static gr_vec2 merged(gr_vec2 was, gr_vec2 given, const char *only) {
    return gr_xy(strcmp(only, "y") == 0 ? was.x : given.x,
                 strcmp(only, "x") == 0 ? was.y : given.y);
}

static bool resize(batch *b, draft *d, gr_vec2 given, const char *only) {
    const gr_vec2 size = merged(thing_size(d->map, &d->thing), given, only);
    if ((size.x == 0 && *only == 'y') || (size.y == 0 && *only == 'x'))
        return flawed(&b->why, "it has no size there yet, so set both its width and its height");
    return draft_resize(d, size, &b->why);
}

static bool alter(batch *b, draft *d, const gr_map_change *c) {
    const char *text = c->text ? c->text : "";
    gr_vec2 v;
    switch (c->kind) {
    case GR_MAP_MOVE:
        if (!take_vec2(b, c->value, &v)) return false;
        draft_move(d, merged(thing_centre(d->map, &d->thing), gr_sub(v, b->placed.pos), text));
        return true;
    case GR_MAP_RESIZE: return take_vec2(b, c->value, &v) && resize(b, d, v, text);
    case GR_MAP_TURN:
        if ((c->value.kind != GR_KIND_F32 && c->value.kind != GR_KIND_F64) ||
            !(fabs(c->value.as.f) < 1e6))
            return flawed(&b->why, "an angle must be a float within a million");
        draft_turn(d, (float)c->value.as.f);
        return true;
    case GR_MAP_RENAME:
        if (!draft_takes_text(text, &b->why)) return false;
        b->dialect->set(&d->lines, "name", text, true);
        return true;
    case GR_MAP_SET: return set_field(b, d, text, c->value);
    case GR_MAP_DELETE: return d->is_deleted = true;
    default: return flawed(&b->why, "a change of the kind %u is too new", (unsigned)c->kind);
    }
}

static bool refers_to(gr_id holder, const property *p, int number) {
    return property_is_own(p) && p->value.kind == GR_KIND_I64 && p->value.as.i == number &&
           (p->is_reference || spawn_refers(holder, p));
}

// One that the game has not made from these lines is left as it is.
static bool unlink_from(batch *b, const Spawned *made, int number) {
    const thing *t = map_thing(b->placed.map, made->number);
    for (int i = 0; t && i < t->properties.count; i++) {
        const property *p = &t->properties.at[i];
        if (!refers_to(made->id, p, number)) continue;
        if (gr_is_null(made->id) || thing_digest(t) != made->digest) break;
        draft *d = draft_of(b, made->id);
        if (!d || !draft_set(d, p->name, gr_value_id(gr_no_id()), &b->why)) return false;
    }
    return true;
}

bool batch_unlink(batch *b, gr_id deleted) {
    const Spawned *gone = spawn_record_of(&b->placed, deleted);
    for (int i = 0; gone && i < gr_list_count(b->placed.state->spawned); i++)
        if (!unlink_from(b, gr_list_at(Spawned, b->placed.state->spawned, i), gone->number))
            return false;
    return true;
}

bool batch_change(batch *b, const gr_map_change *change) {
    if (change->kind == GR_MAP_ADD) return add(b, change);
    if (change->kind == GR_MAP_COPY) return copy(b, change);
    draft *d = draft_of(b, change->object);
    if (!d || alter(b, d, change)) return d != NULL;
    const flaw cause = b->why;
    b->why.text[0] = '\0';
    return flawed(&b->why, "object %d: %s", d->thing.number, cause.text);
}

bool batch_save(batch *b) {
    bool has_new = false;
    for (int i = 0; i < b->drafts.count; i++) {
        const draft *d = &b->drafts.at[i];
        has_new |= d->is_new;
        if (d->is_deleted)
            b->dialect->remove_object(&b->file, d->thing.number);
        else
            splice(&b->file.text, b->dialect->find_object(&b->file, d->thing.number), "%s",
                   d->lines.text.at);
    }
    if (has_new)
        b->dialect->set(&b->file, "nextobjectid", json_edit_number(b->next_number, false).text,
                        false);
    return strcmp(b->file.text.at, b->original.at) == 0 ||
           file_replace(gr_asset_path(b->placed.map->file.name), b->original, b->file.text,
                        &b->why);
}

void batch_close(batch *b) {
    for (int i = 0; i < b->drafts.count; i++) {
        free(b->drafts.at[i].lines.text.at);
        free(b->drafts.at[i].thing.points);
    }
    pile_free(&b->drafts);
    free(b->original.at);
    free(b->file.text.at);
}
