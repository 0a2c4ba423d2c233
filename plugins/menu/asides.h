// The menus that show beside the main one: each player's own, and those that are passive.
#ifndef MENU_ASIDES_H
#define MENU_ASIDES_H

#include "state.h"

/// Where the menu of that name belongs, which may be the main one. Good until the next call.
Menu *asides_obtain(const gr_menu *asked, const char *name);

/// Whether that is where the main menu or one of these is now.
bool asides_has_menu(const Menu *m);

/// At the end of a frame: drops those that have not shown, and listens if a player types.
void asides_tidy(void);

void asides_draw(void);

#endif
