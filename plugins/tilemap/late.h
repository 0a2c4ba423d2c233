// What reaches a map's objects after they were made: a type or a field that is built later, and a
// change to what they inherit from a class or a tile.
//
// None of this is game state, so a game has the same hash whether or not its maps name things that
// it lacks. Each arrival keeps the frame in which it was taken up, and is due again whenever time
// goes back to before that.
#ifndef TILEMAP_LATE_H
#define TILEMAP_LATE_H

#include "map.h"

/// Note that the game has no such type, or that the object has no field that suits the property.
void late_miss_type(const char *class);
void late_miss_field(gr_id id, const char *class, const property *p);

/// Notes that a new object has taken the property.
void late_meet_field(const char *class, const property *p);

/// Compares a map that has been read anew with what its file gave before.
void late_note_map(map *m);

/// Whether anything is due. If so, bring all maps up to date, and then call late_end. It looks once
/// in a frame, unless it is told to look `again`.
bool late_begin(bool again);
void late_end(void);

/// As late_begin, for one map that has been away: what was taken up in or after that frame.
bool late_begin_since(uint64_t frame);

/// For the time between those two.
bool late_type_is_due(const char *class);
bool late_field_is_due(const char *class, const property *p);
bool late_thing_is_due(const map *m, int number);

/// Whether the object has been edited while the game ran, and time has not jumped since.
bool late_thing_is_edited_live(const map *m, int number);

/// The plugin's hooks for a change of its assets, and for a jump in time.
void late_edit(void);
void late_jump(void);

void late_free(void);

#endif
