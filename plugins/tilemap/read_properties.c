// Custom properties. Those of a class become one for each member: "gun.heat".
#include "read.h"

static const char *join_name(map *m, const char *prefix, const char *name) {
    if (!*prefix) return name;
    flaw whole = {0};
    flawed(&whole, "%s.%s", prefix, name);
    return map_keep_text(m, whole.text);
}

// The room doubles whenever the count reaches a power of two.
static void add(map *m, properties *all, property added) {
    if (!(all->count & (all->count - 1))) {
        property *larger = map_alloc(m, all->count ? 2 * (size_t)all->count : 1, sizeof *larger);
        if (all->count) memcpy(larger, all->at, (size_t)all->count * sizeof *larger);
        all->at = larger;
    }
    all->at[all->count++] = added;
}

// JSON gives the members of a class without their types.
static void read_member(map *m, const char *name, json_t *value, properties *into) {
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        read_member(m, join_name(m, name, json_object_iter_key(at)), json_object_iter_value(at),
                    into);
    if (json_is_string(value))
        add(m, into, (property){name, gr_value_text(json_string_value(value)), false});
    if (json_is_boolean(value))
        add(m, into, (property){name, gr_value_bool(json_is_true(value)), false});
    if (json_is_integer(value))
        add(m, into, (property){name, gr_value_i64(json_integer_value(value)), false});
    if (json_is_real(value))
        add(m, into, (property){name, gr_value_f64(json_real_value(value)), false});
}

static void read_all(map *m, const document *d, const json_t *node, const char *prefix,
                     properties *into);

static void read_one(map *m, const document *d, const json_t *node, const char *prefix,
                     properties *into) {
    property made = {.name = join_name(m, prefix, node_text(node, "name", ""))};
    const char *type = node_text(node, "type", "string");
    made.is_reference = strcmp(type, "object") == 0;
    if (strcmp(type, "string") == 0 || strcmp(type, "file") == 0) {
        made.value = gr_value_text(node_text(node, "value", ""));
    } else if (strcmp(type, "int") == 0 || made.is_reference) {
        made.value = gr_value_i64(node_whole(d, node, "value", 0, -(1LL << 53), 1LL << 53));
    } else if (strcmp(type, "float") == 0) {
        made.value = gr_value_f64(node_number(d, node, "value", 0));
    } else if (strcmp(type, "bool") == 0) {
        made.value = gr_value_bool(node_flag(node, "value", false));
    } else if (strcmp(type, "color") == 0) {
        made.value = gr_value_color(node_color(d, node, "value", gr_rgba(0, 0)));
    } else if (strcmp(type, "class") == 0) {
        read_all(m, d, node, made.name, into);
        if (json_is_object(json_object_get(node, "value")))
            read_member(m, made.name, json_object_get(node, "value"), into);
    } else {
        node_unsupported(d, node, "a property of the type \"%.32s\"", type);
    }
    if (made.value.kind) add(m, into, made);
}

static void read_all(map *m, const document *d, const json_t *node, const char *prefix,
                     properties *into) {
    const json_t *all = json_object_get(node, "properties");
    if (json_is_object(all)) read_member(m, prefix, (json_t *)all, into); // as before Tiled 1.2
    for (size_t i = 0; i < json_array_size(all); i++)
        read_one(m, d, json_array_get(all, i), prefix, into);
}

void read_properties(map *m, const document *d, const json_t *node, properties *into) {
    read_all(m, d, node, "", into);
}

static bool is_true(const property *p) {
    return p->value.kind == GR_KIND_TEXT ? strcmp(p->value.as.text, "true") == 0
                                         : p->value.as.u != 0;
}

solidity read_solidity(properties all, solidity otherwise) {
    const property *solid = property_named(all, "solid"), *one_way = property_named(all, "one_way");
    if (one_way && is_true(one_way)) return SOLID_ONE_WAY;
    return !solid ? otherwise : is_true(solid) ? SOLID_WHOLE : SOLID_NOT;
}
