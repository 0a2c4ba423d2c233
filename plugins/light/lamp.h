// A light as it is painted.
#ifndef LIGHT_LAMP_H
#define LIGHT_LAMP_H

#include "geometry.h"

#include <graft/light.h>

/// The uniforms of gr.light.glsl.
#define BEAM_FIELDS(F)                                                                   \
    F(vec2, centre, {0, 0})                                                              \
    F(f32, radius, 0)                                                                    \
    F(f32, falloff, 0)                                                                   \
    F(array(f32, 3), power, {0})                                                         \
    F(f32, height, 0)                                                                    \
    F(vec2, heading, {0, 0})                                                             \
    F(vec2, cone, {0, 0}) /* the cosines at which it begins, and at which it is whole */ \
    F(f32, source, 0)                                                                    \
    F(f32, depth, 0)                                                                     \
    F(i32, table, 0)        /* its first texel in the table of shadows, or -1 */         \
    F(f32, buried, 0)       /* 1 inside a wall */                                        \
    F(vec2, corner, {0, 0}) /* from the centre to the table's (0, 0) */                  \
    F(f32, unit, 0)         /* of the table's coordinates */                             \
    F(f32, range, 0)                                                                     \
    F(vec2, normals_centre, {0, 0}) /* its place in the texture of normals */            \
    F(vec2, normals_scale, {0, 0})
GR_FIELDS(Beam, BEAM_FIELDS);

typedef struct lamp {
    Beam beam;
    box lit; ///< the part of the view that it may reach
    gr_id holder;
    bool has_shadows;
} lamp;

/// Fills in the defaults. The light's numbers are finite. False if it adds nothing to the view.
bool lamp_make(lamp *made, const gr_light *light, box view);

/// Where the things lie that can shadow it in the view.
box lamp_surroundings(const lamp *l);

#endif
