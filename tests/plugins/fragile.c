// A busy game in which every callback runs within any ten frames, and can be made to fail. Each
// changes some state first, so that a recovery that misses anything shows in the hash.
#include "fragile.h"

#define TALLY_FIELDS(F) \
    F(i64, calls, 0) F(list(u32), rolls, {0}) F(text(8), note, "") F(array(i32, 4), marks, {0})
GR_FIELDS(Tally, TALLY_FIELDS);

#ifdef BUGS
#include "bugs.h"
#endif

#define PEBBLE_FIELDS(F) F(i32, age, 0) F(list(i32), trail, {0})
GR_FIELDS(Pebble, PEBBLE_FIELDS);

#define BEACH_FIELDS(F) F(i32, age, 0)
GR_FIELDS(Beach, BEACH_FIELDS);

static void work(const char *callback) {
    Tally *tally = gr_system(Tally);
    if (tally) {
        tally->calls++;
        if (gr_list_count(tally->rolls) > 5) gr_list_remove(tally->rolls, 0);
        *gr_list_push(uint32_t, tally->rolls) = gr_random_bits();
    }
    trip(callback);
}

static int twice(int number) {
    GR_SERVICE(fragile_table, service, "fragile", 1, twice);
    return service->twice(number);
}

static bool pebble_init(gr_object *self, Pebble *pebble) {
    (void)pebble;
    self->collider.size = (gr_vec2){10, 10};
    gr_connect(self->id, "wave");
    gr_after(self->id, 0.02f, "ripple");
    work("init");
    return true;
}

static void pebble_update(gr_object *self, Pebble *pebble, float dt) {
    self->pos.x += dt;
    *gr_list_push(int32_t, pebble->trail) = twice(++pebble->age);
    if (pebble->age == 3) gr_delete(self->id);
    work("update");
}

static void pebble_final_update(gr_object *self, Pebble *pebble, float dt) {
    self->pos.y += dt * (float)pebble->age;
    work("final_update");
}

static void pebble_draw(const gr_object *self, const Pebble *pebble) {
    (void)pebble;
    gr_draw_rect(self->pos, self->scale, gr_rgb(0xffffff));
    trip("draw");
}

#define CONTACT(slot)                                                                    \
    static void pebble_##slot(gr_object *self, Pebble *pebble, const gr_object *other) { \
        self->scale.x += other->pos.x + (float)pebble->age;                              \
        work(#slot);                                                                     \
    }
CONTACT(collision_enter)
CONTACT(collision_stay)
CONTACT(collision_exit)

static void pebble_event(gr_object *self, Pebble *pebble, const gr_event *event) {
    self->scale.y += (float)(pebble->age + event->arg_count);
    work("event");
}

static void pebble_destroy(gr_object *self, Pebble *pebble) {
    (void)self, (void)pebble;
    work("destroy");
}

GR_TYPE(Pebble, .group = 1, .init = pebble_init, .update = pebble_update,
        .final_update = pebble_final_update, .draw = pebble_draw,
        .collision_enter = pebble_collision_enter, .collision_stay = pebble_collision_stay,
        .collision_exit = pebble_collision_exit, .event = pebble_event, .destroy = pebble_destroy);

static void beach_enter(Beach *beach) {
    (void)beach;
    gr_check_groups(1, 1, true);
    gr_connect(gr_self(), "wave");
    gr_create((gr_spawn){.type = "Pebble", .name = "Flint"});
    work("scene enter");
}

static void beach_update(Beach *beach, float dt) {
    gr_create((gr_spawn){.type = "Pebble", .name = "Flint", .pos = {dt, 0}});
    gr_post("wave", beach->age);
    if (++beach->age == 8) gr_change_scene("Beach");
    work("scene update");
}

static void beach_draw(const Beach *beach) {
    (void)beach;
    trip("scene draw");
}

static void beach_event(Beach *beach, const gr_event *event) {
    (void)beach, (void)event;
    work("scene event");
}

static void beach_exit(Beach *beach) {
    (void)beach;
    work("scene exit");
}

GR_SCENE(Beach, .enter = beach_enter, .update = beach_update, .draw = beach_draw,
         .event = beach_event, .exit = beach_exit);

static void tally_start(Tally *tally) {
    tally->calls = 100;
    gr_every(gr_self(), 0.03f, "tick");
    trip("system start");
}

static void tally_update(Tally *tally, float dt) {
    (void)tally, (void)dt;
    work("system update");
}

static void tally_final_update(Tally *tally, float dt) {
    (void)tally, (void)dt;
    work("system final_update");
}

static void tally_event(Tally *tally, const gr_event *event) {
    (void)tally, (void)event;
    work("system event");
}

static void tally_stop(Tally *tally) {
    (void)tally;
    trip("system stop");
}

GR_SYSTEM(Tally, .start = tally_start, .update = tally_update, .final_update = tally_final_update,
          .event = tally_event, .stop = tally_stop);

static void on_load(void) { trip("load"); }
static void on_unload(void) { trip("unload"); }
static void on_overlay(void) { trip("overlay"); }

static const char *poke(int count, const char *const *words) {
    (void)count, (void)words;
    work("command");
    return NULL;
}

__attribute__((constructor)) static void construct(void) { trip("constructor"); }
__attribute__((destructor)) static void destruct(void) { trip("destructor"); }

GR_PLUGIN("fragile") {
    gr_register(Pebble);
    trip("registration");
    gr_register(Beach);
    gr_register(Tally);
    gr_on_load(on_load);
    gr_on_unload(on_unload);
    gr_on_overlay(on_overlay);
    gr_register_command("poke", poke);
}
