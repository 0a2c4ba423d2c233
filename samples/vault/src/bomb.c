// A lit bomb, which strikes the foes and doors around it, and the flash of its blast.
#include "vault.h"

#include <graft/camera.h>

#define BOMB_FIELDS(F) F(f32, fuse, 1.2f) F(f32, reach, 56) F(i32, damage, 3)
GR_FIELDS(Bomb, BOMB_FIELDS);

#define FLASH_FIELDS(F) F(f32, fade, 0)
GR_FIELDS(Flash, FLASH_FIELDS);

static void bomb_update(gr_object *self, Bomb *bomb, float dt) {
    bomb->fuse -= dt;
    if (bomb->fuse > 0) return;
    gr_id caught[16];
    gr_filter targets = {.groups = GR_GROUP(GROUP_FOES) | GR_GROUP(GROUP_DOORS)};
    int count = gr_query_box(self->pos, gr_xy(bomb->reach, bomb->reach), targets, caught, 16);
    for (int i = 0; i < count; i++) gr_send(caught[i], "struck", self->pos, bomb->damage);
    gr_burst((gr_particles){.pos = self->pos,
                            .count = 60,
                            .speed = 130,
                            .drag = 4,
                            .size = 12,
                            .color = gr_rgb(GOLD),
                            .end_color = gr_rgba(RED, 0),
                            .layer = LAYER_UNLIT,
                            .additive = true});
    gr_create((gr_spawn){.type = "Flash", .pos = self->pos});
    gr_camera_shake(4, 0.4f);
    play("blast.wav");
    gr_delete(self->id);
}

static void bomb_draw(const gr_object *self, const Bomb *bomb) {
    stand_at(self->pos);
    draw_art("bombs", (gr_sprite){.pos = self->pos, .flat = true});
    gr_draw_light((gr_light){.pos = self->pos,
                             .radius = 50,
                             .color = gr_rgb(RED),
                             .brightness = 1.2f + 0.6f * gr_sin(25 * bomb->fuse)});
}

static void flash_update(gr_object *self, Flash *flash, float dt) {
    flash->fade += 2 * dt;
    if (flash->fade >= 1) gr_delete(self->id);
}

static void flash_draw(const gr_object *self, const Flash *flash) {
    gr_draw_light((gr_light){.pos = self->pos,
                             .radius = 170,
                             .color = gr_rgb(GOLD),
                             .brightness = 2.2f,
                             .fade = flash->fade});
}

GR_TYPE(Bomb, .group = GROUP_ITEMS, .update = bomb_update, .draw = bomb_draw);
GR_TYPE(Flash, .group = GROUP_ITEMS, .update = flash_update, .draw = flash_draw);

GR_PLUGIN("bomb") {
    gr_register(Bomb);
    gr_register(Flash);
}
