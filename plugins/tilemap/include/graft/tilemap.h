// Maps made in Tiled, from the bundled service gr.tilemap:
//
//     level->map = gr_map_create((gr_map){.file = "level.tmx"});     // in a scene's `enter`
//
// A map is an object of the type gr.tilemap, whose position is Tiled's (0, 0). It draws itself, and
// owns the objects that it creates. Each of those gets the event gr.placed (id: the map) once all
// of them exist and their fields are set. One that a patch has moved or edited, and that a save
// from an earlier version of the game keeps, gets gr.revised (vec2: how far its place has moved).
//
// A world (NAME.world) is created in the same way. It owns a map for each of its own, named as the
// file is without its folders, and has only a place, a size and properties itself. While it is
// disabled, its maps are neither drawn nor solid.
//
// A tile is named by Tiled's global id, with its flips in the top bits; 0 is no tile. A layer is
// named as in Tiled, or as "group/layer". Text that a call returns is good until your callback
// returns. For a stale id, every call does nothing and gives zero.
#ifndef GRAFT_TILEMAP_H
#define GRAFT_TILEMAP_H

#include <graft/graft.h>

#define GR_TILE_FLIP_X 0x80000000u
#define GR_TILE_FLIP_Y 0x40000000u
#define GR_TILE_SWAP_XY 0x20000000u ///< done before the other two
#define GR_TILE_NUMBER 0x0fffffffu  ///< the bits that are not flips

/// What to create. Only `file` is needed.
typedef struct gr_map {
    const char *file; ///< in assets/: a map in XML or JSON, or a world
    gr_vec2 pos;      ///< where Tiled's (0, 0) goes
    int layer;        ///< where it is drawn. What lies over its objects in Tiled is one higher
    bool no_objects;  ///< creates none of its objects
    uint8_t reserved_[3];
} gr_map;

/// A place in a map's grid. In an infinite map it may be negative. It never grows.
typedef struct gr_cell {
    int column, row;
} gr_cell;

typedef struct gr_map_info {
    gr_vec2 min, max;  ///< its corners in the world, such as for a camera's limits
    gr_vec2 cell_size; ///< in pixels
    gr_cell first;     ///< the top left cell
    int columns, rows;
    bool loaded; ///< false while the file is missing or broken
    uint8_t reserved_[3];
} gr_map_info;

/// A piece of what is solid, in the world: a box whose top and bottom edges may slope. Its top runs
/// from (min.x, min.y + drop_left) to (max.x, min.y + drop_right), and its bottom from
/// (min.x, max.y - rise_left) to (max.x, max.y - rise_right). Neighbours share their edges exactly.
typedef struct gr_map_solid {
    gr_vec2 min, max;
    float drop_left, drop_right; ///< one is 0; both, unless the top is a slope
    float rise_left, rise_right; ///< the same for the bottom
    gr_id map;
    gr_cell cell;
    uint32_t tile; ///< 0 for an object, also a tile object, which has no cell
    bool one_way;  ///< only its top stops anything, and only from above. It may have no height
    uint8_t reserved_[3];
    bool no_shadow; ///< its tile, tileset, object, layer or group has the property `shadow` false
    uint8_t more_reserved_[7];
} gr_map_solid;

/// Writes a piece's corners, clockwise from the top left. Some may be the same.
static inline void gr_map_solid_corners(const gr_map_solid *s, gr_vec2 corners[4]) {
    corners[0] = gr_xy(s->min.x, s->min.y + s->drop_left);
    corners[1] = gr_xy(s->max.x, s->min.y + s->drop_right);
    corners[2] = gr_xy(s->max.x, s->max.y - s->rise_right);
    corners[3] = gr_xy(s->min.x, s->max.y - s->rise_left);
}

typedef enum gr_map_shape {
    GR_MAP_BOX, ///< also of a tile object
    GR_MAP_ELLIPSE,
    GR_MAP_CAPSULE,
    GR_MAP_POINT,
    GR_MAP_POLYGON,
    GR_MAP_POLYLINE,
    GR_MAP_TEXT
} gr_map_shape;

/// How an object stands in its map.
typedef struct gr_map_object {
    gr_id map;       ///< null if no map created it
    int number;      ///< its ID in Tiled
    uint32_t tile;   ///< of a tile object
    float angle;     ///< about its centre
    int point_count; ///< of a polygon or a polyline
    bool closed;     ///< it is a polygon
    uint8_t reserved_[7];
    gr_map_shape shape;
    float opacity; ///< its own times its layer's, and 0 if it is hidden itself
} gr_map_object;

// clang-format off
typedef struct gr_tilemap_table {
    int (*solids)(gr_vec2 min, gr_vec2 max, gr_map_solid *solids, size_t stride, int capacity);
    gr_id (*create)(const gr_map *map, size_t size);
    void (*info)(gr_id map, gr_map_info *info, size_t size);
    gr_cell (*cell_at)(gr_id map, gr_vec2 point);
    gr_vec2 (*cell_center)(gr_id map, gr_cell cell);
    uint32_t (*tile)(gr_id map, const char *layer, gr_cell cell);
    bool (*set_tile)(gr_id map, const char *layer, gr_cell cell, uint32_t tile);
    bool (*show_layer)(gr_id map, const char *layer, bool shown);
    const char *(*tile_class)(gr_id map, uint32_t tile);
    uint32_t (*find_tile)(gr_id map, const char *tile_class);
    gr_value (*property)(gr_id map, const char *layer, const char *name);
    gr_value (*tile_property)(gr_id map, uint32_t tile, const char *name);
    void (*object)(gr_id id, gr_map_object *object, size_t size);
    int (*points)(gr_id id, gr_vec2 *points, int capacity);
    void (*draw_tile)(gr_id map, uint32_t tile, gr_vec2 centre, gr_vec2 size, float angle);
    gr_id (*map_at)(gr_id world, gr_vec2 point);
    uint64_t (*solids_stamp)(void);
} gr_tilemap_table;
// clang-format on

