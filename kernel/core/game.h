// A running game: the world and the managers. No manager includes this: each is given just those
// that come before it here.
#ifndef KERNEL_CORE_GAME_H
#define KERNEL_CORE_GAME_H

#include "core/machine.h"
#include "core/managers/input/input.h"
#include "core/user_data.h"

typedef struct game {
    world world;
    call_state calls;
    time_manager time;
    scene_manager scene;
    collision_manager collision;
    render_manager render;
    event_manager events;
    input_manager input;

    user_data user;
    machine machine;
    struct catalog *catalog; ///< the data layer's; may be null
    bool has_read_assets;    ///< the catalog has, since they last changed
    char group_names[GR_GROUP_COUNT][GR_NAME_MAX + 1];
    int32_t version,
        state_version;   ///< of the game: game.json's, and the one that the state is from
    uint64_t code;       ///< differs for each build of the game's plugins, and is never 0
    uint64_t random;     ///< the generator's state
    bool without_boxes;  ///< it was read from a save in which 0.1.0 left the placed boxes out
    bool repeating;      ///< for gr_repeating
    bool checked;        ///< for damage, in every frame
    uint64_t checked_at; ///< `calls.finished` then
    const char *folder, *engine_folder;
    char *asset_path;      ///< the last that gr_asset_path gave
    char *status, *notice; ///< for gr_status and gr_notice; may be null
} game;

/// An empty game.
game *game_new(void);

/// Null is harmless.
void game_free(game *g);

#endif
