// What the software painter's own files share. Every instance here is in pixels.
#ifndef KERNEL_BACKENDS_PAINTERS_SOFTWARE_RASTER_H
#define KERNEL_BACKENDS_PAINTERS_SOFTWARE_RASTER_H

#include "backends/painters/geometry.h"
#include "backends/painters/software/software.h"

enum { TILE = 16 };

struct software_painter {
    window *window;         ///< null in a headless run
    SDL_Renderer *sdl;      ///< without a window, null until it is needed
    SDL_Surface *surface;   ///< what a headless run paints on
    SDL_Texture *small;     ///< what a window paints on at the game's size
    SDL_Texture *tile;      ///< for pixels that SDL cannot work out
    ARRAY(uint32_t) staged; ///< pixels on their way to a texture
};

/// Where an instance is painted, and with what.
typedef struct raster {
    software_painter *software; ///< null if the target is `offscreen`
    canvas offscreen;
    SDL_Rect clip;
    bool clipped; ///< by anything but the edges of the whole screen
    painter_texture *texture;
    gr_blend blend;
} raster;

/// Paints a pass, given only where.
void raster_pass(raster *r, const picture *shown, const draw_pass *pass, transform to);

/// The corners of an instance: those at the top left, top right, bottom right and bottom left of
/// its source. `texture` may be null.
void raster_corners(const instance *it, const painter_texture *texture, SDL_Vertex corners[4]);

/// Paints an oval or a bar.
void raster_smooth(const raster *r, const instance *it);

/// Paints three corners of a mesh, or the four of a box or an image.
void raster_polygon(const raster *r, const instance *it, const SDL_Vertex *corners, int count);

/// Blends ARGB pixels, in rows of TILE, into the target. It may change them.
void raster_tile(const raster *r, const instance *it, uint32_t *pixels, SDL_Rect where);

/// Has SDL fill with the instance's colour, and returns its renderer. Null if the target is
/// `offscreen`.
SDL_Renderer *raster_begin_fill(const raster *r, const instance *it);

/// Has SDL copy from the texture with the instance's colour, and returns SDL's. Null if it cannot.
SDL_Texture *raster_begin_copy(const raster *r, const instance *it);

#endif
