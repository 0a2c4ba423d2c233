// Where the parts of a picture land among a target's pixels.
#ifndef KERNEL_BACKENDS_PAINTERS_GEOMETRY_H
#define KERNEL_BACKENDS_PAINTERS_GEOMETRY_H

#include "backends/window/pixel.h"
#include "core/managers/render/picture.h"

#include <graft/math.h>

#include <SDL.h>

/// From a pass to pixels: into its inset, and then by `density` pixels to a unit.
typedef struct transform {
    inset inset;
    float density;
} transform;

static inline gr_vec2 point_in_pixels(gr_vec2 point, transform to) {
    return gr_mul(gr_add(to.inset.corner, gr_mul(point, to.inset.scale)), to.density);
}

static inline SDL_Rect clip_in_pixels(area clip, transform to) {
    const gr_vec2 start = point_in_pixels(gr_xy(clip.left, clip.top), to);
    const gr_vec2 end = point_in_pixels(gr_xy(clip.right, clip.bottom), to);
    const int x = pixel_round(start.x), y = pixel_round(start.y);
    return (SDL_Rect){x, y, pixel_round(end.x) - x, pixel_round(end.y) - y};
}

#endif
