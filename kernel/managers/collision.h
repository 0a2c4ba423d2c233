// The collision manager: the group matrix, the contacts, and what is where.
#ifndef KERNEL_MANAGERS_COLLISION_H
#define KERNEL_MANAGERS_COLLISION_H

#include "managers/broad_phase.h"
#include "managers/call.h"
#include "managers/space.h"

typedef struct collision_manager {
    uint32_t matrix[GR_GROUP_COUNT]; ///< state: for each group, a bit for each that it meets
    pair_array contacts;             ///< state: in rising order
    pair_array overlaps, lasting;
    broad_phase broad;
    space space;
} collision_manager;

void collision_check_groups(collision_manager *collision, int a, int b, bool on);

/// Places one collider.
void collision_place(game *g, object *self);

/// The end of step 4: places every collider.
void collision_place_all(game *g);

/// Step 5 of the frame.
void collision_update(game *g);

/// Ends every contact, and clears the matrix.
void collision_end_scene(game *g);

/// Ends the contacts of the types that a plugin's file brings, while it can still hear of it.
void collision_end_types(game *g, bool (*leaving)(const class_info *type, void *context),
                         void *context);

void collision_free(collision_manager *collision);

#endif
