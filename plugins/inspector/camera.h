// The inspector's own camera, which stands in for that of one of the game's views.
#ifndef INSPECTOR_CAMERA_H
#define INSPECTOR_CAMERA_H

#include <graft/graft.h>

/// The view in which the designer works, as this picture has it.
gr_view working_view();

/// Works in the view that is in front at a point of the screen.
void work_at(gr_vec2 on_screen);

/// The working view's camera, as the next picture will have it.
gr_camera camera_now();

void camera_set(gr_vec2 pos, float zoom);

/// Keeps what is at that point of the screen in its place.
void camera_zoom(gr_vec2 on_screen, float by);

/// Puts the selection in the middle, and zooms out if it does not fit.
void camera_go_to_selection();

/// Gives the view the game's camera again.
void camera_release();
bool camera_is_free();

#endif
