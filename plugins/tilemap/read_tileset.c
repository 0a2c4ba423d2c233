// Tilesets, embedded or in files of their own.
#include "folder.h"
#include "read.h"

#include <math.h>
#include <stdlib.h>

enum { GRID_TILES_MAX = 1 << 18 };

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
    node_check_keys(d, node, NODE_TILE);
    read_class_defaults(m, d, node, project_type(m->project, t->class, "tile"), &t->properties);
    t->default_count = t->properties.count;
    // Before Tiled 1.1, the layer of a tile's shapes could hold the tile's properties.
    read_properties(m, d, json_object_get(node, "objectgroup"), &t->properties);
    read_properties(m, d, node, &t->properties);
    properties_settle(t->properties);
    t->solidity = read_solidity(t->properties, set->solidity);
    t->no_shadow = !property_flag(t->properties, "shadow", !set->no_shadow);
    t->sort_offset = property_number(t->properties, "sort_offset");
    read_animation(m, d, json_object_get(node, "animation"), t);
    t->shapes = read_things(m, d, json_object_get(node, "objectgroup"), NULL, &t->shape_count);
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
        json_object_set(json_object_get(by_id, id), "propertytypes",
                        json_object_get(json_object_get(node, "tilepropertytypes"), id));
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

static float length_of(gr_vec2 v) { return fabsf(v.x) + fabsf(v.y); }

// How far a tile's shapes may reach past a square of that side.
static float overshoot_of(const tile *t, float side) {
    float farthest = 0;
    for (const thing *shape = t->shapes; shape < t->shapes + t->shape_count; shape++) {
        for (int i = -4; i < shape->point_count; i++) {
            gr_vec2 p = i >= 0 ? shape->points[i]
                               : gr_xy(-i & 1 ? shape->size.x : 0, -i & 2 ? shape->size.y : 0);
            p = gr_add(shape->pos, gr_rotate(p, shape->angle));
            farthest = fmaxf(farthest, fmaxf(fmaxf(-p.x, -p.y), fmaxf(p.x, p.y) - side));
        }
    }
    return farthest;
}

static void measure_reach(map *m, const tileset *set) {
    gr_vec2 cell = {(float)m->grid.width, (float)m->grid.height};
    float side = fmaxf((float)set->width, (float)set->height), cell_side = fmaxf(cell.x, cell.y);
    float least = fmaxf(fminf((float)set->width, (float)set->height), 1), overshoot = 0;
    bool has_shapes = false, is_solid = set->solidity >= SOLID_WHOLE;
    for (const tile *t = set->tiles; t < set->tiles + set->tile_count; t++) {
        gr_vec2 own =
            t->width && t->height ? gr_xy((float)t->width, (float)t->height) : t->image.declared;
        if (own.x >= 1 && own.y >= 1) least = fminf(least, fminf(own.x, own.y));
        side = fmaxf(side, fmaxf(own.x, own.y));
        has_shapes |= t->shape_count > 0;
        is_solid |= t->solidity >= SOLID_WHOLE;
    }
    for (int i = 0; i < set->tile_count; i++)
        overshoot = fmaxf(overshoot, overshoot_of(&set->tiles[i], least));
    float stretch = set->fills_cell ? cell_side / least : 1;
    if (set->fills_cell) side = cell_side;
    gr_vec2 reach = {side + stretch * fabsf(set->offset.x), side + stretch * fabsf(set->offset.y)};
    m->overhang = larger(m->overhang, reach);
    bool leaves_cell = side > fminf(cell.x, cell.y) || length_of(set->offset) > 0;
    if (has_shapes || (is_solid && leaves_cell))
        m->shape_reach =
            larger(m->shape_reach, gr_add(reach, gr_xy(stretch * overshoot, stretch * overshoot)));
}

static void warn_of_solids(const map *m, const document *d, const json_t *node, solidity said,
                           bool has_shapes) {
    if (m->grid.orientation != ORTHOGONAL && (said >= SOLID_WHOLE || (has_shapes && !said)))
        node_unsupported(d, node, "a solid tile on a map that is not orthogonal");
}

// Nothing is drawn by this number, so a wrong one is no error.
static uint32_t read_columns(const document *d, const json_t *node, const tileset *set) {
    const document lenient = {.file = d->file, .root = d->root, .why = &(flaw){""}};
    if (!set->image.name || !set->width) return 0;
    const int across = (int)set->image.declared.x - set->margin + set->spacing;
    return (uint32_t)node_whole(&lenient, node, "columns", across / (set->width + set->spacing), 0,
                                MAP_TILE_SIDE_MAX);
}

