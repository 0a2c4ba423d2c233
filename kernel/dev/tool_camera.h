// A camera that a tool has put in the place of the game's, for pictures alone.
#ifndef KERNEL_DEV_TOOL_CAMERA_H
#define KERNEL_DEV_TOOL_CAMERA_H

#include "core/session.h"

#include <graft/view.h>

/// All zero is none.
typedef struct tool_camera {
    const char *file; ///< of the build that has set it
    int view;
    gr_camera camera;
} tool_camera;

/// As session_present and session_screenshot, through that camera. A screenshot's may be null.
void tool_camera_present(const tool_camera *c, session *s, float fraction);
bool tool_camera_screenshot(const tool_camera *c, session *s, bitmap *into, problem *why);

#endif
