#include "bare.h"

#include "bench.h"
#include "work.h"

#include <SDL.h>
#include <SDL_image.h>

static struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *textures[2];
    int texture_count;
    gr_vec2 places[SPRITES];
    SDL_Vertex vertices[4 * SPRITES];
    int indices[6 * SPRITES];
} bare;

void bare_open(int texture_count) {
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &bare.window, &bare.renderer) != 0)
        bench_fail("no window: %s", SDL_GetError());
    bare.texture_count = texture_count;
    for (int i = 0; i < 2; i++) {
        gr_color pixels[SIDE * SIDE];
        Uint32 argb[SIDE * SIDE];
        work_pixels(i, pixels);
        SDL_ConvertPixels(SIDE, SIDE, SDL_PIXELFORMAT_RGBA32, pixels, 4 * SIDE,
                          SDL_PIXELFORMAT_ARGB8888, argb, 4 * SIDE);
        bare.textures[i] = SDL_CreateTexture(bare.renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, SIDE, SIDE);
        SDL_UpdateTexture(bare.textures[i], NULL, argb, 4 * SIDE);
        SDL_SetTextureBlendMode(bare.textures[i], SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(bare.textures[i], SDL_ScaleModeLinear);
    }
    uint64_t state = 1;
    for (int i = 0; i < SPRITES; i++) bare.places[i] = work_place(&state);
    static const int corners[] = {0, 1, 3, 0, 3, 2};
    for (int i = 0; i < 6 * SPRITES; i++) bare.indices[i] = i / 6 * 4 + corners[i % 6];
}

void bare_close(void) {
    SDL_DestroyRenderer(bare.renderer);
    SDL_DestroyWindow(bare.window);
}

static void draw_copies(void) {
    for (int i = 0; i < SPRITES; i++) {
        SDL_Rect to = {(int)bare.places[i].x - SIDE / 2, (int)bare.places[i].y - SIDE / 2, SIDE,
                       SIDE};
        SDL_RenderCopy(bare.renderer, bare.textures[i % bare.texture_count], NULL, &to);
    }
}

static void draw_geometry(void) {
    for (int i = 0; i < 4 * SPRITES; i++) {
        gr_vec2 centre = bare.places[i / 4];
        SDL_FPoint uv = {(float)(i & 1), (float)(i >> 1 & 1)};
        bare.vertices[i] =
            (SDL_Vertex){{centre.x + (uv.x - 0.5f) * SIDE, centre.y + (uv.y - 0.5f) * SIDE},
                         {255, 255, 255, 255},
                         uv};
    }
    SDL_RenderGeometry(bare.renderer, bare.textures[0], bare.vertices, 4 * SPRITES, bare.indices,
                       6 * SPRITES);
}

static void draw(bool geometry) {
    SDL_SetRenderDrawColor(bare.renderer, 0, 0, 0, 255);
    SDL_RenderClear(bare.renderer);
    (geometry ? draw_geometry : draw_copies)();
}

void bare_frame(bool geometry) {
    draw(geometry);
    SDL_RenderPresent(bare.renderer);
}

bool bare_matches(const char *path) {
    static gr_color own[HEIGHT][WIDTH];
    draw(false);
    SDL_Surface *file = IMG_Load(path);
    SDL_Surface *other = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    bool same =
        other && other->w == WIDTH && other->h == HEIGHT &&
        SDL_RenderReadPixels(bare.renderer, NULL, SDL_PIXELFORMAT_RGBA32, own, sizeof *own) == 0;
    for (int y = 0; same && y < HEIGHT; y++) {
        const gr_color *row = (void *)((char *)other->pixels + (ptrdiff_t)y * other->pitch);
        for (int x = 0; x < WIDTH; x++)
            same &= abs(row[x].r - own[y][x].r) + abs(row[x].g - own[y][x].g) +
                        abs(row[x].b - own[y][x].b) <=
                    12;
    }
    SDL_FreeSurface(file);
    SDL_FreeSurface(other);
    return same;
}
