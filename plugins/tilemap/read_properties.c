// Custom properties. A class becomes one for each member, "gun.heat", and a list one for itself and
// one for each item, "loot[0]".
#include "folder.h"
#include "read.h"

// A class may hold others, so a small project can describe a huge value, or an endless one.
enum { NAME_MAX_BYTES = 255 };

typedef struct reader {
    map *map;
    const document *document;
    const json_t *node; ///< of that, for messages
    const asset *base;  ///< the file that the values stand in
    properties *into;
    property_origin origin;
} reader;

static bool has_failed(const reader *r) { return r->document->why->text[0]; }

static const char *join_name(const reader *r, const char *prefix, const char *part) {
    if (++r->map->value_count > MAP_VALUES_MAX)
        node_fail(r->document, r->node, "the map has over %d properties", MAP_VALUES_MAX);
    if (!*prefix) return part;
    flaw whole = {0};
    flawed(&whole, "%s%s%s", prefix, *part == '[' ? "" : ".", part);
    if (strlen(whole.text) > NAME_MAX_BYTES)
        node_fail(r->document, r->node,
                  "\"%.40s...\" is longer than %d bytes; does a class hold itself?", whole.text,
                  NAME_MAX_BYTES);
    return map_keep_text(r->map, whole.text);
}

static bool is(const json_t *typed, const char *type) {
    return strcmp(node_text(typed, "type", "string"), type) == 0;
}

static int constant_named(const json_t *constants, const char *name, size_t length) {
    for (size_t i = 0; i < json_array_size(constants); i++) {
        const json_t *each = json_array_get(constants, i);
        const char *text = json_string_value(each);
        if (text && strlen(text) == length && strncmp(text, name, length) == 0) return (int)i;
    }
    return -1;
}

// Flags are written "A,B", and the first constant is the lowest bit.
static gr_value number_of(const json_t *constants, bool are_flags, const char *text) {
    int64_t flags = 0;
    if (!are_flags) {
        int index = constant_named(constants, text, strlen(text));
        return index < 0 ? (gr_value){0} : gr_value_i64(index);
    }
    for (size_t length; *text; text += length + (text[length] == ',')) {
        int index = constant_named(constants, text, length = strcspn(text, ","));
        if (index < 0 || index > 62) return (gr_value){0};
        flags |= (int64_t)1 << index;
    }
    return gr_value_i64(flags);
}

static gr_value other_form(const json_t *type, gr_value value) {
    const json_t *constants = json_object_get(type, "values");
    bool are_flags = node_flag(type, "valuesAsFlags", false);
    if (!constants) return (gr_value){0};
    if (value.kind == GR_KIND_TEXT && value.as.text)
        return number_of(constants, are_flags, value.as.text);
    const char *name = json_string_value(json_array_get(constants, (size_t)value.as.i));
    return value.kind == GR_KIND_I64 && name && !are_flags ? gr_value_text(name) : (gr_value){0};
}

// A class's member may have changed its type since the map was saved, so a value that does not suit
// its type stays as it is.
static void add_single(const reader *r, const char *name, gr_value written, const json_t *typed) {
    property made = {.name = name, .value = written, .written = written, .origin = r->origin};
    const char *text = written.kind == GR_KIND_TEXT ? written.as.text : NULL;
    gr_color color;
    made.custom_type = node_custom_type(typed);
    made.is_file = is(typed, "file");
    made.is_reference = written.kind == GR_KIND_I64 && is(typed, "object");
    made.is_unset = made.is_reference ? !written.as.i : text && !*text && is(typed, "color");
    if (written.kind == GR_KIND_I64 && is(typed, "float"))
        made.value = gr_value_f64((double)written.as.i);
    if (text && is(typed, "color") && color_parse(text, &color)) made.value = gr_value_color(color);
    if (text && *text && !strchr(text, ':') && is(typed, "file"))
        made.value = gr_value_text(map_keep_text(r->map, folder_beside(r->base, text).name));
    made.other_form = other_form(
        project_type(r->map->project, node_custom_type(typed), "property").node, written);
    properties_add(r->map, r->into, made);
}

static void read_typed(const reader *outer, const char *name, const json_t *node);
static void read_bare(const reader *r, const char *name, const json_t *value, const json_t *typed);

static void read_list(const reader *r, const char *name, const json_t *items) {
    gr_value count = gr_value_i64((int64_t)json_array_size(items));
    properties_add(
        r->map, r->into,
        (property){name, count, count, .custom_type = "", .origin = r->origin, .is_list = true});
    for (size_t i = 0; i < json_array_size(items) && !has_failed(r); i++) {
        const json_t *item = json_array_get(items, i);
        flaw index = {0};
        flawed(&index, "[%zu]", i);
        const char *path = join_name(r, *name ? name : "?", index.text);
        if (json_object_get(item, "@line"))
            read_typed(r, path, item);
        else if (json_object_get(item, "value"))
            read_bare(r, path, json_object_get(item, "value"), item);
        else
            read_bare(r, path, item, NULL);
    }
}

static const json_t *member_named(const json_t *members, const char *name) {
    for (size_t i = 0; i < json_array_size(members); i++)
        if (strcmp(node_text(json_array_get(members, i), "name", ""), name) == 0)
            return json_array_get(members, i);
    return NULL;
}

