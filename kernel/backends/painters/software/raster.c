// The software painter's two targets: SDL's renderer, and memory with a clear background.
#include "backends/painters/software/raster.h"

// A texel is rounded to a premultiplied byte first, as image editors have it, and so faint edges
// come out in the same colours as from them.
static uint8_t blend(uint32_t texel, int shift, float opacity, uint8_t below, float kept,
                     float alpha) {
    uint32_t premultiplied = ((texel >> shift & 255) * (texel >> 24) + 127) / 255;
    return (uint8_t)fminf(((float)premultiplied * opacity + (float)below * kept) / alpha + 0.5f,
                          255);
}

// What to multiply by: the channel where it is opaque, and white where it is clear.
static uint8_t factor(uint32_t channel, uint32_t alpha) {
    return (uint8_t)(255 - ((255 - (channel & 255)) * alpha + 127) / 255);
}

static uint8_t times(uint8_t a, uint8_t b) { return (uint8_t)((a * b + 127) / 255); }

static gr_color multiplied(gr_color below, uint32_t texel, uint32_t alpha) {
    return (gr_color){times(below.r, factor(texel >> 16, alpha)),
                      times(below.g, factor(texel >> 8, alpha)),
                      times(below.b, factor(texel, alpha)), below.a};
}

// SDL blends as if what lies below were opaque.
static void blend_offscreen(const raster *r, const instance *it, const uint32_t *pixels,
                            SDL_Rect where) {
    float opacity = it->kind == INSTANCE_IMAGE ? (float)it->color.a / 255 : 1;
    for (int y = 0; y < where.h; y++) {
        gr_color *below =
            r->offscreen.pixels + (ptrdiff_t)(where.y + y) * r->offscreen.width + where.x;
        for (int x = 0; x < where.w; x++, below++) {
            uint32_t texel = pixels[y * TILE + x];
            float cover = (float)(texel >> 24) / 255 * opacity;
            float kept = (float)below->a / 255 * (r->blend == GR_BLEND_ADD ? 1 : 1 - cover),
                  alpha = fminf(cover + kept, 1);
            if (r->blend == GR_BLEND_MULTIPLY)
                *below = multiplied(*below, texel, (uint32_t)(cover * 255 + 0.5f));
            else if (cover > 0)
                *below = (gr_color){blend(texel, 16, opacity, below->r, kept, alpha),
                                    blend(texel, 8, opacity, below->g, kept, alpha),
                                    blend(texel, 0, opacity, below->b, kept, alpha),
                                    (uint8_t)(alpha * 255 + 0.5f)};
        }
    }
}

// SDL's own multiplying takes no heed of alpha, so that is worked into the colour here.
static SDL_BlendMode mode_of(gr_blend blend) {
    return blend == GR_BLEND_ADD        ? SDL_BLENDMODE_ADD
           : blend == GR_BLEND_MULTIPLY ? SDL_BLENDMODE_MOD
                                        : SDL_BLENDMODE_BLEND;
}

void raster_tile(const raster *r, const instance *it, uint32_t *pixels, SDL_Rect where) {
    software_painter *s = r->software;
    if (!s) {
        blend_offscreen(r, it, pixels, where);
        return;
    }
    for (int y = 0; r->blend == GR_BLEND_MULTIPLY && y < where.h; y++)
        for (uint32_t *row = pixels + (ptrdiff_t)y * TILE, *at = row; at < row + where.w; at++)
            *at = (uint32_t)factor(*at >> 16, *at >> 24) << 16 |
                  (uint32_t)factor(*at >> 8, *at >> 24) << 8 | factor(*at, *at >> 24);
    if (!s->tile)
        s->tile = SDL_CreateTexture(s->sdl, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                    TILE, TILE);
    SDL_Rect part = {0, 0, where.w, where.h};
    SDL_UpdateTexture(s->tile, &part, pixels, TILE * sizeof *pixels);
    SDL_SetTextureBlendMode(s->tile, mode_of(r->blend));
    SDL_RenderCopy(s->sdl, s->tile, &part, &where);
}

SDL_Renderer *raster_begin_fill(const raster *r, const instance *it) {
    if (!r->software) return NULL;
    SDL_Renderer *sdl = r->software->sdl;
    gr_color c = it->color;
    bool opaque = c.a == 255 && r->blend == GR_BLEND_ALPHA;
    if (r->blend == GR_BLEND_MULTIPLY)
        c = (gr_color){factor(c.r, c.a), factor(c.g, c.a), factor(c.b, c.a), 255};
    SDL_SetRenderDrawBlendMode(sdl, opaque ? SDL_BLENDMODE_NONE : mode_of(r->blend));
    SDL_SetRenderDrawColor(sdl, c.r, c.g, c.b, c.a);
    return sdl;
}

// ARGB is the format that SDL blends quickly.
static void upload(software_painter *s, painter_texture *texture) {
    enum { KEPT_PIXELS = 1 << 22, SIZE = sizeof(gr_color) };
    const SDL_Rect part = texture->sdl.stale, whole = texture_whole(texture);
    array_resize(&s->staged, (size_t)part.w * (size_t)part.h);
    SDL_ConvertPixels(part.w, part.h, SDL_PIXELFORMAT_RGBA32,
                      &texture->pixels[part.y * texture->width + part.x], texture->width * SIZE,
                      SDL_PIXELFORMAT_ARGB8888, s->staged.at, part.w * SIZE);
    SDL_UpdateTexture(texture->sdl.texture, &part, s->staged.at, part.w * SIZE);
    texture->sdl.stale = (SDL_Rect){0};
    texture->sdl.opaque |= SDL_RectEquals(&part, &whole);
    for (size_t i = 0; i < s->staged.count; i++)
        texture->sdl.opaque &= s->staged.at[i] >> 24 == 255;
    if (s->staged.count > KEPT_PIXELS) array_free(&s->staged);
}

SDL_Texture *raster_begin_copy(const raster *r, const instance *it) {
    painter_texture *from = r->texture;
    if (!from->sdl.texture) {
        from->sdl.texture = SDL_CreateTexture(r->software->sdl, SDL_PIXELFORMAT_ARGB8888,
                                              SDL_TEXTUREACCESS_STATIC, from->width, from->height);
        if (!from->sdl.texture) return NULL;
        SDL_SetTextureScaleMode(from->sdl.texture,
                                from->crisp ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        from->sdl.stale = texture_whole(from);
    }
    if (!SDL_RectEmpty(&from->sdl.stale)) upload(r->software, from);
    if (r->blend == GR_BLEND_MULTIPLY && !(from->sdl.opaque && it->color.a == 255)) return NULL;
    SDL_SetTextureBlendMode(from->sdl.texture, mode_of(r->blend));
    SDL_SetTextureColorMod(from->sdl.texture, it->color.r, it->color.g, it->color.b);
    SDL_SetTextureAlphaMod(from->sdl.texture, it->color.a);
    return from->sdl.texture;
}
