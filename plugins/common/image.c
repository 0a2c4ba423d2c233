#include "image.h"

#include "shelf.h"

#include <SDL_image.h>

static shelf images;
static gr_texture placeholder;

static bool check_sides(unsigned width, unsigned height, flaw *why) {
    return (width <= IMAGE_SIDE_MAX && height <= IMAGE_SIDE_MAX) ||
           flawed(why, "it is %u by %u pixels, and the limit is %d a side", width, height,
                  IMAGE_SIDE_MAX);
}

/// What SDL_image needs help with.
typedef struct header {
    bool is_jpeg;
    bool has_wide_key; ///< a PNG of 16 bits a channel with a transparent colour,
    gr_color key;      ///< whose high bytes are these
} header;

static bool read_png_header(SDL_RWops *in, header *head, flaw *why) {
    enum { FIRST_CHUNK = 8, IHDR = 0x49484452, TRNS = 0x74524e53, IDAT = 0x49444154, RGB = 2 };
    SDL_RWseek(in, FIRST_CHUNK + 4, RW_SEEK_SET);
    if (SDL_ReadBE32(in) != IHDR)
        return flawed(why, "it is damaged: it does not start with its size");
    unsigned width = SDL_ReadBE32(in), height = SDL_ReadBE32(in), depth = SDL_ReadU8(in);
    bool wide_rgb = depth == 16 && SDL_ReadU8(in) == RGB;
    for (Sint64 at = FIRST_CHUNK; wide_rgb && SDL_RWseek(in, at, RW_SEEK_SET) == at;) {
        at += 12 + (Sint64)SDL_ReadBE32(in);
        Uint32 name = SDL_ReadBE32(in);
        head->has_wide_key = name == TRNS;
        if (name == TRNS || name == IDAT) break;
    }
    head->key.r = (uint8_t)(SDL_ReadBE16(in) >> 8);
    head->key.g = (uint8_t)(SDL_ReadBE16(in) >> 8);
    head->key.b = (uint8_t)(SDL_ReadBE16(in) >> 8);
    return check_sides(width, height, why);
}

// A marker is any number of 0xff and then its code. 0 if there is none.
static unsigned read_marker(SDL_RWops *in) {
    unsigned code = SDL_ReadU8(in);
    if (code != 0xff) return 0;
    while (code == 0xff) code = SDL_ReadU8(in);
    return code;
}

static bool check_jpeg(SDL_RWops *in, flaw *why) {
    // The codes from 0xd0 to 0xda belong to the pixels, and come after the size.
    for (unsigned code; (code = read_marker(in)) >= 0xc0 && (code < 0xd0 || code > 0xda);) {
        Sint64 end = SDL_RWtell(in);
        end += SDL_ReadBE16(in);
        if (code <= 0xc3 || (code >= 0xc9 && code <= 0xcb)) {
            SDL_ReadU8(in);
            unsigned height = SDL_ReadBE16(in);
            return check_sides(SDL_ReadBE16(in), height, why);
        }
        SDL_RWseek(in, end, RW_SEEK_SET);
    }
    return flawed(why, "it is damaged: it does not start with its size");
}

// SDL_image has no limit, and would unpack gigabytes before the size could be asked.
static bool read_header(SDL_RWops *in, header *head, flaw *why) {
    if (IMG_isPNG(in)) return read_png_header(in, head, why);
    head->is_jpeg = SDL_ReadBE16(in) == 0xffd8;
    if (head->is_jpeg) return check_jpeg(in, why);
    return flawed(why, "it is neither a PNG nor a JPEG image");
}

// With libpng, a grey image with a transparent shade comes as pairs of grey and alpha, which
// SDL_image labels RGB565.
static gr_color from_grey(const uint8_t *pair) {
    return (gr_color){pair[0], pair[0], pair[0], pair[1]};
}

// With libjpeg, a CMYK image comes as it is stored: how much light each ink leaves.
static gr_color from_inks(const uint8_t *left) {
    return (gr_color){(uint8_t)((left[0] * left[3] + 127) / 255),
                      (uint8_t)((left[1] * left[3] + 127) / 255),
                      (uint8_t)((left[2] * left[3] + 127) / 255), 255};
}

