// The view that is being drawn, and what its callbacks have asked for.
#ifndef LIGHT_LIGHTING_H
#define LIGHT_LIGHTING_H

#include "../common/pile.h"
#include "lamp.h"

#include <graft/view.h>

#define LIGHT_MOST 4.0f // times white
#define NORMAL_FLAT ((gr_color){128, 128, 255, 255})

/// A texture that lies over the screen, to be drawn into. A coarse one lies up to half a texel off,
/// so that its texels keep their places in the world, and nothing crawls as the camera moves.
typedef struct screen_map {
    gr_target target;
    gr_vec2 shift; ///< in the world's units: add it to the place of what is drawn there
    gr_vec2 scale; ///< from the screen's units to the texture's 0 to 1
} screen_map;

typedef struct lighting {
    int index; ///< of the view
    gr_view view;
    box world;     ///< what it shows, and a little more
    float density; ///< the display's pixels to a unit of the screen
    gr_ambient ambient;
    PILE(lamp) lamps;
    screen_map normals; ///< no texture until something is drawn into it
} lighting;

#endif
