// A save from an earlier release of a game, as one of its tests.
#ifndef SDK_CLI_OLD_SAVE_H
#define SDK_CLI_OLD_SAVE_H

#include "host/host.h"

enum { OLD_SAVE_FRAMES = 120 };

/// Whether a path from the game's folder is of such a test.
bool old_save_is_path(const char *path);

/// Loads it as a slot is loaded.
bool old_save_load(host *h, const char *path, problem *why);

/// Brings back the rooms. Fails if a mistake or a warning has been logged, or the code of an object
/// or the scene is gone. A system is left alone, since no game could delete it.
bool old_save_check(host *h, problem *why);

#endif
