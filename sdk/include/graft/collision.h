// Collision: which groups meet, and what is where.
//
// Queries see the colliders of living, enabled objects where they were last placed, whether or not
// their groups are paired. Colliders are placed on joining the scene and after each final update.
#ifndef GRAFT_COLLISION_H
#define GRAFT_COLLISION_H

#include "shape.h"

/// Where a ray enters a collider.
struct gr_hit {
    gr_id id;
    gr_vec2 pos;
    gr_vec2 normal; ///< of the side that it enters; zero if it starts inside
    float fraction; ///< of the way along the ray, from 0 to 1
    uint32_t reserved_;
};

/// How one object meets another.
struct gr_contact {
    gr_vec2 normal; ///< of the other's surface: the shortest way out for the first
    float depth;    ///< how far it would have to go. Between rigid bodies, about 0
    gr_vec2 pos;    ///< the middle of where they meet
    float impulse;  ///< by which physics has kept them apart in this frame
    float speed;    ///< at which two rigid bodies came at each other there, before that
    bool touching;  ///< if not, the rest is zero
    uint8_t reserved_[3];
};

/// Where a collider has come from, as the upright box around it. Index 0 is about the time since
/// the last final update, and 1 about the frame before that.
struct gr_track {
    gr_vec2 min[2],
        max[2];      ///< its corners as that time began, or after gr_teleport or a script's `set`
    gr_vec2 jump[2]; ///< how far gr_teleport has moved it in that time
};

/// Sets whether two groups collide, in either order; a group may be paired with itself. A new
/// scene has no pairs. Switching a pair off ends its contacts in the next collision step.
static inline void gr_check_groups(int a, int b, bool on);

/// Whether two groups collide.
static inline bool gr_groups_checked(int a, int b);

/// Places the object's collider now, so that later queries in this frame see it.
static inline void gr_place_collider(gr_id id);

/// How `a` overlaps `b` where they were last placed, paired or not. In a collision callback, what
/// was reported of the two takes the place of that.
static inline gr_contact gr_contact_of(gr_id a, gr_id b) {
    gr_contact contact;
    gr_contact_of_(a, b, &contact, sizeof contact);
    return contact;
}

/// For a plugin that keeps objects apart, as physics does. In an update or a final update, says
/// whether two objects touch in this frame's collision step, whatever their colliders do. The other
/// rules of contacts still hold. Of several reports, the impulses add up, and the greatest gives
/// the rest.
static inline void gr_report_contact(gr_id a, gr_id b, gr_contact contact) {
    gr_report_contact_(a, b, &contact, sizeof contact);
}

/// For sweeping what moves. An object without a collider counts as a point. Of its moves, and of
/// the frame before, there is a record only once it or its group has been asked about in play. All
/// zero for a stale id.
static inline gr_track gr_track_of(gr_id id) {
    gr_track track;
    gr_track_of_(id, &track, sizeof track);
    return track;
}

/// Writes up to `capacity` objects that overlap the box, and returns how many it wrote. Touching
/// edges do not overlap. The order is the same in every run.
static inline int gr_query_box(gr_vec2 centre, gr_vec2 size, gr_filter filter, gr_id *ids,
                               int capacity) {
    return gr_query_box_(centre, size, &filter, sizeof filter, ids, capacity);
}

/// As gr_query_box, for a point. A collider holds its top and left edges, but not the other two.
static inline int gr_query_point(gr_vec2 point, gr_filter filter, gr_id *ids, int capacity) {
    return gr_query_point_(point, &filter, sizeof filter, ids, capacity);
}

/// As gr_query_box, for a shape from gr_hull_at or gr_hull_of.
static inline int gr_query_shape(gr_hull shape, gr_filter filter, gr_id *ids, int capacity) {
    return gr_query_shape_(&shape, &filter, sizeof filter, ids, capacity);
}

/// Writes the nearest `capacity` hits between two points, nearest first, and returns how many it
/// wrote. A ray that only grazes an edge or a corner does not hit. Maps have no colliders:
/// gr_cast_ray in motion.h meets those too.
static inline int gr_query_ray(gr_vec2 from, gr_vec2 to, gr_filter filter, gr_hit *hits,
                               int capacity) {
    return gr_query_ray_(from, to, &filter, sizeof filter, hits, sizeof *hits, capacity);
}

/// As gr_query_ray, for a shape that moves by `way` without turning. In a hit, `pos` is where the
/// two first touch, and `fraction` how much of the way is free.
static inline int gr_cast_shape(gr_hull shape, gr_vec2 way, gr_filter filter, gr_hit *hits,
                                int capacity) {
    return gr_cast_shape_(&shape, way, &filter, sizeof filter, hits, sizeof *hits, capacity);
}

#endif
