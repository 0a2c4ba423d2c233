// Painting the lights where there are no shaders.
#ifndef LIGHT_SOFTWARE_H
#define LIGHT_SOFTWARE_H

#include "lighting.h"

/// Works out a coarse light map without normals, and multiplies the picture by it, with the pen.
void software_paint(const lighting *now);

void software_free(void);

#endif
