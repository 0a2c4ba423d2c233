// The lobby's menus, by which a player hosts or joins a match.
#ifndef LOBBY_FORMS_H
#define LOBBY_FORMS_H

#include "state.h"

/// Shows the page's menu. `asked` has its defaults. Returns whether the player has left the first.
bool forms_update(Lobby *l, const gr_lobby *asked);

#endif
