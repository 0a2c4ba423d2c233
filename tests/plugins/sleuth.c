// A game for `why`: values that are written in every way there is. A comment in brackets marks each
// line that a test looks for.
#include <graft/graft.h>

#include <math.h>
#include <stdio.h>

#ifndef DAMAGE
#define DAMAGE 3
#endif

// clang-format off
#define BOSS_FIELDS(F) \
    F(i32, hp, 100) F(i32, armor, 5) F(i32, rage, 0) F(i32, still, 1) F(f32, speed, 1) \
    F(f32, unset, NAN) F(f32, weight, 2) F(text(32), mood, "calm") F(list(i32), hits, {0})
// clang-format on
GR_FIELDS(Boss, BOSS_FIELDS);

#define DUST_FIELDS(F) F(i32, age, 0)
GR_FIELDS(Dust, DUST_FIELDS);

#define ARENA_FIELDS(F) F(i32, score, 0) F(i32, dust, 0)
GR_FIELDS(Arena, ARENA_FIELDS);

GR_NO_FIELDS(Archer);

static int *volatile nowhere;

// clang-format off
static void boss_update(gr_object *self, Boss *boss, float dt) {
    boss->still = boss->still > 0;
    if (gr_frame() == 10) boss->rage = 1;
    if (gr_frame() == 10 && gr_alive(self->id)) boss->rage += 6; // [rage]
    if (gr_frame() == 11) snprintf(boss->mood, sizeof boss->mood, "angry since %d", (int)gr_frame()); // [mood]
    if (gr_frame() == 12) *gr_list_push(int32_t, boss->hits) = 41; // [first hit]
    if (gr_frame() == 13) gr_list_resize(boss->hits, 300); // [more hits]
    if (gr_frame() == 13) *gr_list_at(int32_t, boss->hits, 299) = 42; // [last hit]
    if (gr_key(GR_KEY_C) == GR_TAP) *nowhere = 1;
    boss->speed = boss->weight / boss->weight; // [speed]
    self->pos.x += gr_alive(self->id) ? boss->speed * dt : 0; // [walk]
}

static void archer_update(gr_object *self, Archer *archer, float dt) {
    (void)self, (void)archer, (void)dt;
    if (gr_key(GR_KEY_A) == GR_TAP) gr_fields(Boss, gr_find("Boss"))->hp -= DAMAGE; // [arrow]
    if (gr_key(GR_KEY_B) == GR_TAP) gr_set(gr_find("Boss"), "armor", 2); // [by name]
    if (gr_key(GR_KEY_D) == GR_TAP) gr_create((gr_spawn){.type = "Boss", .name = "Twin", .pos = {8, 9}}); // [twin]
}
// clang-format on

static void dust_update(gr_object *self, Dust *dust, float dt) {
    (void)dt;
    if (++dust->age == 4) gr_delete(self->id);
}

// Dust comes and goes in the boss's group, which moves the boss about in memory.
static void arena_enter(Arena *arena) {
    (void)arena;
    for (int i = 0; i < 200; i++) gr_create((gr_spawn){.type = "Dust"});
    gr_create((gr_spawn){.type = "Boss"});
    gr_create((gr_spawn){.type = "Archer", .name = "Robin"});
}

static void arena_update(Arena *arena, float dt) {
    (void)dt;
    for (int i = 0; i < arena->dust; i++) gr_create((gr_spawn){.type = "Dust"});
    if (gr_frame() == 7) arena->score = 50; // [score]
}

GR_TYPE(Boss, .update = boss_update);
GR_TYPE(Archer, .update = archer_update);
GR_TYPE(Dust, .update = dust_update);
GR_SCENE(Arena, .enter = arena_enter, .update = arena_update);

GR_PLUGIN("sleuth") {
    gr_register(Boss);
    gr_register(Archer);
    gr_register(Dust);
    gr_register(Arena);
}
