// A stage: a game's folder set up to be played, from its game.json to its session and timeline.
#ifndef KERNEL_CLI_STAGE_H
#define KERNEL_CLI_STAGE_H

#include "cli/game_config.h"
#include "cli/play.h"
#include "tool/tools.h"

/// All zero is closed. It must not move.
typedef struct stage {
    const play_options *options;
    char *bundled, *bundled_tools;
    game_config config;
    display *display;
    bool loaded;
    session session;
    timeline timeline;
    script script; ///< with no hooks
    transport transport;
    tools tools;
} stage;

/// Whether the folder is a game's that has been built.
bool stage_check_folder(const char *folder, problem *why);

/// Checks the folder, reads game.json and opens the display. Needs stage_close either way.
bool stage_open(stage *st, const play_options *options, problem *why);

/// Loads the plugins. The game has yet to start.
bool stage_load(stage *st, problem *why);

/// Enters the first scene.
bool stage_start(stage *st, problem *why);

/// Ends the game, and goes back to just after stage_load, with the plugins' statics as they are.
void stage_reset(stage *st);

/// Returns false if a fault stands, or a recording or a trace could not be written.
bool stage_close(stage *st);

#endif
