#include "xml_place.h"

#include "../../common/json_edit.h"

static bool is(const element *e, const char *tag) { return strcmp(e->tag, tag) == 0; }

// A tile's shapes lie in an <objectgroup> too.
static bool is_object_layer(const element_pile *all, int index) {
    const element *e = &all->at[index];
    return index > 0 && is(e, "objectgroup") && !is(&all->at[e->parent], "tile");
}

static text_span place_of_object(const passage *map, int number) {
    element_pile all = xml_elements(map);
    text_span found = {0};
    for (int i = 1; i < all.count; i++)
        if (is(&all.at[i], "object") && all.at[i].id == number &&
            is_object_layer(&all, all.at[i].parent))
            found = all.at[i].whole;
    pile_free(&all);
    return found;
}

// With the start of its line, which tells how to indent what it gains.
static text_span find_object(const passage *map, int number) {
    const text_span found = place_of_object(map, number);
    return (text_span){
        blanks_last_line(map->text.at, blanks_before(map->text.at, found.start)).start, found.end};
}

static void remove_object(passage *map, int number) {
    splice(&map->text, find_object(map, number), "%s", "");
}

static void add_point(passage *map, int layer, int number) {
    element_pile all = xml_elements(map);
    for (int i = 1; i < all.count; i++) {
        if (!is_object_layer(&all, i) || layer--) continue;
        const size_t at = xml_add(map, all.at[i].whole.start, "object", false);
        xml_set(map, at, "id", json_edit_number(number, false).text);
        xml_add(map, at, "point", false);
    }
    pile_free(&all);
}

static void add_layer(passage *map, int number, const char *name) {
    const size_t at = xml_add(map, 0, "objectgroup", false);
    xml_set(map, at, "id", json_edit_number(number, false).text);
    xml_set(map, at, "name", name);
}

// The place of the first child with that tag, or 0; or with a null tag, of the element itself.
static size_t place_in(const passage *p, size_t parent, const char *tag) {
    element_pile all = xml_elements(p);
    const int outer = xml_index(&all, parent), index = tag ? xml_child(&all, outer, tag, 0) : outer;
    const size_t at = all.count && (index || !tag) ? all.at[index].whole.start : 0;
    pile_free(&all);
    return at;
}

static void set(passage *of, const char *key, const char *text, bool is_text) {
    (void)is_text;
    xml_set(of, place_in(of, 0, NULL), key, text);
}

static void make_rectangle(passage *object) {
    const size_t at = place_in(object, 0, "point");
    if (!at) return;
    xml_remove(object, at);
    element_pile left = xml_elements(object);
    if (left.count == 1 && !strstr(object->text.at, "<!--")) xml_empty(object, 0);
    pile_free(&left);
}

static void set_polygon(passage *object, const gr_vec2 *points, int count) {
    asset_bytes all = {shelf_alloc(1, 1), 0};
    for (int i = 0; i < count; i++)
        splice(&all, (text_span){all.size, all.size}, "%s%s,%s", i ? " " : "",
               json_edit_number(points[i].x, true).text, json_edit_number(points[i].y, true).text);
    const size_t at = place_in(object, 0, "polygon");
    xml_set(object, at ? at : xml_add(object, 0, "polygon", false), "points", all.at);
    free(all.at);
}

static void list(const passage *object, const entry *holder, entry_pile *into) {
    element_pile all = xml_elements(object);
    const bool has_items = holder->holds == HOLDS_ITEMS;
    const int outer = xml_index(&all, holder->at),
              inner = has_items ? outer : xml_child(&all, outer, "properties", 0);
    for (int i = 0; inner && (i = xml_child(&all, inner, has_items ? "item" : "property", i));) {
        const element *e = &all.at[i];
        entry *made = pile_push(into);
        *made = (entry){.at = e->whole.start,
                        .holds = strcmp(e->type, "class") == 0  ? HOLDS_MEMBERS
                                 : strcmp(e->type, "list") == 0 ? HOLDS_ITEMS
                                                                : HOLDS_VALUE};
        memcpy(made->name, e->name, sizeof made->name);
    }
    pile_free(&all);
}

static entry insert(passage *object, const entry *holder, size_t next, const char *name,
                    const char *class) {
    size_t parent = *name ? place_in(object, holder->at, "properties") : holder->at;
    if (!parent) parent = xml_add(object, holder->at, "properties", true);
    const size_t at = next ? xml_add_before(object, next, "property")
                           : xml_add(object, parent, *name ? "property" : "item", false);
    if (*name) xml_set(object, at, "name", name);
    xml_set(object, at, "type", "class");
    if (*class) xml_set(object, at, "propertytype", class);
    return (entry){.at = at, .holds = HOLDS_MEMBERS};
}

static void write_value(passage *object, const entry *to, const plain_value *value) {
    xml_empty(object, to->at);
    xml_set(object, to->at, "type", strcmp(value->type, "string") == 0 ? NULL : value->type);
    xml_set(object, to->at, "propertytype", *value->custom ? value->custom : NULL);
    xml_set(object, to->at, "value", value->text);
}

static void remove_entry(passage *object, const entry *holder, int index) {
    entry_pile all = {0};
    list(object, holder, &all);
    if (all.at && index < all.count) xml_remove(object, all.at[index].at);
    pile_free(&all);
}

const dialect dialect_of_xml = {
    find_object,          remove_object, add_point, add_layer,   set,          make_rectangle,
    set_polygon,          list,          insert,    write_value, remove_entry, .pose_digits = 6,
    .property_digits = 17};
