// Which controls an action has. What the player has chosen is kept in settings.
#ifndef ACTIONS_BINDING_H
#define ACTIONS_BINDING_H

#include "control.h"

/// Copies a caller's action. If it is invalid, warns and returns false.
bool binding_take(gr_action *action, const gr_action *given, size_t size);

/// As its player has it; and as it is on one player's machine in a match, or with 0 offline.
control_list binding_of(const gr_action *action);
control_list binding_on(const gr_action *action, int machine);

/// As gr_action_bind and gr_action_rebind.
bool binding_set(const gr_action *given, size_t size, const char *controls);
bool binding_replace(const gr_action *given, size_t size, const char *control,
                     const gr_action *rivals, int count);

/// As gr_player_devices, and all of them for player 0.
uint32_t player_devices(int player);

#endif
