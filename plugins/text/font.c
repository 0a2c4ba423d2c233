#include "font.h"

#include <graft/graft.h>

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include <errno.h>

// Text is measured at one large size, so that its layout is the same at every zoom. SDL_ttf takes
// whole points, of which there are four to a pixel at this resolution.
enum { RULER_EM = 512, POINTS_PER_PIXEL = 4, DPI = 72 / POINTS_PER_PIXEL };

struct font {
    font *next;
    int index;
    void *bytes;
    TTF_Font *ruler, *brush; ///< two, since a change of size empties the cache of glyphs
    int points;              ///< of the brush
    char path[];
};

static struct {
    font *open;
    bool started, searched;
    FcConfig *config;
    FcFontSet *system; ///< best first
} fonts;

static void close_font(font *face) {
    if (face->ruler) TTF_CloseFont(face->ruler);
    if (face->brush) TTF_CloseFont(face->brush);
    SDL_free(face->bytes);
    SDL_free(face);
}

// Null if it cannot be opened, with the cause in `*why`.
static font *open_font(const char *path, int index, const char **why) {
    for (font *face = fonts.open; face; face = face->next)
        if (face->index == index && strcmp(face->path, path) == 0) return face;
    if (!fonts.started) fonts.started = TTF_Init() == 0;
    *why = "out of memory";
    font *face = SDL_calloc(1, sizeof *face + strlen(path) + 1);
    if (!face) return NULL;

    // The whole file is read, so that saving over it cannot harm a running game.
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    *why = file ? "it is not a TrueType or OpenType font, or is damaged" : strerror(errno);
    size_t size = 0;
    face->bytes = file ? SDL_LoadFile_RW(file, &size, 1) : NULL;
    memcpy(face->path, path, strlen(path) + 1);
    face->index = index;
    if (face->bytes && size > 0 && size < INT32_MAX) {
        face->ruler =
            TTF_OpenFontIndexRW(SDL_RWFromConstMem(face->bytes, (int)size), 1, RULER_EM, index);
        face->brush =
            TTF_OpenFontIndexRW(SDL_RWFromConstMem(face->bytes, (int)size), 1, RULER_EM, index);
    }
    if (!face->ruler || !face->brush) {
        close_font(face);
        return NULL;
    }
    TTF_SetFontHinting(face->ruler, TTF_HINTING_NONE);
    // The other kinds of hinting round each advance, so that widths would not follow the size.
    TTF_SetFontHinting(face->brush, TTF_HINTING_LIGHT_SUBPIXEL);
    face->next = fonts.open;
    fonts.open = face;
    return face;
}

static void search_system(void) {
    fonts.searched = true;
    fonts.config = FcInitLoadConfigAndFonts();
    FcPattern *wish = FcNameParse((const FcChar8 *)"NanumGothic,sans\\-serif:lang=ko");
    if (fonts.config && wish) {
        FcResult result;
        FcConfigSubstitute(fonts.config, wish, FcMatchPattern);
        FcDefaultSubstitute(wish);
        fonts.system = FcFontSort(fonts.config, wish, FcTrue, NULL, &result);
    }
    if (wish) FcPatternDestroy(wish);
}

static font *system_font_with(int32_t character) {
    if (!fonts.searched) search_system();
    for (int i = 0; fonts.system && i < fonts.system->nfont; i++) {
        const FcPattern *found = fonts.system->fonts[i];
        FcCharSet *characters;
        FcChar8 *path;
        FcBool outline = FcFalse;
        int index = 0;
        FcPatternGetBool(found, FC_OUTLINE, 0, &outline);
        FcPatternGetInteger(found, FC_INDEX, 0, &index);
        if (!outline || FcPatternGetCharSet(found, FC_CHARSET, 0, &characters) != FcResultMatch ||
            !FcCharSetHasChar(characters, (FcChar32)character) ||
            FcPatternGetString(found, FC_FILE, 0, &path) != FcResultMatch)
            continue;
        const char *why;
        font *face = open_font((const char *)path, index, &why);
        if (face) return face;
    }
    return NULL;
}

static font *asset_font(const char *asset, bool optional) {
    const char *why = NULL;
    font *face = open_font(gr_asset_path(asset), 0, &why);
    if (!face && !(optional && strcmp(why, strerror(ENOENT)) == 0))
        gr_warn("cannot use the font assets/%s: %s", asset, why);
    return face;
}

font *font_named(const char *asset) {
    font *face = *asset ? asset_font(asset, false) : NULL;
    if (!face) face = asset_font("font.ttf", true);
    if (!face) face = system_font_with('a');
    if (!face) gr_warn("no font to draw text with: install fonts-nanum, or add assets/font.ttf");
    return face;
}

font *font_with(font *preferred, int32_t character) {
    if (TTF_GlyphIsProvided32(preferred->ruler, (Uint32)character)) return preferred;
    font *face = system_font_with(character);
    if (!face) gr_warn("no font has the character U+%04X", (unsigned)character);
    return face ? face : preferred;
}

float font_width(font *face, const char *text) {
    int width = 0;
    TTF_SizeUTF8(face->ruler, text, &width, NULL);
    return (float)width / RULER_EM;
}

float font_baseline(const font *face) {
    return (float)(TTF_FontAscent(face->ruler) + TTF_FontDescent(face->ruler)) / 2 / RULER_EM;
}

SDL_Surface *font_render(font *face, const char *text, float em, int *baseline) {
    int points = (int)(em * POINTS_PER_PIXEL + 0.5f);
    if (points != face->points && TTF_SetFontSizeDPI(face->brush, points, DPI, DPI) != 0)
        return NULL;
    face->points = points;
    *baseline = TTF_FontAscent(face->brush);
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
    if (fonts.system) FcFontSetDestroy(fonts.system);
    if (fonts.config) FcConfigDestroy(fonts.config);
    if (fonts.searched) FcFini();
    memset(&fonts, 0, sizeof fonts);
}
