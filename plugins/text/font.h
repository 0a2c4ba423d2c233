// Fonts: the game's own, and the engine's for what those lack. Nothing is opened until asked for.
#ifndef TEXT_FONT_H
#define TEXT_FONT_H

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    RULER_EM = 512, ///< text is measured in pixels of this one size, so that no zoom can change it
    FONT_NAMES = 5,
    /// Stands for the glyph of a font that has a currency's sign in the place of the backslash.
    GLYPH_BACKSLASH = 1 << 20,
};

/// How far a glyph's ink reaches from its origin.
typedef struct glyph_ink {
    int left, right; ///< in whole pixels of the ruler
    int exact_left;  ///< in 64ths of one
    bool known;
} glyph_ink;

/// Good until font_close_all. Only font.c changes one, but for the brush.
typedef struct font {
    struct font *next;
    void *bytes;
    const char *flaw; ///< why it cannot be used, or null
    bool missing;
    uint32_t number; ///< that no other open font has

    FT_Face ruler, brush; ///< one to measure with, and one whose size changes
    int brush_size;       ///< in quarters of a pixel
    int strike;           ///< pixels to the em of a font of bitmaps. 0 for one of outlines
    hb_font_t *shaper;
    glyph_ink *inks;

    float baseline;           ///< how far it lies below the middle of a line, in ems
    bool emoji;               ///< it has colours, and no letters
    uint32_t false_backslash; ///< the glyph that GLYPH_BACKSLASH replaces, or 0
    char asset[];
} font;

/// The fonts that a text asks for, in the order in which they are tried.
typedef struct font_list {
    font *at[FONT_NAMES];
    int count;
} font_list;

/// Opens those files of assets/, and warns about any that cannot be read. If that is the first, or
/// its name is "", the default font takes its place. The list is empty if there is none at all.
font_list font_list_of(const char *const assets[FONT_NAMES]);

/// The first font of the list, or else of the engine, that has all of the characters. Or null.
font *font_with(const font_list *list, const uint32_t *codes, int count);

/// The first emoji font of the list that has the character. Or null.
font *font_with_emoji(const font_list *list, uint32_t code);

/// Whether a character only steers others, and so needs no glyph.
bool code_is_invisible(uint32_t code);

glyph_ink font_ink(font *face, uint32_t glyph);

/// Converts a length that the font's shaper gives to 64ths of the ruler's pixels.
static inline int font_to_ruler(const font *face, hb_position_t length) {
    return face->strike ? (int)((int64_t)length * RULER_EM / face->strike) : length;
}

void font_close_all(void);

#endif
