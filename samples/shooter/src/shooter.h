// What the shooter's plugins agree on. Beyond these numbers, they know each other only by name.
//
// The events that anyone may connect to:
//     burst    vec2: where; color; f32: its radius. Something has been hit, or has blown up
//     scored   i32: points; vec2: where
//     stage    text: its title. A stage has begun
//     calm     No enemy is left in the stage
//     cleared  text: the next scene, or "" after the last
#ifndef SHOOTER_H
#define SHOOTER_H

#include <graft/graft.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { WIDTH = 1280, HEIGHT = 768 };

/// Scenery has no objects. The systems that animate it wait while that group is paused.
enum {
    GROUP_SCENERY,
    GROUP_PLAYER,
    GROUP_MISSILE,
    GROUP_PICKUP,
    GROUP_ENEMY,
    GROUP_BOLT,
    GROUP_SQUAD
};

enum { LAYER_SKY = -1, LAYER_SPARKS = 1, LAYER_LENS = 2, LAYER_HUD = 3 };

/// Sets the pairs of groups that collide in a fight.
static inline void pair_groups(void) {
    gr_check_groups(GROUP_PLAYER, GROUP_ENEMY, true);
    gr_check_groups(GROUP_PLAYER, GROUP_BOLT, true);
    gr_check_groups(GROUP_PLAYER, GROUP_PICKUP, true);
    gr_check_groups(GROUP_MISSILE, GROUP_ENEMY, true);
}

static inline void pause_groups(bool paused) {
    for (int group = 0; group < GR_GROUP_COUNT; group++) gr_pause_group(group, paused);
}

/// Whether the object has left by the bottom or a side. Enemies wait above the top.
static inline bool has_left(const gr_object *self) {
    return self->pos.y > HEIGHT + self->scale.y ||
           gr_abs(self->pos.x - WIDTH / 2.0f) > WIDTH / 2.0f + self->scale.x;
}

/// Runs a number of seconds down, and stops at zero.
static inline float count_down(float seconds, float dt) { return seconds > dt ? seconds - dt : 0; }

#endif
