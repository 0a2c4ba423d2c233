// The systems that a game is built for, and the engine and the compiler of each.
#ifndef SDK_CLI_TARGET_H
#define SDK_CLI_TARGET_H

#include "cli/builder.h"

typedef enum target_system { TARGET_LINUX, TARGET_WINDOWS, TARGET_WEB } target_system;

#ifdef _WIN32
#define TARGET_OWN TARGET_WINDOWS
#else
#define TARGET_OWN TARGET_LINUX
#endif

/// Reads the --target of `graft package`. A failure is wrong usage.
bool target_parse(const command_line *line, target_system *system, problem *why);

/// Reads that of `graft build` and `graft dev`, which know only this system and the web, and checks
/// the flags that go with it. A failure is wrong usage.
bool target_parse_played(const command_line *line, bool *is_web, problem *why);

/// As builder_open, for the engine of --engine or else the usual one of that system, and in a build
/// folder of its own. Start with a `b` that is all zero.
bool target_open_builder(builder *b, const command_line *line, target_system system,
                         bool for_package, problem *why);

#endif
