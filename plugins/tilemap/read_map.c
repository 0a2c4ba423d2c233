// A map's own attributes, and its layers.
#include "folder.h"
#include "read.h"

#include <stdlib.h>

bool read_other(map *m, const document *from, const char *relative, const char *kind,
                document *opened) {
    *opened = (document){folder_beside(&from->file, relative), NULL, from->why, 0};
    opened->root = json_object_get(m->documents, opened->file.name);
    if (opened->root || from->why->text[0]) return opened->root != NULL;
    bool read = document_open(opened, kind);
    if (opened->root) json_object_set_new_nocheck(m->documents, opened->file.name, opened->root);
    return read;
}

map_image read_image(map *m, const document *d, const json_t *node) {
    const char *name = node_text(node, "image", "");
    asset file = folder_beside(&d->file, name);
    if (*name) asset_check_shipping(&file);
    const property *smooth = property_named(m->properties, "smooth");
    gr_color key = node_color(d, node, "transparentcolor", gr_rgba(0, 0));
    unsigned keyed = key.a ? IMAGE_KEYED | (unsigned)key.r << 16 | (unsigned)key.g << 8 | key.b : 0;
    return (map_image){
        .name = *name ? map_keep_text(m, file.name) : NULL,
        .is_path = file.is_path,
        .options = keyed | (smooth && smooth->value.as.i ? IMAGE_SMOOTH : 0),
        .declared = {node_real(d, node, "imagewidth", 0), node_real(d, node, "imageheight", 0)}};
}

static layer_kind kind_of(const document *d, const json_t *node) {
    static const char *const elements[] = {"layer", "objectgroup", "imagelayer", "group", NULL};
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    bool is_xml = json_object_get(node, "@element");
    return (layer_kind)node_choice(d, node, is_xml ? "@element" : "type",
                                   is_xml ? elements : types);
}

static void read_appearance(const document *d, const json_t *node, const layer *above, layer *l) {
    gr_color tint = node_color(d, node, "tintcolor", gr_rgb(0xffffff));
    const float shares[] = {tint.r, tint.g, tint.b, tint.a};
    l->opacity = above->opacity * gr_clamp(node_real(d, node, "opacity", 1), 0, 1);
    for (int i = 0; i < 4; i++) l->tint[i] = above->tint[i] * shares[i] / 255;
    l->visible = node_flag(node, "visible", true);
    // Before Tiled 0.15, an image's offset was its position.
    bool is_old = l->kind == LAYER_IMAGE && !json_object_get(node, "offsetx") &&
                  !json_object_get(node, "offsety");
    l->offset = gr_add(above->offset, gr_xy(node_real(d, node, is_old ? "x" : "offsetx", 0),
                                            node_real(d, node, is_old ? "y" : "offsety", 0)));
    l->parallax = gr_xy(above->parallax.x * node_real(d, node, "parallaxx", 1),
                        above->parallax.y * node_real(d, node, "parallaxy", 1));
    l->adds_light = node_option(d, node, "mode", (const char *const[]){"normal", "add", NULL});
}

static int compare_heights(const void *first, const void *second) {
    const thing *a = first, *b = second;
    return a->pos.y != b->pos.y ? (a->pos.y > b->pos.y) - (a->pos.y < b->pos.y)
                                : a->place - b->place;
}

static void read_objects(map *m, const document *d, const json_t *node, layer *l) {
    l->things = read_things(m, d, node, l, &l->thing_count);
    if (!node_option(d, node, "draworder", (const char *const[]){"topdown", "index", NULL}))
        qsort(l->things, (size_t)l->thing_count, sizeof *l->things, compare_heights);
    m->thing_count += l->thing_count;
}

