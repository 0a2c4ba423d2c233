// Smooth edges for the software renderer, which has none. A shape is painted in tiles: one that
// lies inside it is filled, and one on its edge is copied from a mask of how much it covers.
#include "backends/painters/software/raster.h"

typedef struct outline {
    bool oval;
    gr_vec2 centre, half;
    gr_vec2 hole; ///< the radii inside a ring, or zero
    gr_vec2 axis; ///< along a bar
} outline;

static gr_vec2 local(const outline *shape, float x, float y) {
    gr_vec2 p = {x - shape->centre.x, y - shape->centre.y}, axis = shape->axis;
    return gr_xy(fabsf(p.x * axis.x + p.y * axis.y), fabsf(p.y * axis.x - p.x * axis.y));
}

static float oval_clearance(gr_vec2 p, gr_vec2 radii) {
    return (gr_length(gr_xy(p.x / radii.x, p.y / radii.y)) - 1) * fminf(radii.x, radii.y);
}

// No more than the distance to the edge, and negative inside.
static float clearance(const outline *shape, gr_vec2 p) {
    if (!shape->oval) return fmaxf(p.x - shape->half.x, p.y - shape->half.y);
    float outer = oval_clearance(p, shape->half);
    return shape->hole.x > 0 ? fmaxf(outer, -oval_clearance(p, shape->hole)) : outer;
}

// How much of a pixel at `out` from the middle of a band lies inside it.
static float band_cover(float out, float half) {
    return gr_clamp(half + 0.5f - out, 0, half < 0.5f ? 2 * half : 1);
}

// The distance to the edge is the ellipse's equation over its slope, which is right near the edge.
static float oval_cover(gr_vec2 p, gr_vec2 radii) {
    gr_vec2 unit = {p.x / radii.x, p.y / radii.y};
    float level = gr_length(unit), slope = gr_length(gr_xy(unit.x / radii.x, unit.y / radii.y));
    float least = radii.x < radii.y ? radii.x : radii.y;
    float distance = slope > 0 ? level * (level - 1) / slope : -least;
    return band_cover(least + distance, least);
}

static float cover(const outline *shape, gr_vec2 p) {
    if (!shape->oval) return band_cover(p.x, shape->half.x) * band_cover(p.y, shape->half.y);
    return oval_cover(p, shape->half) - (shape->hole.x > 0 ? oval_cover(p, shape->hole) : 0);
}

static void paint_edge(const raster *r, const instance *it, const outline *shape, SDL_Rect tile) {
    gr_color color = it->color;
    uint32_t mask[TILE][TILE], rgb = (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    for (int y = 0; y < tile.h; y++) {
        for (int x = 0; x < tile.w; x++) {
            gr_vec2 p = local(shape, (float)(tile.x + x) + 0.5f, (float)(tile.y + y) + 0.5f);
            float alpha = cover(shape, p) * (float)color.a + 0.5f;
            mask[y][x] = (alpha >= 1 ? (uint32_t)alpha << 24 : 0) | rgb;
        }
    }
    raster_tile(r, it, mask[0], tile);
}

static outline outline_of(const instance *it) {
    outline shape = {.oval = it->kind == INSTANCE_OVAL,
                     .centre = it->centre,
                     .half = gr_mul(it->size, 0.5f),
                     .axis = {cosf(it->angle), sinf(it->angle)}};
    if (shape.oval && it->as.ring > 0 && it->as.ring < fminf(shape.half.x, shape.half.y))
        shape.hole = gr_xy(shape.half.x - it->as.ring, shape.half.y - it->as.ring);
    return shape;
}

static SDL_Rect bounds_of(const outline *shape) {
    float c = fabsf(shape->axis.x), s = fabsf(shape->axis.y);
    float x = shape->half.x * c + shape->half.y * s + 1;
    float y = shape->half.x * s + shape->half.y * c + 1;
    int left = pixel_round(shape->centre.x - x), top = pixel_round(shape->centre.y - y);
    return (SDL_Rect){left, top, pixel_round(shape->centre.x + x) - left,
                      pixel_round(shape->centre.y + y) - top};
}

void raster_smooth(const raster *r, const instance *it) {
    outline shape = outline_of(it);
    SDL_Rect bounds = bounds_of(&shape), seen;
    if (!SDL_IntersectRect(&bounds, &r->clip, &seen)) return;
    SDL_Renderer *sdl = raster_begin_fill(r, it);

    const float tile_reach = TILE * 0.71f + 0.5f;
    for (int y = 0; y < seen.h; y += TILE) {
        for (int x = 0; x < seen.w; x += TILE) {
            SDL_Rect tile = {seen.x + x, seen.y + y, SDL_min(TILE, seen.w - x),
                             SDL_min(TILE, seen.h - y)};
            float clear = clearance(&shape, local(&shape, (float)tile.x + (float)tile.w / 2,
                                                  (float)tile.y + (float)tile.h / 2));
            if (clear < -tile_reach && sdl)
                SDL_RenderFillRect(sdl, &tile);
            else if (clear < tile_reach)
                paint_edge(r, it, &shape, tile);
        }
    }
}
