// Snapshots: the whole state of a game as bytes, good for as long as no class changes its shape.
#ifndef KERNEL_MANAGERS_SNAPSHOT_H
#define KERNEL_MANAGERS_SNAPSHOT_H

#include "managers/game.h"

typedef byte_array snapshot;

/// Between frames. Reuses the snapshot's memory.
void snapshot_take(snapshot *into, game *g);

/// Puts the state back, wherever in a frame the game was broken off.
void snapshot_restore(const snapshot *from, game *g);

#endif
