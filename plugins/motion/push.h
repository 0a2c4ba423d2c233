// What pushes a body: a solid that has moved into it or through it, or that it is inside.
#ifndef MOTION_PUSH_H
#define MOTION_PUSH_H

#include "nearby.h"

/// A body in its turn.
typedef struct pushed_body {
    const gr_object *self;
    const gr_body *body;
    point start; ///< its centre before anything moved it
    bool was_crushed;
    gr_id passed; ///< a solid that has pushed it aside, and gone by
} pushed_body;

typedef struct push {
    gr_id by;
    point way;
    bool one_way;
    bool passing; ///< the solid has slid off the body again
    bool pinned;  ///< the body is deep in what has crushed it, and has no way out
    bool slight;  ///< it is too shallow to crush
} push;

/// The earliest push that the body at `now` has yet to give way to.
bool push_find(const pushed_body *who, const mover *now, push *found);

#endif
