// Snapshots: the whole state of a game as bytes, for this run only.
#ifndef KERNEL_CORE_STATE_SNAPSHOT_H
#define KERNEL_CORE_STATE_SNAPSHOT_H

#include "core/base/memory.h"

/// All zero is empty.
typedef struct snapshot {
    /// Always equally many. A part that grows does not shift the others against the frame before.
    ARRAY(byte_array) parts;
    struct layout_set *layouts; ///< shared
    shared_bytes *away;         ///< the rooms, which are in no part; null if there are none
} snapshot;

/// Makes `to` share the layouts of `from`.
void snapshot_share_layouts(snapshot *to, const snapshot *from);

/// Whether two have the same parts, and share the rest.
bool snapshot_equal(const snapshot *a, const snapshot *b);

/// Of its parts.
size_t snapshot_size(const snapshot *taken);
void snapshot_free(snapshot *taken);

#endif
