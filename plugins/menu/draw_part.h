// Drawing a box's background, a text, an image or a bar.
#ifndef MENU_DRAW_PART_H
#define MENU_DRAW_PART_H

#include "state.h"

void draw_part(const Menu *m, int index, bool has_focus);

#endif
