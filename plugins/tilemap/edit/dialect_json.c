#include "dialect.h"

#include "../../common/json_edit.h"
#include "../../common/json_place.h"

#include <stdio.h>

static size_t top_of(const passage *p) { return json_place_top(p->text.at).start; }

static size_t value_in(const char *text, size_t object, const char *key) {
    return json_place_member(text, object, key).value.start;
}

// Place 0 may be the top, so it cannot be asked for what it holds.
static json_place first_in(const char *text, size_t object, const char *key) {
    const size_t holder = value_in(text, object, key);
    return holder ? json_place_first(text, holder) : (json_place){0};
}

static bool has_type(const char *text, size_t object, const char *type) {
    const size_t at = value_in(text, object, "type");
    return at && strncmp(text + at + 1, type, strlen(type)) == 0;
}

static size_t obtain(passage *p, size_t object, const char *key, const char *empty) {
    const size_t at = value_in(p->text.at, object, key);
    return at && strchr("[{", p->text.at[at]) ? at : json_place_set(&p->text, object, key, empty);
}

static void set_in(passage *p, size_t object, const char *key, const char *text, bool is_text) {
    char *quoted = is_text ? json_edit_quote(text) : NULL;
    json_place_set(&p->text, object, key, quoted ? quoted : text);
    free(quoted);
}

// Counts `skipped` down to the layer of objects that is sought. 0 past the last.
static size_t find_layer(const char *text, size_t group, int *skipped) {
    size_t found = 0;
    for (json_place each = first_in(text, group, "layers"); each.start && !found;
         each = json_place_next(text, each)) {
        if (has_type(text, each.start, "objectgroup") && !(*skipped)--) return each.start;
        if (has_type(text, each.start, "group")) found = find_layer(text, each.start, skipped);
    }
    return found;
}

static json_place find_in(const char *text, size_t group, int number) {
    for (json_place each = first_in(text, group, "objects"); each.start;
         each = json_place_next(text, each)) {
        const size_t id = value_in(text, each.start, "id");
        if (id && strtol(text + id + (text[id] == '"'), NULL, 10) == number) return each;
    }
    json_place found = {0};
    for (json_place each = first_in(text, group, "layers"); each.start && !found.start;
         each = json_place_next(text, each))
        found = find_in(text, each.start, number);
    return found;
}

static text_span find_object(const passage *map, int number) {
    return find_in(map->text.at, top_of(map), number).value;
}

static void remove_object(passage *map, int number) {
    json_place_remove(&map->text, find_in(map->text.at, top_of(map), number));
}

static void append_with(passage *map, size_t array, int number, const char *const *members) {
    const size_t made = json_place_append(&map->text, array, NULL, "{}");
    json_place_append(&map->text, made, "id", json_edit_number(number, false).text);
    for (; *members; members += 2) json_place_append(&map->text, made, members[0], members[1]);
}

static void add_point(passage *map, int layer, int number) {
    const size_t at = find_layer(map->text.at, top_of(map), &layer);
    if (!at) return;
    append_with(map, obtain(map, at, "objects", "[]"), number,
                (const char *const[]){"name", "\"\"", "point", "true", "visible", "true", NULL});
}

static void add_layer(passage *map, int number, const char *name) {
    char *quoted = json_edit_quote(name);
    append_with(map, obtain(map, top_of(map), "layers", "[]"), number,
                (const char *const[]){"name", quoted, "type", "\"objectgroup\"", "opacity", "1",
                                      "visible", "true", "x", "0", "y", "0", NULL});
    free(quoted);
}

static void set(passage *of, const char *key, const char *text, bool is_text) {
    set_in(of, top_of(of), key, text, is_text);
}

static void remove_member(passage *p, size_t object, const char *key) {
    json_place_remove(&p->text, json_place_member(p->text.at, object, key));
}

static void make_rectangle(passage *object) { remove_member(object, 0, "point"); }

static void set_polygon(passage *object, const gr_vec2 *points, int count) {
    const size_t array = obtain(object, 0, "polygon", "[]");
    for (int i = 0; i < count; i++) {
        size_t at = json_place_item(object->text.at, array, (size_t)i).start;
        if (!at) at = json_place_append(&object->text, array, NULL, "{}");
        set_in(object, at, "x", json_edit_number(points[i].x, true).text, false);
        set_in(object, at, "y", json_edit_number(points[i].y, true).text, false);
    }
}

