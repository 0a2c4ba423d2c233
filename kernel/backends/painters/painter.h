// The table of painting, over two painters: one for OpenGL, and one in software.
#ifndef KERNEL_BACKENDS_PAINTERS_PAINTER_H
#define KERNEL_BACKENDS_PAINTERS_PAINTER_H

#include "core/managers/render/painter.h"
#include "core/platform.h"

/// A painter for a screen of `size`, in that window, which it shows: with OpenGL if the machine has
/// it, and else in software. On failure, null. With no window it cannot fail, and paints only
/// screenshots: in software, but for those with a shader, for which it starts OpenGL.
painter *painter_open(window *w, gr_vec2 size, problem *why);

/// After the game that drew with it has been freed, and before its window closes. Null is harmless.
void painter_close(painter *p);

/// Its painter for OpenGL, if it has one, for benchmarks.
struct gl_painter *painter_gl(const painter *p);

#endif
