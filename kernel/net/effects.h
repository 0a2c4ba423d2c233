// The effects that frames have carried out, so that a frame which is run again does not repeat its
// sounds, and yet has those that its first run lacked. See gr_once.
#ifndef KERNEL_NET_EFFECTS_H
#define KERNEL_NET_EFFECTS_H

#include "core/base/memory.h"

#include <stdint.h>

typedef struct effect {
    uint64_t tick, key;
    bool undone; ///< its frame has been taken back, and no run since has asked for it
} effect;

typedef ARRAY(effect) effect_array;

/// The frames after that tick are taken back. What is long before it is forgotten.
void effects_undo(effect_array *done, uint64_t tick);

/// Whether the effect is yet to be carried out. It is noted either way.
bool effects_claim(effect_array *done, uint64_t tick, const char *name);

#endif
