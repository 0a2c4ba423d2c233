#include "backends/painters/painter.h"

#include "backends/painters/gl/gl.h"
#include "backends/painters/order.h"
#include "backends/painters/software/software.h"
#include "core/base/text.h"

typedef struct painters {
    painter table;
    window *window; ///< null in a headless run
    gr_vec2 screen_size;
    gl_painter *gl; ///< a window has one of these two
    software_painter *software;
    problem no_gl; ///< why there is none, or "" if that has not been tried
    bool has_warned;
    painter_texture *unfinished; ///< a plugin's bad pointer has faulted while it was being filled
} painters;

// The variable is SDL's, and chose among its renderers in release 0.1.0.
static void try_gl(painters *all) {
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (all->gl || all->no_gl.text[0]) return;
    if (asked && text_is(asked, "software"))
        fail(&all->no_gl, "SDL_RENDER_DRIVER is \"software\"");
    else
        all->gl = gl_open(all->window, asked && text_is(asked, "opengles2"), &all->no_gl);
}

static bool has_shaders(painter *p) {
    painters *all = (painters *)p;
    try_gl(all);
    if (!all->gl && !all->has_warned)
        log_line("graft: shaders are left out, since there is no OpenGL 3.3: %s", all->no_gl.text);
    all->has_warned |= !all->gl;
    return all->gl;
}

static float density(painter *p) {
    const painters *all = (painters *)p;
    return all->window ? window_letterbox(all->window).scale : 1;
}

static void present(painter *p, const picture *shown) {
    painters *all = (painters *)p;
    if (all->gl)
        gl_present(all->gl, shown, p->pixel_art);
    else
        software_present(all->software, shown, p->pixel_art);
}

static bool uses_shaders(const picture *shown) {
    for (size_t i = 0; i < shown->spans.count; i++)
        if (shown->spans.at[i].style.shading) return true;
    return false;
}

static bool screenshot(painter *p, const picture *shown, bitmap *into, problem *why) {
    painters *all = (painters *)p;
    into->width = (int)all->screen_size.x;
    into->height = (int)all->screen_size.y;
    array_resize(&into->rgb, (size_t)into->width * (size_t)into->height * 3);
    const bool painted = !all->software || uses_shaders(shown)
                             ? gl_screenshot(all->gl, shown, into, why)
                             : software_screenshot(all->software, shown, into, why);
    return painted || fail(why, "cannot paint the picture: %s", why->text);
}

static painter_texture *create_texture(painter *p, const gr_image *image) {
    painters *all = (painters *)p;
    free(all->unfinished);
    painter_texture *made = all->unfinished =
        texture_new(image->width, image->height, image->crisp);
    if (image->pixels) texture_write(made, 0, 0, image);
    all->unfinished = NULL;
    return made;
}

static void update_texture(painter *p, painter_texture *texture, int x, int y,
                           const gr_image *image) {
    (void)p;
    texture_write(texture, x, y, image);
}

static void destroy_texture(painter *p, painter_texture *texture) {
    if (!texture) return;
    if (texture->gl.name) gl_forget_texture(((painters *)p)->gl, texture);
    if (texture->sdl.texture) SDL_DestroyTexture(texture->sdl.texture);
    free(texture);
}

static painter_shader *create_shader(painter *p, const char *name, const char *source,
                                     problem *why) {
    return gl_create_shader(((painters *)p)->gl, name, source, why);
}

static void destroy_shader(painter *p, painter_shader *shader) {
    if (shader) gl_destroy_shader(((painters *)p)->gl, shader);
}

painter *painter_open(window *w, gr_vec2 size, problem *why) {
    painters *all = memory_alloc(sizeof *all);
    all->table = (painter){.pixel_art = w && window_has_pixel_art(w),
                           .density = density,
                           .order = order_spans,
                           .present = present,
                           .screenshot = screenshot,
                           .paint_offscreen = software_paint_offscreen,
                           .create_texture = create_texture,
                           .update_texture = update_texture,
                           .destroy_texture = destroy_texture,
                           .has_shaders = has_shaders,
                           .create_shader = create_shader,
                           .destroy_shader = destroy_shader};
    all->window = w;
    all->screen_size = size;
    if (w) try_gl(all);
    if (!all->gl) all->software = software_open(w, why);
    if (all->gl || all->software) return &all->table;
    free(all);
    return NULL;
}

void painter_close(painter *p) {
    painters *all = (painters *)p;
    if (!all) return;
    software_close(all->software);
    gl_close(all->gl);
    free(all->unfinished);
    free(all);
}

gl_painter *painter_gl(const painter *p) { return ((const painters *)p)->gl; }
