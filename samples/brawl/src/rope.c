// A rope of hinged links, as long as its box in the map, with or without a load at its end.
#include "brawl.h"

#define ROPE_FIELDS(F) F(text(16), load, "")
GR_FIELDS(Rope, ROPE_FIELDS);

#define LINK_FIELDS(F) \
    F(struct(gr_rigid), rigid, {.mass = 1.5f, .damping = 0.4f, .ignores_maps = true})
GR_FIELDS(Link, LINK_FIELDS);

static const float LINK_LENGTH = 45;

static void hang_load(const char *name, gr_id last_link, gr_vec2 top, gr_vec2 end) {
    gr_id load = gr_create((gr_spawn){.type = "Thing", .name = name, .pos = {end.x, end.y + 28}});
    gr_joint_create((gr_joint){.a = last_link, .b = load, .anchor = end});
    // Light links would stretch under a heavy load, so one long joint bears it.
    gr_joint_create((gr_joint){.kind = GR_JOINT_ROPE, .b = load, .anchor = top, .anchor_b = end});
}

static void rope_event(gr_object *self, Rope *rope, const gr_event *event) {
    if (!gr_event_is(event, "gr.placed")) return;
    const int count = (int)ceilf(self->scale.y / LINK_LENGTH);
    const gr_vec2 size = {6, self->scale.y / (float)count};
    const gr_vec2 top = {self->pos.x, self->pos.y - self->scale.y / 2};
    gr_vec2 knot = top;
    gr_id above = gr_no_id();
    for (int i = 0; i < count; i++) {
        gr_vec2 middle = {knot.x, knot.y + size.y / 2};
        gr_id link =
            gr_create((gr_spawn){.type = "Link", .pos = middle, .scale = size, .owner = self->id});
        gr_joint_create((gr_joint){.a = above, .b = link, .anchor = knot});
        knot.y += size.y;
        above = link;
    }
    if (rope->load[0]) hang_load(rope->load, above, top, knot);
}

static void rope_draw(const gr_object *self, const Rope *rope) { (void)self, (void)rope; }

static bool link_init(gr_object *self, Link *link) {
    (void)link;
    self->collider.size = self->scale;
    return true;
}

static void link_update(gr_object *self, Link *link, float dt) {
    (void)dt;
    gr_simulate(self, &link->rigid);
}

static void link_draw(const gr_object *self, const Link *link) {
    (void)link;
    gr_vec2 half = gr_rotate(gr_xy(0, self->scale.y / 2), gr_angle_of(self->id));
    draw_rope(gr_sub(self->pos, half), gr_add(self->pos, half));
}

GR_TYPE(Rope, .draw = rope_draw, .event = rope_event);
GR_TYPE(Link, .group = GROUP_ROPES, .init = link_init, .update = link_update, .draw = link_draw);

GR_PLUGIN("rope") {
    gr_register(Rope);
    gr_register(Link);
}