// Returns where the next layer is to be linked.
static layer **read_layers(map *m, const document *d, const json_t *parent, const layer *group,
                           layer **link, int *count) {
    static const layer top = {.parallax = {1, 1}, .tint = {1, 1, 1, 1}, .opacity = 1};
    const json_t *nodes = json_object_get(parent, "layers");
    for (size_t i = 0; i < json_array_size(nodes) && !d->why->text[0]; i++) {
        json_t *node = json_array_get(nodes, i);
        layer *l = *link = map_alloc(m, 1, sizeof *l);
        link = &l->next;
        l->group = group;
        l->kind = kind_of(d, node);
        l->name = node_text(node, "name", "");
        l->number = (int)node_whole(d, node, "id", -++*count, -INT32_MAX, INT32_MAX);
        read_appearance(d, node, group ? group : &top, l);
        node_check_keys(d, node, NODE_LAYER);
        read_with_class(m, d, node, "layer", &l->properties);
        l->solidity = read_solidity(l->properties, group ? group->solidity : SOLID_UNSAID);
        l->no_shadow = !property_flag(l->properties, "shadow", !group || !group->no_shadow);
        l->sorts_by_y = property_flag(l->properties, "sort_y", group && group->sorts_by_y);
        l->gives_shapes = property_shapes(
            l->properties, group ? group->gives_shapes : property_shapes(m->properties, false));
        l->image = read_image(m, d, node);
        l->repeats_x = node_flag(node, "repeatx", false);
        l->repeats_y = node_flag(node, "repeaty", false);
        if (l->kind == LAYER_TILES) read_cells(m, d, node, l);
        if (l->kind == LAYER_TILES && l->solidity >= SOLID_WHOLE &&
            m->grid.orientation != ORTHOGONAL)
            node_unsupported(d, node, "a solid layer on a map that is not orthogonal");
        if (l->kind == LAYER_OBJECTS) read_objects(m, d, node, l);
        if (l->kind == LAYER_GROUP) link = read_layers(m, d, node, l, link, count);
    }
    return link;
}

static int compare_numbers(const void *first, const void *second) {
    const thing *a = *(const thing *const *)first, *b = *(const thing *const *)second;
    return a->number != b->number ? a->number - b->number : a->place - b->place;
}

// The oldest maps give their objects no IDs, and a map that was merged by hand may repeat one.
static void index_things(map *m) {
    thing **all = map_alloc(m, (size_t)m->thing_count, sizeof *all);
    int count = 0;
    bool above = false;
    for (layer *l = m->layers; l; l = l->next) {
        l->above_objects = above && !l->sorts_by_y;
        above |= l->sorts_by_y && l->kind != LAYER_GROUP;
        for (thing *t = l->things; t && t < l->things + l->thing_count; t++) {
            above |= *t->class != '\0';
            t->place = count;
            all[count++] = t;
        }
    }
    qsort(all, (size_t)count, sizeof *all, compare_numbers);
    for (int i = 0, last = 0; i < count; last = all[i++]->number) {
        m->is_renumbered |= all[i]->number <= last;
        if (all[i]->number <= last) all[i]->number = last + 1;
        if (*all[i]->class) m->digest = m->digest * 31 + thing_digest(all[i]);
    }
    m->things = (const thing **)all;
    m->thing_count = count;
}

static void measure_infinite(map *m) {
    m->box = (cell_box){0};
    for (const layer *l = m->layers; l; l = l->next) m->box = cell_box_join(m->box, l->used);
    if (!m->box.columns) m->box = (cell_box){0, 0, 1, 1};
}

// As 11001 for 1.10.1. Snapshots, whose version was their date, all came before 1.5. Without
// Tiled's own version, that of the format gives the latest that can have written it.
static long version_of(const json_t *root) {
    const char *text = node_text(root, "tiledversion", NULL);
    long parts[] = {99, 99, 99};
    if (text) parts[1] = parts[2] = 0;
    if (!text && json_is_number(json_object_get(root, "version"))) return 10500;
    if (!text) text = node_text(root, "version", "");
    for (int i = 0; i < 3 && *text >= '0' && *text <= '9'; i++) {
        char *end;
        parts[i] = strtol(text, &end, 10);
        if (parts[i] > 99) return 10500;
        text = end + (*end == '.');
    }
    return parts[0] * 10000 + parts[1] * 100 + parts[2];
}

