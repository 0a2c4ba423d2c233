// One plugin: its library, and a checked copy of all that it declared.
#ifndef KERNEL_PLUGIN_PLUGIN_H
#define KERNEL_PLUGIN_PLUGIN_H

#include "managers/call.h"
#include "platform/library.h"

typedef struct plugin_class {
    gr_class code; ///< its `name` and `fields` are null
    char *name;
    shape *shape; ///< null once the world has taken it
} plugin_class;

typedef struct plugin_service {
    char *name;
    uint32_t version;
    size_t size; ///< of the table that it offers, or the least that it needs
    void *table; ///< if offered
    char *call;  ///< if needed: the member that sets the size, or null
} plugin_service;

typedef struct plugin_command {
    char *name;
    gr_command run;
} plugin_command;

typedef struct plugin {
    char *file; ///< as messages give it: "plugins/arena.so"
    bool bundled;
    library *library;
    char *name, *sdk_version; ///< null until it has given them
    uint32_t abi;
    ARRAY(plugin_class) classes;
    ARRAY(plugin_service) provides, needs;
    ARRAY(plugin_command) commands;
    gr_hook load, unload, overlay;
    bool hooked;     ///< its load hook has run, and its unload hook has not
    problem refusal; ///< the first thing wrong with its declarations, or ""
} plugin;

/// Reads and checks the file; none of its code runs. On failure, null, and the cause without the
/// file's name. With `copy`, the file can be rebuilt while the plugin is loaded.
plugin *plugin_prepare(const char *path, const char *file, bool bundled, bool copy, problem *why);

/// Loads it, runs its registration, and checks each declaration by itself. `api_game` must be set,
/// if only to a game that is all zero.
bool plugin_declare(plugin *p, problem *why);

/// Unloads it. Null is harmless.
void plugin_free(plugin *p);

#endif
