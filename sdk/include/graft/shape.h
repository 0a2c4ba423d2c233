// Angles, the shapes of colliders, and objects that are attached to their owners.
//
//     gr_set_shape(ball, (gr_shape){.kind = GR_SHAPE_CIRCLE});
//     gr_attach(sword, gr_xy(20, 0), swing);      // 20 pixels ahead of its owner
//
// An object turns about its `pos`. Its collider turns with it, `offset` and all.
#ifndef GRAFT_SHAPE_H
#define GRAFT_SHAPE_H

#include "object.h"

enum { GR_POLYGON_MAX = 8 }; ///< corners

typedef enum gr_shape_kind {
    GR_SHAPE_BOX,     ///< it fills the collider's size
    GR_SHAPE_CIRCLE,  ///< as wide as the shorter side of that
    GR_SHAPE_CAPSULE, ///< it fills the size, with half circles at the ends of the longer side
    GR_SHAPE_POLYGON  ///< it has points of its own
} gr_shape_kind;

/// It never grows.
struct gr_shape {
    gr_shape_kind kind;
    int count; ///< of a polygon's points: 3 or more
    gr_vec2
        points[GR_POLYGON_MAX]; ///< convex, either way round, in pixels from the collider's centre
};

/// A shape at its place in the world: all that lies within `radius` of a point, of a segment, or of
/// a convex polygon whose corners run clockwise on the screen. It never grows.
struct gr_hull {
    int count; ///< of its points; 0 for no shape
    float radius;
    gr_vec2 points[GR_POLYGON_MAX];
};

/// How an object sits on its owner.
struct gr_attachment {
    gr_vec2 offset;
    float angle;
    bool attached; ///< if not, the rest is zero
    uint8_t reserved_[3];
};

/// Turns the object. As with `pos`, queries see that when its collider is next placed.
static inline void gr_set_angle(gr_id id, float radians);

/// The object's angle, which is not wrapped. While drawing it is interpolated as positions are, the
/// shorter way round. 0 for a stale id.
static inline float gr_angle_of(gr_id id);

/// Gives the collider a shape. If that changes one that queries see, it is placed anew at once. A
/// polygon sets `collider.size` to the box around it, and from then on needs only a positive size.
/// Returns false for a stale id and for a bad polygon, which change nothing.
static inline bool gr_set_shape(gr_id id, gr_shape shape) { return gr_set_shape_(id, &shape); }

/// The shape of the object's collider. A polygon's points come clockwise. A box for a stale id.
static inline gr_shape gr_shape_of(gr_id id) {
    gr_shape shape;
    gr_shape_of_(id, &shape);
    return shape;
}

/// The object's collider where it is now, or while drawing where it is drawn. It has no points if
/// there is no collider.
static inline gr_hull gr_hull_of(gr_id id) {
    gr_hull hull;
    gr_hull_of_(id, &hull);
    return hull;
}

/// What such a collider would cover, for a query. A polygon needs no size.
static inline gr_hull gr_hull_at(gr_shape shape, gr_vec2 centre, gr_vec2 size, float angle) {
    gr_hull hull;
    gr_hull_at_(&shape, centre, size, angle, &hull);
    return hull;
}

/// Attaches the object to its owner, or changes how. It goes to `offset` from the owner, turned
/// with it, and its angle is the owner's plus `angle`. The kernel puts it there now, before
/// colliders are placed, and before each picture, so writing its `pos` or its angle has no lasting
/// effect. It is detached when it gets another owner. Returns false if it has none.
static inline bool gr_attach(gr_id id, gr_vec2 offset, float angle);

/// Leaves the object where it is, and with its owner.
static inline void gr_detach(gr_id id);

/// What gr_attach was last given.
static inline gr_attachment gr_attachment_of(gr_id id) {
    gr_attachment attachment;
    gr_attachment_of_(id, &attachment, sizeof attachment);
    return attachment;
}

#endif
