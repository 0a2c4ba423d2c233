// Where a quad's corners land. gl/vertex.glsl has the same rules.
#include "backends/painters/software/raster.h"

// Texels that are as large as pixels would blur if they lay between them. Crisp ones of any size
// would let their neighbours in the texture show through the seams.
static bool lands_on_pixels(const instance *it, const painter_texture *texture) {
    if (it->kind == INSTANCE_IMAGE && texture && texture->crisp)
        return it->angle == 0 || fabsf(sinf(2 * it->angle)) < 1e-5f;
    return it->kind == INSTANCE_BOX ||
           (it->kind == INSTANCE_IMAGE && it->angle == 0 &&
            fabsf(fabsf(it->size.x) - (float)it->as.source.width) < 0.01f &&
            fabsf(fabsf(it->size.y) - (float)it->as.source.height) < 0.01f);
}

// Drawing a far corner in would squeeze the texture.
static float snap(const painter_texture *texture, float edge) {
    return texture && fabsf(edge) > FARTHEST_PIXEL ? edge : (float)pixel_round(edge);
}

void raster_corners(const instance *it, const painter_texture *texture, SDL_Vertex corners[4]) {
    gr_vec2 centre = it->centre, half = gr_mul(it->size, 0.5f);
    gr_vec2 across = {half.x, 0}, down = {0, half.y}, from = {0}, to = {0};
    if (it->angle != 0) {
        float c = cosf(it->angle), s = sinf(it->angle);
        across = gr_xy(half.x * c, half.x * s);
        down = gr_xy(-half.y * s, half.y * c);
    }
    if (texture) {
        gr_vec2 texel = {1 / (float)texture->width, 1 / (float)texture->height};
        gr_vec2 source = {it->as.source.width, it->as.source.height};
        from = gr_xy((float)it->as.source.x * texel.x, (float)it->as.source.y * texel.y);
        to = gr_xy(from.x + source.x * texel.x, from.y + source.y * texel.y);
        to = gr_xy(SDL_min(to.x, 1), SDL_min(to.y, 1));
    }
    SDL_Color color = {it->color.r, it->color.g, it->color.b, it->color.a};
    gr_vec2 top = gr_sub(centre, down), bottom = gr_add(centre, down);
    corners[0] = (SDL_Vertex){{top.x - across.x, top.y - across.y}, color, {from.x, from.y}};
    corners[1] = (SDL_Vertex){{top.x + across.x, top.y + across.y}, color, {to.x, from.y}};
    corners[2] = (SDL_Vertex){{bottom.x + across.x, bottom.y + across.y}, color, {to.x, to.y}};
    corners[3] = (SDL_Vertex){{bottom.x - across.x, bottom.y - across.y}, color, {from.x, to.y}};
    for (int i = lands_on_pixels(it, texture) ? 0 : 4; i < 4; i++)
        corners[i].position = (SDL_FPoint){snap(texture, corners[i].position.x),
                                           snap(texture, corners[i].position.y)};
}
