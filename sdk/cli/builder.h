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
    const char *engine;    ///< where the Graft to build for is installed
    const char *name;      ///< of its folder under build/
    const char *em_config; ///< that of the Emscripten which builds it, or NULL
} builder_target;

typedef struct builder {
    char *game;                      ///< absolute
    char *source, *binary, *package; ///< as CMake is given them
    char *em_config;                 ///< the target's
    ARRAY(char *) options;
    bool debug, sanitize;
    bool only_configures;
    bool must_configure; ///< even if Ninja sees no need
    bool has_configured; ///< in the latest build
    builder_step step;
    process *tool;
    workspace *workspace;
    transcript transcript; ///< of the latest build
} builder;

/// The flags that builder_open and target.h read, as items of a list.
// clang-format off
#define BUILDER_FLAGS \
    {"debug", NULL, "Build without optimising, for a debugger"}, \
    {"sanitize", NULL, "Build with ASan and UBSan, whose findings are then faults"}, \
    {"verbose", NULL, "Show every command of the build"}, \
    {"target", "SYSTEM", "web, for a browser (default: this system)"}, \
    {"engine", "DIR", "Use the Graft for the web that is installed there"}
// clang-format on

/// Prepares to build the game in the line's operand. `target` may be null. `b` needs builder_close
/// either way.
bool builder_open(builder *b, const command_line *line, const builder_target *target, problem *why);

/// Adds a word to CMake's command line.
GR_PRINTF_(2) void builder_add_option(builder *b, const char *format, ...);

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
