#include "font.h"

#include <graft/graft.h>

#include <SDL.h>
#include <hb-ft.h>
#include <hb-ot.h>
#include <utf8proc.h>

#include <stdlib.h>

static struct {
    FT_Library library;
    font *open;
    uint32_t count;
} fonts;

static int floor_pixels(FT_Pos length) { return (int)((length & -64) / 64); }
static int ceil_pixels(FT_Pos length) { return floor_pixels(length + 63); }

static void close_font(font *face) {
    hb_font_destroy(face->shaper);
    FT_Done_Face(face->ruler);
    FT_Done_Face(face->brush);
    SDL_free(face->bytes);
    free(face->inks);
    free(face);
}

static bool open_face(font *face, size_t size, FT_Face *into) {
    if (FT_New_Memory_Face(fonts.library, face->bytes, (FT_Long)size, 0, into)) return false;
    FT_Face opened = *into;
    if (!opened->charmap) FT_Select_Charmap(opened, FT_ENCODING_MS_SYMBOL);
    if (FT_IS_SCALABLE(opened) && !(FT_HAS_COLOR(opened) && FT_HAS_FIXED_SIZES(opened)))
        return !FT_Set_Char_Size(opened, 0, (FT_F26Dot6)RULER_EM * 64, 0, 0);
    int largest = 0;
    for (int i = 1; i < opened->num_fixed_sizes; i++)
        if (opened->available_sizes[i].y_ppem > opened->available_sizes[largest].y_ppem)
            largest = i;
    if (FT_Select_Size(opened, largest)) return false;
    face->strike = opened->size->metrics.y_ppem;
    return face->strike > 0;
}

static FT_Int32 ruler_flags(const font *face) {
    return face->strike ? FT_LOAD_COLOR | FT_LOAD_BITMAP_METRICS_ONLY : FT_LOAD_NO_HINTING;
}

// 0 if the font has no outline for the character.
static int points_of(font *face, uint32_t code) {
    FT_UInt glyph = FT_Get_Char_Index(face->ruler, code);
    if (!glyph || face->strike || FT_Load_Glyph(face->ruler, glyph, ruler_flags(face))) return 0;
    return face->ruler->glyph->outline.n_points;
}

// Korean and Japanese fonts follow their old code pages, and draw a won or a yen there.
static bool has_false_backslash(font *face) {
    static const uint32_t signs[] = {0x20a9, 0xffe6, 0xa5, 0xffe5};
    int points = points_of(face, '\\'), slash = points_of(face, '/');
    for (size_t i = 0; slash && points > slash && i < SDL_arraysize(signs); i++)
        if (points_of(face, signs[i]) == points) return true;
    return false;
}

static float find_baseline(const font *face) {
    const FT_Size_Metrics *size = &face->ruler->size->metrics;
    if (face->strike) return (float)(size->ascender + size->descender) / 128 / (float)face->strike;
    int ascent = ceil_pixels(FT_MulFix(face->ruler->ascender, size->y_scale));
    int descent = ceil_pixels(FT_MulFix(face->ruler->descender, size->y_scale));
    return (float)(ascent + descent) / 2 / RULER_EM;
}

