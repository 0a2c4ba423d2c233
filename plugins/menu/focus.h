// Keeping the focus on its row while rows come and go. A row is known by its kind, its label and
// the names of the boxes around it. What only fills a box does not count.
#ifndef MENU_FOCUS_H
#define MENU_FOCUS_H

#include "state.h"

/// Notes the rows that the player has seen, before they are described anew.
void focus_begin(const Menu *m);

/// For each new row in turn: whether it is the one that had the focus. At most one is.
bool focus_claims(const Row *row, const Part *part, int index);

/// Moves the focus to where it belongs among all the new rows, which may be past their end. Returns
/// whether that is another place among those that count.
bool focus_end(Menu *m);

#endif