#define GR_TILEMAP_SERVICE "gr.tilemap"
/// The same table for gr_service, under a name that does not bring maps into a package.
#define GR_TILEMAP_IF_USED "gr.solids"
#define GR_TILEMAP_VERSION 1
#define GR_TILEMAP_(member) \
    GR_SERVICE(gr_tilemap_table, service, GR_TILEMAP_SERVICE, GR_TILEMAP_VERSION, member)

/// Creates a map and its objects, which can be used at once. A file that is missing or broken is
/// logged, and gives a map that is empty until the file is fixed.
static inline gr_id gr_map_create(gr_map map) {
    GR_TILEMAP_(create);
    return service->create(&map, sizeof map);
}

/// The map of a world, be it disabled or away, that has a cell at a point; of several, the last in
/// the file. A map counts as a world of itself alone. The null id if there is none.
static inline gr_id gr_map_at(gr_id world, gr_vec2 point) {
    GR_TILEMAP_(map_at);
    return service->map_at(world, point);
}

/// The map's place and size. A world has no cells, and its corners lie around all its maps.
static inline gr_map_info gr_map_get_info(gr_id map) {
    GR_TILEMAP_(info);
    gr_map_info info;
    service->info(map, &info, sizeof info);
    return info;
}

/// The cell that holds a point of the world, whether or not the map reaches that far.
static inline gr_cell gr_map_cell_at(gr_id map, gr_vec2 point) {
    GR_TILEMAP_(cell_at);
    return service->cell_at(map, point);
}

/// The middle of a cell, in the world.
static inline gr_vec2 gr_map_cell_center(gr_id map, gr_cell cell) {
    GR_TILEMAP_(cell_center);
    return service->cell_center(map, cell);
}

/// The tile in a cell of a layer. With a null layer, the topmost tile in that cell.
static inline uint32_t gr_map_tile(gr_id map, const char *layer, gr_cell cell) {
    GR_TILEMAP_(tile);
    return service->tile(map, layer, cell);
}

/// Puts a tile, or 0, in a cell inside the map. That is game state. Returns whether it did.
static inline bool gr_map_set_tile(gr_id map, const char *layer, gr_cell cell, uint32_t tile) {
    GR_TILEMAP_(set_tile);
    return service->set_tile(map, layer, cell, tile);
}

/// Shows or hides a layer or a group, which stays as solid as it was. That is game state. Returns
/// whether there is such a layer.
static inline bool gr_map_show_layer(gr_id map, const char *layer, bool shown) {
    GR_TILEMAP_(show_layer);
    return service->show_layer(map, layer, shown);
}

/// The class that a tile has in its tileset, or "".
static inline const char *gr_map_tile_class(gr_id map, uint32_t tile) {
    GR_TILEMAP_(tile_class);
    return service->tile_class(map, tile);
}

/// The first tile of that class, or 0. Unlike a number in the code, it survives a new tileset.
static inline uint32_t gr_map_find_tile(gr_id map, const char *tile_class) {
    GR_TILEMAP_(find_tile);
    return service->find_tile(map, tile_class);
}

/// A custom property of a layer, or of the map with a null layer. Its kind is BOOL, I64, F64,
/// COLOR, ID or TEXT; if there is none, NONE and zero. A member of a class is "name.member". A
/// list gives its length, and an item of it is "name[0]". A file gives its name in assets/.
static inline gr_value gr_map_property(gr_id map, const char *layer, const char *name) {
    GR_TILEMAP_(property);
    return service->property(map, layer, name);
}

/// As gr_map_property, for a tile, or else its tileset.
static inline gr_value gr_map_tile_property(gr_id map, uint32_t tile, const char *name) {
    GR_TILEMAP_(tile_property);
    return service->tile_property(map, tile, name);
}

/// Finds what is solid in or at the edge of a box, in the scene's enabled orthogonal maps. Writes
/// up to `capacity` pieces, in an order that is the same in every run, and returns how many it
/// wrote.
static inline int gr_map_solids(gr_vec2 min, gr_vec2 max, gr_map_solid *solids, int capacity) {
    GR_TILEMAP_(solids);
    return service->solids(min, max, solids, sizeof *solids, capacity);
}

/// A number that differs whenever gr_map_solids may find something else than before, and whenever
/// time jumps. Nothing in the game's state may depend on its value.
static inline uint64_t gr_map_solids_stamp(void) {
    GR_TILEMAP_(solids_stamp);
    return service->solids_stamp();
}

/// What the map says of an object that it created, from gr.placed on and while it owns it.
static inline gr_map_object gr_map_get_object(gr_id id) {
    GR_TILEMAP_(object);
    gr_map_object object;
    service->object(id, &object, sizeof object);
    return object;
}

/// Writes up to `capacity` points of such an object's polygon or polyline, in the world, and
/// returns how many it wrote.
static inline int gr_map_points(gr_id id, gr_vec2 *points, int capacity) {
    GR_TILEMAP_(points);
    return service->points(id, points, capacity);
}

/// Draws one of the map's tiles, flipped and animated, with the caller's pen. A size of zero means
/// its own.
static inline void gr_map_draw_tile(gr_id map, uint32_t tile, gr_vec2 centre, gr_vec2 size,
                                    float angle) {
    GR_TILEMAP_(draw_tile);
    service->draw_tile(map, tile, centre, size, angle);
}

#endif
