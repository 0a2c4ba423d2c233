// Drawing normal maps into a texture that lies over the screen, for the lights to read.
#ifndef LIGHT_NORMALS_H
#define LIGHT_NORMALS_H

#include "lighting.h"

/// Both keep the pen's layer and order, and leave the pen as it was.
void normals_draw_quad(lighting *now, gr_quad quad, gr_normal_map map);
void normals_draw_mesh(lighting *now, gr_mesh mesh, size_t stride, gr_normal_map map);

void normals_free(void);

#endif
