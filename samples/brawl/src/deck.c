// A one-way platform that sways on two ropes from above the screen.
#include "brawl.h"

#define DECK_FIELDS(F)            \
    F(array(id, 2), ropes, {{0}}) \
    F(struct(gr_rigid), rigid, {.mass = 30, .friction = 0.9f, .damping = 0.3f, .one_way = true})
GR_FIELDS(Deck, DECK_FIELDS);

static void deck_event(gr_object *self, Deck *deck, const gr_event *event) {
    if (!gr_event_is(event, "gr.placed")) return;
    self->collider.size = self->scale;
    for (int i = 0; i < 2; i++) {
        gr_vec2 eye = {self->pos.x + (i ? 0.45f : -0.45f) * self->scale.x, self->pos.y};
        deck->ropes[i] = gr_joint_create((gr_joint){
            .kind = GR_JOINT_ROPE, .b = self->id, .anchor = {eye.x, -20}, .anchor_b = eye});
    }
}

static void deck_update(gr_object *self, Deck *deck, float dt) {
    (void)dt;
    gr_simulate(self, &deck->rigid);
}

static void deck_draw(const gr_object *self, const Deck *deck) {
    gr_vec2 top, eye;
    for (int i = 0; i < 2; i++)
        if (gr_joint_ends(deck->ropes[i], &top, &eye)) draw_rope(top, eye);
    draw_art("deck", (gr_sprite){.pos = self->pos});
}

GR_TYPE(Deck, .group = GROUP_PLANKS, .update = deck_update, .draw = deck_draw, .event = deck_event);

GR_PLUGIN("deck") { gr_register(Deck); }
