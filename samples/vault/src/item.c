// Anything that the hero can pick up. Its name in the map says what it is.
#include "vault.h"

#define ITEM_FIELDS(F) F(text(64), message, "") F(bool, wins, false)
GR_FIELDS(Item, ITEM_FIELDS);

static bool item_init(gr_object *self, Item *item) {
    (void)item;
    self->collider.size = gr_xy(12, 12);
    return true;
}

static void item_touch(gr_object *self, Item *item, const gr_object *hero) {
    gr_set_owner(self->id, hero->id);
    gr_enable(self->id, false);
    gr_emit("say", item->message);
    scatter(self->pos, 16, GOLD);
    play("take.wav");
    if (item->wins) gr_fade_to_scene("victory", 1, gr_rgb(PAPER));
}

static void item_draw(const gr_object *self, const Item *item) {
    gr_vec2 pos = {self->pos.x, self->pos.y - 1 + gr_sin(3 * (float)gr_time())};
    stand_at(self->pos);
    draw_art(gr_name_of(self->id), (gr_sprite){.pos = pos, .flat = true});
    gr_draw_light((gr_light){
        .pos = pos, .radius = item->wins ? 110 : 36, .color = gr_rgb(GOLD), .brightness = 0.55f});
}

GR_TYPE(Item, .group = GROUP_ITEMS, .init = item_init, .draw = item_draw,
        .collision_enter = item_touch);

GR_PLUGIN("item") { gr_register(Item); }
