// The textures and shaders that plugins hold, behind handles that are harmless once they are stale.
#ifndef KERNEL_CORE_MANAGERS_RENDER_RESOURCE_H
#define KERNEL_CORE_MANAGERS_RENDER_RESOURCE_H

#include "core/managers/render/draw.h"

/// One or the other. Its handle is its index under a count of all that have been made.
typedef struct resource {
    uint64_t handle; ///< 0 if it has been destroyed
    draw_texture texture;
    painter_shader *shader;
} resource;

typedef struct resource_table {
    ARRAY(resource) slots;
    ARRAY(uint32_t) unused;
    ARRAY(uint32_t) destroyed; ///< destroyed, but the picture may still need them
    uint32_t made;
} resource_table;

/// The resource, or null if the handle is none or stale.
static inline const resource *resource_find(const resource_table *table, uint64_t handle) {
    const uint32_t slot = (uint32_t)handle;
    const bool lives =
        handle && slot < table->slots.count && table->slots.at[slot].handle == handle;
    return lives ? &table->slots.at[slot] : NULL;
}

/// Takes over what the painter has made, and returns its handle.
uint64_t resource_add(resource_table *table, resource made);

/// As gr_texture_create and gr_texture_update.
gr_texture resource_create_texture(resource_table *table, painter *p, gr_image image, problem *why);
bool resource_update_texture(resource_table *table, painter *p, gr_texture handle, int x, int y,
                             gr_image image, problem *why);

/// Makes the handle stale. What it stood for stays until resource_sweep.
void resource_destroy(resource_table *table, uint64_t handle);
void resource_sweep(resource_table *table, painter *p);

void resource_table_free(resource_table *table, painter *p);

#endif
