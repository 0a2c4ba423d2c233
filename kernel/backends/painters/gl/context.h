// An OpenGL 3.3 core context, or one of OpenGL ES 3.0, in a window or with none.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_CONTEXT_H
#define KERNEL_BACKENDS_PAINTERS_GL_CONTEXT_H

#include "backends/painters/gl/functions.h"
#include "backends/window/drawable.h"

typedef struct gl_context {
    gl_functions call;
    window *window; ///< null in a headless run
    SDL_Window *sdl;
    SDL_GLContext made;
    bool embedded;    ///< OpenGL ES
    bool is_llvmpipe; ///< it paints on the processor
    /// Counts the contexts that have been made, from 1. A name from an earlier one means nothing.
    unsigned generation;
    unsigned resets; ///< of the window's device, when this one was made
    GLint side_max;  ///< of a texture
} gl_context;

/// Starts one that is all zero, and shows the window. It needs context_close only if it succeeds.
bool context_open(gl_context *c, window *w, bool embedded, problem *why);
void context_close(gl_context *c);

/// Call it before any call of OpenGL. If the context has been lost, it makes another, and returns
/// false while that fails.
bool context_enter(gl_context *c);

#endif
