// Tilesets, embedded or in files of their own.
#include "read.h"

#include <math.h>
#include <stdlib.h>

static int side_of(const document *d, const json_t *node, const char *key) {
    return (int)node_whole(d, node, key, 0, 0, MAP_TILE_SIDE_MAX);
}

static void read_animation(map *m, const document *d, const json_t *frames, tile *t) {
    t->frame_count = (int)json_array_size(frames);
    t->frames = map_alloc(m, (size_t)t->frame_count, sizeof *t->frames);
    for (int i = 0; i < t->frame_count; i++) {
        const json_t *node = json_array_get(frames, (size_t)i);
        t->frames[i].id = (uint32_t)node_whole(d, node, "tileid", -1, 0, GR_TILE_NUMBER);
        t->frames[i].milliseconds = (uint32_t)node_whole(d, node, "duration", 0, 0, INT32_MAX);
        t->milliseconds += t->frames[i].milliseconds;
    }
}

static void read_tile(map *m, const document *d, const json_t *node, const tileset *set, tile *t) {
    t->id = (uint32_t)node_whole(d, node, "id", -1, 0, GR_TILE_NUMBER);
    t->class = node_class(node);
    t->image = read_image(m, d, node);
    t->x = side_of(d, node, "x");
    t->y = side_of(d, node, "y");
    t->width = side_of(d, node, "width");
    t->height = side_of(d, node, "height");
    read_properties(m, d, node, &t->properties);
    t->solidity = read_solidity(t->properties, set->solidity);
    read_animation(m, d, json_object_get(node, "animation"), t);
    t->shapes = read_things(m, d, json_object_get(node, "objectgroup"), &t->shape_count);
    for (thing *shape = t->shapes; shape < t->shapes + t->shape_count; shape++) {
        shape->solidity = read_solidity(shape->properties, SOLID_UNSAID);
        if (shape->shape == SHAPE_ROUND)
            node_unsupported(d, node, "an ellipse or a capsule as a tile's shape");
    }
    if (t->solidity >= SOLID_WHOLE && m->grid.orientation != ORTHOGONAL)
        node_unsupported(d, node, "a solid tile on a map that is not orthogonal");
}

static int compare_tiles(const void *a, const void *b) {
    return (int)((const tile *)a)->id - (int)((const tile *)b)->id;
}

static gr_vec2 read_anchor(const map *m, const document *d, const json_t *node) {
    static const char *const names[] = {"unspecified", "topleft",     "top",   "topright",
                                        "left",        "center",      "right", "bottomleft",
                                        "bottom",      "bottomright", NULL};
    int place = node_choice(d, node, "objectalignment", names) - 1, column = place % 3,
        row = place / 3;
    if (place < 0) return gr_xy(m->grid.orientation == ISOMETRIC ? 0.5f : 0, 1);
    return gr_xy((float)column / 2, (float)row / 2);
}

// Before Tiled 1.2, JSON had tiles, and apart from them their properties, under their ids.
static const json_t *list_tiles(json_t *node) {
    json_t *tiles = json_object_get(node, "tiles"),
           *older = json_object_get(node, "tileproperties"), *each;
    if (json_is_array(tiles) || (!tiles && !older)) return tiles;
    json_t *by_id = json_is_object(tiles) ? json_incref(tiles) : json_object(),
           *listed = json_array();
    const char *id;
    json_object_foreach(older, id, each) {
        if (!json_object_get(by_id, id)) json_object_set_new(by_id, id, json_object());
        json_object_set(json_object_get(by_id, id), "properties", each);
    }
    json_object_foreach(by_id, id, each) {
        json_object_set_new(each, "id", json_string(id));
        json_array_append(listed, each);
    }
    json_decref(by_id);
    json_object_set_new(node, "tiles", listed);
    return listed;
}

static gr_vec2 larger(gr_vec2 a, gr_vec2 b) { return gr_xy(fmaxf(a.x, b.x), fmaxf(a.y, b.y)); }

static void read_tileset(map *m, const document *d, const json_t *node, tileset *set) {
    const json_t *offset = json_object_get(node, "tileoffset"), *tiles = list_tiles((json_t *)node);
    set->image = read_image(m, d, node);
    set->width =
        (int)node_whole(d, node, "tilewidth", 0, set->image.name != NULL, MAP_TILE_SIDE_MAX);
    set->height =
        (int)node_whole(d, node, "tileheight", 0, set->image.name != NULL, MAP_TILE_SIDE_MAX);
    set->margin = side_of(d, node, "margin");
    set->spacing = side_of(d, node, "spacing");
    set->offset = gr_xy(node_real(d, offset, "x", 0), node_real(d, offset, "y", 0));
    set->anchor = read_anchor(m, d, node);
    set->fills_cell = strcmp(node_text(node, "tilerendersize", "tile"), "grid") == 0;
    set->keeps_aspect = strcmp(node_text(node, "fillmode", "stretch"), "preserve-aspect-fit") == 0;
    read_properties(m, d, node, &set->properties);
    set->solidity = read_solidity(set->properties, SOLID_UNSAID);
    set->tile_count = (int)json_array_size(tiles);
    set->tiles = map_alloc(m, (size_t)set->tile_count, sizeof *set->tiles);
    float side = fmaxf((float)set->width, (float)set->height);
    for (int i = 0; i < set->tile_count; i++) {
        read_tile(m, d, json_array_get(tiles, (size_t)i), set, &set->tiles[i]);
        side = fmaxf(side, fmaxf(set->tiles[i].image.declared.x, set->tiles[i].image.declared.y));
    }
    gr_vec2 reach = {side + fabsf(set->offset.x), side + fabsf(set->offset.y)};
    m->overhang = larger(m->overhang, reach);
    for (int i = 0; i < set->tile_count; i++)
        if (set->tiles[i].shape_count) m->shape_reach = larger(m->shape_reach, reach);
    qsort(set->tiles, (size_t)set->tile_count, sizeof *set->tiles, compare_tiles);
}

static int compare_tilesets(const void *a, const void *b) {
    return (int)((const tileset *)a)->first - (int)((const tileset *)b)->first;
}

void read_tilesets(map *m, const document *d) {
    const json_t *nodes = json_object_get(d->root, "tilesets");
    int count = (int)json_array_size(nodes);
    m->shape_reach = gr_xy(1, 1); // A box finds what its edge touches.
    tileset *sets = map_alloc(m, (size_t)count, sizeof *sets);
    for (int i = 0; i < count && !d->why->text[0]; i++) {
        const json_t *node = json_array_get(nodes, (size_t)i);
        const char *source = node_text(node, "source", NULL);
        document other;
        sets[i].first = (uint32_t)node_whole(d, node, "firstgid", 0, 1, GR_TILE_NUMBER);
        if (!source) read_tileset(m, d, node, &sets[i]);
        if (!source || !read_other(m, d, source, "tileset", &other)) continue;
        sets[i].source = map_keep_text(m, other.file.name);
        read_tileset(m, &other, other.root, &sets[i]);
    }
    qsort(sets, (size_t)count, sizeof *sets, compare_tilesets);
    m->tilesets = sets;
    m->tileset_count = d->why->text[0] ? 0 : count;
}
