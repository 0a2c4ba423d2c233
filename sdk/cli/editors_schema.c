// The JSON schema of a game's type files, in draft 7, which editors know best.
#include "cli/editors.h"
#include "core/world/value.h"
#include "data/defaults.h"
#include "data/define.h"
#include "dev/script/dump.h"

#include <math.h>

static json_t *schema_of(const game *g, const layout *form, const unsigned char *defaults,
                         const layout_member *ranged);

static json_t *typed(const char *type) { return json_pack("{ss}", "type", type); }

static json_t *array_of(json_t *item, int least, int most) {
    return json_pack("{ss so si si}", "type", "array", "items", item, "minItems", least, "maxItems",
                     most);
}

static json_t *object_of(json_t *properties) {
    return json_pack("{ss so sb}", "type", "object", "properties", properties,
                     "additionalProperties", false);
}

static json_t *either(json_t *a, json_t *b) { return json_pack("{s[oo]}", "anyOf", a, b); }

static json_t *text_like(const char *pattern) {
    return json_pack("{ss ss}", "type", "string", "pattern", pattern);
}

static json_t *number_of(const char *type, const layout_member *ranged) {
    json_t *schema = typed(type);
    if (!ranged) return schema;
    json_object_set_new(schema, "minimum", json_real(ranged->min));
    json_object_set_new(schema, "maximum", json_real(ranged->max));
    return schema;
}

static json_t *integer_of(const layout *form) {
    const int bits = form->size == 8 ? 63 : (int)form->size * 8 - !kind_is_unsigned(form->kind);
    const json_int_t most = (json_int_t)((1ULL << bits) - 1);
    return json_pack("{ss sI sI}", "type", "integer", "minimum",
                     kind_is_unsigned(form->kind) ? 0 : -most - 1, "maximum", most);
}

static json_t *vec2_of(const layout_member *ranged) {
    return array_of(number_of("number", ranged), 2, 2);
}

static json_t *struct_of(const game *g, const layout *form, const unsigned char *defaults,
                         const layout_member *ranged) {
    json_t *properties = json_object();
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *m = &form->members.at[i];
        json_t *each =
            schema_of(g, m->layout, defaults + m->offset, m->flags & GR_FIELD_RANGE ? m : ranged);
        if (m->description) json_object_set_new(each, "description", dump_text(m->description));
        json_object_set_new(each, "default", editors_default(g, m->layout, defaults + m->offset));
        json_object_set_new(properties, m->name, each);
    }
    return object_of(properties);
}

static json_t *whole_of(const game *g, const layout *form, const unsigned char *defaults,
                        const layout_member *ranged) {
    if (!form->item) return struct_of(g, form, defaults, ranged);
    json_t *items = json_pack("{ss so}", "type", "array", "items",
                              schema_of(g, form->item, form->item->defaults, ranged));
    if (form->length)
        json_object_set_new(items, "maxItems", json_integer((json_int_t)form->length));
    return items;
}

static json_t *enum_of(const layout *form) {
    json_t *names = json_array();
    for (size_t i = 0; i < form->constants.count; i++)
        json_array_append_new(names, dump_text(form->constants.at[i].name));
    return json_pack("{so}", "enum", names);
}

static json_t *schema_of(const game *g, const layout *form, const unsigned char *defaults,
                         const layout_member *ranged) {
    switch (form->kind) {
    case GR_KIND_BOOL: return typed("boolean");
    case GR_KIND_VEC2: return vec2_of(ranged);
    case GR_KIND_COLOR:
        return either(text_like("^#([0-9a-fA-F]{2}){3,4}$"),
                      array_of(number_of("integer", &(layout_member){.max = UINT8_MAX}), 3, 4));
    case GR_KIND_ID: return typed("null");
    case GR_KIND_TEXT:
        return json_pack("{ss si}", "type", "string", "maxLength", (int)form->size - 1);
    case GR_KIND_ENUM: return enum_of(form);
    case GR_KIND_STRUCT:
    case GR_KIND_ARRAY:
    case GR_KIND_LIST:
        return either(whole_of(g, form, defaults, ranged), text_like("\\.(json|csv|tsv)$"));
    default:
        if (!kind_is_float(form->kind))
            return ranged ? number_of("integer", ranged) : integer_of(form);
        return ranged && isfinite(ranged->max - ranged->min)
                   ? number_of("number", ranged)
                   : either(number_of("number", ranged), text_like("^-?Infinity$"));
    }
}

