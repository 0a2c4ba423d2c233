// The parts of the service gr.effects. Their contracts are in include/graft/effects.h.
#ifndef EFFECTS_EFFECTS_H
#define EFFECTS_EFFECTS_H

#include "../common/argument.h"

#include <graft/effects.h>

#include <math.h>

void particles_burst(const gr_particles *given, size_t size);
float ease_at(int easing, float t);
bool tween_start(const gr_tweening *given, size_t size);
int tween_find(gr_id target, const char *path, bool stop);
bool fade_to_scene(const char *scene, float seconds, gr_color color);
bool fade_is_leaving(void);

static inline uint8_t channel_between(uint8_t from, uint8_t to, float t) {
    return (uint8_t)(gr_clamp(gr_lerp(from, to, t), 0, 255) + 0.5f);
}

static inline gr_color color_between(gr_color a, gr_color b, float t) {
    return (gr_color){channel_between(a.r, b.r, t), channel_between(a.g, b.g, t),
                      channel_between(a.b, b.b, t), channel_between(a.a, b.a, t)};
}

/// How fast a group's effects run.
static inline float pace_of(int group) { return gr_group_paused(group) ? 0 : gr_time_scale(group); }

#endif
