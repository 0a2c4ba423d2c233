// Objects, and the templates that they build on.
#include "read.h"

#include <math.h>
#include <stdlib.h>

enum { NUMBER_MAX = 1 << 30 };

static bool parse_point(const char **text, gr_vec2 *point) {
    char *middle, *end;
    double x = strtod(*text, &middle), y = strtod(middle + (*middle == ','), &end);
    bool sound = *middle == ',' && end > middle + 1 && fabs(x) + fabs(y) < 1e9;
    if (sound) *point = gr_xy((float)x, (float)y);
    *text = end;
    return sound;
}

static void read_points(map *m, const document *d, const json_t *node, const json_t *points,
                        thing *t) {
    const char *text = json_string_value(points);
    size_t count = json_array_size(points);
    for (const char *at = text; at && (at = strchr(at, ',')); at++) count++;
    if (count > MAP_POINTS_MAX) {
        node_fail(d, node, "it has %zu points, and the limit is %d", count, MAP_POINTS_MAX);
        return;
    }
    t->point_count = (int)count;
    t->points = map_alloc(m, count, sizeof *t->points);
    for (size_t i = 0; i < count; i++) {
        const json_t *each = json_array_get(points, i);
        if (!text)
            t->points[i] = gr_xy(node_real(d, each, "x", 0), node_real(d, each, "y", 0));
        else if (!parse_point(&text, &t->points[i]))
            node_fail(d, node, "its points are not pairs of numbers");
    }
}

static bool has_shape(const json_t *node, const char *key) {
    return json_object_get(node, key) && !json_is_false(json_object_get(node, key));
}

// What the node leaves unsaid stays as it is.
static void read_over(map *m, const document *d, const json_t *node, thing *t) {
    node_check_keys(d, node, NODE_OBJECT);
    if (*node_text(node, "name", "")) t->name = node_text(node, "name", "");
    if (*node_class(node)) t->class = node_class(node);
    t->tile = (uint32_t)node_whole(d, node, "gid", t->tile, 0, UINT32_MAX);
    t->pos = gr_xy(node_real(d, node, "x", t->pos.x), node_real(d, node, "y", t->pos.y));
    gr_vec2 size = {node_real(d, node, "width", t->size.x),
                    node_real(d, node, "height", t->size.y)};
    if (size.x != 0 || size.y != 0) t->size = size;
    if (json_object_get(node, "rotation"))
        t->angle = node_real(d, node, "rotation", 0) * (GR_PI / 180);
    t->opacity = gr_clamp(node_real(d, node, "opacity", t->opacity), 0, 1);
    t->visible = node_flag(node, "visible", t->visible);
    if (has_shape(node, "ellipse")) t->shape = GR_MAP_ELLIPSE;
    if (has_shape(node, "capsule")) t->shape = GR_MAP_CAPSULE;
    if (has_shape(node, "point")) t->shape = GR_MAP_POINT;
    if (has_shape(node, "text")) {
        t->shape = GR_MAP_TEXT;
        node_unsupported(d, node, "the text of an object");
    }
    if (has_shape(node, "polygon") || has_shape(node, "polyline")) {
        t->shape = has_shape(node, "polygon") ? GR_MAP_POLYGON : GR_MAP_POLYLINE;
        read_points(m, d, node,
                    json_object_get(node, t->shape == GR_MAP_POLYGON ? "polygon" : "polyline"), t);
    }
    read_properties(m, d, node, &t->properties);
}

// A template numbers its tile by its own tileset, which the map need not list.
static uint32_t renumber(map *m, const document *d, uint32_t gid) {
    const json_t *node = json_object_get(d->root, "tileset");
    const char *source = node_text(node, "source", NULL);
    if (!source) node_fail(d, node, "it has a tile, and names no tileset's file");
    const tileset *set = source ? read_named_tileset(m, d, source) : NULL;
    uint32_t id =
        (gid & GR_TILE_NUMBER) - (uint32_t)node_whole(d, node, "firstgid", 1, 1, GR_TILE_NUMBER);
    return set ? (gid & ~GR_TILE_NUMBER) | ((set->first + id) & GR_TILE_NUMBER) : 0;
}

