#include "backends/painters/texture.h"

#include "core/base/log.h"

#include <string.h>

painter_texture *texture_new(int width, int height, bool crisp) {
    painter_texture *made =
        memory_alloc(sizeof *made + (size_t)width * (size_t)height * sizeof *made->pixels);
    made->width = width;
    made->height = height;
    made->crisp = crisp;
    return made;
}

void texture_write(painter_texture *texture, int x, int y, const gr_image *image) {
    const size_t row = (size_t)image->width * sizeof *texture->pixels;
    texture_fetch(texture);
    texture_touch(texture, (SDL_Rect){x, y, image->width, image->height});
    for (int i = 0; i < image->height; i++) {
        gr_color *to = texture->pixels + (ptrdiff_t)(y + i) * texture->width + x;
        if (image->pixels)
            memcpy(to, (const char *)image->pixels + (ptrdiff_t)i * image->pitch, row);
        else
            memset(to, 0, row);
    }
}

void texture_fetch(painter_texture *texture) {
    if (!texture->gl.fetch) return;
    texture->gl.fetch(texture->gl.painter, texture);
    texture->gl.fetch = NULL;
    texture->sdl.stale = texture_whole(texture);
}

void texture_touch(painter_texture *texture, SDL_Rect part) {
    SDL_UnionRect(&texture->sdl.stale, &part, &texture->sdl.stale);
    SDL_UnionRect(&texture->gl.stale, &part, &texture->gl.stale);
}

bool texture_feeds_back(const picture *shown, const span *part) {
    static bool has_warned;
    const shading *with = &shown->shadings.at[part->style.shading];
    const painter_texture *on = with->into ? with->into : shown->passes.at[part->style.pass].target;
    bool reads = part->texture == on;
    for (int i = 0; i < GR_SHADER_TEXTURES; i++) reads |= with->samplers[i] == on;
    if (!on || !reads) return false;
    if (!has_warned) log_line("graft: a texture is drawn into itself, which is left out; use two");
    has_warned = true;
    return true;
}
