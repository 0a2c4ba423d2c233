// What the game's menus share.
#ifndef MENUS_H
#define MENUS_H

#include "vault.h"

#include <graft/menu.h>

static inline void load_button(const char *label) {
    gr_menu_disable_next(!gr_save_exists(SAVE_SLOT));
    if (gr_menu_button(label)) gr_load(SAVE_SLOT);
}

#endif