static void read_skew(const document *d, grid *g) {
    int64_t x = node_whole(d, d->root, "skewx", 0, -MAP_TILE_SIDE_MAX, MAP_TILE_SIDE_MAX),
            y = node_whole(d, d->root, "skewy", 0, -MAP_TILE_SIDE_MAX, MAP_TILE_SIDE_MAX);
    g->skew = gr_xy((float)x, (float)y);
    if (x * y == (int64_t)g->width * g->height)
        node_fail(d, d->root, "\"skewx\" and \"skewy\" flatten its cells to a line");
}

static void read_grid(map *m, const document *d) {
    static const char *const orientations[] = {"orthogonal", "oblique",   "isometric",
                                               "staggered",  "hexagonal", NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    const json_t *root = d->root;
    grid *g = &m->grid;
    g->orientation = (orientation)node_choice(d, root, "orientation", orientations);
    int least = g->orientation >= STAGGERED ? 2 : 1,
        order = node_choice(d, root, "renderorder", orders);
    g->width = (int)node_whole(d, root, "tilewidth", 0, least, MAP_TILE_SIDE_MAX);
    g->height = (int)node_whole(d, root, "tileheight", 0, least, MAP_TILE_SIDE_MAX);
    g->side = g->orientation == HEXAGONAL
                  ? (int)node_whole(d, root, "hexsidelength", 0, 0, MAP_TILE_SIDE_MAX)
                  : 0;
    g->rounds_to_even = g->orientation == HEXAGONAL && version_of(root) < 11001;
    g->staggers_x = node_option(d, root, "staggeraxis", (const char *const[]){"y", "x", NULL});
    g->staggers_even =
        node_option(d, root, "staggerindex", (const char *const[]){"odd", "even", NULL});
    if (g->orientation == OBLIQUE) read_skew(d, g);
    m->box.columns = (int)node_whole(d, root, "width", -1, 0, MAP_REACH_MAX);
    m->box.rows = g->rows = (int)node_whole(d, root, "height", -1, 0, MAP_REACH_MAX);
    m->leftwards = g->orientation <= OBLIQUE && order & 1;
    m->upwards = g->orientation <= OBLIQUE && order & 2;
}

// Only a writer needs the next IDs, so wrong ones are no error.
static void read_for_writing(map *m, const document *d) {
    const document lenient = {.file = d->file, .root = d->root, .why = &(flaw){""}};
    m->file_digest = d->digest;
    m->is_xml = json_object_get(d->root, "@element");
    m->next_number = (int)node_whole(&lenient, d->root, "nextobjectid", 0, 0, 1 << 30);
    m->next_layer = (int)node_whole(&lenient, d->root, "nextlayerid", 0, 0, 1 << 30);
}

void read_map(map *m, flaw *why) {
    document d = {m->file, NULL, why, 0};
    bool opened = document_open(&d, "map");
    m->documents = json_object();
    if (d.root) json_object_set_new(m->documents, "", d.root);
    if (!opened) return;
    m->project = project_of(&m->file);
    m->is_world = document_is_world(&d);
    node_check_keys(&d, d.root, m->is_world ? NODE_WORLD : NODE_MAP);
    if (m->is_world) {
        read_world(m, &d);
        return;
    }
    read_grid(m, &d);
    read_for_writing(m, &d);
    m->parallax_origin = gr_xy(node_real(&d, d.root, "parallaxoriginx", 0),
                               node_real(&d, d.root, "parallaxoriginy", 0));
    m->background = node_color(&d, d.root, "backgroundcolor", gr_rgba(0, 0));
    read_with_class(m, &d, d.root, "map", &m->properties);
    read_tilesets(m, &d);
    read_layers(m, &d, d.root, NULL, &m->layers, &(int){0});
    if (node_flag(d.root, "infinite", false)) measure_infinite(m);
    index_things(m);
    read_numbering(m);
}
