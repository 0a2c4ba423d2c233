// Textures that are kept from one picture to the next.
#ifndef LIGHT_SURFACE_H
#define LIGHT_SURFACE_H

#include "lighting.h"

/// All zero is none.
typedef struct surface {
    gr_texture texture;
    int width, height;
    bool crisp;
} surface;

/// Makes it anew unless it is like that.
void surface_fit(surface *s, int width, int height, bool crisp);

/// Fits it to the screen, at the lights' resolution.
screen_map surface_over_screen(surface *s, const lighting *now, gr_color background, bool crisp);

void surfaces_free(surface *first, int count);

#endif
