// Keeping the focus on its row while rows come and go. A row is known by its kind and its label.
#ifndef MENU_FOCUS_H
#define MENU_FOCUS_H

#include "state.h"

/// Notes the rows that the player has seen, before they are described anew.
void focus_begin(const Menu *m);

/// For each new row in turn: whether it is the one that had the focus. At most one is.
bool focus_claims(const Menu *m, int index);

/// Where the focus belongs among all the new rows.
int focus_end(const Menu *m);

#endif
