// Triangles and turned images for the software renderer. SDL's own round each corner to a pixel and
// to a texel, drop a texture's last row and column, and overflow far outside the screen.
#include "backends/painters/software/raster.h"

#include <limits.h>

enum { U, V, RED, GREEN, BLUE, ALPHA, TRAITS };

// Each trait at the first corner, and how it changes with x and with y.
typedef struct slopes {
    double x, y;
    double start[TRAITS], across[TRAITS], down[TRAITS];
} slopes;

typedef struct extent {
    int left, right;
} extent;

static void read_traits(const SDL_Vertex *v, double traits[TRAITS]) {
    const double all[TRAITS] = {v->tex_coord.x, v->tex_coord.y, v->color.r,
                                v->color.g,     v->color.b,     v->color.a};
    SDL_memcpy(traits, all, sizeof all);
}

// Returns false if the polygon has no area.
static bool find_slopes(const SDL_Vertex *v, slopes *found) {
    found->x = v[0].position.x;
    found->y = v[0].position.y;
    double x1 = v[1].position.x - found->x, y1 = v[1].position.y - found->y;
    double x2 = v[2].position.x - found->x, y2 = v[2].position.y - found->y;
    double cross = x1 * y2 - x2 * y1, second[TRAITS], third[TRAITS];
    if (!(fabs(cross) > 1e-6)) return false;
    read_traits(&v[0], found->start);
    read_traits(&v[1], second);
    read_traits(&v[2], third);
    for (int i = 0; i < TRAITS; i++) {
        double to_second = second[i] - found->start[i], to_third = third[i] - found->start[i];
        found->across[i] = (to_second * y2 - to_third * y1) / cross;
        found->down[i] = (to_third * x1 - to_second * x2) / cross;
    }
    return true;
}

// Each edge is followed from its upper end, so two polygons that share it agree to the last bit.
static extent row_at(const SDL_Vertex *v, int count, int row, SDL_Rect clip) {
    double y = row + PIXEL_MIDDLE, left = INFINITY, right = -INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        bool falls = v[before].position.y < v[i].position.y;
        SDL_FPoint top = v[falls ? before : i].position, bottom = v[falls ? i : before].position;
        if (y <= top.y || y > bottom.y) continue;
        double x = top.x + (y - top.y) * ((double)bottom.x - top.x) / ((double)bottom.y - top.y);
        left = x < left ? x : left;
        right = x > right ? x : right;
    }
    int from = pixel_round((float)left), to = pixel_round((float)right);
    return (extent){SDL_max(from, clip.x), SDL_min(to, clip.x + clip.w)};
}

// `share` of 256, on all four channels.
static uint32_t mix(uint32_t a, uint32_t b, uint32_t share) {
    const uint32_t even = 0x00ff00ff;
    return (((a & even) * (256 - share) + (b & even) * share) >> 8 & even) |
           (((a >> 8 & even) * (256 - share) + (b >> 8 & even) * share) & ~even);
}

static uint32_t argb(gr_color c) {
    return (uint32_t)c.a << 24 | (uint32_t)c.r << 16 | (uint32_t)c.g << 8 | c.b;
}

static uint32_t sample(const painter_texture *texture, SDL_Rect source, float u, float v) {
    float back = texture->crisp ? 0 : 0.5f;
    float x = gr_clamp(u * (float)texture->width - back, (float)source.x,
                       (float)(source.x + source.w - 1));
    float y = gr_clamp(v * (float)texture->height - back, (float)source.y,
                       (float)(source.y + source.h - 1));
    uint32_t fine_x = (uint32_t)(x * 256), fine_y = (uint32_t)(y * 256);
    const gr_color *at =
        texture->pixels + (size_t)(fine_y >> 8) * (size_t)texture->width + (fine_x >> 8);
    if (texture->crisp) return argb(*at);
    int next = fine_x & 255 ? 1 : 0, below = fine_y & 255 ? texture->width : 0;
    return mix(mix(argb(at[0]), argb(at[next]), fine_x & 255),
               mix(argb(at[below]), argb(at[below + next]), fine_x & 255), fine_y & 255);
}

static uint32_t tinted(uint32_t texel, int shift, float tint) {
    return (uint32_t)((float)(texel >> shift & 255) * gr_clamp(tint, 0, 255) * (1 / 255.0f) + 0.5f)
           << shift;
}

static void shade(const painter_texture *texture, const instance *it, const slopes *s, int x, int y,
                  int count, uint32_t *pixels) {
    SDL_Rect source = {it->as.source.x, it->as.source.y, it->as.source.width, it->as.source.height};
    if (texture && it->kind == INSTANCE_MESH)
        source = (SDL_Rect){0, 0, texture->width, texture->height};
    float at[TRAITS], step[TRAITS];
    for (int i = 0; i < TRAITS; i++) {
        at[i] =
            (float)(s->start[i] + s->across[i] * (x + 0.5 - s->x) + s->down[i] * (y + 0.5 - s->y));
        step[i] = (float)s->across[i];
    }
    for (uint32_t *pixel = pixels; pixel < pixels + count; pixel++) {
        uint32_t texel = texture ? sample(texture, source, at[U], at[V]) : UINT32_MAX;
        *pixel = tinted(texel, 24, at[ALPHA]) | tinted(texel, 16, at[RED]) |
                 tinted(texel, 8, at[GREEN]) | tinted(texel, 0, at[BLUE]);
        for (int i = 0; i < TRAITS; i++) at[i] += step[i];
    }
}

static void paint_band(const raster *r, const instance *it, const slopes *s, const extent *extents,
                       int top, int rows) {
    extent all = {INT_MAX, INT_MIN};
    for (int y = 0; y < rows; y++)
        if (extents[y].left < extents[y].right)
            all =
                (extent){SDL_min(all.left, extents[y].left), SDL_max(all.right, extents[y].right)};
    for (int x = all.left; x < all.right; x += TILE) {
        uint32_t pixels[TILE][TILE] = {{0}};
        for (int y = 0; y < rows; y++) {
            int left = SDL_max(extents[y].left, x), right = SDL_min(extents[y].right, x + TILE);
            if (left < right)
                shade(r->texture, it, s, left, top + y, right - left, &pixels[y][left - x]);
        }
        raster_tile(r, it, pixels[0], (SDL_Rect){x, top, SDL_min(TILE, all.right - x), rows});
    }
}

void raster_polygon(const raster *r, const instance *it, const SDL_Vertex *corners, int count) {
    SDL_Rect clip = r->clip;
    slopes s;
    if (!find_slopes(corners, &s)) return;
    int top = INT_MAX, bottom = INT_MIN;
    for (int i = 0; i < count; i++) {
        int row = pixel_round(corners[i].position.y);
        top = SDL_min(top, row);
        bottom = SDL_max(bottom, row);
    }
    bottom = SDL_min(bottom, clip.y + clip.h);
    for (top = SDL_max(top, clip.y); top < bottom; top += TILE) {
        extent extents[TILE];
        int rows = SDL_min(TILE, bottom - top);
        for (int y = 0; y < rows; y++) extents[y] = row_at(corners, count, top + y, clip);
        paint_band(r, it, &s, extents, top, rows);
    }
}
