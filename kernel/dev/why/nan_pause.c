#include "dev/why/nan_pause.h"

#include "core/world/value.h"
#include "dev/why/value_watch.h"

#include <math.h>
#include <stdio.h>

// A NaN spreads, so the frame is played again for this many, to see which came first.
enum { SUSPECTS_MAX = 16 };

typedef ARRAY(char *) key_array;

/// A path, from its end. It becomes text only if it leads to a NaN.
typedef struct path_part {
    const struct path_part *parent;
    const char *name; ///< null for an item
    size_t index;
} path_part;

typedef struct scan {
    const world *world;
    gr_id id;
    key_array found;
} scan;

static void spell(char **key, const path_part *part) {
    if (part->parent) spell(key, part->parent);
    if (part->name)
        text_append(key, "%s%s", part->parent ? "." : "", part->name);
    else
        text_append(key, "[%zu]", part->index);
}

static void scan_number(scan *c, double number, const path_part *path) {
    if (!isnan(number)) return;
    char *key = text_format("%llu ", (unsigned long long)c->id.bits);
    spell(&key, path);
    *array_push(&c->found) = key;
}

static void scan_point(scan *c, gr_vec2 point, const path_part *path) {
    scan_number(c, point.x, &(path_part){path, "x", 0});
    scan_number(c, point.y, &(path_part){path, "y", 0});
}

// A field whose default is NaN uses it as a value.
static bool is_nan_by_default(const layout *form, const layout_member *member) {
    return kind_is_float(member->layout->kind) &&
           isnan(value_load(member->layout, form->defaults + member->offset).as.f);
}

static void scan_value(scan *c, const layout *form, const unsigned char *at,
                       const path_part *path) {
    if (kind_is_float(form->kind)) scan_number(c, value_load(form, at).as.f, path);
    if (form->kind == GR_KIND_VEC2) scan_point(c, value_load(form, at).as.vec2, path);
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *member = &form->members.at[i];
        if (!is_nan_by_default(form, member))
            scan_value(c, member->layout, at + member->offset, &(path_part){path, member->name, 0});
    }
    if (!form->item || kind_is_integer(form->item->kind)) return;
    const list *items = form->kind == GR_KIND_LIST ? list_in(&c->world->lists, form, at) : NULL;
    for (size_t i = 0, count = items ? list_count(items) : form->length; i < count; i++)
        scan_value(c, form->item, (items ? items->bytes.at : at) + i * form->item->size,
                   &(path_part){path, NULL, i});
}

static void scan_entity(scan *c, const game *g, gr_id id) {
    const entity found = scene_entity(&g->scene, c->id = id);
    if (found.class)
        scan_value(c, found.class->layout, found.fields, &(path_part){.name = "fields"});
    if (!found.object) return;
    const gr_object *o = &found.object->public;
    scan_point(c, o->pos, &(path_part){.name = "pos"});
    scan_point(c, o->scale, &(path_part){.name = "scale"});
    scan_point(c, o->collider.size, &(path_part){.name = "collider.size"});
    scan_point(c, o->collider.offset, &(path_part){.name = "collider.offset"});
}

static key_array find_nans(const session *s) {
    const game *g = session_game(s);
    scan c = {.world = &g->world};
    for (size_t i = 0; i < g->scene.systems.count; i++)
        scan_entity(&c, g, g->scene.systems.at[i].id);
    scan_entity(&c, g, g->scene.current.id);
    for (const object *o = world_next(&g->world, NULL); o; o = world_next(&g->world, o))
        scan_entity(&c, g, o->public.id);
    return c.found;
}

// Frees the keys.
static void remember(nan_pause *pause, key_array keys) {
    map_free(&pause->known);
    for (size_t i = 0; i < keys.count; i++) {
        map_add(&pause->known, keys.at[i], 0);
        free(keys.at[i]);
    }
    array_free(&keys);
}

static bool has_new(const nan_pause *pause, const key_array *keys) {
    for (size_t i = 0; i < keys->count; i++)
        if (!map_get(&pause->known, keys->at[i], NULL)) return true;
    return false;
}

// Returns the key's path.
static const char *read_key(const char *key, gr_id *id) {
    char *end;
    id->bits = strtoull(key, &end, 10);
    return end + 1;
}

// `rival` is another key, or null.
static value_write watch_frame(session *s, const device_event_array *input, const char *key,
                               const char *rival) {
    gr_id id;
    const char *path = read_key(key, &id);
    value_watch watch = {.session = s, .id = id, .path = path};
    if (rival) watch.rival_path = read_key(rival, &watch.rival_id);
    const session_mode outer = session_status_of(s).mode;
    session_set_mode(s, SESSION_PREVIEW);
    session_restore(s, session_previous(s));
    value_watch_begin(&watch);
    session_step(s, input, -1);
    value_watch_end(&watch);
    session_set_mode(s, outer);

    fault_report *fault = &watch.last.by;
    const entity owner = scene_entity(&session_game(s)->scene, id);
    const char *name = owner.object  ? world_name(&session_game(s)->world, owner.object)
                       : owner.class ? owner.class->name
                                     : "an object";
    const char *field =
        strncmp(path, "fields.", strlen("fields.")) ? path : path + strlen("fields.");
    snprintf(fault->detail, sizeof fault->detail, "%.150s of %s", field, name);
    return watch.last;
}

static fault_report find_birth(const nan_pause *pause, session *s, const device_event_array *input,
                               const key_array *keys) {
    fault_report first = {0};
    const char *earliest = NULL;
    for (size_t i = 0, tried = 0; i < keys->count && tried < SUSPECTS_MAX; i++) {
        if (map_get(&pause->known, keys->at[i], NULL)) continue;
        value_write write = watch_frame(s, input, keys->at[i], earliest);
        const bool is_earlier = write.found && !write.rival_was_nan;
        if (!tried++ || is_earlier) first = write.by;
        if (is_earlier) earliest = keys->at[i];
        value_write_free(&write);
    }
    if (!first.callback) {
        first.callback = "";
        snprintf(first.plugin, sizeof first.plugin, "graft");
        snprintf(first.file, sizeof first.file, "graft");
    }
    first.kind = "NaN";
    first.transient = true;
    return first;
}

bool nan_pause_check(nan_pause *pause, session *s, const device_event_array *input) {
    if (!pause->on) return true;
    const key_array keys = find_nans(s);
    bool born = has_new(pause, &keys);
    if (born) { // unless an edit, a load or a rewind has brought it
        snapshot after = {0};
        session_capture(s, &after);
        session_restore(s, session_previous(s));
        remember(pause, find_nans(s));
        born = has_new(pause, &keys);
        if (!born) session_restore(s, &after);
        snapshot_free(&after);
    }
    if (born) {
        const fault_report fault = find_birth(pause, s, input, &keys);
        session_restore(s, session_previous(s));
        session_jumped(s);
        session_raise(s, &fault);
    }
    remember(pause, keys);
    if (born) map_free(&pause->known);
    return !born;
}

void nan_pause_free(nan_pause *pause) { map_free(&pause->known); }
