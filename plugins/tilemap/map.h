// A map as its files describe it. None of this is game state.
#ifndef TILEMAP_MAP_H
#define TILEMAP_MAP_H

#include "../common/image.h"
#include "cell_box.h"
#include "numbering.h"

#include <graft/tilemap.h>

enum {
    MAP_CELLS_MAX = 1 << 24,     ///< in the box around a layer
    MAP_ALL_CELLS_MAX = 1 << 26, ///< in all layers
    MAP_REACH_MAX = 1 << 20,     ///< cells from (0, 0)
    MAP_POINTS_MAX = 4096,       ///< of a polygon
    MAP_VALUES_MAX = 1 << 21,    ///< properties, with all that are inherited
    MAP_PARTS_MAX = 4096,        ///< maps in a world
    MAP_GUESSES_MAX = 256,       ///< names that are compared with a misspelt one
    MAP_TILE_SIDE_MAX = IMAGE_SIDE_MAX,
};

#define TILE_TURN_120 0x10000000u // on a hexagonal map, where GR_TILE_SWAP_XY turns by 60 degrees

typedef enum property_origin { FROM_ITSELF, FROM_TILE, FROM_CLASS } property_origin;

typedef struct property {
    const char *name;
    gr_value value;
    gr_value written;    ///< as the file has it, before the project and the folder have their say
    gr_value other_form; ///< of an enum: the name of a number, or the number of a name
    const char *custom_type; ///< the name of its enum, or ""
    property_origin origin;
    bool is_file;
    bool is_reference; ///< its number is an object's ID
    bool is_list;      ///< its number is the length, and the items follow
    bool is_unset;     ///< it is no colour, or no object
    bool is_replaced;  ///< by a later one
} property;

/// Whether it is the object's own or its template's, and in force.
static inline bool property_is_own(const property *p) {
    return p->origin == FROM_ITSELF && !p->is_replaced;
}

typedef struct properties {
    property *at;
    int count;
} properties;

/// The last with that name, or null.
const property *property_named(properties all, const char *name);

/// Whether it is true, also as text, which is all that old maps have. `otherwise` if it is absent.
bool property_flag(properties all, const char *name, bool otherwise);

/// The property `shapes`. Only a bool counts, since older maps may use the name for something else.
bool property_is_shapes(const property *p);
bool property_shapes(properties all, bool otherwise);

#define PROPERTY_TURNED "gr.turned"

/// If the name is "NAME.count" and the game object has such a list, that NAME. Otherwise "".
flaw property_list_of(gr_id id, const char *name);

/// That of an int or a float, or else 0.
float property_number(properties all, const char *name);

/// Whether a name is `outer`, or that of a member or an item of it.
bool property_is_within(const char *name, const char *outer);

typedef struct span {
    gr_vec2 min, max;
} span;

/// An image that is loaded when it is first drawn.
typedef struct map_image {
    const char *name; ///< null if there is none
    bool is_path;
    unsigned options;
    gr_vec2 declared; ///< its size, as the file has it
    const image *loaded[2], *normals;
} map_image;

/// Tiled tints a faint pixel as if it lay on white, which takes a second texture.
const image *map_image_get(map_image *of, bool for_tint);

/// Its normal map, which is also loaded when it is first asked for.
gr_texture map_image_normals(map_image *of);

typedef enum solidity { SOLID_UNSAID, SOLID_NOT, SOLID_WHOLE, SOLID_ONE_WAY } solidity;

/// What Tiled calls an object.
typedef struct thing {
    int number;
    int place; ///< in the file, which breaks ties
    const char *name, *class;
    gr_map_shape shape;
    uint32_t tile;
    gr_vec2 pos, size; ///< as in the file
    float angle;       ///< about `pos`
    gr_vec2 *points;   ///< from `pos`
    int point_count;
    float opacity;
    bool visible;
    solidity solidity;     ///< on a layer: of itself, or else of its tile's shapes
    bool has_solids;       ///< while it is scenery
    bool is_scenery;       ///< unless the game has a type for its class
    bool needs_no_type;    ///< its class is meant to describe scenery
    bool is_shaped;        ///< its game object takes its angle and its shape
    bool is_turned;        ///< it takes its angle, even one of zero
    span solid_bounds;     ///< from the map's (0, 0), once the map `is_measured`
    properties properties; ///< on a layer, also those of its class and its tile
    const struct layer *layer;
} thing;

typedef struct tile_frame {
    uint32_t id, milliseconds;
} tile_frame;

/// What a tileset says of one of its tiles.
typedef struct tile {
    uint32_t id;
    const char *class;
    properties properties;
    int default_count;       ///< of those, the first, which its class gives it
    map_image image;         ///< in a collection
    int x, y, width, height; ///< in that image; all of it if zero
    tile_frame *frames;
    int frame_count;
    uint64_t milliseconds; ///< of all frames
    thing *shapes;
    int shape_count;
    solidity solidity;
    bool no_shadow;
    float sort_offset; ///< from its foot down to where it is sorted by y
} tile;

