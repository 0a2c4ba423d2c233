// A picture, as a painter gets it: passes of instances, each of which has a material.
#ifndef KERNEL_CORE_MANAGERS_RENDER_PICTURE_H
#define KERNEL_CORE_MANAGERS_RENDER_PICTURE_H

#include "core/base/memory.h"

#include <graft/draw.h>

#include <math.h>

/// The longest side of a texture. It is the same on every machine, so that a game is too.
enum { TEXTURE_SIDE_MAX = 8192 };

typedef struct painter_texture painter_texture;

typedef enum blend_mode { BLEND_ALPHA, BLEND_ADD, BLEND_COUNT } blend_mode;

/// What the instances of one batch have in common.
typedef struct material {
    painter_texture *texture; ///< null but for images, and meshes that have one
    blend_mode blend;
} material;

typedef enum instance_kind {
    INSTANCE_BOX,   ///< axis-aligned and plain, with hard edges
    INSTANCE_BAR,   ///< rotated and plain, with smooth edges
    INSTANCE_OVAL,  ///< axis-aligned, with smooth edges
    INSTANCE_IMAGE, ///< a negative side flips it
    INSTANCE_MESH,  ///< `centre` and `size` are its bounds
} instance_kind;

/// One thing to paint. Its numbers are finite, and in the game's screen coordinates.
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
    uint32_t material, clip; ///< their places in the picture's `materials` and `clips`
    instance_kind kind;
} instance;

typedef struct area {
    float left, top, right, bottom;
} area;

/// A part of the screen, with the screen's aspect ratio.
typedef struct draw_view {
    gr_vec2 corner;
    float scale;
} draw_view;

#define WHOLE_VIEW ((draw_view){.scale = 1})

/// Instances that are painted over all earlier passes.
typedef struct draw_pass {
    size_t first, count; ///< of the picture's `order`
    draw_view view;      ///< into which the whole screen is shrunk, with its clips
} draw_pass;

typedef struct picture {
    gr_color background;
    ARRAY(draw_pass) passes;
    ARRAY(material) materials; ///< no two are alike
    ARRAY(instance) instances;
    ARRAY(uint64_t) order; ///< back to front; see picture_instance
    ARRAY(gr_vertex) vertices;
    ARRAY(area) clips; ///< inside the screen; the first is all of it
} picture;

static inline const instance *picture_instance(const picture *shown, uint64_t order_entry) {
    return &shown->instances.at[(uint32_t)order_entry];
}

/// How far an instance may reach from its centre along each axis.
static inline gr_vec2 instance_reach(const instance *it) {
    float x = fabsf(it->size.x) / 2, y = fabsf(it->size.y) / 2;
    if (it->angle != 0) x = y = sqrtf(x * x + y * y);
    return (gr_vec2){x, y};
}

#endif
