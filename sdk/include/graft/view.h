// Views: the world through several cameras, for split screen and minimaps.
//
// The `draw` callbacks run once for each view. What they draw in the world shows in that view's
// box. What they draw on the screen, as a score is, shows once, and is not bound to any box.
#ifndef GRAFT_VIEW_H
#define GRAFT_VIEW_H

#include "draw.h"

enum { GR_VIEW_COUNT = 8 };

/// A box of the screen, and the camera whose `pos` is at its middle.
struct gr_view {
    gr_vec2 pos, size; ///< its centre and size. No size is no view, or for view 0 the whole screen
    gr_camera camera;
    gr_color background; ///< none if zero. Not for view 0, and nor is:
    int layer;           ///< all of the view lies in this layer of the picture, over what else does
    /// Whose part of a split screen it is, if anyone's. Online, its box is then the whole screen,
    /// and only that player's machine shows it, in place of view 0.
    int player;
};

/// Sets a view, which is game state until the scene ends. The camera of view 0 is the one of
/// gr_set_camera, and stays as it is if `view.camera` is all zero.
static inline void gr_set_view(int index, gr_view view) { gr_set_view_(index, &view, sizeof view); }

/// A view; while drawing, as it is drawn. One that is not in use has no size.
static inline gr_view gr_get_view(int index) {
    gr_view view;
    gr_get_view_(index, &view, sizeof view);
    return view;
}

/// The view that is being drawn, or else 0. gr_get_camera, gr_to_world and gr_to_screen use it.
static inline int gr_current_view(void);

/// The point of the world that a view has at a point of the screen.
static inline gr_vec2 gr_view_to_world(gr_view view, gr_vec2 on_screen) {
    const float zoom = view.camera.zoom > 0 ? view.camera.zoom : 1;
    gr_vec2 in_world = {view.camera.pos.x + (on_screen.x - view.pos.x) / zoom,
                        view.camera.pos.y + (on_screen.y - view.pos.y) / zoom};
    return in_world;
}

#endif
