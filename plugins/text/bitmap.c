#include "bitmap.h"

#include FT_BITMAP_H

#include <math.h>
#include <stdlib.h>

enum { SIDE_MAX = 4096 }; // Only a broken font's glyphs are larger.

static bitmap blank(int left, int top, int width, int height) {
    if (width < 1 || height < 1 || width > SIDE_MAX || height > SIDE_MAX) return (bitmap){0};
    bitmap made = {NULL, width + 2, height + 2, left - 1, top - 1};
    made.pixels = malloc((size_t)made.width * (size_t)made.height * sizeof *made.pixels);
    if (!made.pixels) return (bitmap){0};
    // Black would darken the edges when they are smoothed.
    for (int i = 0; i < made.width * made.height; i++)
        made.pixels[i] = (gr_color){255, 255, 255, 0};
    return made;
}

static gr_color *inner_row(const bitmap *image, int y) {
    return image->pixels + (ptrdiff_t)(y + 1) * image->width + 1;
}

static uint8_t straight(int channel, int alpha) {
    return channel >= alpha ? 255 : (uint8_t)((channel * 255 + alpha / 2) / alpha);
}

static bitmap from_slot(FT_GlyphSlot slot) {
    const FT_Bitmap *from = &slot->bitmap;
    FT_Bitmap converted;
    FT_Bitmap_Init(&converted);
    if (from->pixel_mode != FT_PIXEL_MODE_GRAY && from->pixel_mode != FT_PIXEL_MODE_BGRA) {
        FT_Bitmap_Convert(slot->library, from, &converted, 1);
        from = &converted;
    }
    bitmap made = blank(slot->bitmap_left, -slot->bitmap_top, (int)from->width, (int)from->rows);
    for (int y = 0; y < made.height - 2; y++) {
        const uint8_t *in = from->buffer + (ptrdiff_t)y * from->pitch;
        gr_color *out = inner_row(&made, y), *end = out + made.width - 2;
        if (from->pixel_mode == FT_PIXEL_MODE_BGRA)
            for (; out < end; out++, in += 4)
                *out = (gr_color){straight(in[2], in[3]), straight(in[1], in[3]),
                                  straight(in[0], in[3]), in[3]};
        else if (from == &converted)
            for (; out < end; out++) out->a = (uint8_t)(*in++ * 255 / (from->num_grays - 1));
        else
            for (; out < end; out++) out->a = *in++;
    }
    FT_Bitmap_Done(slot->library, &converted);
    return made;
}

// The average of a square of `side` pixels about a point, which counts from the glyph's origin.
static gr_color average(const bitmap *image, gr_vec2 centre, float side) {
    const float left = centre.x - side / 2 - (float)image->left, right = left + side;
    const float top = centre.y - side / 2 - (float)image->top, bottom = top + side;
    float r = 0, g = 0, b = 0, a = 0;
    for (int y = (int)fmaxf(top, 0); y < image->height && (float)y < bottom; y++) {
        float height = fminf((float)y + 1, bottom) - fmaxf((float)y, top);
        for (int x = (int)fmaxf(left, 0); x < image->width && (float)x < right; x++) {
            gr_color c = image->pixels[y * image->width + x];
            float weight =
                (fminf((float)x + 1, right) - fmaxf((float)x, left)) * height * (float)c.a;
            r += weight * (float)c.r;
            g += weight * (float)c.g;
            b += weight * (float)c.b;
            a += weight;
        }
    }
    if (a <= 0) return (gr_color){255, 255, 255, 0};
    return (gr_color){(uint8_t)lroundf(r / a), (uint8_t)lroundf(g / a), (uint8_t)lroundf(b / a),
                      (uint8_t)lroundf(fminf(a / (side * side), 255))};
}

// Frees `from`. Enlarged, a picture is smoothed, and a letter of a pixel font is not.
static bitmap scaled(bitmap from, float scale, float shift, bool smooth) {
    const int left = (int)floorf((float)(from.left + 1) * scale + shift);
    const int top = (int)floorf((float)(from.top + 1) * scale);
    bitmap made =
        blank(left, top, (int)ceilf((float)(from.left + from.width - 1) * scale + shift) - left,
              (int)ceilf((float)(from.top + from.height - 1) * scale) - top);
    const float side = smooth ? fmaxf(1 / scale, 1) : 1 / scale;
    for (int y = 0; y < made.height - 2; y++) {
        for (int x = 0; x < made.width - 2; x++) {
            gr_vec2 centre = {(float)(left + x) + 0.5f - shift, (float)(top + y) + 0.5f};
            inner_row(&made, y)[x] = average(&from, gr_mul(centre, 1 / scale), side);
        }
    }
    free(from.pixels);
    return made;
}

// Smoothing blends a pixel with its neighbours however transparent they are, so those around a
// picture take its colours.
static void bleed(bitmap *image) {
    const int count = image->width * image->height;
    const int steps[] = {-1, 1, -image->width, image->width};
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 4 && !image->pixels[i].a; k++) {
            int other = i + steps[k];
            if (other < 0 || other >= count || !image->pixels[other].a) continue;
            image->pixels[i] = image->pixels[other];
            image->pixels[i].a = 0;
        }
    }
}

