// For tools: writing changes to a map's objects into the file that Tiled made.
//
//     const gr_map_edit_table *maps = gr_map_edit();
//     gr_map_change move = {.kind = GR_MAP_MOVE, .object = id, .value = gr_value_vec2(pos)};
//     const char *refusal = maps->write(maps->origin(id)->map, &move, sizeof move, 1);
//
// A tool first changes the running game, with lines of script, and then has the same changes
// written. The map does not recreate the objects that a write names: each keeps its id and its
// state, and from then on stands for what the file says of it. So a new one is not there twice; the
// map comes to own it, and sends it gr.placed. For this, `write` has the script command `map-keep`
// run before the next frame, once for each object, and that is recorded as any edit is.
//
// After a rewind to before a write, the map follows its file as after any other edit. If a recorded
// `create` then makes a kept object a second time, the recorded `map-keep` removes that one.
//
// What a call returns is good until the next call. Nothing in a game's state may depend on it.
#ifndef GRAFT_MAP_EDIT_H
#define GRAFT_MAP_EDIT_H

#include <graft/graft.h>

/// Where a game object came from.
typedef struct gr_map_origin {
    uint32_t size;
    int32_t number;   ///< its ID in Tiled
    gr_id map;        ///< in a world, the map and not the world
    const char *file; ///< of that map, in assets/
} gr_map_origin;

typedef enum gr_map_change_kind {
    // With the `text` "x" or "y", these two leave the other part as the file has it.
    GR_MAP_MOVE,   ///< `value` is its centre in the world, a vec2
    GR_MAP_RESIZE, ///< `value` is its scale, a vec2. Its centre stays
    GR_MAP_TURN,   ///< `value` is its angle in radians, an f32 or an f64. Its centre stays
    GR_MAP_RENAME, ///< `text` is its name
    /// `text` is the path of a field, such as "gun.heat" or "loot[2]", and `value` is as
    /// gr_get_value gives it: a bool, a number, text, a vec2, a colour, or an id, which is null or
    /// that of an object of this map. For an enum, give its name as text. "loot.count" is a list's
    /// length; give that before its items. A value of no kind removes the object's own property.
    GR_MAP_SET,
    /// `object` is new to the map, `text` is its type or variant, and `value` its centre. It is a
    /// point until it is resized.
    GR_MAP_ADD,
    /// `object` is new to the map, and `value` is the id of one of this map's. It gets what the
    /// file says of that one, with the changes that come before this one.
    GR_MAP_COPY,
    /// The properties that refer to it then refer to none.
    GR_MAP_DELETE
} gr_map_change_kind;

typedef struct gr_map_change {
    uint32_t kind;
    uint32_t reserved_;
    gr_id object; ///< which the map has made, or an earlier change adds. It may have been deleted
    const char *text;
    gr_value value;
} gr_map_change;

typedef struct gr_map_edit_table {
    /// Null if no map of the scene has made the object. It may be dead, or have another owner now.
    const gr_map_origin *(*origin)(gr_id object);
    /// The map for a new object at a point of the world: of the enabled ones that create objects,
    /// the last that lies there, or else the nearest. Its `number` is 0. Null if there is none.
    const gr_map_origin *(*map_for)(gr_vec2 point);
    /// Makes `count` changes, each of `size` bytes, in order, and saves the map's file in one step.
    /// All else in the file stays byte for byte, but for its next free IDs. Returns null, or else
    /// the file's name and why nothing was written: such as that the file has changed since the
    /// game read it. Call it between frames or while drawing.
    const char *(*write)(gr_id map, const gr_map_change *changes, size_t size, int count);
    /// Whether its map gives the object that field, or a part of it: by a property of its own, or
    /// of its template, tile or class.
    bool (*sets)(gr_id object, const char *path);
    /// The length that its map gives to that list of the object, or -1 if it gives none.
    int (*length)(gr_id object, const char *path);
    /// What its map now says, for GR_MAP_MOVE, GR_MAP_RESIZE, GR_MAP_TURN or GR_MAP_SET: the last
    /// with the property's own kind. Of no kind if it says nothing.
    gr_value (*says)(gr_id object, gr_map_change_kind kind, const char *path);
} gr_map_edit_table;

/// This name does not bring maps into a package.
#define GR_MAP_EDIT_SERVICE "gr.map_edit"

/// The service, or null where there is none, as in a browser. Ask again in each callback.
static inline const gr_map_edit_table *gr_map_edit(void) {
    const size_t size = offsetof(gr_map_edit_table, says) + sizeof(gr_hook);
    return (const gr_map_edit_table *)gr_service(GR_MAP_EDIT_SERVICE, 1, size);
}

#endif
