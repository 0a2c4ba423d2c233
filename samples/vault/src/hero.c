// The hero, who walks, swings a sword and uses items.
#include "vault.h"

#include <graft/camera.h>
#include <graft/motion.h>

#define HERO_FIELDS(F)                                                                 \
    F(i32, hearts, 5)                                                                  \
    F(tuning(range(1, 10, i32)), max_hearts, 5)                                        \
    F(about("Pixels a second", tuning(range(20, 200, f32))), speed, 75)                \
    F(f32, swing_left, 0)                                                              \
    F(f32, grace, 0)                                                                   \
    F(vec2, facing, {0, -1})                                                           \
    F(struct(gr_body), body, {.solid = GR_GROUP(GROUP_DOORS) | GR_GROUP(GROUP_STORY)}) \
    F(was(walk, struct(gr_animation)), animation, {0})
GR_FIELDS(Hero, HERO_FIELDS);

static const float SWING_SECONDS = 0.22f, GRACE_SECONDS = 1.2f;

static bool hero_init(gr_object *self, Hero *hero) {
    (void)hero;
    self->collider = (gr_collider){.size = {9, 9}, .offset = {0, 2}};
    return true;
}

static void strike(const gr_object *self, Hero *hero) {
    hero->swing_left = SWING_SECONDS;
    play("swing.wav");
    gr_id foes[8];
    int count = gr_query_box(gr_add(self->pos, gr_mul(hero->facing, 10)), gr_xy(24, 24),
                             (gr_filter){.groups = GR_GROUP(GROUP_FOES)}, foes, 8);
    for (int i = 0; i < count; i++) gr_send(foes[i], "struck", self->pos, 1);
}

static void use_items(const gr_object *self) {
    // Bombs never run out, since a wasted one would seal the way to the gold key.
    if (gr_action_tapped(light_bomb) && gr_count(carried(self->id, "bombs")) &&
        !gr_count((gr_filter){.type = "Bomb"}))
        gr_create((gr_spawn){.type = "Bomb", .pos = self->pos});
    if (gr_action_tapped(drink)) use(self->id, "potion");
}

static void hero_update(gr_object *self, Hero *hero, float dt) {
    hero->swing_left = gr_max(hero->swing_left - dt, 0);
    hero->grace = gr_max(hero->grace - dt, 0);

    gr_vec2 heading = gr_action_vector(left, right, up, down);
    bool walking = gr_length(heading) > 0;
    if (walking) hero->facing = gr_normalize(heading);
    gr_animate(&hero->animation, (gr_clip){.count = walking ? 2 : 1, .fps = 8}, dt);
    hero->body.velocity = gr_mul(heading, hero->speed);
    if (gr_move(self, &hero->body, dt)) gr_send(hero->body.hit, "pushed");

    if (gr_action_tapped(swing) && hero->swing_left == 0) strike(self, hero);
    use_items(self);
}

static void hero_touch(gr_object *self, Hero *hero, const gr_object *other) {
    if (other->group != GROUP_FOES || hero->grace > 0 || gr_fading()) return;
    hero->grace = GRACE_SECONDS;
    scatter(self->pos, 14, RED);
    gr_camera_shake(2, 0.3f);
    play("hurt.wav");
    if (--hero->hearts == 0) gr_fade_to_scene("defeat", 0.45f, gr_rgb(INK));
}

static void draw_sword(gr_vec2 pos, const Hero *hero) {
    float sweep = gr_lerp(1.5f, -1.5f, hero->swing_left / SWING_SECONDS);
    for (int trail = 0; trail < 4; trail++) {
        gr_vec2 blade = gr_rotate(hero->facing, sweep - 0.16f * (float)trail);
        gr_draw_line(gr_add(pos, gr_mul(blade, 8)), gr_add(pos, gr_mul(blade, 21)), 2,
                     gr_rgba(PAPER, (uint8_t)(255 >> trail)));
    }
}

static void hero_draw(const gr_object *self, const Hero *hero) {
    stand_at(self->pos);
    bool blinking = fmodf(hero->grace, 0.2f) > 0.1f;
    draw_art("hero", (gr_sprite){.pos = self->pos,
                                 .frame = hero->animation.frame,
                                 .flip_x = hero->facing.x < 0,
                                 .flat = true,
                                 .tint = gr_rgba(0xffffff, blinking ? 80 : 255)});
    gr_draw_light((gr_light){.pos = gr_add(self->pos, self->collider.offset),
                             .radius = 70,
                             .color = gr_rgb(PAPER),
                             .brightness = 0.6f,
                             .softness = 3});
    gr_draw_layer(LAYER_UNLIT);
    if (hero->swing_left > 0) draw_sword(self->pos, hero);
}

GR_TYPE(Hero, .group = GROUP_HERO, .init = hero_init, .update = hero_update, .draw = hero_draw,
        .collision_enter = hero_touch, .collision_stay = hero_touch);

GR_PLUGIN("hero") { gr_register(Hero); }
