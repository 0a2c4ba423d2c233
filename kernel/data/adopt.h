// Taking the state of a save into a running game, whose classes are other ones.
#ifndef KERNEL_DATA_ADOPT_H
#define KERNEL_DATA_ADOPT_H

#include "core/game.h"

/// Replaces the state by that of a game from state_read, which is then fit only to be freed. Only
/// tuning and transient fields take a changed default. A failure leaves `g` untouched.
bool adopt_save(game *g, game *saved, problem *why);

#endif
