// Building a game's sources into its plugins/ folder, through CMake and Ninja, without blocking.
#ifndef SDK_CLI_BUILDER_H
#define SDK_CLI_BUILDER_H

#include "backends/files/workspace.h"
#include "backends/processes/process.h"
#include "cli/transcript.h"
#include "host/command.h"

typedef enum builder_step {
    BUILDER_IDLE,
    BUILDER_WAITING, ///< for another build of the same game to end
    BUILDER_CONFIGURING,
    BUILDER_COMPILING,
    BUILDER_OTHER_TOOL, ///< that of builder_run_tool
} builder_step;

/// A build other than the one that this Graft plays.
typedef struct builder_target {
    const char *engine; ///< where the Graft to build for is installed
    const char *name;   ///< of its folder under build/
} builder_target;

typedef struct builder {
    char *game;                      ///< absolute
    char *source, *binary, *package; ///< as CMake is given them
    ARRAY(const char *) options;     ///< further ones for CMake, which the caller may add
    bool debug, sanitize;
    bool only_configures;
    bool must_configure; ///< even if Ninja sees no need
    bool has_configured; ///< in the latest build
    builder_step step;
    process *tool;
    workspace *workspace;
    transcript transcript; ///< of the latest build
} builder;

/// The flags that builder_open reads.
extern const command_flag builder_flags[];

/// Prepares to build the game in the line's operand. `target` may be null. `b` needs builder_close
/// either way.
bool builder_open(builder *b, const command_line *line, const builder_target *target, problem *why);

/// Builds, and logs the progress. Returns whether it succeeded.
bool builder_run(builder *b);

/// Runs another program to its end, while idle, and logs what it says. `words` ends in null.
bool builder_run_tool(builder *b, const char *const *words);

bool builder_has_file(const char *folder, const char *name);

/// Ends a build that is running.
void builder_close(builder *b);

/// Begins a build, while idle. The calls below carry it out.
void builder_start(builder *b);

/// Logs what the tools have said, and goes on to the next one. Never blocks. Once it has returned
/// anything but PROCESS_RUNNING, the builder is idle.
process_state builder_poll(builder *b);

/// Sleeps until there may be something to poll.
void builder_wait(builder *b);

#endif
