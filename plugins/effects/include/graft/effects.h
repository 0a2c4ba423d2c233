// Particles, tweens and fades, from the bundled service gr.effects:
//
//     gr_burst((gr_particles){.pos = self->pos, .count = 30, .speed = 120});
//     gr_tween((gr_tweening){.target = door, .path = "pos.y", .to = GR_VALUE(80), .seconds = 1});
//     gr_fade_to_scene("cave", 0.4f, gr_rgb(0x000000));
//
// All three are game state. Particles and tweens end with the scene, unless a tween's target is a
// system.
#ifndef GRAFT_EFFECTS_H
#define GRAFT_EFFECTS_H

#include <graft/graft.h>

enum {
    GR_PARTICLE_MAX = 10000, ///< in one burst
    GR_FADE_LAYER = 2000000
};

/// Particles that set out together. A member left zero takes its default.
typedef struct gr_particles {
    const char *image; ///< as in gr_sprite, of at most 63 bytes; discs if null
    gr_vec2 pos;
    gr_vec2 area;    ///< the size of the box about `pos` in which they start
    gr_vec2 gravity; ///< in pixels a second, each second
    int count;       ///< 1
    float angle;     ///< the middle of their directions
    float spread;    ///< the width of that fan; a full circle
    float speed;     ///< of the fastest
    float drag;      ///< at 1, they lose about two thirds of their speed in a second
    float seconds;   ///< that the longest lasts; 0.5
    float variety;   ///< the part of speed, time and size that one may lack; 0.5. None if negative
    float size;      ///< at the start; 4
    float end_size;
    float spin;         ///< of the fastest, in radians a second either way
    gr_color color;     ///< white
    gr_color end_color; ///< the same, but transparent
    int layer;
    bool additive;
    bool square; ///< in place of discs
    uint8_t reserved_[2];
} gr_particles;

/// IN starts slowly, and OUT ends so. BACK overshoots, and ELASTIC swings about its end.
// clang-format off
typedef enum gr_easing {
    GR_EASE_LINEAR, GR_EASE_IN, GR_EASE_OUT, GR_EASE_IN_OUT, GR_EASE_IN_CUBIC, GR_EASE_OUT_CUBIC,
    GR_EASE_IN_OUT_CUBIC, GR_EASE_IN_OUT_SINE, GR_EASE_IN_BACK, GR_EASE_OUT_BACK,
    GR_EASE_OUT_ELASTIC, GR_EASE_OUT_BOUNCE
} gr_easing;
// clang-format on

/// A value to move. It starts from what it is when the delay has passed.
typedef struct gr_tweening {
    gr_id target;     ///< an object, a scene or a system; the caller if null
    const char *path; ///< a number, a vec2 or a colour among its fields; or else an object's "pos",
                      ///< "scale" or "angle", or "pos.x" and the like. At most 63 bytes
    const char *event; ///< is sent to the caller at the end (id: the target); none if null
    gr_value to;
    float seconds, delay;
    gr_easing easing;
    int repeats; ///< further runs; without end if negative
    bool yoyo;   ///< every second run goes back
    uint8_t reserved_[7];
} gr_tweening;

typedef struct gr_effects_table {
    void (*burst)(const gr_particles *particles, size_t size);
    float (*ease)(int easing, float t);
    bool (*tween)(const gr_tweening *tweening, size_t size);
    int (*find_tweens)(gr_id target, const char *path, bool stop);
    bool (*fade_to_scene)(const char *scene, float seconds, gr_color color);
    bool (*fading)(void);
} gr_effects_table;

#define GR_EFFECTS_SERVICE "gr.effects"
#define GR_EFFECTS_VERSION 1
#define GR_EFFECTS_(member) \
    GR_SERVICE(gr_effects_table, service, GR_EFFECTS_SERVICE, GR_EFFECTS_VERSION, member)

/// Lets particles fly; for a stream, call it in each frame. They only show, and draw no number from
/// the game's generator. They follow the pause and the time scale of the calling object's group.
static inline void gr_burst(gr_particles particles) {
    GR_EFFECTS_(burst);
    service->burst(&particles, sizeof particles);
}

/// An easing's curve, from 0 at `t` = 0 to 1 at 1. In any callback.
static inline float gr_ease(gr_easing easing, float t) {
    GR_EFFECTS_(ease);
    return service->ease((int)easing, t);
}

/// Starts a tween, in place of any of the same target and path. It moves before each frame's
/// updates, follows the pause and the time scale of its target's group, and ends with the target.
/// Returns whether it started.
static inline bool gr_tween(gr_tweening tweening) {
    GR_EFFECTS_(tween);
    return service->tween(&tweening, sizeof tweening);
}

/// Whether the target has a tween of that path, or with a null path any. For the caller's, pass
/// gr_self().
static inline bool gr_tween_running(gr_id target, const char *path) {
    GR_EFFECTS_(find_tweens);
    return service->find_tweens(target, path, false) > 0;
}

/// Ends those tweens where they are, with no event.
static inline void gr_tween_stop(gr_id target, const char *path) {
    GR_EFFECTS_(find_tweens);
    service->find_tweens(target, path, true);
}

/// Fades to a colour, made opaque, in that many seconds, changes scene, and fades back as quickly.
/// Returns false, and does nothing, for an unknown scene or while a fade is on its way out.
static inline bool gr_fade_to_scene(const char *scene, float seconds, gr_color color) {
    GR_EFFECTS_(fade_to_scene);
    return service->fade_to_scene(scene, seconds, color);
}

/// Whether a fade is on its way out, so that the scene is about to end.
static inline bool gr_fading(void) {
    GR_EFFECTS_(fading);
    return service->fading();
}

#endif
