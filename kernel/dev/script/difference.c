#include "dev/script/difference.h"

#include "dev/saved_game.h"
#include "dev/script/dump.h"

#include <inttypes.h>

static char *brief(const json_t *value) {
    char *whole = json_dumps(value, JSON_ENCODE_ANY);
    char *text = text_format("%.200s", whole ? whole : "not there");
    free(whole);
    return text;
}

static char *contrast(const char *what, const char *a, const char *b, difference_sides where) {
    return where.first
               ? text_format("%s is %s %s, and %s %s", what, a, where.first, b, where.second)
               : text_format("%s was %s, and now is %s", what, a, b);
}

static char *differ(const char *path, json_t *a, json_t *b, difference_sides where);

static char *differ_inside(char *path, json_t *a, json_t *b, difference_sides where) {
    char *found = differ(path, a, b, where);
    free(path);
    return found;
}

// Null if they are equal.
static char *differ(const char *path, json_t *a, json_t *b, difference_sides where) {
    if (json_equal(a, b)) return NULL;
    char *found = NULL;
    for (void *at = json_is_object(b) ? json_object_iter(a) : NULL; at && !found;
         at = json_object_iter_next(a, at)) {
        const char *key = json_object_iter_key(at);
        found = differ_inside(text_format("%s%s%s", path, *path ? "." : "", key),
                              json_object_iter_value(at), json_object_get(b, key), where);
    }
    bool are_long = json_array_size(a) > 4 && json_array_size(a) == json_array_size(b);
    for (size_t i = 0; are_long && i < json_array_size(a) && !found; i++)
        found = differ_inside(text_format("%s[%zu]", path, i), json_array_get(a, i),
                              json_array_get(b, i), where);
    if (found) return found;
    char *was = brief(a), *is = brief(b);
    found = contrast(path, was, is, where);
    free(was);
    free(is);
    return found;
}

static char *differ_and_release(json_t *a, json_t *b, difference_sides where) {
    char *found = differ("", a, b, where);
    json_decref(a);
    json_decref(b);
    return found;
}

static char *about(const world *w, const object *self, const char *difference) {
    return text_format("object \"%s\" (id %" PRIu64 "): %s", world_name(w, self),
                       self->public.id.bits, difference);
}

static char *about_lone(const world *w, const object *self, const char *over_time,
                        const char *side) {
    char *only = side ? text_format("it is there only %s", side) : NULL;
    char *text = about(w, self, only ? only : over_time);
    free(only);
    return text;
}

// A dump leaves these out while they have their defaults.
static json_t *whole_object(const world *w, const object *self) {
    json_t *shown = dump_object(w, self);
    json_object_update_missing_new(
        shown, json_pack("{sf s{ss} sn}", "angle", 0.0, "shape", "kind", "box", "attachment"));
    return shown;
}

static char *differ_in_objects(const world *first, const world *second, difference_sides where) {
    for (const object *a = world_next(first, NULL); a; a = world_next(first, a)) {
        const object *b = world_get(second, a->public.id);
        if (!b) return about_lone(first, a, "it was there, and now is not", where.first);
        char *difference =
            differ_and_release(whole_object(first, a), whole_object(second, b), where);
        char *found = difference ? about(first, a, difference) : NULL;
        free(difference);
        if (found) return found;
    }
    for (const object *b = world_next(second, NULL); b; b = world_next(second, b))
        if (!world_get(first, b->public.id))
            return about_lone(second, b, "it was not there, and now is", where.second);
    return NULL;
}

static json_t *head_without_hash(const game *saved) {
    json_t *head = dump_save_head(saved);
    json_object_del(head, "hash");
    json_object_set_new(head, "time_scales", dump_time_scales(saved)); // even if all are 1
    return head;
}

static char *differ_in_games(const game *first, const game *second, difference_sides where) {
    char *found = differ_in_objects(&first->world, &second->world, where);
    if (!found)
        found = differ_and_release(head_without_hash(first), head_without_hash(second), where);
    return found ? found
                 : text_copy("no field differs, but the paired or paused groups do, or the order "
                             "of objects, or the ids that have been used");
}

char *difference_between(wire first, wire second, difference_sides where, problem *why) {
    game *a = saved_game_read(first.at, first.left, why);
    game *b = a ? saved_game_read(second.at, second.left, why) : NULL;
    char *found = b ? differ_in_games(a, b, where) : NULL;
    game_free(a);
    game_free(b);
    return found;
}
