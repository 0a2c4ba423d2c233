// Keeping mistakes in type files and data files out of a package.
#ifndef SDK_CLI_PACKAGE_CHECK_H
#define SDK_CLI_PACKAGE_CHECK_H

#include "core/base/log.h"

/// Fails if a type file of the game in that folder cannot be read as JSON. If its plugins are
/// `for_this_system`, and it has type files, it is loaded, and fails on any mistake in its data.
bool package_check_data(const char *folder, bool for_this_system, problem *why);

#endif
