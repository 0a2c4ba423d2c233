// The screen that a match's players share. It is no menu, since that has one focus for all.
#ifndef LOBBY_ROOM_H
#define LOBBY_ROOM_H

#include "state.h"

GR_UNUSED_ static const gr_action ready_action = {"gr.lobby.ready",
                                                  "Enter, Keypad Enter, Space, Pad A", 0, 0},
                                  leave_action = {"gr.lobby.leave", "Escape, Mouse Back, Pad B", 0,
                                                  0};

/// No size depends on the font or on the machine, so a click lands alike on all.
typedef struct room_layout {
    box panel;
    box seats[GR_PLAYER_COUNT];
    box address, password, status;
    box ready, leave;
} room_layout;

room_layout room_layout_of(const Look *look);

/// How many players are present, and how many of those are ready.
int room_count_present(void);
int room_count_ready(const Lobby *l);

/// `asked` has its defaults. Returns whether the game is to start.
bool room_update(Lobby *l, const gr_lobby *asked, bool takes_input);

#endif
