// Graft's side: the sprites from one loop, with one texture or two in turn, as objects, and as
// objects that each have a flash of their own.
#include "work.h"

#include <graft/graft.h>
#include <graft/shader.h>

static gr_texture textures[2];
static gr_vec2 places[CROWD];

static void load(void) {
    for (int i = 0; i < 2; i++) {
        gr_color pixels[SIDE * SIDE];
        work_pixels(i, pixels);
        textures[i] =
            gr_texture_create((gr_image){.pixels = pixels, .width = SIDE, .height = SIDE});
    }
    uint64_t state = 1;
    for (int i = 0; i < CROWD; i++) places[i] = work_place(&state);
}

static void unload(void) {
    for (int i = 0; i < 2; i++) gr_texture_destroy(textures[i]);
}

static void draw_sprite(int texture, gr_vec2 pos) {
    gr_draw_quad((gr_quad){.texture = textures[texture], .pos = pos}, gr_rgb(0xffffff));
}

GR_NO_FIELDS(One);
GR_NO_FIELDS(Two);
GR_NO_FIELDS(Objects);
GR_NO_FIELDS(Crowd);
GR_NO_FIELDS(Flashes);
GR_NO_FIELDS(Sprite);

#define STRUCK_FIELDS(F) F(struct(gr_flash), flash, {0})
GR_FIELDS(Struck, STRUCK_FIELDS);

static void one_draw(const One *scene) {
    (void)scene;
    for (int i = 0; i < SPRITES; i++) draw_sprite(0, places[i]);
}

static void two_draw(const Two *scene) {
    (void)scene;
    for (int i = 0; i < SPRITES; i++) draw_sprite(i % 2, places[i]);
}

static void create(const char *type, int count) {
    for (int i = 0; i < count; i++) gr_create((gr_spawn){.type = type, .pos = places[i]});
}

static void objects_enter(Objects *scene) {
    (void)scene;
    create("Sprite", SPRITES);
}

static void crowd_enter(Crowd *scene) {
    (void)scene;
    create("Sprite", CROWD);
}

static void flashes_enter(Flashes *scene) {
    (void)scene;
    create("Struck", FLASHES);
}

static bool struck_init(gr_object *self, Struck *struck) {
    struck->flash.amount = self->pos.x / WIDTH;
    return true;
}

static void struck_draw(const gr_object *self, const Struck *struck) {
    gr_draw_flash(&struck->flash);
    draw_sprite(0, self->pos);
}

static void sprite_draw(const gr_object *self, const Sprite *sprite) {
    (void)sprite;
    draw_sprite(0, self->pos);
}

GR_SCENE(One, .draw = one_draw);
GR_SCENE(Two, .draw = two_draw);
GR_SCENE(Objects, .enter = objects_enter);
GR_SCENE(Crowd, .enter = crowd_enter);
GR_SCENE(Flashes, .enter = flashes_enter);
GR_TYPE(Struck, .init = struck_init, .draw = struck_draw);
GR_TYPE(Sprite, .draw = sprite_draw);

GR_PLUGIN("sprites") {
    gr_register(One);
    gr_register(Two);
    gr_register(Objects);
    gr_register(Crowd);
    gr_register(Flashes);
    gr_register(Struck);
    gr_register(Sprite);
    gr_on_load(load);
    gr_on_unload(unload);
}
