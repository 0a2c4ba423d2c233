// The calls of save.h in the SDK, and those of online.h that are about settings.
#include "core/api/api.h"

#include <utf8proc.h>

static bool is_utf8(const char *text) {
    return utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

static bool check_name(const char *what, const char *name, const char *call_name) {
    problem why;
    if (!name_check(what, name, &why)) return api_mistake("%s: %s", call_name, why.text);
    return is_utf8(name) || api_mistake("%s: the name of the %s is not UTF-8", call_name, what);
}

static void ask(save_request_kind kind, const char *slot, const char *call_name) {
    if (!api_may_change(call_name) || !check_name("slot", slot, call_name)) return;
    save_request asked = {.kind = kind};
    memcpy(asked.slot, slot, strlen(slot));
    *array_push(&api_game->user.save_requests) = asked;
}

int api_gr_game_version(void) { return api_game->version; }

void api_gr_save(const char *slot) { ask(SAVE_WRITE, slot, "gr_save"); }
void api_gr_load(const char *slot) { ask(SAVE_LOAD, slot, "gr_load"); }
void api_gr_save_delete(const char *slot) { ask(SAVE_DELETE, slot, "gr_save_delete"); }

// The state of a match must not depend on any one machine's files.
static bool is_shared(void) { return api_gr_match_seats() && api_game->calls.mode == MODE_PLAYING; }

bool api_gr_save_exists(const char *slot) {
    const game *g = api_game;
    return slot &&
           user_data_get(api_gr_match_seats() ? &g->input.players.settings : &g->user.entries,
                         USER_SAVE_SLOT, slot);
}

const char *api_gr_local_setting(const char *key, const char *otherwise) {
    const char *value = key ? user_data_get(&api_game->user.entries, USER_SETTING, key) : NULL;
    return value ? value : otherwise;
}

const char *api_gr_player_setting(int player, const char *key, const char *otherwise) {
    if (!api_check_player(player, "gr_player_setting")) return otherwise;
    const byte_array *shared = &api_game->input.players.settings;
    const char *value = key && player ? user_data_get(shared, players_kind(player), key) : NULL;
    if (key && !value) value = user_data_get(shared, USER_SETTING, key);
    const bool or_local = player ? !api_gr_match_seats() : !is_shared();
    return value ? value : or_local ? api_gr_local_setting(key, otherwise) : otherwise;
}

const char *api_gr_setting(const char *key, const char *otherwise) {
    return api_gr_player_setting(0, key, otherwise);
}

static bool set(int player, const char *key, const char *value, const char *call_name) {
    byte_array *entries = &api_game->user.entries;
    if (!api_may_change(call_name) || !api_check_player(player, call_name) ||
        !check_name("setting", key, call_name))
        return false;
    if (value && !is_utf8(value))
        return api_mistake("%s: the value of \"%s\" is not UTF-8", call_name, key);
    const size_t freed = strlen(api_gr_local_setting(key, ""));
    const bool fits = !value || entries->count + strlen(value) <= GR_SETTINGS_MAX + freed;
    if (!is_shared() && !fits)
        return api_mistake("%s: the settings would take over %d bytes", call_name, GR_SETTINGS_MAX);
    // Both may point into either list, which a change frees.
    char *own_key = text_copy(key), *own_value = text_copy(value);
    const bool kept =
        !is_shared() || players_set(&api_game->input.players,
                                    (user_entry){players_kind(player), own_key, own_value});
    if (kept && fits && (!is_shared() || (player && player == api_game->machine.player)))
        user_data_set(entries, (user_entry){USER_SETTING, own_key, own_value});
    free(own_key);
    free(own_value);
    return kept || api_mistake("%s: the match has too many settings", call_name);
}

bool api_gr_set_setting(const char *key, const char *value) {
    return set(0, key, value, "gr_set_setting");
}

bool api_gr_set_player_setting(int player, const char *key, const char *value) {
    return set(player, key, value, "gr_set_player_setting");
}
