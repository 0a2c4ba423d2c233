// A player's animal: an upright capsule that runs and jumps, and tumbles freely while it is dazed.
#ifndef FIGHTER_H
#define FIGHTER_H

#include "players.h"

// `dazed`, `footing`, `wants_jump` and `swing` are seconds that are left.
#define FIGHTER_FIELDS(F)   \
    F(i32, player, 1)       \
    F(bool, waiting, false) \
    F(bool, crowned, false) \
    F(f32, damage, 0)       \
    F(f32, dazed, 0)        \
    F(f32, facing, 1)       \
    F(f32, footing, 0)      \
    F(f32, wants_jump, 0)   \
    F(bool, air_jump, true) \
    F(f32, stride, 0)       \
    F(f32, stretch, 0)      \
    F(id, load, {0})        \
    F(f32, charge, 0)       \
    F(vec2, aim, {1, 0})    \
    F(f32, swing, 0)        \
    F(id, grip, {0})        \
    F(struct(gr_rigid), rigid, {.mass = 10, .upright = true, .stays_awake = true})
GR_FIELDS(Fighter, FIGHTER_FIELDS);

static const gr_vec2 FIGHTER_SIZE = {32, 48};
static const float SWING_SECONDS = 0.35f;

void legs_update(gr_object *self, Fighter *fighter, float dt);
void hands_update(gr_object *self, Fighter *fighter, float dt);

/// Lets go of a rope, and of a load, which leaves at that velocity.
void hands_open(Fighter *fighter, gr_vec2 velocity);

void fighter_draw(const gr_object *self, const Fighter *fighter);

#endif
