// The scene plays `count` trials of the kind that its field `trial` names, and then quits.
#include "gauntlet.h"

static struct {
    const trial *kind;
    int number, frame, frames;
    bool failed;
} now;

float gauntlet_any(float low, float high) { return low * powf(high / low, gr_random(0, 1)); }
bool gauntlet_chance(int one_in) { return gr_random_int(1, one_in) == 1; }

void gauntlet_holds(bool holds, const char *what, float a, float b) {
    if (holds || now.failed) return;
    now.failed = true;
    gr_log("%s %d, frame %d of %d: %s (%g, %g)", now.kind->name, now.number, now.frame, now.frames,
           what, a, b);
}

GR_NO_FIELDS(Slab);
GR_TYPE(Slab, .group = SOLID);

gr_id gauntlet_slab(int group, gr_vec2 pos, gr_vec2 size) {
    gr_id id = gr_create((gr_spawn){"Slab", .pos = pos, .group = group});
    gr_edit(id)->collider.size = size;
    return id;
}

GR_NO_FIELDS(Driver);

static void driver_update(gr_object *self, Driver *driver, float dt) {
    (void)self, (void)driver, (void)dt;
    if (now.frame <= now.frames) now.kind->drive(now.frame);
}

GR_TYPE(Driver, .update = driver_update);

void gauntlet_driver(int group) { gr_create((gr_spawn){"Driver", .group = group}); }

GR_NO_FIELDS(FinalDriver);

static void final_driver_update(gr_object *self, FinalDriver *driver, float dt) {
    (void)driver;
    if (!self->dead) driver_update(self, NULL, dt);
}

GR_TYPE(FinalDriver, .final_update = final_driver_update);

void gauntlet_final_driver(void) { gr_create((gr_spawn){.type = "FinalDriver"}); }

#define HERO_FIELDS(F)                                         \
    F(struct(gr_body), body,                                   \
      {.solid = GR_GROUP(SOLID) | GR_GROUP(LATE_SOLID),        \
       .one_way = GR_GROUP(ONE_WAY) | GR_GROUP(LATE_ONE_WAY)}) \
    F(struct(gr_rigid), rigid, {0}) F(bool, among_bodies, false)
GR_FIELDS(Hero, HERO_FIELDS);

void gauntlet_among_bodies(gr_id hero) { gr_fields(Hero, hero)->among_bodies = true; }

static void hero_update(gr_object *self, Hero *hero, float dt) {
    if (now.frame > now.frames) return;
    if (now.kind->steer) now.kind->steer(&hero->body, now.frame);
    if (hero->among_bodies)
        gr_move_among_bodies(self, &hero->body, &hero->rigid, dt);
    else
        gr_move(self, &hero->body, dt);
    now.kind->check(self, &hero->body, now.frames - now.frame);
}

GR_TYPE(Hero, .group = HERO, .update = hero_update);

#define GAUNTLET_FIELDS(F) F(text(16), trial, "") F(i32, count, 0)
GR_FIELDS(Gauntlet, GAUNTLET_FIELDS);

static void begin_trial(const char *name) {
    const trial *const kinds[] = {
        &press_trial, &shove_trial,  &catch_trial,  &ride_trial,   &teleport_trial, &walk_trial,
        &hop_trial,   &plough_trial, &stamp_trial,  &bridge_trial, &row_trial,      &seesaw_trial,
        &mound_trial, &rubble_trial, &lean_trial,   &ram_trial,    &carry_trial,    &vice_trial,
        &perch_trial, &hinges_trial, &crates_trial, &heap_trial,   &tipping_trial};
    for (size_t i = 0; i < sizeof kinds / sizeof(const trial *); i++)
        if (strcmp(kinds[i]->name, name) == 0) now.kind = kinds[i];
    gr_id all[OBJECTS_MAX], hero = gr_create((gr_spawn){.type = "Hero"});
    for (int i = gr_find_all((gr_filter){.except = hero}, all, OBJECTS_MAX); i--;) {
        gr_enable(all[i], false);
        gr_delete(all[i]);
    }
    gr_edit(hero)->collider.size = gr_xy(gauntlet_any(1, 48), gauntlet_any(1, 48));
    now.number++;
    now.frame = 0;
    now.failed = false;
    now.frames = now.kind->begin(gr_edit(hero), &gr_fields(Hero, hero)->body);
}

// A trial is set up in the event step, when the last one's objects have had their turns.
static void gauntlet_update(Gauntlet *g, float dt) {
    (void)dt;
    if (++now.frame >= now.frames && g->trial[0]) gr_after(gr_self(), 0, "next");
}

static void gauntlet_event(Gauntlet *g, const gr_event *event) {
    if (!gr_event_is(event, "next")) return;
    if (now.number < g->count) {
        begin_trial(g->trial);
    } else {
        gr_log("%d played", now.number);
        gr_quit();
    }
}

GR_SCENE(Gauntlet, .update = gauntlet_update, .event = gauntlet_event);

GR_PLUGIN("gauntlet") {
    gr_register(Slab);
    gr_register(Driver);
    gr_register(FinalDriver);
    gr_register(Hero);
    gauntlet_register_bodies();
    gr_register(Gauntlet);
}
