// A game's types and variants as Tiled's custom types, in the form that it imports.
//
// Their defaults are for show, since the game's own may have changed since. The tilemap plugin
// knows such a class by its member "gr.from_game", or by a name that starts with "gr.".
#include "cli/editors.h"
#include "core/world/value.h"
#include "dev/script/dump.h"

#include <math.h>

typedef struct exporter {
    const game *game;
    json_t *types;
    map names; ///< of the types so far
} exporter;

static json_t *members_of(exporter *e, const char *path, const layout *form,
                          const unsigned char *at);

// Takes `rest`. A type's variants share what its fields need.
static void add_type(exporter *e, const char *name, const char *kind, json_t *rest) {
    json_t *type = json_pack("{si so ss}", "id", (int)json_array_size(e->types) + 1, "name",
                             dump_text(name), "type", kind);
    json_object_update_new(type, rest);
    if (!map_get(&e->names, name, NULL)) {
        map_add(&e->names, name, 0);
        json_array_append(e->types, type);
    }
    json_decref(type);
}

static json_t *member(const char *type, json_t *value, const char *custom_type) {
    return json_pack("{ss so so*}", "type", type, "value", value, "propertyType",
                     custom_type ? dump_text(custom_type) : NULL);
}

static json_t *class_member(exporter *e, const char *name, json_t *members) {
    json_t *value = json_object();
    for (size_t i = 0; i < json_array_size(members); i++) {
        const json_t *each = json_array_get(members, i);
        json_object_set(value, json_string_value(json_object_get(each, "name")),
                        json_object_get(each, "value"));
    }
    add_type(e, name, "class", json_pack("{s[s] so}", "useAs", "property", "members", members));
    return member("class", value, name);
}

static json_t *vec2_member(exporter *e, gr_vec2 v) {
    add_type(e, "gr.vec2", "class",
             json_pack("{s[s] s[{ss ss si}{ss ss si}]}", "useAs", "property", "members", "name",
                       "x", "type", "float", "value", 0, "name", "y", "type", "float", "value", 0));
    return member("class", json_pack("{sf sf}", "x", (double)v.x, "y", (double)v.y), "gr.vec2");
}

static json_t *enum_member(exporter *e, const char *name, const layout *form, int64_t value) {
    json_t *values = json_array();
    for (size_t i = 0; i < form->constants.count; i++)
        json_array_append_new(values, dump_text(form->constants.at[i].name));
    add_type(
        e, name, "enum",
        json_pack("{ss so sb}", "storageType", "string", "values", values, "valuesAsFlags", false));
    const char *constant = layout_constant_name(form, value);
    return member("string", dump_text(constant ? constant : ""), name);
}

// Null for an array or a list, which only Tiled 1.12 has.
static json_t *member_of(exporter *e, const char *path, const layout *form,
                         const unsigned char *at) {
    if (form->item) return NULL;
    if (form->kind == GR_KIND_STRUCT) return class_member(e, path, members_of(e, path, form, at));
    const gr_value v = value_load(form, at);
    if (kind_is_float(form->kind) && !isfinite(v.as.f))
        return member("float", json_integer(0), NULL);
    switch (form->kind) {
    case GR_KIND_VEC2: return vec2_member(e, v.as.vec2);
    case GR_KIND_ENUM: return enum_member(e, path, form, v.as.i);
    case GR_KIND_ID: return member("object", json_integer(0), NULL);
    case GR_KIND_COLOR:
        return member("color",
                      json_sprintf("#%02x%02x%02x%02x", v.as.color.a, v.as.color.r, v.as.color.g,
                                   v.as.color.b),
                      NULL);
    default:
        return member(form->kind == GR_KIND_BOOL   ? "bool"
                      : form->kind == GR_KIND_TEXT ? "string"
                      : kind_is_float(form->kind)  ? "float"
                                                   : "int",
                      editors_default(e->game, form, at), NULL);
    }
}

static json_t *members_of(exporter *e, const char *path, const layout *form,
                          const unsigned char *at) {
    json_t *members = json_array();
    for (size_t i = 0; i < form->members.count; i++) {
        const layout_member *m = &form->members.at[i];
        char *inner = text_format("%s.%s", path, m->name);
        json_t *each = member_of(e, inner, m->layout, at + m->offset);
        json_object_set_new(each, "name", dump_text(m->name));
        json_array_append_new(members, each);
        free(inner);
    }
    return members;
}

json_t *editors_tiled_types(const game *g) {
    const class_table *classes = &g->world.classes;
    exporter e = {g, .types = json_array()};
    for (size_t i = 0; i < classes->active[GR_ROLE_TYPE].count; i++) {
        const class_info *type = &classes->all.at[classes->active[GR_ROLE_TYPE].at[i]];
        if (name_is_reserved(classes->all.at[type->root].name)) continue;
        char *path = text_format("gr.%s", classes->all.at[type->root].name);
        const layout *own = classes->all.at[type->root].layout;
        json_decref(
            members_of(&e, path, own, own->defaults)); // The shared classes show its defaults.
        json_t *members = members_of(&e, path, type->layout, type->layout->defaults);
        json_array_append_new(members, json_pack("{ss ss sb}", "name", "gr.from_game", "type",
                                                 "bool", "value", true));
        add_type(&e, type->name, "class",
                 json_pack("{s[ss] so}", "useAs", "object", "tile", "members", members));
        free(path);
    }
    map_free(&e.names);
    return e.types;
}
