// The player's shot. It flies up, or at an `angle` to that, and ends in the first thing it meets.
#include "art.h"

#define MISSILE_FIELDS(F) F(f32, speed, 600) F(f32, angle, 0)
GR_FIELDS(Missile, MISSILE_FIELDS);

static const plate dart = {0xdff8ff, false, {0, -10}, {{0, -50}, {16, -10}, {0, 70}, {-16, -10}}};

static bool missile_init(gr_object *self, Missile *missile) {
    (void)missile;
    self->scale = gr_xy(25, 25);
    self->collider.size = gr_xy(15, 15);
    return true;
}

static void missile_update(gr_object *self, Missile *missile, float dt) {
    self->pos = gr_add(self->pos, gr_rotate(gr_xy(0, -missile->speed * dt), missile->angle));
    if (self->pos.y + self->scale.y / 2 < 0) gr_delete(self->id);
}

static void missile_hit(gr_object *self, Missile *missile, const gr_object *other) {
    (void)missile;
    if (other->group == GROUP_ENEMY && gr_delete(self->id))
        gr_emit("burst", self->pos, gr_rgb(CYAN), 22.0f);
}

static void missile_draw(const gr_object *self, const Missile *missile) {
    draw_glow(gr_add(self->pos, gr_xy(0, 8)), gr_xy(34, 76), gr_rgb(0x28a8ff));
    draw_plate(self, &dart, 1, missile->angle, 0.48f);
}

GR_TYPE(Missile, .group = GROUP_MISSILE, .init = missile_init, .update = missile_update,
        .draw = missile_draw, .collision_enter = missile_hit);

GR_PLUGIN("missile") { gr_register(Missile); }
