// A picture, as a painter gets it: passes of spans, each a row of instances with one material.
#ifndef KERNEL_CORE_MANAGERS_RENDER_PICTURE_H
#define KERNEL_CORE_MANAGERS_RENDER_PICTURE_H

#include "core/base/memory.h"

#include <graft/material.h>
#include <graft/view.h>

#include <math.h>

/// The longest side of a texture. It is the same on every machine, so that a game is too.
enum { TEXTURE_SIDE_MAX = 8192 };

typedef struct painter_texture painter_texture;

/// The first member of a painter's shader.
typedef struct painter_shader {
    ARRAY(gr_uniform) uniforms;
    int word_count; ///< of its values: a multiple of 4
    bool moves;     ///< it has a vertex function, so its instances may land anywhere
} painter_shader;

typedef enum instance_kind {
    INSTANCE_BOX,    ///< axis-aligned and plain, with hard edges
    INSTANCE_BAR,    ///< rotated and plain, with smooth edges
    INSTANCE_OVAL,   ///< axis-aligned, with smooth edges
    INSTANCE_IMAGE,  ///< a negative side flips it
    INSTANCE_MESH,   ///< `centre` and `size` are its bounds
    INSTANCE_FILTER, ///< it covers its pass, and has no geometry of its own
} instance_kind;

/// One thing to paint. Its numbers are finite, and in its pass's units. A graphics card reads these
/// as they are.
typedef struct instance {
    gr_vec2 centre, size;
    float angle;
    gr_color color;
    union {
        struct {
            uint16_t x, y, width, height;
        } source;   ///< of an image
        float ring; ///< the width of an oval's outline, or 0 if it is filled
        struct {
            uint32_t first, count;
        } vertices; ///< of a mesh: three for each triangle
    } as;
    uint32_t values; ///< where those for its shader start in the picture's `values`
    instance_kind kind;
} instance;

typedef struct mesh_vertex {
    gr_vertex given;
    uint32_t values;
} mesh_vertex;

/// A shader with all that it needs but an instance's values.
typedef struct shading {
    painter_shader *shader;
    painter_texture *samplers[GR_SHADER_TEXTURES];
    painter_texture *into; ///< what a filter replaces, if not its pass
    gr_vec2 corner;        ///< where the pen's (0, 0) was
    float zoom;            ///< and its scale
    uint32_t bounds;       ///< the clip beyond which a filter reads nothing of its pass
} shading;

static inline bool shading_is(const shading *a, const shading *b) {
    bool same = a->shader == b->shader && a->into == b->into && a->corner.x == b->corner.x &&
                a->corner.y == b->corner.y && a->zoom == b->zoom && a->bounds == b->bounds;
    for (int i = 0; i < GR_SHADER_TEXTURES; i++) same &= a->samplers[i] == b->samplers[i];
    return same;
}

/// Quads, meshes and filters are painted in different ways.
typedef enum primitive { PRIMITIVE_QUAD, PRIMITIVE_MESH, PRIMITIVE_FILTER } primitive;

/// How and when instances are painted. It has no padding, and is compared as bytes.
typedef struct style {
    int32_t layer;
    uint32_t depth;               ///< the order within the layer
    uint32_t pass, clip, shading; ///< their places in the picture's arrays
    uint16_t view, blend;
} style;

/// Instances that were drawn one after another, and alike.
typedef struct span {
    style style;
    painter_texture *texture; ///< null but for images, and meshes and filters that have one
    primitive primitive;
    bool smooth; ///< it has a bar, an oval, or a region of the texture that its neighbours may
                 ///< bleed into
    uint32_t first, count;
} span;

typedef struct area {
    float left, top, right, bottom;
} area;

/// A part of the screen, with the screen's aspect ratio, into which all of it is shrunk.
typedef struct inset {
    gr_vec2 corner;
    float scale;
} inset;

#define NO_INSET ((inset){.scale = 1})

/// Every picture has these passes, which are painted in this order. Any further ones have targets,
/// and are painted before them.
enum { PASS_GAME, PASS_OVERLAYS, PASS_TOOLS, SCREEN_PASSES };

typedef struct draw_pass {
    size_t first, count;     ///< of the picture's `order`
    uint32_t bounds;         ///< the clip that is all of it
    inset inset;             ///< of a pass on the screen
    painter_texture *target; ///< or null for the screen
    gr_target options;       ///< of that, with a density that is not 0
    int view;                ///< which first drew into it
} draw_pass;

typedef struct picture {
    gr_color background;
    float time; ///< the game's, in seconds
    ARRAY(draw_pass) passes;
    ARRAY(span) spans;
    ARRAY(uint64_t) order; ///< back to front; see picture_span
    ARRAY(instance) instances;
    ARRAY(mesh_vertex) vertices;
    ARRAY(area) clips;       ///< each inside its pass; the first is the whole screen
    ARRAY(shading) shadings; ///< the first has no shader
    ARRAY(uint32_t) values;
} picture;

static inline const span *picture_span(const picture *shown, uint64_t order_entry) {
    return &shown->spans.at[(uint32_t)order_entry];
}

/// How far an instance may reach from its centre along each axis.
static inline gr_vec2 instance_reach(const instance *it) {
    float x = fabsf(it->size.x) / 2, y = fabsf(it->size.y) / 2;
    if (it->angle != 0) x = y = sqrtf(x * x + y * y);
    return (gr_vec2){x, y};
}

#endif
