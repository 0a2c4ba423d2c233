// The render manager: asks the plugins to draw, and turns what they queue into a picture.
#ifndef KERNEL_CORE_MANAGERS_RENDER_RENDER_H
#define KERNEL_CORE_MANAGERS_RENDER_RENDER_H

#include "core/managers/render/resource.h"
#include "core/managers/scene/scene.h"
#include "core/platform.h"
#include "core/world/shape.h"

typedef struct overlay {
    const char *plugin;
    gr_hook draw;
} overlay;

typedef struct render_manager {
    world *world;
    call_state *calls;
    const scene_manager *scene;
    gr_vec2 screen_size;
    gr_view views[GR_VIEW_COUNT];   ///< the only game state here. One that is unused has no size
    const uint8_t *seats;           ///< of the match
    int viewer;                     ///< the player whose machine this is
    window *window;                 ///< not owned; null if the run is headless
    painter *painter;               ///< not owned
    ARRAY(overlay) overlays, tools; ///< kept by the plugin registry
    inset inset;                    ///< where the tools leave room for the game
    ARRAY(const char *) muted;      ///< plugins whose drawing has faulted, and is left out

    ARRAY(gr_vec2) before; ///< by slot: where each object was when the frame began
    ARRAY(pose) attached;  ///< by slot: where those that are attached are, in this picture
    gr_camera cameras_before[GR_VIEW_COUNT];
    bool has_scrolled; ///< the camera was off the middle of the screen when the frame began
    bool scene_is_new; ///< no frame has begun since its camera was reset
    float fraction;    ///< of the picture that is being drawn
    draw_queue queue;
    uint64_t pictures; ///< how many have been begun
    bool is_kept;      ///< this one is a screenshot, or is drawn offscreen
    resource_table resources;

    cursor_look cursor; ///< of the picture that is being drawn
    ARRAY(gr_color) cursor_pixels;
    draw_queue cursor_queue;
    bool paints_cursor; ///< and so the two queues have changed places
} render_manager;

/// Step 1 of the frame: notes where everything is, to interpolate from. Nothing if headless,
/// with the camera where a scene starts it.
void render_remember(render_manager *render);

/// Before step 6: marks the objects that have not moved in this frame; see gr_draw_still.
void render_mark_still(render_manager *render);

/// The object has just joined or been teleported, so it is drawn where it is.
void render_snap(render_manager *render, const object *self);

/// Gives a new scene its one view, and its camera.
void render_reset_camera(render_manager *render);

/// As gr_set_camera, for any view, and gr_set_view, with what has been checked.
void render_set_camera(render_manager *render, int view, gr_camera camera);
void render_set_view(render_manager *render, int index, gr_view view);

/// Whether only one machine shows a view.
static inline bool render_is_private(const render_manager *render, int view) {
    return *render->seats && render->views[view].player;
}

int render_current_view(const render_manager *render);

/// A view, and an object's pose: interpolated while drawing, and as they are otherwise.
gr_view render_view(const render_manager *render, int index);
pose render_pose(const render_manager *render, const object *self);

/// As a picture begins: finds where all that is attached is drawn.
void render_follow(render_manager *render);

/// Whether the plugin is there, and its drawing has not faulted.
bool render_allows(const render_manager *render, const char *plugin);

/// Has everything draw, for a target with `density` pixels to a unit. Valid until the next picture.
const picture *render_compose(render_manager *render, float fraction, float density);

/// Step 6 of the frame, and any further draw: draws the current state, and presents it if there is
/// a window.
void render_present(render_manager *render, float fraction);

/// Paints the current state, at the game's size.
bool render_screenshot(render_manager *render, bitmap *into, problem *why);

/// As gr_draw_cursor, for a cursor that has been checked.
void render_cursor(render_manager *render, gr_cursor cursor);

/// As gr_draw_offscreen.
void render_offscreen(render_manager *render, canvas into, gr_painter paint, void *context);

/// Before the painter is closed.
void render_free(render_manager *render);

#endif
