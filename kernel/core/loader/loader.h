// The loader: keeps the game's plugins in step with the files in its folders.
#ifndef KERNEL_CORE_LOADER_LOADER_H
#define KERNEL_CORE_LOADER_LOADER_H

#include "core/loader/recovery.h"

typedef struct plugin_folder {
    char *path;
    bool bundled, tool;
} plugin_folder;

enum { LOADER_FOLDERS = 4 };

typedef struct loader {
    recovery *recovery;
    plugin_folder folders[LOADER_FOLDERS];
    bool synced; ///< at least once. The bundled folders are read only the first time
    const char *const *taken_commands; ///< ends in null
    plugin_file_array files;           ///< the bundled ones, the game's plugins, then its tools
    plugin_array active;               ///< each after those whose services it needs
    registry registry;
} loader;

/// Loads nothing yet. Fails if the game has no plugins/ folder. Needs loader_close either way.
bool loader_open(loader *l, recovery *r, const char *const *taken_commands, problem *why);

/// Picks up every new, changed and removed file at once, or just the new data, and logs the files
/// that it refuses. Returns whether the game's code or data changed, or a tool that has faulted;
/// that clears a fault. Between frames.
bool loader_sync(loader *l, bool with_plugins, bool has_new_data);

typedef enum loader_hook { HOOK_JUMP, HOOK_ASSETS } loader_hook;

/// Runs that hook of each plugin that has one.
void loader_run_hooks(loader *l, loader_hook which);

/// Runs `work` under the guard, as a hook of the plugin: it cannot change the game.
bool loader_call(loader *l, const plugin *p, const char *name, void (*work)(void *context),
                 void *context);

/// Runs the unload hooks, and unloads every plugin.
void loader_close(loader *l);

#endif
