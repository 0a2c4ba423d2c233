// A fighter's life: being struck, tumbling, getting up and going overboard.
#include "fighter.h"

static bool fighter_init(gr_object *self, Fighter *fighter) {
    self->collider.size = FIGHTER_SIZE;
    fighter->facing = self->pos.x < WIDTH / 2.0f ? 1 : -1;
    gr_connect(self->id, "go");
    return gr_set_shape(self->id, (gr_shape){.kind = GR_SHAPE_CAPSULE});
}

static void tumble(Fighter *fighter) {
    fighter->rigid.upright = false;
    fighter->rigid.friction = 0.15f;
    fighter->rigid.bounce = 0.4f;
    fighter->rigid.drop = false;
    fighter->rigid.gravity_scale = 1;
}

static void stand_up(gr_object *self, Fighter *fighter, float dt) {
    fighter->rigid.upright = true;
    fighter->rigid.bounce = fighter->rigid.spin = 0;
    float angle = gr_angle_of(self->id);
    angle -= 2 * GR_PI * roundf(angle / (2 * GR_PI));
    gr_set_angle(self->id, gr_approach(angle, 0, 16 * dt));
}

static void go_overboard(gr_object *self, Fighter *fighter) {
    hands_open(fighter, fighter->rigid.velocity);
    gr_emit("splash", self->pos, 1.0f);
    scatter(self->pos, 16, gr_rgb(CAST[fighter->player].color));
    gr_camera_shake(7, 0.35f);
    gr_delete(self->id);
}

static void fighter_update(gr_object *self, Fighter *fighter, float dt) {
    fighter->dazed = gr_approach(fighter->dazed, 0, dt);
    fighter->swing = gr_approach(fighter->swing, 0, dt);
    fighter->stretch = gr_approach(fighter->stretch, 0, 1.5f * dt);
    if (fighter->dazed > 0) {
        tumble(fighter);
    } else {
        stand_up(self, fighter, dt);
        if (!fighter->waiting) {
            legs_update(self, fighter, dt);
            hands_update(self, fighter, dt);
        }
    }
    if (depth_of(self->pos) > 10) go_overboard(self, fighter);
    gr_simulate(self, &fighter->rigid);
}

// The more damage a fighter has taken, the farther it flies.
static void take_blow(const gr_object *self, Fighter *fighter, gr_vec2 kick, float damage) {
    hands_open(fighter, fighter->rigid.velocity);
    fighter->damage += damage;
    kick = gr_mul(kick, 0.75f + fighter->damage / 60);
    // Without some lift, the ground would soak up most of a blow.
    kick.y -= 0.5f * gr_abs(kick.x);
    float force = gr_length(kick);
    fighter->rigid.velocity = kick;
    fighter->rigid.spin = kick.x / 40;
    fighter->dazed = gr_clamp(force / 1200, 0.2f, 1.2f);
    fighter->footing = 0;
    fighter->air_jump = true;
    scatter(self->pos, 4 + (int)damage / 2, gr_rgb(CREAM));
    play_at("hit", self->pos, gr_min(0.4f + force / 1200, 1));
    gr_camera_shake(gr_min(force / 150, 10), 0.2f);
    gr_rumble(fighter->player - 1, 0.7f, 0.4f, 0.15f);
    gr_emit("blow", force);
}

static void fighter_event(gr_object *self, Fighter *fighter, const gr_event *event) {
    if (gr_event_is(event, "go")) fighter->waiting = false;
    if (gr_event_is(event, "gone")) go_overboard(self, fighter);
    if (gr_event_is(event, "struck") && !fighter->waiting)
        take_blow(self, fighter, gr_arg_vec2(event, 0), gr_arg_f32(event, 1));
}

GR_TYPE(Fighter, .group = GROUP_FIGHTERS, .init = fighter_init, .update = fighter_update,
        .draw = fighter_draw, .event = fighter_event);

GR_PLUGIN("fighter") { gr_register(Fighter); }
