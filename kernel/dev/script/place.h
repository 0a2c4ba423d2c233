// Places: the one value that a subject and a path lead to, be it a field or a built-in member.
#ifndef KERNEL_DEV_SCRIPT_PLACE_H
#define KERNEL_DEV_SCRIPT_PLACE_H

#include "core/game.h"
#include "core/session.h"

/// How a place is written.
typedef enum place_access {
    PLACE_FIELD,    ///< directly
    PLACE_GEOMETRY, ///< directly, after which the object is drawn where it is
    PLACE_NAME,
    PLACE_OWNER,
    PLACE_ENABLED,
    PLACE_ANGLE, ///< these three as in pose_place.h
    PLACE_SHAPE,
    PLACE_ATTACHMENT,
    PLACE_LENGTH,  ///< by resizing `list`
    PLACE_SETTING, ///< among the user data, under the path
    PLACE_READ_ONLY,
} place_access;

static inline bool place_access_is_pose(place_access access) {
    return access >= PLACE_ANGLE && access <= PLACE_ATTACHMENT;
}

/// A shape, with the parts of a layout that has as many points.
typedef struct shape_copy {
    gr_shape value;
    layout points;
    layout_member members[2];
} shape_copy;

/// Valid until the game changes. It may point into itself, so it must not be copied.
typedef struct place {
    layout form; ///< owns nothing
    void *at;
    place_access access;
    bool is_null;   ///< it is text that is not there, and reads as "null"
    object *object; ///< null unless the subject is one
    gr_list list;
    union {
        uint64_t number;
        bool flag;
        float angle;
        shape_copy shape;
        gr_attachment attachment;
        char text[GR_NAME_MAX + 1];
    } computed; ///< a value that is stored nowhere in this form
} place;

/// `subject` is as for subject_find, or `game`. A path is like "hp", "pos.x" or "bag[2].count".
/// After "object:" comes a member of an object, also where a field hides it.
/// With the subject `setting`, the whole path is the key of one of the player's settings.
bool place_find(const session *s, const char *subject, const char *path, place *found,
                problem *why);

/// As place_find, for the object, scene or system of that id. It gives no cause.
bool place_find_in(const session *s, gr_id id, const char *path, place *found);

/// The value as a dump shows it, for free().
char *place_show(const world *w, const place *p);

/// Makes a read-only place that holds a number.
void place_hold_number(place *p, uint64_t number);

#endif
