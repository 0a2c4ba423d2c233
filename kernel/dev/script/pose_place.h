// The places of an object's angle, shape and attachment, which lie in side tables and in its flags.
#ifndef KERNEL_DEV_SCRIPT_POSE_PLACE_H
#define KERNEL_DEV_SCRIPT_POSE_PLACE_H

#include "dev/script/place.h"
#include "dev/script/words.h"

/// The word for a kind in scripts and in the dump.
const char *pose_shape_name(gr_shape_kind kind);

/// Each points a place at that member of its object. With `whole` false, the shape is its kind.
void pose_place_angle(const world *w, place *p);
void pose_place_shape(const world *w, place *p, bool whole);
void pose_place_attachment(const world *w, place *p);

/// Writes such a place. `polygon` may be followed by its points.
bool pose_place_set(game *g, place *p, words given, problem *why);

/// Fails for an object that its owner would put back.
bool pose_check_free(const world *w, const object *self, problem *why);

/// After an edit: the object, and what is attached to it, have not come by the places between.
void pose_jumped(game *g, const object *self);

/// The bytes that change with such a place. If `bits` is not zero, just those bits of one byte.
typedef struct pose_storage {
    const void *at;
    size_t size;
    uint8_t bits;
} pose_storage;

/// Only in a preview: an upright object is given a row of angle zero, for there to be bytes.
pose_storage pose_place_storage(world *w, const place *p);

#endif
