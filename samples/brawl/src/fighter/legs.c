// Running, jumping, and swinging on a rope.
#include "fighter.h"

static const float RUN_SPEED = 290, JUMP_SPEED = 680, AIR_JUMP_SPEED = 600, SWING_FORCE = 8500;

// A jump still counts this long after leaving a ledge, or before landing.
static const float GRACE_SECONDS = 0.1f;

static bool is_standing(const gr_object *self, const Fighter *fighter) {
    const gr_body ground = {.solid = SOLID_GROUPS};
    for (int side = -1; side <= 1; side++) {
        gr_vec2 from = gr_add(self->pos, gr_xy(11 * (float)side, FIGHTER_SIZE.y / 2 - 10));
        gr_hit hit;
        if (gr_cast_ray(from, gr_add(from, gr_xy(0, 15)), &ground, !fighter->rigid.drop, &hit) &&
            gr_dot(fighter->rigid.velocity, hit.normal) < 200)
            return true;
    }
    return false;
}

static void kick_up_dust(const gr_object *self) {
    gr_burst((gr_particles){.pos = gr_add(self->pos, gr_xy(0, FIGHTER_SIZE.y / 2)),
                            .area = {24, 0},
                            .count = 6,
                            .speed = 90,
                            .seconds = 0.35f,
                            .size = 13,
                            .layer = LAYER_SPARKS});
}

static void run(Fighter *fighter, float push, bool standing, float dt) {
    gr_rigid *rigid = &fighter->rigid;
    // Friction holds a fighter on a slope or a swaying deck, but would also glue it to walls.
    rigid->friction = standing && push == 0 ? 1.5f : 0;
    float burden = gr_alive(fighter->load) ? gr_get_f32(fighter->load, "rigid.mass") : 0;
    float speed = fighter->charge > 0 ? RUN_SPEED / 3 : RUN_SPEED - 2.5f * burden;
    float hold = standing ? 3200.0f : push == 0 ? 400.0f : 1300.0f;
    if (push != 0 || !standing)
        rigid->velocity.x = gr_approach(rigid->velocity.x, push * speed, hold * dt);
    fighter->stride = standing && push != 0 ? fighter->stride + rigid->velocity.x * dt / 13 : 0;
}

static void jump(const gr_object *self, Fighter *fighter) {
    bool has_hold = fighter->footing > 0 || gr_delete(fighter->grip);
    if (!has_hold && !fighter->air_jump) return;
    fighter->rigid.velocity.y = has_hold ? -JUMP_SPEED : -AIR_JUMP_SPEED;
    fighter->air_jump = has_hold;
    fighter->footing = fighter->wants_jump = 0;
    fighter->stretch = 0.25f;
    kick_up_dust(self);
    play_at("jump", self->pos, 1);
}

void legs_update(gr_object *self, Fighter *fighter, float dt) {
    const int player = fighter->player;
    float push = gr_action_axis(action_of(player, LEFT), action_of(player, RIGHT));
    if (push != 0) fighter->facing = copysignf(1, push);
    // A stick that is only a little below level does not drop.
    fighter->rigid.drop = gr_action_value(action_of(player, DROP)) > 0.6f;

    bool hanging = gr_alive(fighter->grip), standing = !hanging && is_standing(self, fighter);
    if (standing && fighter->footing == 0) fighter->stretch = -0.2f;
    if (standing || hanging) fighter->air_jump = true;
    fighter->footing = standing ? GRACE_SECONDS : gr_approach(fighter->footing, 0, dt);
    if (hanging)
        gr_apply_force(self->id, gr_xy(push * SWING_FORCE, 0));
    else
        run(fighter, push, standing, dt);

    fighter->wants_jump =
        taps(player, JUMP) ? GRACE_SECONDS : gr_approach(fighter->wants_jump, 0, dt);
    if (fighter->wants_jump > 0) jump(self, fighter);
    bool cut_short = !standing && !hanging && fighter->rigid.velocity.y < 0 && !holds(player, JUMP);
    fighter->rigid.gravity_scale = cut_short ? 2 : 1;
}