static void read_font(font *face) {
    if (!fonts.library) FT_Init_FreeType(&fonts.library);
    // The whole file is read, so that saving over it cannot harm a running game.
    SDL_RWops *file = SDL_RWFromFile(gr_asset_path(face->asset), "rb");
    size_t size = 0;
    face->missing = !file;
    face->bytes = file ? SDL_LoadFile_RW(file, &size, 1) : NULL;
    if (face->bytes && size < INT32_MAX && open_face(face, size, &face->ruler) &&
        open_face(face, size, &face->brush))
        face->inks = calloc((size_t)face->ruler->num_glyphs + 1, sizeof *face->inks);
    if (!face->inks) {
        face->flaw = file ? "it is not a TrueType or OpenType font, or is damaged"
                          : "No such file, or it cannot be read";
        return;
    }
    face->number = ++fonts.count;
    face->shaper = hb_ft_font_create(face->ruler, NULL);
    hb_ft_font_set_load_flags(face->shaper, ruler_flags(face));
    face->baseline = find_baseline(face);
    face->emoji = FT_HAS_COLOR(face->ruler) && !FT_Get_Char_Index(face->ruler, 'A');
    if (face->emoji && !face->strike && !hb_ot_color_has_layers(hb_font_get_face(face->shaper)))
        gr_warn("the emoji in assets/%s are COLRv1 or SVG, which FreeType cannot paint; use that "
                "font's version with bitmaps (CBDT) or with COLRv0",
                face->asset);
    if (has_false_backslash(face)) face->false_backslash = FT_Get_Char_Index(face->ruler, '\\');
}

static font *asset_font(const char *asset, bool optional) {
    font *face = fonts.open;
    while (face && strcmp(face->asset, asset) != 0) face = face->next;
    if (!face && (face = calloc(1, sizeof *face + strlen(asset) + 1))) {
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

font_list font_list_of(const char *const assets[FONT_NAMES]) {
    font *face = *assets[0] ? asset_font(assets[0], false) : NULL;
    if (!face) face = asset_font("font.ttf", true);
    if (!face) face = asset_font("gr.font.ttf", true);
    if (!face) {
        gr_warn("no font to draw text with: install Graft again, or add assets/font.ttf");
        return (font_list){0};
    }
    font_list list = {{face}, 1};
    for (int i = 1; i < FONT_NAMES; i++)
        if (*assets[i] && (face = asset_font(assets[i], false))) list.at[list.count++] = face;
    return list;
}

bool code_is_invisible(uint32_t code) {
    return code >= 0xad && utf8proc_get_property((utf8proc_int32_t)code)->ignorable;
}

// An emoji font has digits and a space only as parts of emoji.
static bool has_all(const font *face, const uint32_t *codes, int count) {
    if (!face || (face->emoji && codes[0] < 0x80)) return false;
    for (int i = 0; i < count; i++)
        if (!FT_Get_Char_Index(face->ruler, codes[i]) && !(i && code_is_invisible(codes[i])))
            return false;
    return true;
}

font *font_with(const font_list *list, const uint32_t *codes, int count) {
    static const char *const engine_fonts[] = {"gr.font.ttf", "gr.spare.ttf"};
    for (int i = 0; i < list->count; i++)
        if (has_all(list->at[i], codes, count)) return list->at[i];
    for (size_t i = 0; i < SDL_arraysize(engine_fonts); i++) {
        font *face = asset_font(engine_fonts[i], true);
        if (has_all(face, codes, count)) return face;
    }
    return NULL;
}

font *font_with_emoji(const font_list *list, uint32_t code) {
    for (int i = 0; i < list->count; i++)
        if (list->at[i]->emoji && FT_Get_Char_Index(list->at[i]->ruler, code)) return list->at[i];
    return NULL;
}

glyph_ink font_ink(font *face, uint32_t glyph) {
    if (glyph >= (uint32_t)face->ruler->num_glyphs || face->strike) return (glyph_ink){0};
    glyph_ink *ink = &face->inks[glyph];
    if (!ink->known && !FT_Load_Glyph(face->ruler, glyph, ruler_flags(face))) {
        FT_GlyphSlot slot = face->ruler->glyph;
        *ink = (glyph_ink){slot->bitmap_left, slot->bitmap_left + (int)slot->bitmap.width,
                           (int)slot->metrics.horiBearingX, true};
    }
    return *ink;
}

void font_close_all(void) {
    while (fonts.open) {
        font *face = fonts.open;
        fonts.open = face->next;
        close_font(face);
    }
    FT_Done_FreeType(fonts.library);
    memset(&fonts, 0, sizeof fonts);
}
