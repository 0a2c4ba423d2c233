// Making game objects of maps, and of a map's objects.
#ifndef TILEMAP_SPAWN_H
#define TILEMAP_SPAWN_H

#include "placed.h"

/// As gr_map_create. The owner and the name may be null. So may `former`, a map of the same file
/// that this one replaces: its changed cells and layers stay so, and what is gone from it stays
/// gone.
gr_id spawn_map(gr_map asked, gr_id owner, const char *name, gr_id former);

/// Brings the objects in line with the map's files and the game's types: creates those that are
/// new, deletes those that the file has lost, and does both for those that it has changed. The rest
/// only get the fields that they could not take before. What the game has taken from the map does
/// not come back, and what is away waits for its return.
void spawn_sync(placed *p);

/// The record of the object with that ID, or null.
const Spawned *spawn_find(const placed *p, int64_t number);

/// The game object that was made of the object with that ID, or null.
gr_id spawn_id_of(const placed *p, int64_t number);

/// The record of a game object, dead or alive, in that map or in any of the scene. May be null.
const Spawned *spawn_record_of(const placed *p, gr_id id);
const Spawned *spawn_record_anywhere(gr_id id, placed *in);

/// The map's object that a game object was made of, or null.
const thing *spawn_source_of(gr_id id, placed *in);

/// Sets the fields of a game object from the properties that `wanted` passes, or with null from
/// all.
void spawn_set_fields(const placed *p, const thing *t, gr_id id,
                      bool (*wanted)(const char *class, const property *p));

/// Sets one, and returns whether it could.
bool spawn_set_field(const placed *p, const thing *t, gr_id id, const property *from);

/// Whether the property puts another object, or its centre, into the game object's field.
bool spawn_refers(gr_id id, const property *from);

#endif
