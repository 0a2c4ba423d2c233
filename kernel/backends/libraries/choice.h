// Choosing, from the running plugins and their new builds, a set that fits together.
#ifndef KERNEL_BACKENDS_LIBRARIES_CHOICE_H
#define KERNEL_BACKENDS_LIBRARIES_CHOICE_H

#include "core/loader/plugin.h"

/// Sets each file's `chosen`, and its `refusal` if that is not its newest build. Lists the chosen
/// in `order`, each after those whose services it needs.
void choice_make(plugin_file_array *files, const char *const *taken_commands, plugin_array *order);

#endif
