// The window as something to paint in: all that a painter needs of it. No call takes null.
#ifndef KERNEL_BACKENDS_WINDOW_DRAWABLE_H
#define KERNEL_BACKENDS_WINDOW_DRAWABLE_H

#include "core/platform.h"

#include <SDL.h>

/// Makes SDL's window, hidden, with these further flags, in place of any that it has. Null on
/// failure, with SDL's error.
SDL_Window *window_create(window *w, Uint32 flags);

/// Gives the size of a window in pixels. Before SDL 2.26, only what paints in it can tell.
typedef SDL_Point drawable_size(void *context);

/// Shows the window, which has been hidden so that a painter could replace it unseen. Until
/// window_detach, it asks `measure` for its size in pixels.
void window_attach(window *w, drawable_size *measure, void *context);
void window_detach(window *w);

/// The game's screen, as large as it fits in the middle of the window's pixels.
typedef struct letterbox {
    SDL_Rect inside;
    float scale; ///< pixels to a unit of the game's screen
} letterbox;

letterbox window_letterbox(const window *w);

/// Whether it was opened for pixel art. The letterbox's scale is then whole, unless it is below 1.
bool window_has_pixel_art(const window *w);

/// How often the graphics device has been reset, and has lost all that it held.
unsigned window_device_resets(const window *w);

#endif
