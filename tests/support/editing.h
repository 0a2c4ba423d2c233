// Editing a game while it runs.
#ifndef TESTS_SUPPORT_EDITING_H
#define TESTS_SUPPORT_EDITING_H

#include "support/support.h"

/// The text of a C file that includes the SDK.
#define SOURCE(...) "#include <graft/graft.h>\n" #__VA_ARGS__ "\n"

/// Compiles a plugin outside any game, for file_copy or live_swap, and returns its path. Takes what
/// game_compile takes.
#define plugin_build(name, ...) game_compile(game_new(), name, __VA_ARGS__)

/// Sends `reload`, and returns the dump after it.
json_t *live_reload(child *live);

/// Puts a built plugin in the game under its own name, and then as live_reload.
json_t *live_swap(child *live, const char *game, const char *built);

/// Runs that many frames, and returns the dump after them.
json_t *live_step(child *live, int frames);

/// Starts a headless run without a script, which therefore watches its plugins.
child *watching_start(const char *game);

/// How many names in a folder start with a dot.
int hidden_count(const char *folder);

/// The number of the one line of a file that holds `part`, from 1.
int line_holding(const char *path, const char *part);

#define assert_same_hash(a, b) assert_text(dump_text(a, "hash"), dump_text(b, "hash"))

#endif
