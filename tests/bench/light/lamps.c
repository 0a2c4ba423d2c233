// Lamps and crates that circle in a map, under a camera that does too. Odd frames are unlit.
#include <graft/graft.h>
#include <graft/light.h>
#include <graft/tilemap.h>

enum { LAMPS = 100, CRATES = 50, GROUP_CRATES = 1 };

#define CIRCLER_FIELDS(F) F(vec2, home, {0, 0}) F(f32, phase, 0) F(color, color, {0, 0, 0, 0})
GR_FIELDS(Circler, CIRCLER_FIELDS);

static bool is_lit(void) { return gr_frame() % 2 == 0; }

static void circler_update(gr_object *self, Circler *c, float dt) {
    c->phase += dt;
    self->pos = gr_add(c->home, gr_rotate(gr_xy(20, 0), c->phase));
}

static void circler_draw(const gr_object *self, const Circler *c) {
    if (self->group == GROUP_CRATES) gr_draw_rect(self->pos, self->collider.size, gr_rgb(0xc08040));
    if (c->color.a && is_lit())
        gr_draw_light((gr_light){.pos = self->pos, .radius = 150, .color = c->color});
}

static gr_vec2 middle(void) { return gr_xy(1024, 1024); }

GR_NO_FIELDS(Rooms);

static void rooms_enter(Rooms *rooms) {
    (void)rooms;
    gr_map_create((gr_map){.file = "rooms.tmx"});
    for (int i = 0; i < LAMPS + CRATES; i++) {
        const gr_id id = gr_create((gr_spawn){"Circler", .group = i < LAMPS ? 0 : GROUP_CRATES});
        Circler *c = gr_fields(Circler, id);
        c->home.x = middle().x + gr_random(-580, 580);
        c->home.y = middle().y + gr_random(-300, 300);
        c->phase = gr_random(0, 2 * GR_PI);
        if (i >= LAMPS) gr_edit(id)->collider.size = gr_xy(14, 14);
        if (i < LAMPS) c->color = gr_rgba(gr_random_bits(), 160);
    }
}

static void rooms_update(Rooms *rooms, float dt) {
    (void)rooms, (void)dt;
    gr_set_camera((gr_camera){.pos = gr_add(middle(), gr_rotate(gr_xy(40, 0), (float)gr_time()))});
}

static void rooms_draw(const Rooms *rooms) {
    (void)rooms;
    if (is_lit())
        gr_draw_ambient((gr_ambient){.color = gr_rgb(0x202030), .casters = GR_GROUP(GROUP_CRATES)});
}

GR_TYPE(Circler, .update = circler_update, .draw = circler_draw);
GR_SCENE(Rooms, .enter = rooms_enter, .update = rooms_update, .draw = rooms_draw);

GR_PLUGIN("lamps") {
    gr_register(Circler);
    gr_register(Rooms);
}
