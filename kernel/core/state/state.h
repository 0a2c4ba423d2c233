// The state of a game as a whole. Each call goes through the list of records in state.c, and works
// between frames.
#ifndef KERNEL_CORE_STATE_STATE_H
#define KERNEL_CORE_STATE_STATE_H

#include "core/game.h"
#include "core/state/snapshot.h"
#include "core/state/wire.h"

/// Reuses the snapshot's memory.
void state_capture(game *g, snapshot *into);

/// Restores the state in the current layouts, wherever in a frame the game was interrupted.
void state_restore(game *g, const snapshot *from);

/// A hash of everything that decides later frames, by value.
uint64_t state_hash(const game *g, bool with_boxes);

/// Appends the contents of a save: a tagged section for each record that is in use.
void state_write(const game *g, byte_array *out);

/// Checks the contents of a save of that version, and builds the game that they hold, in which
/// every class is dormant. `saved` is from game_new. `known` may offer layouts to share, or be
/// null.
bool state_read(const byte_array *contents, uint32_t version, const class_table *known, game *saved,
                problem *why);

#endif
