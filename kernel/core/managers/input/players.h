// The players of a match: who is there, and the keyboard, mouse and settings of each one's machine.
#ifndef KERNEL_CORE_MANAGERS_INPUT_PLAYERS_H
#define KERNEL_CORE_MANAGERS_INPUT_PLAYERS_H

#include "core/managers/input/input_state.h"
#include "core/user_data.h"

#include <graft/online.h>

enum { PLAYER_SETTINGS_MAX = 8 << 10 }; ///< bytes in the keys and values of one kind

/// All of it is state, and all zero offline.
typedef struct players {
    uint8_t seats;
    uint8_t presence[GR_PLAYER_COUNT]; ///< gr_presence
    input_state devices[GR_PLAYER_COUNT];
    byte_array settings; ///< as in user_data: the match's and each player's, and the host's slots
} players;

/// The kind of a player's entries in `settings`, or with 0 of the match's.
static inline user_entry_kind players_kind(int player) {
    return player ? (user_entry_kind)('0' + player) : USER_SETTING;
}

/// As input_apply, for an event from a player's machine, or with 0 from no machine's devices.
/// `all` is what the keyboards are together.
void players_apply(players *p, input_state *all, int source, const device_event *event);

/// Returns whether it did, which is not so once the settings are too many.
bool players_set(players *p, user_entry changed);

#endif
