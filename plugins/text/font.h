// Fonts: the game's own, and the engine's for what those lack. Nothing is opened until asked for.
#ifndef TEXT_FONT_H
#define TEXT_FONT_H

#include <stdint.h>

typedef struct SDL_Surface SDL_Surface;

/// Good until font_close_all.
typedef struct font font;

/// The font in that file of assets/. For "", or with a warning if it cannot be read, the default
/// one. Null if there is none at all.
font *font_named(const char *asset);

/// `preferred` if it has the character, or else one of the engine's that does.
font *font_with(font *preferred, int32_t character);

/// In ems: the width of text, and how far below the middle of a line its baseline lies.
float font_width(font *face, const char *text);
float font_baseline(const font *face);

/// Text in white, as RGBA, at `em` pixels to the em. Writes the row of its baseline. May be null.
SDL_Surface *font_render(font *face, const char *text, float em, int *baseline);

void font_close_all(void);

#endif
