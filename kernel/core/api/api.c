#include "core/api/api.h"

game *api_game;

#define API_ENTRY(Result, name, parameters, arguments) api_##name,
const gr_api api_table = {sizeof api_table, GR_ABI, GR_CALLS_(API_ENTRY, API_ENTRY)};

bool api_may_change(const char *call_name) {
    call_mode mode = api_game->calls.mode;
    if (mode == MODE_PLAYING) return true;
    return api_mistake("%s changes the game, and cannot be called %s", call_name,
                       mode == MODE_DRAWING   ? "while drawing"
                       : mode == MODE_LOADING ? "in a plugin's hook"
                       : mode == MODE_WIRING  ? "in `wire`"
                                              : "inside GR_PLUGIN");
}

bool api_take(void *to, size_t to_size, const void *from, size_t from_size, const char *call_name) {
    return gr_copy_struct(to, to_size, from, from_size) ||
           api_mistake("%s is given a member that is too new for Graft " GR_VERSION, call_name);
}

bool api_check_group(int index, const char *call_name) {
    return (index >= 0 && index < GR_GROUP_COUNT) ||
           api_mistake("%s: no group %d; groups run from 0 to 31", call_name, index);
}
