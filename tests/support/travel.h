// What the suites of saves, recordings and history share.
#ifndef TESTS_SUPPORT_TRAVEL_H
#define TESTS_SUPPORT_TRAVEL_H

#include "support/editing.h"

/// A game of tests/plugins/rabble.c that starts in its square.
const char *game_of_rabble(void);

/// Compiles tests/plugins/walker.c into a game, with further flags.
#define walker_build(game, ...)                                                          \
    game_compile(game, "walker", .files = WORDS((SOURCE_DIR "/tests/plugins/walker.c")), \
                 .flags = WORDS(__VA_ARGS__))

/// Lines that tap a key, in two frames.
#define TAP(key) "press " key "\nrelease " key "\nstep 2\n"

/// As game_play, and the run must end with status 0.
#define play_well(...) ended_well(game_play(__VA_ARGS__))
child *ended_well(child *run);

/// The files in a data folder that are the player's: all but what --resume keeps.
const char *const *player_files(const char *data);

/// The walker in a run's last dump.
json_t *walker_of(const child *run);

#endif
