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
    t->name = node_text(node, "name", t->name);
    if (*node_class(node)) t->class = node_class(node);
    t->tile = (uint32_t)node_whole(d, node, "gid", t->tile, 0, UINT32_MAX);
    t->pos = gr_xy(node_real(d, node, "x", t->pos.x), node_real(d, node, "y", t->pos.y));
    t->size =
        gr_xy(node_real(d, node, "width", t->size.x), node_real(d, node, "height", t->size.y));
    if (json_object_get(node, "rotation"))
        t->angle = node_real(d, node, "rotation", 0) * (GR_PI / 180);
    t->opacity = gr_clamp(node_real(d, node, "opacity", t->opacity), 0, 1);
    t->visible = node_flag(node, "visible", t->visible);
    if (has_shape(node, "ellipse") || has_shape(node, "capsule")) t->shape = SHAPE_ROUND;
    if (has_shape(node, "point")) t->shape = SHAPE_POINT;
    if (has_shape(node, "text")) {
        t->shape = SHAPE_TEXT;
        node_unsupported(d, node, "the text of an object");
    }
    if (has_shape(node, "polygon") || has_shape(node, "polyline")) {
        t->shape = has_shape(node, "polygon") ? SHAPE_POLYGON : SHAPE_LINE;
        read_points(m, d, node,
                    json_object_get(node, t->shape == SHAPE_POLYGON ? "polygon" : "polyline"), t);
    }
    read_properties(m, d, node, &t->properties);
}

// A template numbers its tile by its own tileset, which the map has under another first id.
static uint32_t renumber(const map *m, const document *d, uint32_t gid) {
    const json_t *node = json_object_get(d->root, "tileset");
    asset source = asset_beside(&d->file, node_text(node, "source", ""));
    uint32_t id =
        (gid & GR_TILE_NUMBER) - (uint32_t)node_whole(d, node, "firstgid", 1, 1, GR_TILE_NUMBER);
    for (const tileset *set = m->tilesets; set < m->tilesets + m->tileset_count; set++)
        if (set->source && strcmp(set->source, source.name) == 0)
            return (gid & ~GR_TILE_NUMBER) | ((set->first + id) & GR_TILE_NUMBER);
    node_fail(d, node, "the map does not have its tileset, %s", source.name);
    return 0;
}

static void read_thing(map *m, const document *d, const json_t *node, thing *t) {
    const char *template = node_text(node, "template", NULL);
    document other;
    if (template && read_other(m, d, template, "template", &other)) {
        read_over(m, &other, json_object_get(other.root, "object"), t);
        if (t->tile) t->tile = renumber(m, &other, t->tile);
    }
    read_over(m, d, node, t);
    t->number = (int)node_whole(d, node, "id", 0, 0, NUMBER_MAX);
    const tile *own = map_tile(m, t->tile);
    if (own && !*t->class) t->class = own->class;
}

thing *read_things(map *m, const document *d, const json_t *node, int *count) {
    const json_t *nodes = json_object_get(node, "objects");
    *count = (int)json_array_size(nodes);
    thing *things = map_alloc(m, (size_t)*count, sizeof *things);
    for (int i = 0; i < *count; i++) {
        things[i] = (thing){.place = i, .name = "", .class = "", .opacity = 1, .visible = true};
        read_thing(m, d, json_array_get(nodes, (size_t)i), &things[i]);
    }
    return things;
}
