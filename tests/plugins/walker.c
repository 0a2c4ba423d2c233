// A walker that D moves. Flags change its code and its fields, as a developer's edits would.
//
// Keys: S saves a slot, L loads it, X empties it, V raises a setting, C crashes, and Q calls exit.
#include <graft/graft.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef SPEED
#define SPEED 60
#endif
#ifndef BOOST
#define BOOST 1
#endif
#ifndef EXTRA
#define EXTRA(F)
#endif

#define WALKER_FIELDS(F) \
    EXTRA(F)             \
    F(f32, speed, SPEED) \
    F(i32, taps, 0)      \
    F(i32, loads, 0)     \
    F(i32, volume, 0)    \
    F(bool, has_save, false)
GR_FIELDS(Walker, WALKER_FIELDS);

static const char slot[] = "Slot/하나";
static int *volatile nowhere = (int *)8; // UBSan would step in before a null one could fault.

static bool walker_init(gr_object *self, Walker *walker) {
    (void)walker;
    gr_connect(self->id, "gr.saved");
    gr_connect(self->id, "gr.loaded");
    return true;
}

static void use_player_data(Walker *walker) {
    walker->has_save = gr_save_exists(slot);
    walker->volume = (int)strtol(gr_setting("volume", "0"), NULL, 10);
    char louder[16];
    snprintf(louder, sizeof louder, "%d", walker->volume + 1);
    if (gr_key(GR_KEY_V) == GR_TAP) gr_set_setting("volume", louder);
    if (gr_key(GR_KEY_S) == GR_TAP) gr_save(slot);
    if (gr_key(GR_KEY_L) == GR_TAP) gr_load(slot);
    if (gr_key(GR_KEY_X) == GR_TAP) gr_save_delete(slot);
}

static void walker_update(gr_object *self, Walker *walker, float dt) {
    if (gr_key_down(GR_KEY_D)) self->pos.x += BOOST * walker->speed * dt;
    if (gr_key(GR_KEY_D) == GR_TAP) gr_log("tap %d", ++walker->taps);
#ifdef HIDDEN
    static int frames;
    if (++frames == HIDDEN) walker->taps = 99;
#endif
    use_player_data(walker);
    if (gr_key(GR_KEY_C) == GR_TAP) *nowhere = 1;
    if (gr_key(GR_KEY_Q) == GR_TAP) exit(0);
    if (gr_key(GR_KEY_ESCAPE) == GR_TAP) gr_quit();
}

static void walker_event(gr_object *self, Walker *walker, const gr_event *event) {
    (void)self;
    walker->loads += gr_event_is(event, "gr.loaded") && gr_arg_bool(event, 1);
    gr_log("%s %s %d", event->name, gr_arg_text(event, 0), gr_arg_bool(event, 1));
}

GR_TYPE(Walker, .init = walker_init, .update = walker_update, .event = walker_event);

GR_NO_FIELDS(Road);

static void road_enter(Road *road) {
    (void)road;
    gr_create((gr_spawn){.type = "Walker", .pos = {0, 50}});
}

GR_SCENE(Road, .name = "road", .enter = road_enter);

static void jumped(void) { gr_log("jumped to %d", (int)gr_frame()); }

GR_PLUGIN("walker") {
    gr_register(Walker);
    gr_register(Road);
    gr_on_jump(jumped);
}
