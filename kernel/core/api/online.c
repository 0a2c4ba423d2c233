// The calls of online.h in the SDK, but for those of settings.
#include "core/api/api.h"

int api_gr_match_seats(void) { return api_game->input.players.seats; }

bool api_check_player(int player, const char *call_name) {
    return (player >= 0 && player <= GR_PLAYER_COUNT) ||
           api_mistake("%s: no player %d; they run from 1 to %d", call_name, player,
                       GR_PLAYER_COUNT);
}

int api_gr_player_presence_(int player) {
    if (!api_check_player(player, "gr_player_presence") || !player) return GR_ABSENT;
    return api_game->input.players.presence[player - 1];
}

int api_gr_local_player(void) {
    return api_queue("gr_local_player") && api_gr_match_seats() ? api_game->machine.player : 0;
}

static const input_state *devices_of(int player, const char *call_name) {
    static const input_state none;
    if (!api_check_player(player, call_name)) return &none;
    return player && api_gr_match_seats() ? &api_game->input.players.devices[player - 1]
                                          : &api_game->input.state;
}

int api_gr_player_key_(int player, int key) {
    const bool is_key = key >= 0 && key <= GR_MOUSE_FORWARD;
    return is_key ? devices_of(player, "gr_player_key")->keys[key] : api_gr_key_(key);
}

gr_vec2 api_gr_player_mouse_pos(int player) {
    return devices_of(player, "gr_player_mouse_pos")->mouse;
}

gr_vec2 api_gr_player_mouse_wheel(int player) {
    return devices_of(player, "gr_player_mouse_wheel")->wheel;
}

bool api_gr_once(const char *key) {
    const machine *here = &api_game->machine;
    return here->is_new ? here->is_new(here->context, key ? key : "") : !api_game->repeating;
}
