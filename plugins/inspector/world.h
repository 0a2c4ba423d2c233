// What the parts of the panel over the game's picture share.
#ifndef INSPECTOR_WORLD_H
#define INSPECTOR_WORLD_H

#include "inspector.h"

/// Between the window's pixels, the game's screen, and the world as the working view shows it.
ImVec2 to_pixels(View view, gr_vec2 in_world);
gr_vec2 to_screen(View view, ImVec2 at);

/// The size of one of the window's pixels, in the world.
float pixel_in_world(View view);

/// What the mouse does there, with what shows it: the handle, the rubber band and the grid.
void take_gestures(View view, ImDrawList &over);

#endif
