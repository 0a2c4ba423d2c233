// What plugins and scripts ask of data by name.
#ifndef KERNEL_DATA_ACCESS_H
#define KERNEL_DATA_ACCESS_H

#include "core/game.h"

#include <graft/data.h>

/// Fills in what a path's fields declare, and leaves the rest.
void access_field_info(game *g, gr_id id, const char *path, gr_field_info *into);

/// As gr_read_data.
bool access_read_data(game *g, gr_id id, const char *path, const char *file);

/// As gr_asset_bytes, for a whole path. A failure gives the cause without it.
const void *access_asset_bytes(game *g, const char *path, size_t *size, problem *why);

/// The group that gr_name_group has called so. A failure has the nearest name.
bool group_named(const game *g, const char *name, uint64_t *index, problem *why);

#endif
