#include "dev/script/edit.h"

#include "core/world/value.h"
#include "dev/script/literal.h"
#include "dev/script/place.h"
#include "dev/script/pose_place.h"
#include "dev/script/subject.h"

#include <graft/save.h>

#include <math.h>
#include <string.h>

typedef struct edit_request {
    const session *session;
    words given;
} edit_request;

static bool erase(game *g, void *context, problem *why) {
    const char *word = ((const edit_request *)context)->given.at[0];
    gr_id id = {0};
    if (!subject_find(g, word, &id, why)) return false;
    if (!world_get(&g->world, id)) return fail(why, "%.80s is not an object", word);
    return event_delete_object(&g->events, id) || fail(why, "%.80s is dead already", word);
}

static bool resize(game *g, gr_list field, gr_value length, problem *why) {
    const list *items = list_get(&g->world.lists, field);
    if (!items) return fail(why, "a plugin has overwritten the list's handle");
    size_t most = LIST_BYTES_MAX / items->item->size;
    if (length.as.u > most) return fail(why, "this list holds from 0 to %zu items", most);
    size_t count = list_count(items), kept = count < length.as.u ? count : length.as.u;
    list_splice(&g->world.lists, field, kept, count - kept, length.as.u - kept);
    return true;
}

static bool is_in_pos(const place *p) {
    return p->at == &p->object->public.pos.x || p->at == &p->object->public.pos.y;
}

static bool store(game *g, const place *p, gr_value value, problem *why) {
    if (p->access == PLACE_LENGTH) return resize(g, p->list, value, why);
    switch (p->object ? p->access : PLACE_FIELD) {
    case PLACE_ENABLED:
        object_enable(p->object, value.as.i);
        world_root(&g->world, p->object)->changes++;
        return true;
    case PLACE_NAME:
        if (!name_check("object", value.as.text, why)) return false;
        world_rename(&g->world, p->object, value.as.text);
        return true;
    case PLACE_OWNER:
        return event_set_owner(&g->events, p->object->public.id, value.as.id) ||
               fail(why, "the owner must be a living object, and not this one or one under it");
    case PLACE_GEOMETRY:
        if (value.kind == GR_KIND_F32 && !isfinite(value.as.f))
            return fail(why, "it must be a finite number");
        if (is_in_pos(p) && !pose_check_free(&g->world, p->object, why)) return false;
        value_store(&p->form, p->at, value);
        pose_jumped(g, p->object);
        return true;
    default: return value_set(&p->form, p->at, value, why);
    }
}

static bool store_setting(game *g, const char *key, const char *text, problem *why) {
    byte_array *entries = &g->user.entries;
    const char *former = user_data_get(entries, USER_SETTING, key);
    const char *value = strcmp(text, "null") == 0 ? NULL : text;
    if (value && entries->count + strlen(value) > GR_SETTINGS_MAX + (former ? strlen(former) : 0))
        return fail(why, "the settings would take over %d bytes", GR_SETTINGS_MAX);
    user_data_set(entries, (user_entry){USER_SETTING, key, value});
    return true;
}

static bool write_place(game *g, place *p, const char *path, words given, problem *why) {
    if (p->object && p->object->public.dead) return fail(why, "the object is dead");
    if (place_access_is_pose(p->access)) return pose_place_set(g, p, given, why);
    gr_value value;
    return literal_read(g, &p->form, given, &value, why) &&
           (p->access == PLACE_SETTING ? store_setting(g, path, value.as.text, why)
                                       : store(g, p, value, why));
}

static bool set(game *g, void *context, problem *why) {
    const edit_request *asked = context;
    const char *subject = asked->given.at[0], *path = asked->given.at[1];
    place p;
    if (!place_find(asked->session, subject, path, &p, why)) return false;
    if (p.access == PLACE_READ_ONLY) return fail(why, "%.80s %.200s is read-only", subject, path);
    return write_place(g, &p, path, words_after(asked->given, 2), why) ||
           fail(why, "%.80s %.200s: %s", subject, path, why->text);
}

static bool read_owner(const game *g, const char *word, gr_id *owner, problem *why) {
    return subject_id(g, word, owner, why) &&
           (gr_is_null(*owner) || world_get_alive(&g->world, *owner) ||
            fail(why, "the owner %.80s is not a living object", word));
}

static bool read_group(const game *g, const char *word, int *index, problem *why) {
    uint64_t number = 0;
    if (!subject_group(g, word, &number, why)) return false;
    *index = number ? (int)number : GR_GROUP_ZERO;
    return true;
}

static bool is_set_later(const char *word) {
    return text_is(word, "angle") || text_is(word, "shape");
}

static bool is_option(const char *word) {
    return text_is(word, "name") || text_is(word, "owner") || text_is(word, "group") ||
           text_is(word, "scale") || is_set_later(word);
}

typedef struct creation {
    gr_spawn spawn;
    const char *angle, *shape; ///< as they are written, or null
} creation;

// Takes a position, or an option with its value, off the front of `rest`.
static bool read_spawn_part(const game *g, words *rest, bool first, creation *asked, problem *why) {
    gr_spawn *spawn = &asked->spawn;
    const char *key = rest->at[0];
    size_t size = text_is(key, "scale") ? 3 : 2;
    if (rest->count < size || !(first || is_option(key)))
        return fail(why,
                    "cannot read \"%.64s\"; after the type come [X Y] [name NAME] "
                    "[owner SUBJECT] [group N] [scale W H] [angle A] [shape KIND]",
                    key);
    words part = *rest;
    *rest = words_after(part, size);
    if (text_is(key, "name")) return name_check("object", spawn->name = part.at[1], why);
    if (text_is(key, "owner")) return read_owner(g, part.at[1], &spawn->owner, why);
    if (text_is(key, "group")) return read_group(g, part.at[1], &spawn->group, why);
    if (text_is(key, "scale")) return words_to_vec2(words_after(part, 1), &spawn->scale, why);
    if (!is_set_later(key)) return words_to_vec2(part, &spawn->pos, why);
    *(text_is(key, "angle") ? &asked->angle : &asked->shape) = part.at[1];
    return true;
}

static bool set_on_new(game *g, const session *s, gr_id id, const char *path, const char *word,
                       problem *why) {
    if (!word) return true;
    place p;
    if (!place_find_in(s, id, path, &p))
        return fail(why, "%s: the type's own field of that name holds several values", path);
    return write_place(g, &p, path, (words){&word, 1}, why) || fail(why, "%s: %s", path, why->text);
}

static bool create(game *g, void *context, problem *why) {
    const edit_request *request = context;
    words rest = words_after(request->given, 1);
    creation asked = {.spawn.type = request->given.at[0]};
    for (bool first = true; rest.count; first = false)
        if (!read_spawn_part(g, &rest, first, &asked, why)) return false;
    *why->text = '\0';
    const gr_id id = event_create_object(&g->events, &asked.spawn, why);
    if (gr_is_null(id))
        return *why->text ? false : fail(why, "the init of \"%s\" failed", asked.spawn.type);
    return set_on_new(g, request->session, id, "angle", asked.angle, why) &&
           set_on_new(g, request->session, id, "shape", asked.shape, why);
}

bool edit_create(script *sc, words given, problem *why) {
    return session_edit(sc->session, create, &(edit_request){sc->session, given}, why);
}

bool edit_delete(script *sc, words given, problem *why) {
    return session_edit(sc->session, erase, &(edit_request){sc->session, given}, why);
}

bool edit_set(script *sc, words given, problem *why) {
    return session_edit(sc->session, set, &(edit_request){sc->session, given}, why);
}