static void read_tileset(map *m, const document *d, const json_t *node, tileset *set) {
    const json_t *offset = json_object_get(node, "tileoffset"), *tiles = list_tiles((json_t *)node);
    set->image = read_image(m, d, node);
    set->width =
        (int)node_whole(d, node, "tilewidth", 0, set->image.name != NULL, MAP_TILE_SIDE_MAX);
    set->height =
        (int)node_whole(d, node, "tileheight", 0, set->image.name != NULL, MAP_TILE_SIDE_MAX);
    set->margin = side_of(d, node, "margin");
    set->spacing = side_of(d, node, "spacing");
    set->name = node_text(node, "name", "");
    set->columns = read_columns(d, node, set);
    set->offset = gr_xy(node_real(d, offset, "x", 0), node_real(d, offset, "y", 0));
    set->anchor = read_anchor(m, d, node);
    set->fills_cell =
        node_option(d, node, "tilerendersize", (const char *const[]){"tile", "grid", NULL});
    set->keeps_aspect = node_option(d, node, "fillmode",
                                    (const char *const[]){"stretch", "preserve-aspect-fit", NULL});
    node_check_keys(d, node, NODE_TILESET);
    read_with_class(m, d, node, "tileset", &set->properties);
    set->solidity = read_solidity(set->properties, SOLID_UNSAID);
    set->no_shadow = !property_flag(set->properties, "shadow", true);
    set->has_normal_map = property_flag(set->properties, "normal_map", false);
    m->has_normal_map |= set->has_normal_map;
    warn_of_solids(m, d, node, set->solidity, false);
    set->tile_count = (int)json_array_size(tiles);
    set->tiles = map_alloc(m, (size_t)set->tile_count, sizeof *set->tiles);
    // The image may have grown since the count was written, and only its size gives the true one.
    set->count = set->image.name ? GRID_TILES_MAX : 1;
    bool is_isometric =
        strcmp(node_text(json_object_get(node, "grid"), "orientation", ""), "isometric") == 0;
    for (int i = 0; i < set->tile_count; i++) {
        const json_t *each = json_array_get(tiles, (size_t)i);
        tile *t = &set->tiles[i];
        read_tile(m, d, each, set, t);
        warn_of_solids(m, d, each, t->solidity, t->shape_count);
        if (t->shape_count && is_isometric && m->grid.orientation == ORTHOGONAL)
            node_unsupported(d, each, "an isometric grid for a tile's shapes");
        if (t->id >= set->count) set->count = t->id + 1;
    }
    measure_reach(m, set);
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

const tileset *read_named_tileset(map *m, const document *from, const char *source) {
    document other;
    if (!read_other(m, from, source, "tileset", &other)) return NULL;
    int count = m->tileset_count;
    for (const tileset *set = m->tilesets; set < m->tilesets + count; set++)
        if (set->source && strcmp(set->source, other.file.name) == 0) return set;
    uint32_t first = count ? m->tilesets[count - 1].first + m->tilesets[count - 1].count : 1;
    if (first > GR_TILE_NUMBER - GRID_TILES_MAX) {
        node_fail(from, NULL, "the map has no numbers left for the tiles of %s", other.file.name);
        return NULL;
    }
    tileset added = {.first = first, .source = map_keep_text(m, other.file.name)};
    read_tileset(m, &other, other.root, &added);
    if (added.count < GRID_TILES_MAX)
        added.count = GRID_TILES_MAX; // which bounds how many there are
    m->tilesets = memcpy(map_alloc(m, (size_t)count + 1, sizeof added), m->tilesets,
                         (size_t)count * sizeof added);
    m->tilesets[m->tileset_count++] = added;
    return &m->tilesets[count];
}

void read_numbering(map *m) {
    TileNumbers *all = map_alloc(m, (size_t)m->tileset_count, sizeof *all);
    for (int i = 0; i < m->tileset_count; i++) {
        const tileset *set = &m->tilesets[i];
        all[i] = (TileNumbers){name_digest(set->source), name_digest(set->name),
                               name_digest(set->image.name), set->first, set->columns};
    }
    m->numbering = (numbering){all, m->tileset_count};
    m->numbering_digest =
        document_digest((asset_bytes){(char *)all, (size_t)m->tileset_count * sizeof *all}) | 1;
}
