// Undo and redo. A step is all the changes of one gesture, such as a drag.
#ifndef INSPECTOR_UNDO_H
#define INSPECTOR_UNDO_H

#include "ledger.h"

/// One side of a change: what the game had, and what the ledger did.
struct Side {
    Leaves live, wanted;
};

struct Change {
    Edit *edit;
    Side before, after;
};

// For jobs.

/// Adds a change that has been made to the present step.
void undo_note(const Change &change);

/// Makes the change, and then notes it.
void undo_make(const Change &change);

/// Brings the game and the ledger to one side, from `live`. That is no step.
void undo_show(Edit &edit, const Leaves &live, const Side &side);

// For anywhere.

/// After the edits that have been asked for, the next change begins another step.
void undo_end_step();

void undo();
void redo();
bool can_undo();
bool can_redo();

void undo_forget();

#endif