// Of the engine's own classes, only those that are there to be tuned.
static bool is_offered(const class_info *class) {
    return class->plugin && !class->retired &&
           (!name_is_reserved(class->name) || layout_has_flag(class->layout, GR_FIELD_TUNING));
}

// The types and variants of one type in code, or with null of all.
static json_t *type_names(const class_table *classes, const class_info *root) {
    json_t *names = json_array();
    for (size_t i = 0; i < classes->active[GR_ROLE_TYPE].count; i++) {
        const class_info *type = &classes->all.at[classes->active[GR_ROLE_TYPE].at[i]];
        if (is_offered(type) && (!root || type->root == class_index(classes, root)))
            json_array_append_new(names, dump_text(type->name));
    }
    return json_pack("{so}", "enum", names);
}

static json_t *fields_are(json_t *schema) {
    return json_pack("{s{so}}", "properties", "fields", schema);
}

static json_t *when_named(const char *key, json_t *names, json_t *then) {
    return json_pack("{s{s{so} s[s]} so}", "if", "properties", key, names, "required", key, "then",
                     then);
}

static json_t *group_of(const game *g) {
    json_t *groups = json_array();
    for (int i = 0; i < GR_GROUP_COUNT; i++)
        if (g->group_names[i][0]) json_array_append_new(groups, dump_text(g->group_names[i]));
    for (int i = 0; i < GR_GROUP_COUNT; i++) json_array_append_new(groups, json_integer(i));
    return json_pack("{so}", "enum", groups);
}

static json_t *part_of(const class_table *classes, json_t *by_type) {
    json_t *part =
        object_of(json_pack("{so so so so so so s{}}", "type", type_names(classes, NULL), "name",
                            typed("string"), "pos", vec2_of(NULL), "scale", vec2_of(NULL), "angle",
                            typed("number"), "attached", typed("boolean"), "fields"));
    json_object_update_new(part, json_pack("{s[s] so}", "required", "type", "allOf", by_type));
    return part;
}

static json_t *keys_of(const game *g, json_t *by_type) {
    const class_table *classes = &g->world.classes;
    return json_pack(
        "{so s{si} so s{} so so so so s{ss so}}", "$schema", typed("string"), "version", "const",
        TYPE_FILE_VERSION, "base", type_names(classes, NULL), "fields", "scale", vec2_of(NULL),
        "collider", object_of(json_pack("{so so}", "size", vec2_of(NULL), "offset", vec2_of(NULL))),
        "shape",
        either(json_pack("{s[sss]}", "enum", "box", "circle", "capsule"),
               array_of(vec2_of(NULL), 3, GR_POLYGON_MAX)),
        "group", group_of(g), "owns", "type", "array", "items", part_of(classes, by_type));
}

json_t *editors_schema(const game *g) {
    const class_table *classes = &g->world.classes;
    json_t *definitions = json_object(), *any = json_array(), *by_base = json_array(),
           *by_type = json_pack("[b]", true);
    for (size_t i = 0; i < classes->all.count; i++) {
        const class_info *class = &classes->all.at[i];
        if (!is_offered(class) || class->root != i) continue;
        // A number needs no escaping in a reference, as a name would.
        char *reference = text_format("#/definitions/%zu", json_object_size(definitions));
        json_t *fields = schema_of(g, class->layout, class->layout->defaults, NULL);
        json_object_set_new(fields, "title", dump_text(class->name));
        json_object_set_new(definitions, strrchr(reference, '/') + 1, fields);
        json_array_append_new(any, json_pack("{ss}", "$ref", reference));
        for (int owned = 0; owned < 2 && class->role == GR_ROLE_TYPE; owned++)
            json_array_append_new(owned ? by_type : by_base,
                                  when_named(owned ? "type" : "base", type_names(classes, class),
                                             fields_are(json_pack("{ss}", "$ref", reference))));
        free(reference);
    }
    // A schema cannot see the file's name, so without a base the fields may be any class's.
    json_array_append_new(by_base, json_pack("{s{s[s]} so}", "if", "required", "base", "else",
                                             fields_are(json_pack("{so}", "anyOf", any))));
    json_t *schema = json_pack("{ss}", "$schema", "http://json-schema.org/draft-07/schema#");
    json_object_update_new(schema, object_of(keys_of(g, by_type)));
    json_object_update_new(schema, json_pack("{s[s] so so}", "required", "version", "allOf",
                                             by_base, "definitions", definitions));
    return schema;
}
