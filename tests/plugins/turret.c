// Things that turn. A Turret owns a Barrel, and a Dial has fields with the names of members.
#include <graft/graft.h>

#define TURRET_FIELDS(F) F(f32, spin, 0) F(f32, recoil, 0) F(bool, round, false)
GR_FIELDS(Turret, TURRET_FIELDS);

GR_NO_FIELDS(Barrel);

#define DIAL_FIELDS(F) F(i32, angle, 7) F(text(8), shape, "oval")
GR_FIELDS(Dial, DIAL_FIELDS);

GR_NO_FIELDS(Range);

static bool turret_init(gr_object *self, Turret *turret) {
    (void)turret;
    self->collider.size = gr_xy(40, 20);
    const gr_id barrel = gr_create((gr_spawn){.type = "Barrel", .owner = self->id});
    return gr_attach(barrel, gr_xy(30, 0), 0);
}

static void turret_update(gr_object *self, Turret *turret, float dt) {
    (void)dt;
    const gr_shape circle = {.kind = GR_SHAPE_CIRCLE};
    const gr_vec2 back = {30 - turret->recoil, 0};
    if (turret->round) gr_set_shape(self->id, circle);              // [shape]
    gr_set_angle(self->id, gr_angle_of(self->id) + turret->spin);   // [angle]
    if (turret->recoil != 0) gr_attach(gr_find("Barrel"), back, 0); // [offset]
}

static const char *track(int count, const char *const *words) {
    const gr_track found = gr_track_of(gr_find(words[count - 1]));
    gr_log("from %g %g", found.min[0].x, found.min[0].y);
    return NULL;
}

GR_TYPE(Turret, .group = 1, .init = turret_init, .update = turret_update);
GR_TYPE(Barrel, .group = 2);
GR_TYPE(Dial, .group = 3);
GR_SCENE(Range, .name = "range");

GR_PLUGIN("turret") {
    gr_register(Turret);
    gr_register(Barrel);
    gr_register(Dial);
    gr_register(Range);
    gr_register_command("track", track);
}
