// A witness: notes the states of one run, and holds a second run to them.
#ifndef KERNEL_CLI_WITNESS_H
#define KERNEL_CLI_WITNESS_H

#include "managers/game.h"

#include <stdio.h>

/// All zero sees nothing.
typedef struct witness {
    FILE *notes;
    bool comparing;
    byte_array save;
} witness;

bool witness_open(witness *w, problem *why);

/// Notes the state, or in the second run fails with the frame, object and field that differ.
bool witness_see(witness *w, const game *g, problem *why);

/// Begins the second run.
void witness_compare(witness *w);

void witness_close(witness *w);

#endif
