// A game's icon, as Windows wants it.
#ifndef SDK_CLI_ICON_H
#define SDK_CLI_ICON_H

#include "core/base/log.h"
#include "core/base/memory.h"

/// Makes an .ico file of an image, at each size that Windows shows. A failure gives the cause
/// without the path.
bool icon_encode(const char *path, byte_array *ico, problem *why);

#endif
