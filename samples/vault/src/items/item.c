// Anything that the hero can pick up. Its name in the map says what kind it is.
#include "items.h"

GR_NO_FIELDS(Item);

static Kind kind_of(const gr_object *item) {
    const Bag *bag = gr_system(Bag);
    for (int i = 0; i < gr_list_count(bag->kinds); i++) {
        const Kind *kind = gr_list_at(Kind, bag->kinds, i);
        if (strcmp(kind->name, gr_name_of(item->id)) == 0) return *kind;
    }
    gr_warn("items.csv has no row named \"%s\"", gr_name_of(item->id));
    return (Kind){0};
}

static bool is_worn(const gr_object *item) { return gr_is(gr_read(item->owner), "Foe"); }

static bool item_init(gr_object *self, Item *item) {
    (void)item;
    self->collider.size = gr_xy(12, 12);
    return true;
}

static void item_touch(gr_object *self, Item *item, const gr_object *hero) {
    (void)item;
    if (is_worn(self)) return;
    const Kind kind = kind_of(self);
    char message[sizeof kind.title + sizeof kind.text + 2];
    snprintf(message, sizeof message, "%s. %s", kind.title, kind.text);
    gr_set_owner(self->id, hero->id);
    gr_enable(self->id, false);
    gr_emit("say", message);
    scatter(self->pos, 16, GOLD);
    play("take.wav");
    if (kind.wins) gr_fade_to_scene("victory", 1, gr_rgb(PAPER));
}

static void item_event(gr_object *self, Item *item, const gr_event *event) {
    (void)item;
    if (!gr_event_is(event, "use")) return;
    const int hearts = gr_get_i32(self->owner, "hearts"), heals = kind_of(self).heals;
    const int lost = gr_get_i32(self->owner, "max_hearts") - hearts;
    if (heals <= 0 || lost <= 0 || !gr_delete(self->id)) return;
    gr_set(self->owner, "hearts", hearts + (heals < lost ? heals : lost));
    scatter(gr_read(self->owner)->pos, 20, RED);
    play("take.wav");
}

static void item_draw(const gr_object *self, const Item *item) {
    (void)item;
    gr_vec2 pos = {self->pos.x, self->pos.y - 1 + gr_sin(3 * (float)gr_time())};
    stand_at(is_worn(self) ? gr_add(gr_read(self->owner)->pos, gr_xy(0, 1)) : self->pos);
    draw_art(gr_name_of(self->id), (gr_sprite){.pos = pos, .flat = true});
    gr_draw_light((gr_light){.pos = pos,
                             .radius = kind_of(self).wins ? 110 : 36,
                             .color = gr_rgb(GOLD),
                             .brightness = 0.55f});
}

GR_TYPE(Item, .group = GROUP_ITEMS, .init = item_init, .draw = item_draw,
        .collision_enter = item_touch, .collision_stay = item_touch, .event = item_event);

GR_PLUGIN("item") {
    gr_register(Item);
    gr_register(Bag);
}
