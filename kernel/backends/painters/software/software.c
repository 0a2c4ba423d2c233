// Puts a picture in the window, in a screenshot or in memory, and its targets in their textures.
#include "backends/painters/software/raster.h"

static SDL_Point output_size(void *sdl) {
    SDL_Point size = {0};
    SDL_GetRendererOutputSize(sdl, &size.x, &size.y);
    return size;
}

software_painter *software_open(window *w, problem *why) {
    SDL_Renderer *sdl = NULL;
    if (w) {
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        SDL_Window *made = window_create(w, 0);
        sdl = made ? SDL_CreateRenderer(made, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
        if (!sdl) {
            fail(why, "cannot open a window: %s", SDL_GetError());
            return NULL;
        }
        window_attach(w, output_size, sdl);
    }
    software_painter *s = memory_alloc(sizeof *s);
    s->window = w;
    s->sdl = sdl;
    return s;
}

// SDL destroys its textures with its renderer.
void software_close(software_painter *s) {
    if (!s) return;
    if (s->window) window_detach(s->window);
    if (s->sdl) SDL_DestroyRenderer(s->sdl);
    SDL_FreeSurface(s->surface);
    array_free(&s->staged);
    free(s);
}

static void paint_targets(const picture *shown) {
    for (size_t i = SCREEN_PASSES; i < shown->passes.count; i++) {
        const draw_pass *pass = &shown->passes.at[i];
        painter_texture *target = pass->target;
        if (pass->options.keep) texture_fetch(target);
        target->gl.fetch = NULL;
        target->was_target = true;
        for (int at = 0; !pass->options.keep && at < target->width * target->height; at++)
            target->pixels[at] = pass->options.background;
        raster_pass(&(raster){.offscreen = {target->pixels, target->width, target->height}}, shown,
                    pass, (transform){NO_INSET, pass->options.density});
        texture_touch(target, texture_whole(target));
    }
}

void software_paint_offscreen(const picture *shown, canvas into) {
    const draw_pass *pass = &shown->passes.at[PASS_GAME];
    paint_targets(shown);
    SDL_memset(into.pixels, 0, (size_t)into.width * (size_t)into.height * sizeof *into.pixels);
    raster_pass(&(raster){.offscreen = into}, shown, pass, (transform){pass->inset, 1});
}

static void clear(SDL_Renderer *sdl, gr_color background, SDL_Rect inside) {
    SDL_Point size = output_size(sdl);
    bool barred = inside.w < size.x || inside.h < size.y;
    SDL_RenderSetViewport(sdl, &inside);
    SDL_RenderSetClipRect(sdl, NULL);
    if (barred) {
        SDL_SetRenderDrawColor(sdl, 0, 0, 0, 255);
        SDL_RenderClear(sdl);
    }
    SDL_SetRenderDrawColor(sdl, background.r, background.g, background.b, 255);
    SDL_SetRenderDrawBlendMode(sdl, SDL_BLENDMODE_NONE);
    if (barred)
        SDL_RenderFillRect(sdl, NULL);
    else
        SDL_RenderClear(sdl);
}

static void paint_passes(software_painter *s, const picture *shown, int first, float density) {
    for (const draw_pass *pass = shown->passes.at + first; pass < shown->passes.at + SCREEN_PASSES;
         pass++)
        raster_pass(&(raster){.software = s}, shown, pass, (transform){pass->inset, density});
}

// Has SDL paint at the game's size. A window has a size of its own, so there that is on a texture.
static bool begin_at_game_size(software_painter *s, const picture *shown) {
    const int width = (int)shown->clips.at->right, height = (int)shown->clips.at->bottom;
    if (!s->window && !s->surface)
        s->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    if (!s->sdl && s->surface) s->sdl = SDL_CreateSoftwareRenderer(s->surface);
    if (s->window && !s->small)
        s->small = SDL_CreateTexture(s->sdl, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                     width, height);
    if (s->window ? !s->small || SDL_SetRenderTarget(s->sdl, s->small) != 0 : !s->sdl) return false;
    clear(s->sdl, shown->background, (SDL_Rect){0, 0, width, height});
    return true;
}

void software_present(software_painter *s, const picture *shown, bool pixel_art) {
    const letterbox fit = window_letterbox(s->window);
    const draw_pass *game = &shown->passes.at[PASS_GAME];
    paint_targets(shown);
    pixel_art = pixel_art && begin_at_game_size(s, shown);
    if (pixel_art) {
        raster_pass(&(raster){.software = s}, shown, game, (transform){NO_INSET, 1});
        SDL_SetRenderTarget(s->sdl, NULL);
    }
    clear(s->sdl, shown->background, fit.inside);
    if (pixel_art) {
        const SDL_Rect to = clip_in_pixels(*shown->clips.at, (transform){game->inset, fit.scale});
        SDL_RenderCopy(s->sdl, s->small, NULL, &to);
    }
    paint_passes(s, shown, pixel_art ? PASS_OVERLAYS : PASS_GAME, fit.scale);
    SDL_RenderPresent(s->sdl);
}

bool software_screenshot(software_painter *s, const picture *shown, bitmap *into, problem *why) {
    paint_targets(shown);
    if (!begin_at_game_size(s, shown)) return fail(why, "%s", SDL_GetError());
    paint_passes(s, shown, PASS_GAME, 1);
    const bool done = SDL_RenderReadPixels(s->sdl, NULL, SDL_PIXELFORMAT_RGB24, into->rgb.at,
                                           into->width * 3) == 0 ||
                      fail(why, "%s", SDL_GetError());
    SDL_SetRenderTarget(s->sdl, NULL);
    return done;
}
