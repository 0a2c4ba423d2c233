// Migrating every object, the scene and the systems, after their classes have changed layout.
#ifndef KERNEL_DATA_MIGRATE_H
#define KERNEL_DATA_MIGRATE_H

#include "core/game.h"

/// Brings the state from the `former` layouts to those that its classes have now. Tuning goes
/// through every layout between, as the running game did. Returns whether it changed, and so
/// reindexed, the world.
bool migrate_game(game *g, const layout_set *former, migration_mode mode);

#endif