// `given` has the members that are set: an object in JSON, and an array of properties in XML.
static void read_defaults(const reader *r, const char *prefix, custom_type of,
                          const json_t *given) {
    const json_t *members = json_object_get(of.node, "members");
    // `graft info --tiled` has written such a class, and the game knows its defaults better.
    if (member_named(members, "gr.from_game") || !strncmp(node_text(of.node, "name", ""), "gr.", 3))
        return;
    reader in_project = *r;
    in_project.base = of.file;
    in_project.origin = FROM_CLASS;
    for (size_t i = 0; i < json_array_size(members) && !has_failed(r); i++) {
        const json_t *member = json_array_get(members, i);
        const char *name = node_text(member, "name", "");
        if (*name && !json_object_get(given, name) && !member_named(given, name))
            read_bare(&in_project, join_name(r, prefix, name), json_object_get(member, "value"),
                      member);
    }
}

static void read_all(const reader *r, const char *prefix, const json_t *nodes) {
    for (size_t i = 0; i < json_array_size(nodes) && !has_failed(r); i++) {
        const json_t *node = json_array_get(nodes, i);
        read_typed(r, join_name(r, prefix, node_text(node, "name", "")), node);
    }
}

static void read_class(const reader *r, const char *name, const json_t *given,
                       const json_t *typed) {
    custom_type of = project_type(r->map->project, node_custom_type(typed), "property");
    if (!of.node && *node_custom_type(typed) && !r->document->file.is_path)
        node_warn(r->document, r->node,
                  "no .tiled-project in assets/ or beside it has the class \"%.64s\", so its "
                  "defaults are missing",
                  node_custom_type(typed));
    read_defaults(r, name, of, given);
    read_all(r, name, given);
    json_t *object = (json_t *)given;
    for (void *at = json_object_iter(object); at && !has_failed(r);
         at = json_object_iter_next(object, at)) {
        const char *member = json_object_iter_key(at);
        read_bare(r, join_name(r, name, member), json_object_iter_value(at),
                  member_named(json_object_get(of.node, "members"), member));
    }
}

// JSON gives the members of a class without their types. `typed` has those, or is null.
static void read_bare(const reader *r, const char *name, const json_t *value, const json_t *typed) {
    if (json_is_object(value) || is(typed, "class"))
        read_class(r, name, value, typed);
    else if (json_is_array(value))
        read_list(r, name, value);
    else if (json_is_string(value))
        add_single(r, name, gr_value_text(json_string_value(value)), typed);
    else if (json_is_boolean(value))
        add_single(r, name, gr_value_bool(json_is_true(value)), typed);
    else if (json_is_integer(value))
        add_single(r, name, gr_value_i64(json_integer_value(value)), typed);
    else if (json_is_real(value))
        add_single(r, name, gr_value_f64(json_real_value(value)), typed);
}

static void read_typed(const reader *outer, const char *name, const json_t *node) {
    reader r = *outer;
    r.node = node;
    const document *d = r.document;
    const json_t *value = json_object_get(node, "value"), *items = json_object_get(node, "items"),
                 *filled = *node_text(node, "value", "?") ? node : NULL; // An empty number is 0.
    if (is(node, "class"))
        read_class(&r, name, json_is_object(value) ? value : json_object_get(node, "properties"),
                   node);
    else if (is(node, "list"))
        read_list(&r, name, items ? items : value);
    else if (is(node, "string") || is(node, "file"))
        add_single(&r, name, gr_value_text(node_text(node, "value", "")), node);
    else if (is(node, "int") || is(node, "object"))
        add_single(&r, name,
                   gr_value_i64(node_whole(d, filled, "value", 0, -(1LL << 53), 1LL << 53)), node);
    else if (is(node, "float"))
        add_single(&r, name, gr_value_f64(node_number(d, filled, "value", 0)), node);
    else if (is(node, "bool"))
        add_single(&r, name, gr_value_bool(node_flag(node, "value", false)), node);
    else if (is(node, "color"))
        add_single(&r, name, gr_value_color(node_color(d, node, "value", gr_rgba(0, 0))), node);
    else
        node_unsupported(d, node, "a property of the type \"%.32s\"", node_text(node, "type", ""));
}

void read_properties(map *m, const document *d, const json_t *node, properties *into) {
    const reader r = {m, d, node, &d->file, into, FROM_ITSELF};
    json_t *all = json_object_get(node, "properties");
    const json_t *types = json_object_get(node, "propertytypes");
    read_all(&r, "", all);
    // Before Tiled 1.2, JSON had the values, and apart from them their types, under their names.
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at)) {
        const char *name = json_object_iter_key(at);
        json_t *typed = json_pack("{s:O*}", "type", json_object_get(types, name));
        read_bare(&r, name, json_object_iter_value(at), typed);
        json_decref(typed);
    }
}

void read_class_defaults(map *m, const document *d, const json_t *node, custom_type of,
                         properties *into) {
    read_defaults(&(reader){m, d, node, of.file, into, FROM_CLASS}, "", of, NULL);
}

void read_with_class(map *m, const document *d, const json_t *node, const char *use,
                     properties *into) {
    read_class_defaults(m, d, node, project_type(m->project, node_text(node, "class", ""), use),
                        into);
    read_properties(m, d, node, into);
    properties_settle(*into);
}
