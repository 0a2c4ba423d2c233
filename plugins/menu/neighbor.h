// Where a direction leads from the focus, in a menu with boxes.
#ifndef MENU_NEIGHBOR_H
#define MENU_NEIGHBOR_H

#include "state.h"

/// The row that lies next along an axis, forwards for a `by` of 1 and backwards for -1; or -1. If
/// it `wraps`, the furthest the other way comes after the last.
int neighbor_of(const Menu *m, int axis, int by, bool wraps);

#endif
