// Objects as a save holds them.
#ifndef KERNEL_CORE_STATE_RECORDS_OBJECTS_H
#define KERNEL_CORE_STATE_RECORDS_OBJECTS_H

#include "core/state/record.h"

/// How each object begins. Its fields follow.
typedef struct saved_object {
    gr_id id, owner;
    gr_vec2 pos, scale;
    gr_collider collider;
    box placed;
    uint32_t name;
    uint16_t type;
    uint8_t group, flags;
} saved_object;

enum { SAVED_ENABLED = 1, SAVED_DEAD = 2, SAVED_FLAGS = OBJECT_STILL | OBJECT_SHAPE };

_Static_assert(sizeof(saved_object) == 72, "the format is fixed");

/// Reads the objects, and checks that their ids, owners and orders fit together.
void objects_read(save_reader *r, game *saved);

#endif
