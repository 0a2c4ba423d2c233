// Lights and shadows, from the bundled service gr.light:
//
//     gr_draw_ambient((gr_ambient){.color = gr_rgb(0x202030)});     // in the scene's `draw`
//     gr_draw_light((gr_light){.pos = self->pos, .radius = 150});   // in an object's
//
// What is drawn is multiplied by the ambient colour plus the lights that reach it, which may come
// to 4 times white. Nothing is kept from one picture to the next, and none of it is game state.
//
// The calls work in the `draw` callbacks of scenes, objects and systems, in any order. In an
// overlay they do nothing. Places and lengths are the world's, whatever the pen's are.
#ifndef GRAFT_LIGHT_H
#define GRAFT_LIGHT_H

#include <graft/graft.h>

enum {
    GR_LIGHT_MAX = 4096,        ///< lights that reach into one view
    GR_CASTER_POINTS_MAX = 4096 ///< corners of one caster
};

/// The light that is everywhere, and what holds for all lights. A member left zero takes its
/// default.
typedef struct gr_ambient {
    gr_color color;   ///< black. Its alpha is not used
    int layer;        ///< the highest that is lit; those above it stay as they are drawn
    uint32_t casters; ///< the groups whose colliders cast shadows, as GR_GROUP bits; none
    float depth;      ///< how far light gets into the face of what casts a shadow; 24. Not if < 0
    /// Texels of light to a unit of the screen; as many as the display has pixels, and never more.
    float resolution;
    bool ignores_maps; ///< what is solid in maps casts no shadows
    bool crisp;        ///< texels of light are not blended as they scale, for pixel art
    uint8_t reserved_[2];
} gr_ambient;

/// A point light, or with a `spread` a cone. A member left zero takes its default.
typedef struct gr_light {
    gr_vec2 pos;
    float radius;     ///< where it ends; 200
    gr_color color;   ///< white. Its alpha dims it
    float brightness; ///< multiplies the colour; 1
    float falloff;    ///< at a share `s` of the radius, (1 - s * s) to this power is left; 2
    float angle;      ///< the middle of the cone
    float spread;     ///< the width of the cone; a full circle
    float feather;    ///< the share of the cone that fades towards its sides; 0.25. None if < 0
    /// The radius of its source, which blurs shadows; 4. They are hard if it is negative. It is
    /// never more than the distance to the nearest thing that casts one.
    float softness;
    float height; ///< above the picture, for normal maps; a quarter of the radius
    float shrink; ///< from 0, as large as it is, to 1, nothing at all
    float fade;   ///< from 0, as bright as it is, to 1, out
    bool no_shadows;
    uint8_t reserved_[3];
    /// The object that casts no shadow in this light, and nor does its owner; the one that is
    /// being drawn.
    gr_id holder;
} gr_light;

/// Which way each pixel of a texture faces. All zero is flat.
typedef struct gr_normal_map {
    /// Laid out as that texture is. Red is to the right and green is up, as OpenGL has it.
    gr_texture texture;
    float turn; ///< how far the picture lies turned in the texture, as a packer may have left it
    float fade; ///< from 0, as opaque as the texture is, to 1, invisible
} gr_normal_map;

// clang-format off
typedef struct gr_light_table {
    void (*ambient)(const gr_ambient *ambient, size_t size);
    void (*light)(const gr_light *light, size_t size);
    void (*caster)(const gr_vec2 *points, int count);
    void (*quad_normals)(const gr_quad *quad, size_t quad_size, const gr_normal_map *map, size_t size);
    void (*mesh_normals)(const gr_mesh *mesh, size_t mesh_size, size_t stride, const gr_normal_map *map, size_t size);
} gr_light_table;
// clang-format on

#define GR_LIGHT_SERVICE "gr.light"
/// The same table for gr_service, under a name that does not bring lights into a package.
#define GR_LIGHT_IF_USED "gr.normals"
#define GR_LIGHT_VERSION 1
#define GR_LIGHT_(member) \
    GR_SERVICE(gr_light_table, service, GR_LIGHT_SERVICE, GR_LIGHT_VERSION, member)

/// Sets the ambient light of this picture; the last call counts. Without one it is white, and
/// lights only brighten.
static inline void gr_draw_ambient(gr_ambient ambient) {
    GR_LIGHT_(ambient);
    service->ambient(&ambient, sizeof ambient);
}

/// Adds a light to this picture. It shines out of anything that it is inside of.
static inline void gr_draw_light(gr_light light) {
    GR_LIGHT_(light);
    service->light(&light, sizeof light);
}

/// Has a polygon cast shadows in this picture, as a part of the object that is being drawn, if any.
/// It may be concave, but must not cross itself. Two points make a thin wall.
static inline void gr_draw_caster(const gr_vec2 *points, int count) {
    GR_LIGHT_(caster);
    service->caster(points, count);
}

/// Tells the lights which way a quad faces, where its texture is opaque. Draw the quad itself too,
/// with the same pen. What is drawn over it is lit as it is, unless that is given normals of its
/// own, or flat ones.
static inline void gr_draw_quad_normals(gr_quad quad, gr_normal_map normals) {
    GR_LIGHT_(quad_normals);
    service->quad_normals(&quad, sizeof quad, &normals, sizeof normals);
}

/// The same for a mesh. The normals turn and flip with its `angle` and `scale`.
static inline void gr_draw_mesh_normals(gr_mesh mesh, gr_normal_map normals) {
    GR_LIGHT_(mesh_normals);
    service->mesh_normals(&mesh, sizeof mesh, sizeof(gr_vertex), &normals, sizeof normals);
}

#endif
