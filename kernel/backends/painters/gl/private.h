// What the OpenGL painter's own files share.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_PRIVATE_H
#define KERNEL_BACKENDS_PAINTERS_GL_PRIVATE_H

#include "backends/painters/geometry.h"
#include "backends/painters/gl/gl.h"
#include "backends/painters/gl/plan.h"
#include "backends/painters/gl/stalls.h"

/// Something to paint on. A texture has its top row first, and a window its bottom row.
typedef struct surface {
    GLuint framebuffer, texture; ///< 0 for the window
    int width, height;
    SDL_Point corner; ///< where it is in the window, from the bottom left
} surface;

/// The painter's own textures, each of which takes the size that it was last asked for.
enum { SCRATCH_SCREEN, SCRATCH_SMALL, SCRATCH_COPIES, SCRATCH_COUNT = SCRATCH_COPIES + 4 };

enum { AT_GIVEN, AT_COLOR, AT_VALUES, AT_ANGLE, AT_SOURCE }; ///< as in vertex.glsl

/// What OpenGL holds for the painter. All of it goes with the context.
typedef struct gl_objects {
    unsigned generation;
    GLuint arrays[3];      ///< by primitive
    GLuint buffers[2][2];  ///< by primitive, and by whether they are gathered
    GLuint samplers[2][2]; ///< by whether they are crisp, and whether they repeat
    GLuint values, white;
    surface scratch[SCRATCH_COUNT];
    unsigned next_copy;
} gl_objects;

struct gl_painter {
    gl_context context;
    gl_objects objects;
    gl_shader plain;
    gl_plan plan;
    unsigned shaders_made;
    gl_stalls stalls;
    ARRAY(gr_color) staged; ///< pixels on their way to or from a texture
};

/// The name of OpenGL's copy of the texture, brought up to date. It changes what is bound.
GLuint surface_texture_name(gl_painter *g, painter_texture *texture);

/// The texture as a surface, about to be painted on. From now on its copy is premultiplied.
surface surface_of_texture(gl_painter *g, painter_texture *texture);
surface surface_scratch(gl_painter *g, int which, int width, int height);

/// Paints on it from now on, within a box of its pixels.
void surface_enter(const gl_painter *g, const surface *on, SDL_Rect viewport);
void surface_clip(const gl_painter *g, const surface *on, SDL_Rect clip);
void surface_clear(const gl_painter *g, const surface *on, gr_color color);

/// Copies a box of a texture's pixels to a box of any surface, with no smoothing.
void surface_copy(const gl_painter *g, const surface *from, SDL_Rect part, const surface *to,
                  SDL_Rect place);

/// Reads a texture's pixels into `staged`.
void surface_read(gl_painter *g, const surface *from);

static inline SDL_Rect surface_whole(const surface *of) {
    return (SDL_Rect){0, 0, of->width, of->height};
}

/// Makes the objects that drawing needs, in a new context.
void objects_make(gl_painter *g);

/// Hands the driver the instances, vertices and values of the picture, which has been planned.
void objects_upload(gl_painter *g, const picture *shown);

/// Makes the draw calls of one pass. A surface with a filter on it is a texture.
void draw_batches(gl_painter *g, const picture *shown, size_t pass, const surface *on,
                  transform to);

#endif
