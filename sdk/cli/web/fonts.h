// How much of the engine's fonts a site needs.
#ifndef SDK_CLI_WEB_FONTS_H
#define SDK_CLI_WEB_FONTS_H

#include "cli/package.h"

/// Cuts down those that the package has, unless its flags or a field for typing need them whole.
bool fonts_cut(package_job *j, problem *why);

#endif
