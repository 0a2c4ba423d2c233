// A map in a scene: an object whose fields say how the game has changed what its files describe.
#ifndef TILEMAP_PLACED_H
#define TILEMAP_PLACED_H

#include "grid.h"

#define CELL_EDIT_FIELDS(F) F(i32, layer, 0) F(i32, row, 0) F(i32, column, 0) F(u32, tile, 0)
GR_FIELDS(CellEdit, CELL_EDIT_FIELDS);

#define SHOWING_FIELDS(F) F(i32, layer, 0) F(bool, shown, false)
GR_FIELDS(Showing, SHOWING_FIELDS);

#define SPAWNED_FIELDS(F) F(id, id, {0}) F(u64, digest, 0) F(i32, number, 0)
GR_FIELDS(Spawned, SPAWNED_FIELDS);

// `edits` and `spawned` are in order. `digest` is the map's, as of the last look at its objects.
// While a change waits for something that is away, it is that digest with its lowest bit flipped,
// and such an object's own digest is 0.
// What a world has spawned are its maps.
#define TILEMAP_FIELDS(F)                  \
    F(text(256), file, "")                 \
    F(i32, layer, 0)                       \
    F(bool, no_objects, false)             \
    F(u64, digest, 0)                      \
    F(list(struct(CellEdit)), edits, {0})  \
    F(list(struct(Showing)), showing, {0}) \
    F(list(struct(Spawned)), spawned, {0})
GR_FIELDS(Tilemap, TILEMAP_FIELDS);

static inline uint64_t digest_while_waiting(const map *m) { return m->digest ^ 1; }

#define TILEMAP_TYPE "gr.tilemap"

/// Good until a callback returns, or the map is edited.
typedef struct placed {
    gr_id id;
    Tilemap *state; ///< null for a map that is in no scene
    map *map;
    gr_vec2 pos;
    const CellEdit *edits;
    int edit_count;
    numbering former; ///< that of the edits, until they have been brought to the map's; else empty
} placed;

/// For any other id, an empty map in no scene.
placed placed_find(gr_id id);

/// Counts the scene's maps and writes their ids, into an array that it grows as needed. Free that.
int placed_list(gr_id **ids, int *capacity);

/// Whether a map is enabled, and also the world that it is a part of.
bool placed_is_enabled(const gr_object *self);

/// Whether something that a change waits for is no longer away.
bool placed_has_returned(const placed *p);

uint32_t placed_tile(const placed *p, const layer *l, gr_cell cell);
void placed_set_tile(placed *p, const layer *l, gr_cell cell, uint32_t gid);

/// Has the state name its tiles as the map's files now do.
void placed_renumber(placed *p);

/// Gives a new map the cells and the layers that the game has changed in another of the same file.
void placed_inherit(const placed *heir, placed *from);

/// Whether the layer shows, and all its groups.
bool placed_shows(const placed *p, const layer *l);
void placed_show(const placed *p, const layer *l, bool shown);

#endif
