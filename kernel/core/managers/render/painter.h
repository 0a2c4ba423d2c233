// A painter: the table behind which pictures become pixels.
#ifndef KERNEL_CORE_MANAGERS_RENDER_PAINTER_H
#define KERNEL_CORE_MANAGERS_RENDER_PAINTER_H

#include "core/base/log.h"
#include "core/managers/render/picture.h"

typedef struct canvas {
    gr_color *pixels;
    int width, height;
} canvas;

typedef struct bitmap bitmap;
typedef struct painter painter;
struct draw_queue;

struct painter {
    bool pixel_art; ///< it paints the game's pass at the game's own size, whatever the window's

    /// How many of the window's pixels one unit of the game's screen spans. 1 without a window.
    float (*density)(painter *p);
    /// Sorts the spans of the queue's picture, which is then whole.
    void (*order)(struct draw_queue *queue);
    /// Paints the picture in the window.
    void (*present)(painter *p, const picture *shown);
    /// Paints the picture at the game's size.
    bool (*screenshot)(painter *p, const picture *shown, bitmap *into, problem *why);
    /// Paints the picture into memory, on a transparent background.
    void (*paint_offscreen)(const picture *shown, canvas into);

    /// `image` has sides from 1 to TEXTURE_SIDE_MAX, and a pitch that is not 0.
    painter_texture *(*create_texture)(painter *p, const gr_image *image);
    /// The image is inside the texture. Without pixels it is transparent.
    void (*update_texture)(painter *p, painter_texture *texture, int x, int y,
                           const gr_image *image);
    /// Null is harmless.
    void (*destroy_texture)(painter *p, painter_texture *texture);

    /// As gr_has_shaders, which must be true before a shader is created, and gr_shader_create.
    bool (*has_shaders)(painter *p);
    painter_shader *(*create_shader)(painter *p, const char *name, const char *source,
                                     problem *why);
    void (*destroy_shader)(painter *p, painter_shader *shader); ///< null is harmless
};

#endif
