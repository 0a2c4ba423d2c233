// What bars the way: it yields to the item named by `key`, or with none to a bomb.
#include "vault.h"

#define DOOR_FIELDS(F) F(text(32), key, "") F(text(64), hint, "")
GR_FIELDS(Door, DOOR_FIELDS);

static bool door_init(gr_object *self, Door *door) {
    (void)door;
    self->collider.size = gr_xy(TILE, TILE);
    return true;
}

static void give_way(const gr_object *self) {
    gr_delete(self->id);
    scatter(self->pos, 30, PAPER);
    play("open.wav");
}

static void door_event(gr_object *self, Door *door, const gr_event *event) {
    bool has_lock = door->key[0] != '\0';
    if (gr_event_is(event, "struck") && !has_lock) give_way(self);
    if (!gr_event_is(event, "pushed")) return;
    if (has_lock && spend(event->sender, door->key))
        give_way(self);
    else
        gr_emit("say", door->hint);
}

static void door_draw(const gr_object *self, const Door *door) {
    (void)door;
    draw_art(gr_name_of(self->id), (gr_sprite){.pos = self->pos, .flat = true});
    // Set in its wall, it gets little from the torches.
    gr_draw_light((gr_light){.pos = self->pos, .radius = 22, .brightness = 0.5f});
}

GR_TYPE(Door, .group = GROUP_DOORS, .init = door_init, .draw = door_draw, .event = door_event);

GR_PLUGIN("door") { gr_register(Door); }
