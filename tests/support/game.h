// Game folders, the plugins in them, and playing them under a script.
#ifndef TESTS_SUPPORT_GAME_H
#define TESTS_SUPPORT_GAME_H

#include "support/child.h"

#include <jansson.h>

/// A new game folder, with an empty plugins/. Add other files with file_write.
const char *game_new(void);

/// A new game folder with the named fixtures: game_with("probe", "dice").
#define game_with(...) game_with_fixtures(WORDS(__VA_ARGS__))
const char *game_with_fixtures(const char *const *names);

/// A new game folder with the plugins, the game.json and the assets of samples/`name`.
const char *game_of_sample(const char *name);

/// A copy of the engine's bin/ and lib/, for a test to change.
const char *engine_copy(void);

/// The built plugin of tests/plugins/`name`.c or .cpp, or of all the sources in the folder
/// tests/plugins/`name`. Fixtures are built as the kernel is, with its sanitizers.
const char *fixture_path(const char *name);

/// Copies a fixture to plugins/`name`.so, and returns that path.
const char *game_add(const char *game, const char *name);

/// What to compile: `source`, `files`, or both. It is built as a user would by hand, with -g and no
/// sanitizer, against the headers of the SDK and of the bundled plugins.
typedef struct compilation {
    const char *source;       ///< the text of a file, which is called NAME.c or NAME.cpp
    const char *const *files; ///< paths
    const char *const *flags; ///< they come last, so they can name libraries
    bool cpp;                 ///< C++20, in place of C11
} compilation;

/// Compiles plugins/`name`.so, replaces any old one in one step, and returns its path:
///     game_compile(game, "coin", .source = text, .flags = WORDS("-DSPEED=2"));
#define game_compile(game, name, ...) game_compile_plugin(game, name, (compilation){__VA_ARGS__})
const char *game_compile_plugin(const char *game, const char *name, compilation what);

/// Compiles to the path `output`, and returns the compiler, which may have failed.
child *compile_plugin(const char *output, compilation what);

/// Runs `graft run GAME --headless --script -`, in the game's folder, to the end of the script.
/// Further arguments are flags: game_play(game, "step\ndump\n", "--scene", "start").
#define game_play(game, ...) game_play_words(game, WORDS(__VA_ARGS__))
child *game_play_words(const char *game, const char *const *script_and_flags);

/// As game_play, but it stays running, to be fed by live_send. End it with child_wait, and check
/// its status. Further arguments are flags.
#define live_start(...) live_start_words(WORDS(__VA_ARGS__))
child *live_start_words(const char *const *game_and_flags);

/// Sends one or more lines, as printf makes them, and a line end. It does not wait for their
/// effect.
G_GNUC_PRINTF(2, 3) void live_send(child *live, const char *pattern, ...);

/// Sends `dump`, and returns the answer. By then the log holds all that earlier lines wrote.
json_t *live_dump(child *live);

#endif
