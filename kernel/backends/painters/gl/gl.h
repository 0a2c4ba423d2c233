// The painter for OpenGL 3.3 core, within what WebGL 2 has.
#ifndef KERNEL_BACKENDS_PAINTERS_GL_GL_H
#define KERNEL_BACKENDS_PAINTERS_GL_GL_H

#include "backends/files/bitmap.h"
#include "backends/painters/texture.h"
#include "backends/window/drawable.h"

typedef struct gl_painter gl_painter;

/// Paints in the window, which it shows, or with none only screenshots. Null on failure. With
/// `embedded` it uses OpenGL ES 3.0, which is what WebGL 2 is.
gl_painter *gl_open(window *w, bool embedded, problem *why);
void gl_close(gl_painter *g); ///< null is harmless

void gl_present(gl_painter *g, const picture *shown, bool pixel_art);

/// `into` has the screen's size already.
bool gl_screenshot(gl_painter *g, const picture *shown, bitmap *into, problem *why);

painter_shader *gl_create_shader(gl_painter *g, const char *name, const char *source, problem *why);
void gl_destroy_shader(gl_painter *g, painter_shader *shader);

/// Frees its copy of a texture.
void gl_forget_texture(gl_painter *g, painter_texture *texture);

/// All that gl_present does before it calls the driver, for benchmarks. Returns how many draw calls
/// the picture takes.
size_t gl_prepare(gl_painter *g, const picture *shown, float game_density);

#endif
