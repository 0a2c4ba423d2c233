// One plugin: its library, and a checked copy of all that it declared.
#ifndef KERNEL_CORE_LOADER_PLUGIN_H
#define KERNEL_CORE_LOADER_PLUGIN_H

#include "core/loader/plugin_file.h"
#include "core/managers/call.h"
#include "core/platform.h"

typedef struct plugin_class {
    gr_class code; ///< its `name` and `fields` are null
    char *name;
    layout *layout;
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
    bool only_looks; ///< it is a tool's
} plugin_command;

typedef struct plugin {
    char *file;     ///< as messages give it: "plugins/arena.so"
    uint64_t stamp; ///< of the file, when it was read
    bool bundled;
    bool tool; ///< it is in tools/, or says that it is one
    library *library;
    char *name, *sdk_version; ///< null until it has given them
    ARRAY(plugin_class) classes;
    ARRAY(plugin_service) provides, needs;
    ARRAY(plugin_command) commands;
    ARRAY(char *) claims;              ///< each name that it takes, as text: the scene "arena"
    char *group_names[GR_GROUP_COUNT]; ///< or null
    gr_hook load, unload, overlay, jump, assets;
    gr_hook tool_draw;
    gr_tool_input_hook tool_input;
    bool installed;
    bool hooked;     ///< its load hook has run, and its unload hook has not
    problem refusal; ///< the first thing wrong with its declarations, or ""
} plugin;

/// The plugin whose registration is running.
extern plugin *plugin_declaring;

/// Notes that it needs a service with a table of at least `size` bytes. `member` may be null.
void plugin_need(plugin *p, const char *name, uint32_t version, size_t size, const char *member);

/// Notes a name that it takes, or refuses the plugin and returns false.
bool plugin_claim(plugin *p, const char *what, const char *name, uint32_t version);

/// Reads and checks the file; none of its code runs. On failure, null, and the cause without the
/// file's name. With `copy`, the file can be rebuilt while the plugin is loaded.
plugin *plugin_prepare(const plugin_file *from, bool copy, problem *why);

/// Loads it, runs its registration, and checks each declaration by itself. `api_game` must be set,
/// if only to a game that is all zero.
bool plugin_declare(plugin *p, problem *why);

/// Whether it takes that name. False for a null plugin.
bool plugin_claims(const plugin *p, const char *claim);

/// The service of that name and version that it offers. Null if none, and for a null plugin.
const plugin_service *plugin_offer(const plugin *p, const plugin_service *need);

/// Unloads it. Null is harmless.
void plugin_free(plugin *p);

#endif