// The array or the object that has an entry's own entries, or 0.
static size_t inside_of(const char *text, const entry *e) {
    return e->is_bare ? e->at : value_in(text, e->at, e->at ? "value" : "properties");
}

static entry entry_at(const char *text, json_place place) {
    const bool has_key = place.start != place.value.start;
    entry made = {.at = place.value.start};
    made.is_bare =
        has_key || !(value_in(text, made.at, "value") || value_in(text, made.at, "name"));
    const size_t inside = inside_of(text, &made),
                 name_at = has_key ? place.start : value_in(text, made.at, "name");
    if (inside && text[inside] == '{') made.holds = HOLDS_MEMBERS;
    if (inside && text[inside] == '[') made.holds = HOLDS_ITEMS;
    char *name = name_at ? json_place_string(text, name_at) : NULL;
    snprintf(made.name, sizeof made.name, "%s", name ? name : "");
    free(name);
    return made;
}

static void list(const passage *object, const entry *holder, entry_pile *into) {
    const char *text = object->text.at;
    const size_t inside = inside_of(text, holder);
    for (json_place each = inside ? json_place_first(text, inside) : (json_place){0}; each.start;
         each = json_place_next(text, each))
        *pile_push(into) = entry_at(text, each);
}

// It is appended, which lays it out, and then changes places with those from `next` on.
static size_t insert_empty(passage *p, size_t holder, size_t next, const char *key) {
    text_span later = {0};
    for (json_place each = json_place_first(p->text.at, holder); each.start;
         each = json_place_next(p->text.at, each)) {
        if (each.value.start == next) later.start = each.start;
        later.end = each.value.end;
    }
    const size_t at = json_place_append(&p->text, holder, key, "{}");
    if (!later.start) return at;
    const char *text = p->text.at;
    const text_span gap = {later.end, later.end + strspn(text + later.end, ", \t\r\n")},
                    made = {gap.end, at + strlen("{}")};
    splice(&p->text, (text_span){later.start, made.end}, "%.*s%.*s%.*s", span_length(made),
           text + made.start, span_length(gap), text + gap.start, span_length(later),
           text + later.start);
    return later.start + (at - made.start);
}

static entry insert(passage *object, const entry *holder, size_t next, const char *name,
                    const char *class) {
    const size_t inside =
        holder->at ? inside_of(object->text.at, holder) : obtain(object, 0, "properties", "[]");
    entry made = {.is_bare = object->text.at[inside] == '{', .holds = HOLDS_MEMBERS};
    made.at = insert_empty(object, inside, next, made.is_bare ? name : NULL);
    if (made.is_bare) return made;
    if (*name) set_in(object, made.at, "name", name, true);
    if (*class) set_in(object, made.at, "propertytype", class, true);
    set_in(object, made.at, "type", "class", true);
    set_in(object, made.at, "value", "{}", false);
    return made;
}

static void write_value(passage *object, const entry *to, const plain_value *value) {
    if (to->is_bare) {
        char *quoted = value->is_text ? json_edit_quote(value->text) : NULL;
        const size_t size = json_place_top(object->text.at + to->at).end;
        splice(&object->text, (text_span){to->at, to->at + size}, "%s",
               quoted ? quoted : value->text);
        free(quoted);
        return;
    }
    if (*value->custom)
        set_in(object, to->at, "propertytype", value->custom, true);
    else
        remove_member(object, to->at, "propertytype");
    set_in(object, to->at, "type", value->type, true);
    set_in(object, to->at, "value", value->text, value->is_text);
}

static void remove_entry(passage *object, const entry *holder, int index) {
    const char *text = object->text.at;
    json_place each = json_place_first(text, inside_of(text, holder));
    while (index--) each = json_place_next(text, each);
    json_place_remove(&object->text, each);
}

const dialect dialect_of_json = {
    find_object,          remove_object, add_point, add_layer,   set,          make_rectangle,
    set_polygon,          list,          insert,    write_value, remove_entry, .pose_digits = 15,
    .property_digits = 15};
