// A save from an earlier version of the game meets the maps of this one. An object that has only
// been moved, renamed or given other properties keeps all that the player has done to it.
#ifndef TILEMAP_PATCH_H
#define TILEMAP_PATCH_H

#include "placed.h"

/// Notes what the file says of the objects that are in line with it.
void patch_note(const placed *p);

/// For the event gr.patched: brings those objects in line, in all maps. The rest is left to
/// spawn_sync, so that what is away waits for its return.
void patch_apply(void);

#endif
