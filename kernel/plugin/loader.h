// The loader: keeps the game's plugins in step with the files in its folders.
#ifndef KERNEL_PLUGIN_LOADER_H
#define KERNEL_PLUGIN_LOADER_H

#include "plugin/plugin.h"

typedef struct loader {
    ARRAY(plugin *) active;
} loader;

#endif