typedef struct tileset {
    uint32_t first, count; ///< of its global ids; the count may be too high
    const char *source;    ///< its file, or null
    const char *name;
    map_image image;
    int width, height, margin, spacing;
    uint32_t columns; ///< as Tiled last saw its image; 0 if that is not known, or it has none
    gr_vec2 offset;
    gr_vec2 anchor; ///< of its objects, from 0 to 1 across them
    bool fills_cell, keeps_aspect, has_normal_map, no_shadow;
    solidity solidity;
    tile *tiles; ///< in order of id
    int tile_count;
    properties properties;
} tileset;

typedef enum layer_kind { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP } layer_kind;

/// Offset, parallax, tint and solidity are those that it has through all its groups.
typedef struct layer {
    struct layer *next; ///< in the order of drawing, each group before what it holds
    const struct layer *group;
    layer_kind kind;
    int number;
    const char *name;
    bool visible;
    bool above_objects;
    bool adds_light, no_shadow;
    bool gives_shapes; ///< to its objects, unless they say otherwise
    bool sorts_by_y;   ///< among the game's objects
    gr_vec2 offset, parallax;
    float tint[4], opacity;
    solidity solidity;
    properties properties;
    cell_box box;
    cell_box used; ///< in an infinite map: the part of that which has tiles
    uint32_t *cells;
    thing *things; ///< in the order of drawing
    int thing_count;
    map_image image;
    bool repeats_x, repeats_y;
} layer;

typedef enum orientation { ORTHOGONAL, OBLIQUE, ISOMETRIC, STAGGERED, HEXAGONAL } orientation;

typedef struct grid {
    orientation orientation;
    int width, height; ///< of a cell
    int side;          ///< of a hexagon
    int rows;          ///< as the file has them, which places an isometric map
    gr_vec2 skew;      ///< of an oblique map: across for each row, and down for each column
    bool staggers_x, staggers_even;
    bool rounds_to_even; ///< the length of a hexagon, as Tiled did before 1.10.1
} grid;

/// A map's place in a world.
typedef struct world_part {
    const char *file;
    gr_vec2 pos;
} world_part;

/// One that is missing or broken is empty. So is a world, but for its parts and its properties.
typedef struct map {
    bool loaded, is_world;
    flaw flaw; ///< why not
    asset file;
    grid grid;
    bool leftwards, upwards; ///< the order of drawing
    cell_box box;
    gr_vec2 parallax_origin;
    gr_color background;
    bool has_normal_map; ///< in any tileset
    gr_vec2 overhang;    ///< the farthest that a tile reaches out of its cell
    gr_vec2 shape_reach; ///< the same, of what is solid in a tile
    properties properties;
    tileset *tilesets; ///< in order of first id
    int tileset_count;
    numbering numbering;
    uint64_t numbering_digest; ///< never 0
    layer *layers;
    const thing **things; ///< of all layers, in order of number
    int thing_count;
    world_part *parts;
    int part_count;
    uint64_t digest; ///< of the things that have a class, or of the parts

    uint64_t file_digest;
    int next_number, next_layer; ///< the IDs that Tiled would give next
    bool is_xml;
    bool is_renumbered; ///< some thing's number is not the ID that the file has

    bool is_measured; ///< `solid_bounds` is known
    span solid_bounds;
    bool is_noted;   ///< by late_note_map
    bool is_checked; ///< against the game's types and fields

    size_t cell_count, value_count;
    const struct project *project;
    struct map_block *blocks;
    struct json_t *documents; ///< which all texts point into
} map;

/// Logs what is wrong with one in assets/. Good until map_forget_all.
map *map_get(const char *name, bool is_path);
void map_forget_all(void);

/// What pointed into the map goes stale.
void map_read_again(map *m);

/// The tileset of a global id, with or without flips, and what it says of that tile. May be null.
tileset *map_tileset(const map *m, uint32_t gid);
tile *map_tile(const map *m, uint32_t gid);

/// The layer or the group with that name, or with that path of names. May be null.
const layer *map_layer(const map *m, const char *name);

/// The object with that ID, or null.
const thing *map_thing(const map *m, int64_t number);

/// What the object's own lines in the file say. Saves hold it, so it must stay as it is.
uint64_t thing_digest(const thing *t);

/// The rest of what a game object is made from: what its class, its tile and its layer give it.
uint64_t thing_inherited_digest(const map *m, const thing *t);

uint64_t part_digest(const world_part *part);
uint64_t name_digest(const char *name); ///< 0 for null and for ""
uint64_t value_digest(gr_value value, uint64_t seed);

/// Whether the map itself draws the object, and makes it solid.
bool thing_is_scenery(const thing *t);

/// Whether a plugin declares that object type.
bool type_exists(const char *name);

/// For a cell in the layer's box.
static inline uint32_t *layer_cell(const layer *l, gr_cell c) {
    return &l->cells[(size_t)(c.row - l->box.row) * (size_t)l->box.columns +
                     (size_t)(c.column - l->box.column)];
}

#endif
