// All rooms that are away, and the links of their slots, as one block that snapshots share.
#ifndef KERNEL_DATA_AWAY_H
#define KERNEL_DATA_AWAY_H

#include "core/game.h"

/// Makes the world's `away` and `away_runs`, which it must not have.
void away_share(game *g);

/// Gives the game the rooms of such a block, or none for null. Other slots keep their links.
void away_restore(game *g, shared_bytes *away);

#endif
