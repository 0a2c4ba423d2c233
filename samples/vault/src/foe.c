// A foe, which crawls after the hero or bounces off the walls. Its kinds are in assets/types/.
#include "vault.h"

#include <graft/motion.h>

#define FOE_FIELDS(F)                                                                         \
    F(about("The name of its PNG", text(32)), art, "slime")                                   \
    F(about("Blows of the sword that it can still take", range(1, 20, i32)), health, 2)       \
    F(about("Pixels a second, towards the hero", tuning(range(0, 100, f32))), chase_speed, 0) \
    F(about("Its velocity, if it does not chase", vec2), flight, {0, 0})                      \
    F(f32, stun, 0)                                                                           \
    F(vec2, home, {0, 0})                                                                     \
    F(struct(gr_body), body, {.bounce = 1, .solid = GR_GROUP(GROUP_DOORS)})                   \
    F(struct(gr_animation), animation, {0})
GR_FIELDS(Foe, FOE_FIELDS);

static bool foe_init(gr_object *self, Foe *foe) {
    foe->home = room_centre(self->pos);
    return true;
}

// Doorways are open, so the walls alone would let a foe out of its room.
static void stay_home(gr_object *self, Foe *foe) {
    gr_vec2 reach = {ROOM_WIDTH / 2.0f - TILE, ROOM_HEIGHT / 2.0f - TILE};
    gr_vec2 offset = gr_sub(self->pos, foe->home);
    if (gr_abs(offset.x) > reach.x) foe->flight.x = copysignf(foe->flight.x, -offset.x);
    if (gr_abs(offset.y) > reach.y) foe->flight.y = copysignf(foe->flight.y, -offset.y);
    self->pos = gr_add(foe->home, gr_xy(gr_clamp(offset.x, -reach.x, reach.x),
                                        gr_clamp(offset.y, -reach.y, reach.y)));
}

static void foe_update(gr_object *self, Foe *foe, float dt) {
    gr_animate(&foe->animation, (gr_clip){.count = 2, .fps = 5}, dt);
    const gr_object *hero = gr_read(gr_find("Hero"));
    if (!hero || !same_room(hero->pos, foe->home)) return;

    foe->stun = gr_max(foe->stun - dt, 0);
    gr_vec2 chase = gr_mul(gr_normalize(gr_sub(hero->pos, self->pos)), foe->chase_speed);
    if (foe->stun == 0) foe->body.velocity = gr_add(chase, foe->flight);
    gr_move(self, &foe->body, dt);
    if (foe->stun == 0 && foe->chase_speed == 0) foe->flight = foe->body.velocity;
    stay_home(self, foe);
}

static void foe_event(gr_object *self, Foe *foe, const gr_event *event) {
    // A patch may have moved it to another room of an old save.
    if (gr_event_is(event, "gr.revised")) foe->home = room_centre(self->pos);
    if (!gr_event_is(event, "struck")) return;
    foe->health -= gr_arg_i32(event, 1);
    foe->stun = 0.2f;
    foe->body.velocity = gr_mul(gr_normalize(gr_sub(self->pos, gr_arg_vec2(event, 0))), 110);
    play("hit.wav");
    if (foe->health > 0) return;
    for (gr_id loot; gr_owned(self->id, &loot, 1);) gr_set_owner(loot, gr_no_id());
    if (gr_delete(self->id)) scatter(self->pos, 24, PAPER);
}

static void foe_draw(const gr_object *self, const Foe *foe) {
    stand_at(self->pos);
    draw_art(foe->art, (gr_sprite){.pos = self->pos,
                                   .size = self->scale,
                                   .frame = foe->animation.frame,
                                   .flat = true,
                                   .tint = gr_rgb(foe->stun > 0 ? RED : 0xffffff)});
}

GR_TYPE(Foe, .group = GROUP_FOES, .init = foe_init, .update = foe_update, .draw = foe_draw,
        .event = foe_event);

GR_PLUGIN("foe") { gr_register(Foe); }
