// The kernel's side of the SDK. Each call gr_x is the function api_gr_x, which checks what the
// plugin passed and hands it to a manager.
#ifndef KERNEL_CORE_API_API_H
#define KERNEL_CORE_API_API_H

#include "core/game.h"

#include <graft/graft.h>
#include <graft/tool.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define API_PROTOTYPE(Result, name, parameters, arguments) Result api_##name parameters;
GR_CALLS_(API_PROTOTYPE, API_PROTOTYPE)

extern const gr_api api_table;

/// The SDK's calls carry no context, so a process plays one game at a time: this one.
extern game *api_game;

/// Logs a plugin's mistake once, and gives false.
#define api_mistake(...) call_mistake(&api_game->calls, __VA_ARGS__)

/// Whether the running callback may change the game. If not, that is a mistake of `call_name`.
bool api_may_change(const char *call_name);

/// As gr_copy_struct, for a plugin's struct; a loss is a mistake of `call_name`.
bool api_take(void *to, size_t to_size, const void *from, size_t from_size, const char *call_name);

/// Whether there is such a group. If not, that is a mistake of `call_name`.
bool api_check_group(int index, const char *call_name);

/// Likewise for a player, or 0.
bool api_check_player(int player, const char *call_name);

/// Logs that mistake of `call_name`, and gives false.
static inline bool api_not_finite(const char *call_name) {
    return api_mistake("%s was given a number that is NaN or infinite", call_name);
}

/// The draw queue, or null if drawing is not allowed now, which is a mistake of `call_name`.
static inline draw_queue *api_queue(const char *call_name) {
    if (api_game->calls.mode == MODE_DRAWING) return &api_game->render.queue;
    api_mistake("%s works only in a draw callback or an overlay", call_name);
    return NULL;
}

/// An empty texture for none, and null for a stale one, which is a mistake of `call_name`.
static inline const draw_texture *api_texture(gr_texture handle, const char *call_name) {
    static const draw_texture none;
    const resource *found = resource_find(&api_game->render.resources, handle.bits);
    if (found || !handle.bits) return found ? &found->texture : &none;
    api_mistake("%s was given a texture that has been destroyed", call_name);
    return NULL;
}

#endif