static bool render(FT_Face brush, uint32_t glyph, FT_Int32 flags) {
    return !FT_Load_Glyph(brush, glyph, flags) && brush->glyph->bitmap.width <= SIDE_MAX &&
           brush->glyph->bitmap.rows <= SIDE_MAX &&
           !FT_Render_Glyph(brush->glyph, FT_RENDER_MODE_NORMAL);
}

// The font's slash, mirrored, in the middle of the place that the layout gave to the false one.
static uint32_t turn_slash(font *face, bitmap_style style, FT_Matrix *matrix, FT_Vector *shift) {
    const uint32_t slash = FT_Get_Char_Index(face->brush, '/');
    const int64_t both = (int64_t)hb_font_get_glyph_h_advance(face->shaper, face->false_backslash) +
                         hb_font_get_glyph_h_advance(face->shaper, slash);
    matrix->xx = -matrix->xx;
    shift->x += (FT_Pos)(both * style.size / RULER_EM / 8);
    return slash;
}

bitmap bitmap_of_glyph(font *face, uint32_t glyph, bitmap_style style) {
    if (!face->strike && face->brush_size != style.size &&
        FT_Set_Char_Size(face->brush, 0, (FT_F26Dot6)style.size * 16, 0, 0))
        return (bitmap){0};
    face->brush_size = style.size;
    FT_Matrix matrix = {.xx = 0x10000, .yy = 0x10000};
    FT_Vector shift = {style.shift, 0};
    // The other kinds of hinting change a letter's width, which the layout would not follow.
    FT_Int32 flags = style.hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    if (!face->strike && (!style.hinted || glyph == GLYPH_BACKSLASH)) flags |= FT_LOAD_NO_BITMAP;
    if (glyph == GLYPH_BACKSLASH) glyph = turn_slash(face, style, &matrix, &shift);
    FT_Set_Transform(face->brush, &matrix, &shift);
    // FreeType cannot paint a glyph's SVG, and then has its plain outline.
    if (!render(face->brush, glyph, flags | (FT_Int32)FT_LOAD_COLOR) &&
        !render(face->brush, glyph, flags))
        return (bitmap){0};

    const bool colored = face->brush->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    bitmap made = from_slot(face->brush->glyph);
    if (made.pixels && face->strike)
        made = scaled(made, (float)style.size / 4 / (float)face->strike,
                      colored ? (float)style.shift / 64 : 0, colored);
    if (made.pixels && colored) bleed(&made);
    return made;
}

// For each pixel, the pixel of the glyph whose ink reaches nearest to it.
typedef struct nearest {
    int16_t x, y;
    float distance;
} nearest;

static void take_if_nearer(const bitmap *image, nearest *map, int x, int y, int from_x,
                           int from_y) {
    if (from_x < 0 || from_y < 0 || from_x >= image->width || from_y >= image->height) return;
    nearest other = map[from_y * image->width + from_x], *own = &map[y * image->width + x];
    if (isinf(other.distance)) return;
    const int across = x - other.x, down = y - other.y;
    other.distance = sqrtf((float)(across * across + down * down)) + 1 -
                     (float)image->pixels[other.y * image->width + other.x].a / 255;
    if (other.distance < own->distance) *own = other;
}

// Hands what each pixel knows on to its neighbours, downwards with 1 and upwards with -1.
static void spread(const bitmap *image, nearest *map, int way) {
    for (int y = way > 0 ? 0 : image->height - 1; y >= 0 && y < image->height; y += way) {
        for (int x = 0; x < image->width; x++) {
            for (int side = -1; side <= 1; side++)
                take_if_nearer(image, map, x, y, x + side, y - way);
            take_if_nearer(image, map, x, y, x - 1, y);
        }
        for (int x = image->width - 1; x >= 0; x--) take_if_nearer(image, map, x, y, x + 1, y);
    }
}

// Growing the pixels, and not the curves, also serves fonts of bitmaps, and leaves no holes where
// a wide stroke would cross itself.
bitmap bitmap_outline(const bitmap *inner, float radius, bool hollow) {
    if (!inner->pixels) return (bitmap){0};
    const int margin = (int)ceilf(radius);
    bitmap made = blank(inner->left + 1 - margin, inner->top + 1 - margin,
                        inner->width - 2 + 2 * margin, inner->height - 2 + 2 * margin);
    nearest *map =
        made.pixels ? calloc((size_t)made.width * (size_t)made.height, sizeof *map) : NULL;
    if (!map) return made;
    for (int y = 0; y < inner->height; y++)
        for (int x = 0; x < inner->width; x++)
            made.pixels[(y + margin) * made.width + x + margin].a =
                inner->pixels[y * inner->width + x].a;
    for (int i = 0; i < made.width * made.height; i++)
        map[i] = (nearest){(int16_t)(i % made.width), (int16_t)(i / made.width),
                           made.pixels[i].a ? 1 - (float)made.pixels[i].a / 255 : INFINITY};
    spread(&made, map, 1);
    spread(&made, map, -1);
    for (int i = 0; i < made.width * made.height; i++) {
        float cover = gr_clamp(radius + 1 - map[i].distance, 0, 1);
        made.pixels[i].a = hollow && made.pixels[i].a == 255 ? 0 : (uint8_t)lroundf(cover * 255);
    }
    free(map);
    return made;
}
