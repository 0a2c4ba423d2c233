// One of everything that a script can look at: every kind of field, input, and commands.
#include <graft/graft.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

#define MOODS(E) E(CALM) E(ANGRY)
GR_ENUM(Mood, MOODS);

#define SLOT_FIELDS(F) F(i32, count, 1) F(vec2, at, {2, 3})
GR_FIELDS(Slot, SLOT_FIELDS);

// clang-format off
#define CRATE_FIELDS(F) \
    F(bool, open, true) F(i8, hp, -5) F(u64, serial, 7) F(i64, debt, INT64_MIN) \
    F(f32, third, 1.0f / 3) F(f64, tenth, 0.1) F(color, tint, {1, 2, 3, 4}) F(id, friend, {0}) \
    F(text(16), label, "say \"한\"\n") F(enum(Mood), mood, ANGRY) F(struct(Slot), slot, {0}) \
    F(array(u8, 2), pair, {8, 9}) F(list(struct(Slot)), bag, {0}) F(i32, group, 99)
// clang-format on
GR_FIELDS(Crate, CRATE_FIELDS);

static bool crate_init(gr_object *self, Crate *crate) {
    self->collider = (gr_collider){{10, 20}, {1, 2}};
    gr_list_push(Slot, crate->bag)->count = 4;
    return true;
}

GR_TYPE(Crate, .group = 3, .init = crate_init);

// clang-format off
#define ODDITY_FIELDS(F) \
    F(u64, huge, UINT64_MAX) F(f32, nan, NAN) F(f64, low, -INFINITY) F(vec2, far, {INFINITY, 0}) \
    F(text(8), broken, "a\xff" "b\xed\x95") F(text(4), full, "") F(enum(Mood), stray, CALM)
// clang-format on
GR_FIELDS(Oddity, ODDITY_FIELDS);

static bool oddity_init(gr_object *self, Oddity *oddity) {
    (void)self;
    memset(oddity->full, 'x', sizeof oddity->full);
    oddity->stray = (Mood)7;
    return true;
}

GR_TYPE(Oddity, .init = oddity_init);

GR_NO_FIELDS(Pebble);
GR_TYPE(Pebble, .group = 1);

GR_NO_FIELDS(Dud);

static bool dud_init(gr_object *self, Dud *dud) {
    (void)self;
    (void)dud;
    return false;
}

GR_TYPE(Dud, .init = dud_init);

#define HALL_FIELDS(F) \
    F(i32, shift, 0) F(i32, click, 0) F(vec2, mouse, {0}) F(vec2, wheel, {0}) F(f32, dt, 0)
GR_FIELDS(Hall, HALL_FIELDS);

static void hall_enter(Hall *hall) {
    (void)hall;
    gr_vec2 size = gr_screen_size();
    gr_log("roll %u", gr_random_bits());
    gr_log("screen %g by %g", size.x, size.y);
    gr_create((gr_spawn){.type = "Crate", .name = "Big Box", .pos = {10, 20}});
}

static void hall_update(Hall *hall, float dt) {
    *hall = (Hall){gr_key(GR_KEY_LEFT_SHIFT), gr_key(GR_MOUSE_LEFT), gr_mouse_pos(),
                   gr_mouse_wheel(), dt};
    if (gr_frame() == 3) gr_log("third frame");
    if (gr_key(GR_KEY_Q) == GR_TAP) gr_quit();
}

static void hall_exit(Hall *hall) {
    (void)hall;
    gr_log("left at frame %d.", (int)gr_frame());
}

GR_SCENE(Hall, .name = "hall", .enter = hall_enter, .update = hall_update, .exit = hall_exit);

#define TALLY_FIELDS(F) F(i32, score, 12)
GR_FIELDS(Tally, TALLY_FIELDS);
GR_SYSTEM(Tally, .name = "tally");

static const char *say(int count, const char *const *words) {
    for (int i = 1; i < count; i++) printf("<%s>", words[i]);
    printf("\n");
    return count > 1 ? NULL : "nothing to say";
}

GR_PLUGIN("exhibit") {
    gr_register(Crate);
    gr_register(Oddity);
    gr_register(Pebble);
    gr_register(Dud);
    gr_register(Hall);
    gr_register(Tally);
    gr_register_command("say", say);
}
