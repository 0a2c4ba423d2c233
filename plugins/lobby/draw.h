// The room as this machine shows it. The menu service draws the other pages.
#ifndef LOBBY_DRAW_H
#define LOBBY_DRAW_H

#include "state.h"

void lobby_draw(const Lobby *l);

#endif
