// OpenGL's textures, and painting on them or on the window.
#include "backends/painters/gl/private.h"

static GLuint new_texture(const gl_functions *gl, int width, int height) {
    GLuint name = 0;
    gl->GenTextures(1, &name);
    gl->BindTexture(GL_TEXTURE_2D, name);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    return name;
}

static GLuint new_framebuffer(const gl_functions *gl, GLuint texture) {
    GLuint name = 0;
    gl->GenFramebuffers(1, &name);
    gl->BindFramebuffer(GL_FRAMEBUFFER, name);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return name;
}

static void check_size(const gl_context *c, int width, int height) {
    if (width > c->side_max || height > c->side_max)
        log_line(
            "graft: a texture of %d by %d is black, since this graphics card's sides end at %d",
            width, height, c->side_max);
}

static uint8_t times(uint8_t a, uint8_t b) { return (uint8_t)((a * b + 127) / 255); }

static gr_color premultiplied(gr_color c) {
    return (gr_color){times(c.r, c.a), times(c.g, c.a), times(c.b, c.a), c.a};
}

static void upload(gl_painter *g, painter_texture *texture) {
    const gl_functions *gl = &g->context.call;
    const SDL_Rect part = texture->gl.stale;
    const gr_color *from = texture->pixels + (ptrdiff_t)part.y * texture->width + part.x;
    if (texture->was_target) {
        g->staged.count = 0;
        for (int y = 0; y < part.h; y++)
            for (int x = 0; x < part.w; x++)
                *array_push(&g->staged) = premultiplied(from[y * texture->width + x]);
        from = g->staged.at;
    }
    gl->BindTexture(GL_TEXTURE_2D, texture->gl.name);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, texture->was_target ? 0 : texture->width);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.w, part.h, GL_RGBA, GL_UNSIGNED_BYTE,
                      from);
    gl->PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    texture->gl.stale = (SDL_Rect){0};
}

GLuint surface_texture_name(gl_painter *g, painter_texture *texture) {
    if (texture->gl.generation != g->context.generation) {
        check_size(&g->context, texture->width, texture->height);
        texture->gl.name = new_texture(&g->context.call, texture->width, texture->height);
        texture->gl.framebuffer = 0;
        texture->gl.generation = g->context.generation;
        texture->gl.stale = texture_whole(texture);
        texture->gl.fetch = NULL;
    }
    if (!SDL_RectEmpty(&texture->gl.stale)) upload(g, texture);
    return texture->gl.name;
}

void gl_forget_texture(gl_painter *g, painter_texture *texture) {
    if (!context_enter(&g->context) || texture->gl.generation != g->context.generation) return;
    g->context.call.DeleteFramebuffers(1, &texture->gl.framebuffer);
    g->context.call.DeleteTextures(1, &texture->gl.name);
}

void surface_read(gl_painter *g, const surface *from) {
    array_resize(&g->staged, (size_t)from->width * (size_t)from->height);
    g->context.call.BindFramebuffer(GL_FRAMEBUFFER, from->framebuffer);
    g->context.call.ReadPixels(0, 0, from->width, from->height, GL_RGBA, GL_UNSIGNED_BYTE,
                               g->staged.at);
}

static surface as_surface(const painter_texture *texture) {
    return (surface){
        texture->gl.framebuffer, texture->gl.name, texture->width, texture->height, {0, 0}};
}

static uint8_t over(uint8_t channel, uint8_t alpha) {
    return (uint8_t)(channel >= alpha ? 255 * (alpha > 0) : (channel * 255 + alpha / 2) / alpha);
}

static void fetch(gl_painter *g, painter_texture *texture) {
    if (!context_enter(&g->context) || texture->gl.generation != g->context.generation) return;
    const surface from = as_surface(texture);
    surface_read(g, &from);
    for (size_t i = 0; i < g->staged.count; i++) {
        const gr_color c = g->staged.at[i];
        texture->pixels[i] = (gr_color){over(c.r, c.a), over(c.g, c.a), over(c.b, c.a), c.a};
    }
}

surface surface_of_texture(gl_painter *g, painter_texture *texture) {
    if (!texture->was_target) texture->gl.stale = texture_whole(texture);
    texture->was_target = true;
    const GLuint name = surface_texture_name(g, texture);
    if (!texture->gl.framebuffer) texture->gl.framebuffer = new_framebuffer(&g->context.call, name);
    texture->gl.fetch = fetch;
    texture->gl.painter = g;
    return as_surface(texture);
}

surface surface_scratch(gl_painter *g, int which, int width, int height) {
    const gl_functions *gl = &g->context.call;
    surface *kept = &g->objects.scratch[which];
    if (kept->width == width && kept->height == height) return *kept;
    gl->DeleteFramebuffers(1, &kept->framebuffer);
    gl->DeleteTextures(1, &kept->texture);
    check_size(&g->context, width, height);
    const GLuint texture = new_texture(gl, width, height);
    return *kept = (surface){new_framebuffer(gl, texture), texture, width, height, {0, 0}};
}

// As OpenGL counts.
static SDL_Rect in_framebuffer(const surface *on, SDL_Rect box) {
    if (on->framebuffer) return box;
    return (SDL_Rect){on->corner.x + box.x, on->corner.y + on->height - box.y - box.h, box.w,
                      box.h};
}

void surface_enter(const gl_painter *g, const surface *on, SDL_Rect viewport) {
    viewport = in_framebuffer(on, viewport);
    g->context.call.BindFramebuffer(GL_FRAMEBUFFER, on->framebuffer);
    g->context.call.Viewport(viewport.x, viewport.y, viewport.w, viewport.h);
}

void surface_clip(const gl_painter *g, const surface *on, SDL_Rect clip) {
    clip = in_framebuffer(on, clip);
    g->context.call.Scissor(clip.x, clip.y, SDL_max(clip.w, 0), SDL_max(clip.h, 0));
}

void surface_clear(const gl_painter *g, const surface *on, gr_color color) {
    const gr_color c = premultiplied(color);
    surface_enter(g, on, surface_whole(on));
    surface_clip(g, on, surface_whole(on));
    g->context.call.ClearColor((float)c.r / 255, (float)c.g / 255, (float)c.b / 255,
                               (float)c.a / 255);
    g->context.call.Clear(GL_COLOR_BUFFER_BIT);
}

void surface_copy(const gl_painter *g, const surface *from, SDL_Rect part, const surface *to,
                  SDL_Rect place) {
    const gl_functions *gl = &g->context.call;
    const SDL_Rect box = in_framebuffer(to, place);
    const int top = to->framebuffer ? box.y : box.y + box.h;
    const int bottom = to->framebuffer ? box.y + box.h : box.y;
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    gl->Disable(GL_SCISSOR_TEST);
    gl->BlitFramebuffer(part.x, part.y, part.x + part.w, part.y + part.h, box.x, top, box.x + box.w,
                        bottom, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->Enable(GL_SCISSOR_TEST);
}
