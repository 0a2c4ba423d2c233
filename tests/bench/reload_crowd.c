// A scene of CROWD drifting objects of 128 bytes. A build with EDITED has another layout: a field
// added at the front, one removed, one retyped, two swapped, and a default changed.
#include <graft/graft.h>

#include <stdlib.h>

#ifdef EDITED
#define MOTE_FIELDS(F) \
    F(i32, armour, 3)  \
    F(f32, hp, 5)      \
    F(vec2, home, {0}) \
    F(vec2, velocity, {0}) F(id, target, {0}) F(f32, speed, 150) F(array(f32, 7), trail, {0})
#else
#define MOTE_FIELDS(F)     \
    F(i32, hp, 5)          \
    F(i32, mana, 2)        \
    F(vec2, velocity, {0}) \
    F(vec2, home, {0}) F(id, target, {0}) F(f32, speed, 100) F(array(f32, 7), trail, {0})
#endif
GR_FIELDS(Mote, MOTE_FIELDS);

static bool mote_init(gr_object *self, Mote *mote) {
    mote->velocity = (gr_vec2){0.6f, 0.8f};
    if (getenv("CROWD_IS_RANDOM")) { // and so no easier to compress than a game's
        self->pos.y = gr_random(0, 10000);
        mote->velocity = gr_rotate(mote->velocity, gr_random(-GR_PI, GR_PI));
    }
    mote->home = self->pos;
    mote->hp = 4;
    return true;
}

static void mote_update(gr_object *self, Mote *mote, float dt) {
    self->pos.x += mote->velocity.x * mote->speed * dt;
    self->pos.y += mote->velocity.y * mote->speed * dt;
}

GR_TYPE(Mote, .init = mote_init, .update = mote_update);

GR_NO_FIELDS(Crowd);

static void crowd_enter(Crowd *crowd) {
    (void)crowd;
    const char *count = getenv("CROWD");
    for (long i = count ? strtol(count, NULL, 10) : 0; i > 0; i--)
        gr_create((gr_spawn){.type = "Mote", .pos = {(float)i, 0}});
}

GR_SCENE(Crowd, .name = "crowd", .enter = crowd_enter);

GR_PLUGIN("crowd") {
    gr_register(Mote);
    gr_register(Crowd);
}
