// The collision manager: the group matrix, the contacts, and what is where.
#ifndef KERNEL_CORE_MANAGERS_COLLISION_COLLISION_H
#define KERNEL_CORE_MANAGERS_COLLISION_COLLISION_H

#include "core/managers/collision/broad_phase.h"
#include "core/managers/collision/report.h"
#include "core/managers/collision/space.h"
#include "core/managers/collision/track.h"
#include "core/managers/scene/scene.h"

typedef struct collision_manager {
    world *world;
    call_state *calls;
    const scene_manager *scene;
    uint32_t matrix[GR_GROUP_COUNT]; ///< state: for each group, a bit for each that it meets
    pair_array contacts;             ///< state: in ascending order
    uint32_t frozen;                 ///< the groups that were paused when the colliders were placed
    track_table tracks;
    report_list reports;
    pair_array merged;
    broad_phase broad;
    space space;
} collision_manager;

/// Sets a pair in a matrix of groups.
void collision_check_groups(uint32_t *matrix, int a, int b, bool on);

/// Places one collider.
void collision_place(collision_manager *collision, object *self);

/// As gr_set_shape.
bool collision_set_shape(collision_manager *collision, object *self, gr_shape shape, problem *why);

/// The end of step 4: places every collider.
void collision_place_all(collision_manager *collision);

/// Step 5 of the frame.
void collision_update(collision_manager *collision);

/// Ends every contact.
void collision_end_scene(collision_manager *collision);

/// Ends the contacts of the objects that `leaves` picks, and returns whether there were any.
bool collision_end_some(collision_manager *collision,
                        bool (*leaves)(const object *self, const void *context),
                        const void *context);

void collision_free(collision_manager *collision);

#endif
