// A camera that moves by itself, from the bundled service gr.camera:
//
//     gr_camera_limit(map.min, map.max);                           // in a scene's `enter`
//     gr_camera_follow((gr_follow){.target = hero, .lag = 0.15f});
//     gr_camera_shake(6, 0.3f);                                    // when something explodes
//
// From the first of these calls to the end of the scene, the service sets the camera after each
// frame's updates. gr_to_world and gr_to_screen convert through it, shake and all.
#ifndef GRAFT_CAMERA_H
#define GRAFT_CAMERA_H

#include <graft/graft.h>

typedef struct gr_follow {
    gr_id target;   ///< once it is gone, the camera stays where it is
    gr_vec2 offset; ///< from the target to the point to look at; without one, that point itself
    gr_vec2 slack;  ///< the size of a box in which the target moves without the camera following
    float lag;      ///< roughly the seconds that it takes to catch up
    bool cut;       ///< jumps there. A scene's first call does so anyway
    uint8_t reserved_[3];
    int view; ///< one that gr_set_view has set. It keeps its zoom, and shares limits and shake
    uint32_t reserved_2_;
} gr_follow;

typedef struct gr_camera_table {
    void (*follow)(const gr_follow *follow, size_t size);
    void (*limit)(gr_vec2 min, gr_vec2 max);
    void (*zoom)(float zoom, float seconds);
    void (*shake)(float pixels, float seconds);
} gr_camera_table;

#define GR_CAMERA_SERVICE "gr.camera"
#define GR_CAMERA_VERSION 1
#define GR_CAMERA_(member) \
    GR_SERVICE(gr_camera_table, service, GR_CAMERA_SERVICE, GR_CAMERA_VERSION, member)

/// Says what to look at. It may be called in every frame, to look ahead of a runner.
static inline void gr_camera_follow(gr_follow follow) {
    GR_CAMERA_(follow);
    service->follow(&follow, sizeof follow);
}

/// Keeps the view inside a box of the world, or centred on a side that is too short for that. A
/// side with no length has no limit.
static inline void gr_camera_limit(gr_vec2 min, gr_vec2 max) {
    GR_CAMERA_(limit);
    service->limit(min, max);
}

/// Eases the zoom to a new one, above 0, in that many seconds.
static inline void gr_camera_zoom(float zoom, float seconds) {
    GR_CAMERA_(zoom);
    service->zoom(zoom, seconds);
}

/// Shakes the view by up to that many pixels of the world, dying away in that many seconds. It does
/// not cut a stronger shake short, and draws no number from the game's generator. It keeps within
/// the limits, except in a room that is too small for it to show.
static inline void gr_camera_shake(float pixels, float seconds) {
    GR_CAMERA_(shake);
    service->shake(pixels, seconds);
}

#endif
