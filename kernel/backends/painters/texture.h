// A texture: its pixels in memory, of which each painter makes a copy when it paints with it. So a
// lost device loses nothing, and no driver is called with a plugin's pointer.
#ifndef KERNEL_BACKENDS_PAINTERS_TEXTURE_H
#define KERNEL_BACKENDS_PAINTERS_TEXTURE_H

#include "core/managers/render/picture.h"

#include <SDL.h>

struct gl_painter;

struct painter_texture {
    int width, height;
    bool crisp;
    bool was_target;
    struct {
        SDL_Texture *texture;
        SDL_Rect stale; ///< the part that is behind `pixels`
        bool opaque;
    } sdl;
    struct {
        unsigned name, framebuffer;
        unsigned generation; ///< of the context that has those
        SDL_Rect stale;
        /// Set while OpenGL has painted on its copy, and `pixels` are behind. It puts that right.
        void (*fetch)(struct gl_painter *g, painter_texture *texture);
        struct gl_painter *painter;
    } gl;
    gr_color pixels[]; ///< with straight alpha
};

/// A transparent one, for free() once the painters have let go of it.
painter_texture *texture_new(int width, int height, bool crisp);

/// Replaces a part that is inside it. An image without pixels is transparent.
void texture_write(painter_texture *texture, int x, int y, const gr_image *image);

/// Brings `pixels` up to date. Call it before they are read or written.
void texture_fetch(painter_texture *texture);

/// Notes that a part of `pixels` has been written.
void texture_touch(painter_texture *texture, SDL_Rect part);

static inline SDL_Rect texture_whole(const painter_texture *texture) {
    return (SDL_Rect){0, 0, texture->width, texture->height};
}

/// Whether the span would read the texture that it is painted on, which is logged once.
bool texture_feeds_back(const picture *shown, const span *part);

#endif
