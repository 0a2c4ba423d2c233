// The registry: makes a set of plugins the game's code, all at once.
#ifndef KERNEL_CORE_LOADER_REGISTRY_H
#define KERNEL_CORE_LOADER_REGISTRY_H

#include "core/game.h"
#include "core/loader/plugin.h"

/// Where a service's users find its current table. It never moves.
typedef struct service_entry {
    const void *table; ///< null while no plugin offers it
    size_t size;
    uint32_t version;
    char *name;
    bool is_kernels;
} service_entry;

typedef struct registry {
    ARRAY(service_entry *) entries;
    bool has_tools;
} registry;

/// The registry of `api_game`.
extern registry *api_registry;

/// The entry of a service that has ever been offered, or null.
service_entry *registry_find(const registry *services, const char *name, uint32_t version);

/// Adds a service of the kernel's own, which stays. Its table is not copied.
void registry_offer(registry *services, const plugin_service *offer);

/// Whether the game can take the plugin's classes, and its objects be migrated to their fields.
bool registry_has_room(const game *g, const plugin *p, problem *why);

/// Replaces every class, service and overlay by those of `plugins` and the type files, and migrates
/// the state. A class that none of them declares becomes dormant. Runs no plugin's code. Between
/// frames.
void registry_install(registry *services, game *g, const plugin_array *plugins);

void registry_free(registry *services);

#endif
