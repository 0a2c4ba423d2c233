// A game's icon, as Windows wants it.
#ifndef KERNEL_BACKENDS_FILES_ICO_H
#define KERNEL_BACKENDS_FILES_ICO_H

#include "core/base/log.h"
#include "core/base/memory.h"

/// Makes an .ico file of an image, at each size that Windows shows. A failure gives the cause
/// without the path.
bool ico_encode(const char *path, byte_array *ico, problem *why);

#endif
