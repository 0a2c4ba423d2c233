// Damage: what a plugin's write past the end of its fields, or of a list, has done to the state.
#ifndef KERNEL_CORE_STATE_DAMAGE_H
#define KERNEL_CORE_STATE_DAMAGE_H

#include "core/game.h"

typedef struct damage {
    const char *cause;       ///< null if there is none
    const class_info *class; ///< whose fields or list were overrun; may be null
    gr_id id;                ///< of that entity; may be null
} damage;

/// If the game is checked, and a plugin has run since the last time: raises a fault for any damage.
void damage_check(game *g);

#endif
