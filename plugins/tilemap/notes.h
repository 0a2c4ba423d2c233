// What a save must know about the files that its maps were made from. It lies in a system's field
// that is in no hash, since games of 0.1.0 have maps too.
#ifndef TILEMAP_NOTES_H
#define TILEMAP_NOTES_H

#include "map.h"

// Where the file put an object, and a digest of its class and shape.
#define PLACEMENT_FIELDS(F) F(u64, body, 0) F(vec2, centre, {0}) F(i32, number, 0)
GR_FIELDS(Placement, PLACEMENT_FIELDS);

// `numbering` is the digest of `tilesets`, by which the map's state names its tiles. `caught_up` is
// for late_begin_since. `files` has a digest of the name of each map that a world has spawned.
// `placements`, and the digests of names and properties in `values`, are from when the state had
// the digest `noted`.
#define MAP_NOTE_FIELDS(F)                      \
    F(id, map, {0})                             \
    F(u64, numbering, 0)                        \
    F(u64, caught_up, 0)                        \
    F(list(struct(TileNumbers)), tilesets, {0}) \
    F(list(u64), files, {0})                    \
    F(u64, noted, 0)                            \
    F(list(struct(Placement)), placements, {0}) \
    F(list(u64), values, {0})
GR_FIELDS(MapNote, MAP_NOTE_FIELDS);

/// Null if there is none, as in a save of 0.1.0. Good until notes_obtain makes one.
MapNote *notes_find(gr_id id);

/// Makes it if need be. Null before the systems have started.
MapNote *notes_obtain(gr_id id);

/// Inside GR_PLUGIN.
void notes_register(void);

#endif
