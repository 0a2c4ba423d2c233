// Building a game again whenever one of its sources is saved.
#ifndef SDK_CLI_REBUILDER_H
#define SDK_CLI_REBUILDER_H

#include "backends/files/files.h"
#include "cli/builder.h"

#define REBUILDER_FAILURE "The build failed, so the game keeps its old code."
#define REBUILDER_FIRST_FAILURE "The build failed. The game starts when you save a fix."

/// Start with all zero, and open the builder.
typedef struct rebuilder {
    builder builder;
    watch *sources;
    bool saved;     ///< since the latest build began
    bool repeating; ///< this build stands in for one that a save overtook
    bool broken;    ///< the latest build failed
    bool changed;   ///< something was compiled or went wrong, since the caller cleared this
} rebuilder;

/// Whether a file's name is that of C, C++ or CMake.
bool rebuilder_is_source(const char *name);

/// Starts to watch the sources. A first build is then due.
bool rebuilder_watch(rebuilder *r, problem *why);

/// Starts a build if one is due. Returns true when one has just ended, with a result to act on.
/// Never blocks.
bool rebuilder_poll(rebuilder *r);

/// Waits for the next such result. False if the user interrupts it.
bool rebuilder_await(rebuilder *r);

/// Whether a build is running or due.
bool rebuilder_is_busy(const rebuilder *r);

/// Whether the built plugins are all of one good build. Half of a build could disagree with the
/// other half about a struct in a shared header.
bool rebuilder_is_whole(const rebuilder *r);

void rebuilder_close(rebuilder *r);

#endif