static SDL_Surface *convert(SDL_Surface *decoded, const header *head) {
    // SDL_image compares the high bytes of the pixels with the low bytes of the key.
    if (head->has_wide_key && SDL_HasColorKey(decoded))
        SDL_SetColorKey(decoded, SDL_TRUE,
                        SDL_MapRGB(decoded->format, head->key.r, head->key.g, head->key.b));
    SDL_Surface *rgba = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0);
    const int step = decoded->format->BytesPerPixel;
    if (!rgba || step != (head->is_jpeg ? 4 : 2)) return rgba;
    gr_color *pixel = rgba->pixels;
    for (ptrdiff_t y = 0; y < decoded->h; y++) {
        const uint8_t *from = (const uint8_t *)decoded->pixels + y * decoded->pitch;
        for (int x = 0; x < decoded->w; x++, from += step)
            *pixel++ = head->is_jpeg ? from_inks(from) : from_grey(from);
    }
    return rgba;
}

static SDL_Surface *decode(asset_bytes bytes, flaw *why) {
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG); // If it fails, so does loading.
    SDL_RWops *in = SDL_RWFromConstMem(bytes.at, (int)bytes.size);
    header head = {0};
    bool plausible = in && read_header(in, &head, why) && SDL_RWseek(in, 0, RW_SEEK_SET) == 0;
    SDL_Surface *decoded = plausible ? IMG_Load_RW(in, 0) : NULL;
    SDL_Surface *rgba = decoded ? convert(decoded, &head) : NULL;
    if (!rgba) flawed(why, "it is damaged: %s", SDL_GetError());
    SDL_FreeSurface(decoded);
    if (in) SDL_RWclose(in);
    return rgba;
}

static void clear_key(SDL_Surface *rgba, gr_color key) {
    gr_color *pixel = rgba->pixels;
    for (const gr_color *end = pixel + (size_t)rgba->w * (size_t)rgba->h; pixel < end; pixel++)
        if (pixel->r == key.r && pixel->g == key.g && pixel->b == key.b) *pixel = gr_rgba(0, 0);
}

static void whiten(SDL_Surface *rgba) {
    uint8_t *channel = rgba->pixels;
    for (size_t i = 0; i < (size_t)rgba->w * (size_t)rgba->h * 4; i++)
        if (i % 4 != 3)
            channel[i] = (uint8_t)(255 - ((255 - channel[i]) * channel[i | 3] + 127) / 255);
}

static image load(const asset *file, unsigned options) {
    asset_bytes bytes;
    flaw why = {0};
    SDL_Surface *rgba = asset_read(file, &bytes, &why) ? decode(bytes, &why) : NULL;
    free(bytes.at);
    if (!rgba) {
        asset_warn(file, "%s", why.text);
        return (image){0};
    }
    asset_check_shipping(file);
    if (options & IMAGE_KEYED) clear_key(rgba, gr_rgb(options));
    if (options & IMAGE_ON_WHITE) whiten(rgba);
    gr_image pixels = {rgba->pixels, rgba->w, rgba->h, rgba->pitch, !(options & IMAGE_SMOOTH), {0}};
    image made = {gr_texture_create(pixels), rgba->w, rgba->h};
    SDL_FreeSurface(rgba);
    return made;
}

const image *image_get(const asset *file, unsigned options) {
    bool is_new;
    image *found =
        shelf_obtain(&images, file->name, options << 1 | file->is_path, sizeof *found, &is_new);
    if (!is_new) return found;
    gr_pause_watchdog();
    *found = load(file, options);
    gr_resume_watchdog();
    return found;
}

void image_draw(const image *from, gr_quad quad, gr_color tint) {
    quad.texture = from->texture;
    if (!image_holds(from, quad.region)) {
        const gr_color pink = gr_rgb(0xff00ff), dark = gr_rgb(0x200020),
                       checks[] = {pink, dark, dark, pink};
        if (!placeholder.bits)
            placeholder = gr_texture_create((gr_image){checks, 2, 2, .crisp = true});
        quad = (gr_quad){placeholder, quad.pos, quad.size, .angle = quad.angle};
        tint = gr_rgb(0xffffff);
    }
    gr_draw_quad(quad, tint);
}

static bool release(const char *name, void *item) {
    (void)name;
    gr_texture_destroy(((image *)item)->texture);
    return true;
}

void image_forget_all(void) {
    shelf_sweep(&images, release);
    gr_texture_destroy(placeholder);
    placeholder = (gr_texture){0};
}
