// Paints with fills and copies, since SDL's software renderer is up to ten times slower at
// triangles.
#include "platform/display_private.h"

#include <graft/math.h>

// SDL's integers overflow on a triangle that reaches further than this, in pixels, and it makes a
// whole scaled copy of an image before it clips it.
enum { TRIANGLE_REACH = 8192, COPY_SIDE = 4096 };

static SDL_Rect pixels_of(const figure *f, float scale) {
    gr_vec2 centre = gr_mul(f->centre, scale);
    float x = fabsf(f->size.x) * scale / 2, y = fabsf(f->size.y) * scale / 2;
    int left = display_pixel(centre.x - x), top = display_pixel(centre.y - y);
    return (SDL_Rect){left, top, display_pixel(centre.x + x) - left,
                      display_pixel(centre.y + y) - top};
}

static void paint_box(display *d, const figure *f, float scale) {
    SDL_Rect pixels = pixels_of(f, scale);
    if (SDL_RectEmpty(&pixels)) return;
    bool opaque = f->color.a == 255 && !f->additive;
    SDL_SetRenderDrawBlendMode(d->renderer, opaque ? SDL_BLENDMODE_NONE : display_blend(f));
    SDL_SetRenderDrawColor(d->renderer, f->color.r, f->color.g, f->color.b, f->color.a);
    SDL_RenderFillRect(d->renderer, &pixels);
}

static SDL_Vertex between(SDL_Vertex a, SDL_Vertex b, double t) {
#define MIX(Type, member) (Type)(a.member + ((double)b.member - a.member) * t)
    return (SDL_Vertex){
        {MIX(float, position.x), MIX(float, position.y)},
        {MIX(Uint8, color.r), MIX(Uint8, color.g), MIX(Uint8, color.b), MIX(Uint8, color.a)},
        {MIX(float, tex_coord.x), MIX(float, tex_coord.y)}};
#undef MIX
}

enum { POLYGON_MAX = 16 };

typedef struct polygon {
    SDL_Vertex at[POLYGON_MAX];
    int count;
} polygon;

// The part that lies no further than TRIANGLE_REACH in one direction.
static polygon cut(const polygon *whole, double x, double y) {
    polygon part = {.count = 0};
    for (int i = 0; i < whole->count && part.count + 2 <= POLYGON_MAX; i++) {
        SDL_Vertex a = whole->at[i], b = whole->at[(i + 1) % whole->count];
        double past_a = a.position.x * x + a.position.y * y - TRIANGLE_REACH;
        double past_b = b.position.x * x + b.position.y * y - TRIANGLE_REACH;
        if (past_a <= 0) part.at[part.count++] = a;
        if ((past_a <= 0) != (past_b <= 0))
            part.at[part.count++] = between(a, b, past_a / (past_a - past_b));
    }
    return part;
}

static void paint_polygon(display *d, const figure *f, polygon shape) {
    static const int directions[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4; i++) shape = cut(&shape, directions[i][0], directions[i][1]);
    for (int i = 0; i < shape.count; i++) {
        SDL_FPoint *at = &shape.at[i].position;
        at->x = (float)display_pixel(gr_clamp(at->x, -TRIANGLE_REACH, TRIANGLE_REACH));
        at->y = (float)display_pixel(gr_clamp(at->y, -TRIANGLE_REACH, TRIANGLE_REACH));
    }
    SDL_Texture *texture = f->texture ? f->texture->sdl : NULL;
    if (texture) {
        SDL_SetTextureBlendMode(texture, display_blend(f));
        SDL_SetTextureColorMod(texture, 255, 255, 255);
        SDL_SetTextureAlphaMod(texture, 255);
    }
    SDL_SetRenderDrawBlendMode(d->renderer, display_blend(f));
    for (int i = 2; i < shape.count; i++) {
        const int fan[] = {0, i - 1, i};
        SDL_RenderGeometry(d->renderer, texture, shape.at, shape.count, fan, 3);
    }
}

static void paint_mesh(display *d, const figure *f, const gr_vertex *vertices, float scale) {
    const gr_vertex *v = vertices + f->as.vertices.first, *end = v + f->as.vertices.count;
    for (; v < end; v += 3) {
        polygon triangle = {.count = 3};
        for (int i = 0; i < 3; i++) triangle.at[i] = display_vertex(&v[i], scale);
        paint_polygon(d, f, triangle);
    }
}

static void paint_image(display *d, const figure *f, float scale) {
    SDL_Rect from = {f->as.source.x, f->as.source.y, f->as.source.width, f->as.source.height};
    SDL_Rect to = pixels_of(f, scale);
    if (SDL_RectEmpty(&to)) return;
    if (to.w > COPY_SIDE || to.h > COPY_SIDE) {
        polygon quad = {.count = 4};
        display_corners(f, scale, quad.at);
        paint_polygon(d, f, quad);
        return;
    }
    SDL_Texture *texture = f->texture->sdl;
    SDL_SetTextureBlendMode(texture, display_blend(f));
    SDL_SetTextureColorMod(texture, f->color.r, f->color.g, f->color.b);
    SDL_SetTextureAlphaMod(texture, f->color.a);
    int flip = (f->size.x < 0 ? SDL_FLIP_HORIZONTAL : 0) | (f->size.y < 0 ? SDL_FLIP_VERTICAL : 0);
    if (f->angle == 0 && !flip)
        SDL_RenderCopy(d->renderer, texture, &from, &to);
    else
        SDL_RenderCopyEx(d->renderer, texture, &from, &to,
                         remainderf(f->angle, 2 * GR_PI) * (180 / GR_PI), NULL,
                         (SDL_RendererFlip)flip);
}

static figure in_pixels(figure f, float scale) {
    f.centre = gr_mul(f.centre, scale);
    f.size = gr_mul(f.size, scale);
    if (f.kind == FIGURE_OVAL) f.as.ring *= scale;
    return f;
}

void display_paint_software(display *d, const picture *shown, float scale) {
    uint32_t clip = 0;
    SDL_Rect pixels = display_clip(d, shown->clips.at[clip], scale);
    for (size_t i = 0; i < shown->order.count; i++) {
        const figure *f = &shown->figures.at[(uint32_t)shown->order.at[i]];
        if (f->clip != clip) {
            clip = f->clip;
            pixels = display_clip(d, shown->clips.at[clip], scale);
        }
        if (SDL_RectEmpty(&pixels)) continue;
        switch (f->kind) {
        case FIGURE_BOX: paint_box(d, f, scale); break;
        case FIGURE_IMAGE: paint_image(d, f, scale); break;
        case FIGURE_MESH: paint_mesh(d, f, shown->vertices.at, scale); break;
        default: {
            figure scaled = in_pixels(*f, scale);
            display_paint_smooth(d, &scaled, pixels);
        }
        }
    }
}
