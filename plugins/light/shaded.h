// Painting the lights with shaders.
#ifndef LIGHT_SHADED_H
#define LIGHT_SHADED_H

#include "lighting.h"

/// Adds them all up in a light map, and multiplies the picture by that.
void shaded_paint(const lighting *now);

void shaded_free(void);

#endif
