// Drawing a menu.
#ifndef MENU_DRAW_H
#define MENU_DRAW_H

#include "state.h"

void menu_draw(const Menu *m);

#endif
