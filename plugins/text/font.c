#include "font.h"

#include <graft/graft.h>

#include <SDL_ttf.h>
#include <utf8proc.h>

// Text is measured at one large size, so that its layout is the same at every zoom. SDL_ttf takes
// whole points, of which there are four to a pixel at this resolution.
enum { RULER_EM = 512, POINTS_PER_PIXEL = 4, DPI = 72 / POINTS_PER_PIXEL };

struct font {
    font *next;
    void *bytes;
    const char *flaw; ///< why it cannot be used, or null
    bool missing;
    TTF_Font *ruler, *brush; ///< two, since a change of size empties the cache of glyphs
    int points;              ///< of the brush
    char asset[];
};

static struct {
    font *open;
    bool started;
} fonts;

static void close_font(font *face) {
    if (face->ruler) TTF_CloseFont(face->ruler);
    if (face->brush) TTF_CloseFont(face->brush);
    SDL_free(face->bytes);
    SDL_free(face);
}

static void read_font(font *face) {
    if (!fonts.started) fonts.started = TTF_Init() == 0;
    // The whole file is read, so that saving over it cannot harm a running game.
    SDL_RWops *file = SDL_RWFromFile(gr_asset_path(face->asset), "rb");
    size_t size = 0;
    face->missing = !file;
    face->bytes = file ? SDL_LoadFile_RW(file, &size, 1) : NULL;
    if (face->bytes && size > 0 && size < INT32_MAX) {
        face->ruler = TTF_OpenFontRW(SDL_RWFromConstMem(face->bytes, (int)size), 1, RULER_EM);
        face->brush = TTF_OpenFontRW(SDL_RWFromConstMem(face->bytes, (int)size), 1, RULER_EM);
    }
    if (!face->ruler || !face->brush) {
        face->flaw = file ? "it is not a TrueType or OpenType font, or is damaged"
                          : "No such file, or it cannot be read";
        return;
    }
    TTF_SetFontHinting(face->ruler, TTF_HINTING_NONE);
    // The other kinds of hinting round each advance, so that widths would not follow the size.
    TTF_SetFontHinting(face->brush, TTF_HINTING_LIGHT_SUBPIXEL);
}

static font *asset_font(const char *asset, bool optional) {
    font *face = fonts.open;
    while (face && strcmp(face->asset, asset) != 0) face = face->next;
    if (!face && (face = SDL_calloc(1, sizeof *face + strlen(asset) + 1))) {
        memcpy(face->asset, asset, strlen(asset) + 1);
        read_font(face);
        face->next = fonts.open;
        fonts.open = face;
    }
    if (!face || !face->flaw) return face;
    if (!optional || !face->missing)
        gr_warn("cannot use the font assets/%s: %s", asset, face->flaw);
    return NULL;
}

font *font_named(const char *asset) {
    font *face = *asset ? asset_font(asset, false) : NULL;
    if (!face) face = asset_font("font.ttf", true);
    if (!face) face = asset_font("gr.font.ttf", true);
    if (!face) gr_warn("no font to draw text with: install Graft again, or add assets/font.ttf");
    return face;
}

font *font_with(font *preferred, int32_t character) {
    static const char *const engine_fonts[] = {"gr.font.ttf", "gr.spare.ttf"};
    if (TTF_GlyphIsProvided32(preferred->ruler, (Uint32)character)) return preferred;
    for (size_t i = 0; i < SDL_arraysize(engine_fonts); i++) {
        font *face = asset_font(engine_fonts[i], true);
        if (face && TTF_GlyphIsProvided32(face->ruler, (Uint32)character)) return face;
    }
    gr_warn("no font has the character U+%04X", (unsigned)character);
    return preferred;
}

float font_width(font *face, const char *text) {
    int width = 0;
    TTF_SizeUTF8(face->ruler, text, &width, NULL);
    return (float)width / RULER_EM;
}

float font_baseline(const font *face) {
    return (float)(TTF_FontAscent(face->ruler) + TTF_FontDescent(face->ruler)) / 2 / RULER_EM;
}

// SDL_ttf moves the text down to make room for a glyph that is taller than the font's ascent.
static int baseline_row(TTF_Font *brush, const char *text) {
    int row = TTF_FontAscent(brush), top;
    for (int32_t character; *text;) {
        text += utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
        if (TTF_GlyphMetrics32(brush, (Uint32)character, NULL, NULL, NULL, &top, NULL) == 0)
            row = SDL_max(row, top);
    }
    return row;
}

SDL_Surface *font_render(font *face, const char *text, float em, int *baseline) {
    int points = (int)(em * POINTS_PER_PIXEL + 0.5f);
    if (points != face->points && TTF_SetFontSizeDPI(face->brush, points, DPI, DPI) != 0)
        return NULL;
    face->points = points;
    *baseline = baseline_row(face->brush, text);
    SDL_Surface *drawn = TTF_RenderUTF8_Blended(face->brush, text, (SDL_Color){255, 255, 255, 255});
    SDL_Surface *rgba = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    SDL_FreeSurface(drawn);
    return rgba;
}

void font_close_all(void) {
    while (fonts.open) {
        font *face = fonts.open;
        fonts.open = face->next;
        close_font(face);
    }
    if (fonts.started) TTF_Quit();
    memset(&fonts, 0, sizeof fonts);
}
