// Playing plugins that are built with --sanitize.
#ifndef SDK_CLI_SANITIZE_H
#define SDK_CLI_SANITIZE_H

#include "host/command.h"

/// If the game's latest build had --sanitize, starts this command anew with the sanitizers'
/// libraries, unless it has them. Call it before anything else is set up.
bool sanitize_follow_build(const char *folder, problem *why);

/// Builds the game in the line's operand, or `only_configures` it, and then as above.
bool sanitize_build(const command_line *line, bool only_configures, problem *why);

#endif
