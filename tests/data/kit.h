// Games of tests/plugins/bestiary.c, with designers' files.
#ifndef TESTS_DATA_KIT_H
#define TESTS_DATA_KIT_H

#include "support/editing.h"

#define JSON(...) #__VA_ARGS__

/// Writes assets/NAME.type.json, with those members after its version.
static inline void type_file(const char *game, const char *name, const char *members) {
    file_write(game, format("assets/%s.type.json", name), format("{\"version\": 1,\n%s}", members));
}

/// Builds the plugin into the game with one more flag.
static inline const char *bestiary_build(const char *game, const char *flag) {
    game_compile(game, "bestiary", .files = WORDS(SOURCE_DIR "/tests/plugins/bestiary.c"),
                 .flags = WORDS(flag));
    return game;
}

/// Plays a script, which must pass.
static inline child *play_well(const char *game, const char *script) {
    child *run = game_play(game, script, "--data", path_in(game, "player"));
    assert_status(run, 0);
    return run;
}

/// Sends lines, and returns the dump after them.
static inline json_t *after(child *live, const char *lines) {
    live_send(live, "%s", lines);
    return live_dump(live);
}

#endif
