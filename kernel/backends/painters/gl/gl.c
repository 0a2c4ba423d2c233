// Puts a picture in the window or in a screenshot, and its targets in their textures.
#include "backends/painters/gl/private.h"

gl_painter *gl_open(window *w, bool embedded, problem *why) {
    gl_painter *g = memory_alloc(sizeof *g);
    if (context_open(&g->context, w, embedded, why)) {
        // With a driver that refuses the painter's own shader, a window would stay black.
        if (!w || shader_build(&g->context, &g->plain, 0, why)) return g;
        context_close(&g->context);
    }
    free(g);
    return NULL;
}

// What OpenGL holds goes with its context.
void gl_close(gl_painter *g) {
    if (!g) return;
    context_close(&g->context);
    plan_free(&g->plan);
    array_free(&g->staged);
    free(g);
}

static bool enter(gl_painter *g, problem *why) {
    if (!context_enter(&g->context)) return fail(why, "OpenGL is lost: %s", SDL_GetError());
    if (g->objects.generation != g->context.generation) objects_make(g);
    return true;
}

painter_shader *gl_create_shader(gl_painter *g, const char *name, const char *source,
                                 problem *why) {
    gl_shader *made = enter(g, why) ? shader_create(&g->context, name, source, why) : NULL;
    if (made) made->number = ++g->shaders_made;
    return made ? &made->base : NULL;
}

void gl_destroy_shader(gl_painter *g, painter_shader *shader) {
    context_enter(&g->context);
    shader_destroy(&g->context, (gl_shader *)shader);
}

size_t gl_prepare(gl_painter *g, const picture *shown, float game_density) {
    plan_make(&g->plan, shown, game_density);
    return g->plan.batches.count;
}

// Hands the picture to the driver, and paints its targets.
static void begin_picture(gl_painter *g, const picture *shown, float game_density) {
    stalls_note_context(&g->stalls, shown, g->context.generation);
    gl_prepare(g, shown, game_density);
    objects_upload(g, shown);
    for (size_t i = SCREEN_PASSES; i < shown->passes.count; i++) {
        const draw_pass *pass = &shown->passes.at[i];
        const surface on = surface_of_texture(g, pass->target);
        if (!pass->options.keep) surface_clear(g, &on, pass->options.background);
        draw_batches(g, shown, i, &on, (transform){NO_INSET, pass->options.density});
    }
}

static gr_color background_of(const picture *shown) {
    return (gr_color){shown->background.r, shown->background.g, shown->background.b, 255};
}

static void paint_pixel_art(gl_painter *g, const picture *shown, const surface *on, transform to) {
    const area screen = shown->clips.at[0];
    const surface small = surface_scratch(g, SCRATCH_SMALL, (int)screen.right, (int)screen.bottom);
    surface_clear(g, &small, background_of(shown));
    draw_batches(g, shown, PASS_GAME, &small, (transform){NO_INSET, 1});
    surface_copy(g, &small, surface_whole(&small), on, clip_in_pixels(screen, to));
}

static void paint_screen(gl_painter *g, const picture *shown, const surface *on, float density,
                         bool pixel_art) {
    surface_clear(g, on, background_of(shown));
    for (size_t i = 0; i < SCREEN_PASSES; i++) {
        const transform to = {shown->passes.at[i].inset, density};
        if (i == PASS_GAME && pixel_art)
            paint_pixel_art(g, shown, on, to);
        else
            draw_batches(g, shown, i, on, to);
    }
}

// A window's pixels are no texture.
static bool reads_the_screen(const gl_plan *plan, size_t first_pass) {
    for (size_t i = plan->starts.at[first_pass]; i < plan->starts.at[SCREEN_PASSES]; i++) {
        const span *like = plan->batches.at[i].like;
        if (like->primitive == PRIMITIVE_FILTER && !like->texture) return true;
    }
    return false;
}

void gl_present(gl_painter *g, const picture *shown, bool pixel_art) {
    const letterbox fit = window_letterbox(g->context.window);
    if (!enter(g, &(problem){0}) || SDL_RectEmpty(&fit.inside)) return;
    const clock_t began = clock();
    begin_picture(g, shown, pixel_art ? 1 : fit.scale * shown->passes.at[PASS_GAME].inset.scale);

    surface whole = {0};
    SDL_GL_GetDrawableSize(g->context.sdl, &whole.width, &whole.height);
    const surface inside = {.width = fit.inside.w,
                            .height = fit.inside.h,
                            .corner = {fit.inside.x, whole.height - fit.inside.y - fit.inside.h}};
    if (inside.width < whole.width || inside.height < whole.height)
        surface_clear(g, &whole, gr_rgb(0));
    if (reads_the_screen(&g->plan, pixel_art ? PASS_OVERLAYS : PASS_GAME)) {
        const surface own = surface_scratch(g, SCRATCH_SCREEN, inside.width, inside.height);
        paint_screen(g, shown, &own, fit.scale, pixel_art);
        surface_copy(g, &own, surface_whole(&own), &inside, surface_whole(&inside));
    } else {
        paint_screen(g, shown, &inside, fit.scale, pixel_art);
    }
    g->context.call.BindFramebuffer(GL_FRAMEBUFFER, 0);
    SDL_GL_SwapWindow(g->context.sdl);
    if (g->context.is_llvmpipe) stalls_note_time(&g->stalls, shown, began);
}

bool gl_screenshot(gl_painter *g, const picture *shown, bitmap *into, problem *why) {
    if (!enter(g, why)) return false;
    if (SDL_max(into->width, into->height) > g->context.side_max)
        return fail(why, "this graphics card's sides end at %d", g->context.side_max);
    begin_picture(g, shown, shown->passes.at[PASS_GAME].inset.scale);
    const surface on = surface_scratch(g, SCRATCH_SMALL, into->width, into->height);
    paint_screen(g, shown, &on, 1, false);
    surface_read(g, &on);
    SDL_ConvertPixels(on.width, on.height, SDL_PIXELFORMAT_RGBA32, g->staged.at,
                      on.width * (int)sizeof(gr_color), SDL_PIXELFORMAT_RGB24, into->rgb.at,
                      on.width * 3);
    return true;
}
