// A bridge of hinged planks across its box in the map. A hinge that bears too much breaks.
#include "brawl.h"

#define BRIDGE_FIELDS(F) F(f32, sag, 16) F(f32, strength, 620000)
GR_FIELDS(Bridge, BRIDGE_FIELDS);

#define PLANK_FIELDS(F) \
    F(id, hinge, {0})   \
    F(struct(gr_rigid), rigid, {.mass = 4, .friction = 0.8f, .damping = 0.5f, .spin_damping = 0.9f})
GR_FIELDS(Plank, PLANK_FIELDS);

static const float PLANK_LENGTH = 40;

// A taut bridge would pull its own hinges apart, so it is built hanging in a curve.
static gr_vec2 point_of(const gr_object *self, const Bridge *bridge, float share) {
    gr_vec2 offset = {(share - 0.5f) * self->scale.x, 4 * share * (1 - share) * bridge->sag};
    return gr_add(self->pos, offset);
}

static gr_id lay_plank(const gr_object *self, gr_vec2 from, gr_vec2 to) {
    gr_vec2 along = gr_sub(to, from), middle = gr_add(from, gr_mul(along, 0.5f));
    gr_id plank = gr_create((gr_spawn){.type = "Plank", .pos = middle, .owner = self->id});
    gr_edit(plank)->collider.size = gr_xy(gr_length(along), self->scale.y);
    gr_set_shape(plank, (gr_shape){.kind = GR_SHAPE_CAPSULE});
    gr_set_angle(plank, gr_atan2(along.y, along.x));
    return plank;
}

static void build(const gr_object *self, const Bridge *bridge) {
    const int count = (int)ceilf(self->scale.x / PLANK_LENGTH);
    gr_joint hinge = {.anchor = point_of(self, bridge, 0), .break_force = bridge->strength};
    for (int i = 1; i <= count; i++) {
        gr_vec2 end = point_of(self, bridge, (float)i / (float)count);
        hinge.b = lay_plank(self, hinge.anchor, end);
        gr_fields(Plank, hinge.b)->hinge = gr_joint_create(hinge);
        hinge.a = hinge.b;
        hinge.anchor = end;
    }
    hinge.a = gr_no_id();
    gr_joint_create(hinge);
    gr_connect(self->id, "gr.joint_broke");
}

static void splinter(gr_vec2 pos) {
    scatter(pos, 12, gr_rgb(WOOD));
    play_at("crack", pos, 1);
}

static void bridge_event(gr_object *self, Bridge *bridge, const gr_event *event) {
    if (gr_event_is(event, "gr.placed")) build(self, bridge);
    if (!gr_event_is(event, "gr.joint_broke")) return;
    const gr_object *plank = gr_read(gr_arg_id(event, 2));
    if (plank && gr_same(plank->owner, self->id)) splinter(plank->pos);
}

static void bridge_draw(const gr_object *self, const Bridge *bridge) {
    for (int end = 0; end <= 1; end++)
        draw_art("post", (gr_sprite){.pos = point_of(self, bridge, (float)end)});
}

static void plank_update(gr_object *self, Plank *plank, float dt) {
    (void)dt;
    plank->rigid.damping = depth_of(self->pos) > 0 ? 3 : 0.5f;
    if (self->pos.y > 2 * HEIGHT) gr_delete(self->id);
    gr_simulate(self, &plank->rigid);
}

static void plank_event(gr_object *self, Plank *plank, const gr_event *event) {
    if (gr_event_is(event, "scorched") && gr_delete(plank->hinge)) splinter(self->pos);
}

static void plank_draw(const gr_object *self, const Plank *plank) {
    (void)plank;
    draw_art("plank", (gr_sprite){.pos = self->pos});
}

GR_TYPE(Bridge, .draw = bridge_draw, .event = bridge_event);
GR_TYPE(Plank, .group = GROUP_PLANKS, .update = plank_update, .draw = plank_draw,
        .event = plank_event);

GR_PLUGIN("bridge") {
    gr_register(Bridge);
    gr_register(Plank);
}