static void add_all(map *m, properties *into, properties from, int first, property_origin origin) {
    for (int i = first; i < from.count; i++) {
        property each = from.at[i];
        if (origin == FROM_TILE) each.origin = FROM_TILE;
        properties_add(m, into, each);
    }
    m->value_count += (size_t)(from.count - first);
}

// As in Tiled, an object's own properties come before its tile's, and those before its class's.
static void inherit(map *m, const document *d, const json_t *node, thing *t, const tile *own) {
    custom_type class = project_type(m->project, t->class, "object");
    bool is_for_tiles = !class.node && own && strcmp(own->class, t->class) == 0 &&
                        project_type(m->project, t->class, "tile").node;
    t->needs_no_type = is_for_tiles;
    if (class.node || own) {
        properties all = {0};
        read_class_defaults(m, d, node, class, &all);
        if (own)
            add_all(m, &all, own->properties, is_for_tiles ? 0 : own->default_count, FROM_TILE);
        add_all(m, &all, t->properties, 0, FROM_ITSELF);
        t->properties = all;
    }
    if (m->value_count > MAP_VALUES_MAX)
        node_fail(d, node, "the map has over %d properties", MAP_VALUES_MAX);
    properties_settle(t->properties);
}

// As for a cell, a tile's word overrides its layer's, unless the layer says that nothing is solid.
static void decide_solidity(const map *m, thing *t, solidity itself, const tile *own) {
    const tileset *set = map_tileset(m, t->tile);
    solidity of_tile = own ? own->solidity : set ? set->solidity : SOLID_UNSAID;
    solidity said = itself ? itself : read_solidity(t->properties, of_tile);
    bool has_shapes = own && own->shape_count;
    bool is_denied = itself ? itself == SOLID_NOT : t->layer->solidity == SOLID_NOT;
    t->solidity = said ? said : t->layer->solidity;
    t->needs_no_type |= said >= SOLID_WHOLE;
    t->is_scenery = t->needs_no_type || has_shapes;
    t->has_solids =
        !is_denied && (has_shapes || t->solidity >= SOLID_WHOLE) && (!*t->class || t->is_scenery);
}

static void read_thing(map *m, const document *d, const json_t *node, thing *t) {
    const char *template = node_text(node, "template", "");
    document other;
    if (*template && read_other(m, d, template, "template", &other)) {
        read_over(m, &other, json_object_get(other.root, "object"), t);
        t->tile = t->tile && t->layer ? renumber(m, &other, t->tile) : 0;
    }
    read_over(m, d, node, t);
    t->number = (int)node_whole(d, node, "id", 0, 0, NUMBER_MAX);
    const tile *own = t->layer ? map_tile(m, t->tile) : NULL;
    if (own && !*t->class) t->class = own->class;
    solidity itself = read_solidity(t->properties, SOLID_UNSAID);
    inherit(m, d, node, t, own);
    t->is_shaped = t->layer && *t->class && property_shapes(t->properties, t->layer->gives_shapes);
    t->is_turned = property_flag(t->properties, PROPERTY_TURNED, false);
    if (t->layer)
        decide_solidity(m, t, itself, own);
    else
        t->solidity = read_solidity(t->properties, SOLID_UNSAID);
    if (t->has_solids && !*t->class && m->grid.orientation != ORTHOGONAL)
        node_unsupported(d, node, "a solid object on a map that is not orthogonal");
}

void read_as_new(map *m, thing *t) {
    inherit(m, &(document){.file = m->file, .why = &(flaw){""}}, NULL, t, NULL);
    t->is_shaped = property_shapes(t->properties, t->layer->gives_shapes);
}

thing *read_things(map *m, const document *d, const json_t *node, const layer *on, int *count) {
    const json_t *nodes = json_object_get(node, "objects");
    *count = (int)json_array_size(nodes);
    thing *things = map_alloc(m, (size_t)*count, sizeof *things);
    for (int i = 0; i < *count; i++) {
        things[i] = (thing){
            .place = i, .name = "", .class = "", .opacity = 1, .visible = true, .layer = on};
        if (!d->why->text[0]) read_thing(m, d, json_array_get(nodes, (size_t)i), &things[i]);
    }
    return things;
}
