#include "backends/files/ico.h"

#include "backends/files/store.h"

#include <SDL_image.h>

static const int sides[] = {16, 24, 32, 48, 64, 256};

enum { SIDES = sizeof sides / sizeof *sides, FILE_BYTES_MAX = 1 << 28 };
enum { HEADER_BYTES = 6, ENTRY_BYTES = 16, PNG_BYTES_MAX = 1 << 19 };

// Of the source's pixels in a square, which may reach past its edges. Clear ones add no colour.
static void average(const SDL_Surface *from, SDL_Rect part, Uint8 *mean) {
    Uint64 sums[4] = {0};
    for (ptrdiff_t y = SDL_max(part.y, 0); y < SDL_min(part.y + part.h, from->h); y++) {
        for (ptrdiff_t x = SDL_max(part.x, 0); x < SDL_min(part.x + part.w, from->w); x++) {
            const Uint8 *pixel = (const Uint8 *)from->pixels + y * from->pitch + x * 4;
            for (int i = 0; i < 3; i++) sums[i] += (Uint64)pixel[i] * pixel[3];
            sums[3] += pixel[3];
        }
    }
    for (int i = 0; i < 3; i++) mean[i] = sums[3] ? (Uint8)(sums[i] / sums[3]) : 0;
    mean[3] = (Uint8)(sums[3] / ((Uint64)part.w * (Uint64)part.h));
}

// Enlarged pixels stay sharp, and an image that is not square is centred.
static void fit(const SDL_Surface *from, SDL_Surface *to) {
    const ptrdiff_t span = SDL_max(from->w, from->h), side = to->w;
    for (ptrdiff_t y = 0; y < side; y++) {
        for (ptrdiff_t x = 0; x < side; x++) {
            const ptrdiff_t left = x * span / side, top = y * span / side;
            const SDL_Rect part = {(int)(left - (span - from->w) / 2),
                                   (int)(top - (span - from->h) / 2),
                                   (int)SDL_max((x + 1) * span / side - left, 1),
                                   (int)SDL_max((y + 1) * span / side - top, 1)};
            average(from, part, (Uint8 *)to->pixels + y * to->pitch + x * 4);
        }
    }
}

static bool append_png(const SDL_Surface *image, int side, byte_array *out) {
    SDL_Surface *fitted = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGBA32);
    if (!fitted) return false;
    fit(image, fitted);
    array_reserve(out, out->count + PNG_BYTES_MAX);
    SDL_RWops *room = SDL_RWFromMem(out->at + out->count, PNG_BYTES_MAX);
    const bool written = room && IMG_SavePNG_RW(fitted, room, 0) == 0;
    if (written) out->count += (size_t)SDL_RWtell(room);
    if (room) SDL_RWclose(room);
    SDL_FreeSurface(fitted);
    return written;
}

static void put(byte_array *out, size_t number, int bytes) {
    for (int i = 0; i < bytes; i++) *array_push(out) = (unsigned char)(number >> 8 * i);
}

static bool encode(const SDL_Surface *image, byte_array *ico) {
    put(ico, 0, 2);
    put(ico, 1, 2); // an icon, and not a cursor
    put(ico, SIDES, 2);
    byte_array images = {0};
    bool made = true;
    for (size_t i = 0; made && i < SIDES; i++) {
        const size_t start = images.count;
        made = append_png(image, sides[i], &images);
        put(ico, (size_t)sides[i], 1); // 256 is written as 0
        put(ico, (size_t)sides[i], 1);
        put(ico, 0, 2); // no palette
        put(ico, 1, 2); // planes
        put(ico, 32, 2);
        put(ico, images.count - start, 4);
        put(ico, HEADER_BYTES + SIDES * ENTRY_BYTES + start, 4);
    }
    if (made) bytes_append(ico, images.at, images.count);
    array_free(&images);
    return made;
}

bool ico_encode(const char *path, byte_array *ico, problem *why) {
    byte_array file = {0};
    if (!store_read(path, FILE_BYTES_MAX, &file, why) ||
        (!file.count && !fail(why, "it is empty"))) {
        array_free(&file);
        return false;
    }
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG); // If it fails, so does loading.
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(file.at, (int)file.count), 1);
    SDL_Surface *image =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    const bool made = (image && encode(image, ico)) || fail(why, "%s", SDL_GetError());
    SDL_FreeSurface(image);
    SDL_FreeSurface(loaded);
    array_free(&file);
    return made;
}
