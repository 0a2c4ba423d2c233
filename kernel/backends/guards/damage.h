// The search for damage: every header's seal and every fence in the state.
#ifndef KERNEL_BACKENDS_GUARDS_DAMAGE_H
#define KERNEL_BACKENDS_GUARDS_DAMAGE_H

#include "core/state/damage.h"

/// Trusts no record, takes no memory, and works in the middle of a frame too.
damage damage_find(const game *g);

#endif
