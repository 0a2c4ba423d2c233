// The painter for SDL's software renderer, and for memory. It leaves out shaders.
#ifndef KERNEL_BACKENDS_PAINTERS_SOFTWARE_SOFTWARE_H
#define KERNEL_BACKENDS_PAINTERS_SOFTWARE_SOFTWARE_H

#include "backends/files/bitmap.h"
#include "backends/painters/texture.h"
#include "backends/window/drawable.h"
#include "core/managers/render/painter.h"

typedef struct software_painter software_painter;

/// Paints in the window, which it shows, or is null on failure. Without one it cannot fail.
software_painter *software_open(window *w, problem *why);
void software_close(software_painter *s); ///< null is harmless

void software_present(software_painter *s, const picture *shown, bool pixel_art);

/// `into` has the screen's size already.
bool software_screenshot(software_painter *s, const picture *shown, bitmap *into, problem *why);

/// A table's `paint_offscreen`.
void software_paint_offscreen(const picture *shown, canvas into);

#endif
