// Paints with fills and copies, since SDL's software renderer is up to ten times slower at
// triangles.
#include "backends/painters/software/raster.h"

// SDL makes a whole scaled copy of an image before it cuts off what lies outside the screen.
enum { COPY_SIDE = 4096 };

static instance instance_in_pixels(const instance *given, transform to) {
    instance it = *given;
    it.centre = point_in_pixels(it.centre, to);
    it.size = gr_mul(gr_mul(it.size, to.inset.scale), to.density);
    if (it.kind == INSTANCE_OVAL) it.as.ring = it.as.ring * to.inset.scale * to.density;
    return it;
}

static SDL_Vertex vertex_in_pixels(const gr_vertex *v, transform to) {
    gr_vec2 pos = point_in_pixels(v->pos, to);
    return (SDL_Vertex){
        {pos.x, pos.y}, {v->color.r, v->color.g, v->color.b, v->color.a}, {v->uv.x, v->uv.y}};
}

static SDL_Rect pixels_of(const instance *it) {
    float x = fabsf(it->size.x) / 2, y = fabsf(it->size.y) / 2;
    int left = pixel_round(it->centre.x - x), top = pixel_round(it->centre.y - y);
    return (SDL_Rect){left, top, pixel_round(it->centre.x + x) - left,
                      pixel_round(it->centre.y + y) - top};
}

static void paint_corners(const raster *r, const instance *it) {
    SDL_Vertex corners[4];
    raster_corners(it, r->texture, corners);
    for (int i = 0; !r->software && it->kind == INSTANCE_IMAGE && i < 4; i++)
        corners[i].color.a = 255; // Blending offscreen applies that itself, without rounding.
    raster_polygon(r, it, corners, 4);
}

static void paint_box(const raster *r, const instance *it) {
    SDL_Rect pixels = pixels_of(it);
    if (!r->software)
        paint_corners(r, it);
    else if (!SDL_RectEmpty(&pixels))
        SDL_RenderFillRect(raster_begin_fill(r, it), &pixels);
}

static void paint_mesh(const raster *r, const instance *it, const mesh_vertex *vertices,
                       transform to) {
    const mesh_vertex *v = vertices + it->as.vertices.first, *end = v + it->as.vertices.count;
    for (; v < end; v += 3) {
        SDL_Vertex corners[3];
        for (int i = 0; i < 3; i++) corners[i] = vertex_in_pixels(&v[i].given, to);
        raster_polygon(r, it, corners, 3);
    }
}

// SDL shifts a scaled image when it clips it, to the nearest texel.
static bool suits_a_copy(const raster *r, const instance *it, SDL_Rect from, SDL_Rect to) {
    if (it->angle != 0 || it->size.x < 0 || it->size.y < 0) return false;
    if (to.w == from.w && to.h == from.h) return true;
    SDL_Rect seen;
    return to.w <= COPY_SIDE && to.h <= COPY_SIDE &&
           (!r->clipped || !SDL_IntersectRect(&to, &r->clip, &seen) || SDL_RectEquals(&to, &seen));
}

static void paint_image(const raster *r, const instance *it) {
    SDL_Rect from = {it->as.source.x, it->as.source.y, it->as.source.width, it->as.source.height};
    SDL_Rect to = pixels_of(it);
    SDL_Texture *texture =
        r->software && suits_a_copy(r, it, from, to) ? raster_begin_copy(r, it) : NULL;
    if (!texture)
        paint_corners(r, it);
    else if (!SDL_RectEmpty(&to))
        SDL_RenderCopy(r->software->sdl, texture, &from, &to);
}

static void set_clip(raster *r, const picture *shown, uint32_t clip, transform to) {
    const SDL_Rect wanted = clip_in_pixels(shown->clips.at[clip], to);
    r->clip = wanted;
    r->clipped = clip != 0 || to.inset.scale != 1;
    if (r->software)
        SDL_RenderSetClipRect(r->software->sdl, &r->clip);
    else if (!SDL_IntersectRect(&wanted, &(SDL_Rect){0, 0, r->offscreen.width, r->offscreen.height},
                                &r->clip))
        r->clip = (SDL_Rect){0};
}

static void paint_span(const raster *r, const picture *shown, const span *part, transform to) {
    for (uint32_t i = part->first; i < part->first + part->count; i++) {
        instance it = instance_in_pixels(&shown->instances.at[i], to);
        switch (it.kind) {
        case INSTANCE_BOX: paint_box(r, &it); break;
        case INSTANCE_IMAGE: paint_image(r, &it); break;
        case INSTANCE_MESH: paint_mesh(r, &it, shown->vertices.at, to); break;
        case INSTANCE_FILTER: break;
        default: raster_smooth(r, &it);
        }
    }
}

// A picture with a shader comes here only from those two calls: OpenGL paints any other.
static void warn_of_shader(void) {
    static bool has_warned;
    if (!has_warned) log_line("graft: shaders are left out of cursors, and of gr_draw_offscreen");
    has_warned = true;
}

void raster_pass(raster *r, const picture *shown, const draw_pass *pass, transform to) {
    uint32_t clip = UINT32_MAX;
    for (size_t i = pass->first; i < pass->first + pass->count; i++) {
        const span *part = picture_span(shown, shown->order.at[i]);
        if (part->style.clip != clip) set_clip(r, shown, clip = part->style.clip, to);
        if (part->style.shading) warn_of_shader();
        if (SDL_RectEmpty(&r->clip) || (pass->target && texture_feeds_back(shown, part))) continue;
        r->texture = part->texture;
        r->blend = part->style.blend;
        if (r->texture) texture_fetch(r->texture);
        paint_span(r, shown, part, to);
    }
}
