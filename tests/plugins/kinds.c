// A type with fields of every kind, and commands that try its lists.
#include "check.h"

#define MOODS(E) E(MOOD_CALM) E(MOOD_WARY) E(MOOD_ANGRY)
GR_ENUM(Mood, MOODS);

#define GUN_FIELDS(F) F(u8, ammo, 6) F(f64, heat, 0.5) F(list(i16), hits, {0})
GR_FIELDS(Gun, GUN_FIELDS);

#define KINDS_FIELDS(F)                            \
    F(bool, flag, true)                            \
    F(i8, tiny, -128)                              \
    F(i64, big, INT64_MIN)                         \
    F(i16, small, -32768)                          \
    F(i32, whole, INT32_MIN)                       \
    F(u8, utiny, 255)                              \
    F(u16, usmall, 65535)                          \
    F(u32, uwhole, UINT32_MAX)                     \
    F(u64, ubig, INT64_MAX)                        \
    F(f32, single, 0.25f)                          \
    F(f64, precise, 0.1)                           \
    F(vec2, home, {1, -2})                         \
    F(color, tint, {1, 2, 3, 4})                   \
    F(id, target, {0})                             \
    F(text(7), word, "한글")                       \
    F(enum(Mood), mood, MOOD_WARY)                 \
    F(struct(Gun), gun, {.ammo = 9})               \
    F(array(i16, 3), row, {1, 2})                  \
    F(array(struct(Gun), 2), slots, {{.heat = 2}}) \
    F(array(text(4), 2), tags, {"a", "b"})         \
    F(list(i32), numbers, {0})                     \
    F(list(struct(Gun)), guns, {0})                \
    F(was(life, i32), hp, 3)
GR_FIELDS(Kinds, KINDS_FIELDS);
GR_TYPE(Kinds, .group = 1);

#define BAG_FIELDS(F) F(list(i32), numbers, {0})
GR_FIELDS(Bag, BAG_FIELDS);
GR_FIELDS(Shelf, BAG_FIELDS);

static void shelf_enter(Shelf *shelf) {
    CHECK(gr_list_count(shelf->numbers) == 0);
    *gr_list_push(int32_t, shelf->numbers) = 1;
}

GR_SYSTEM(Bag, .name = "bag");
GR_SCENE(Shelf, .name = "shelf", .enter = shelf_enter);

static Kinds *subject(void) { return gr_fields(Kinds, gr_find("k")); }

static void push_numbers(gr_list list, int count) {
    for (int i = 0; i < count; i++) *gr_list_push(int32_t, list) = i;
}

COMMAND(edit_lists) {
    Kinds *k = subject();
    push_numbers(k->numbers, 4);
    *gr_list_insert(int32_t, k->numbers, 0) = 10;
    *gr_list_insert(int32_t, k->numbers, 3) = 11;
    CHECK(gr_list_remove(k->numbers, 1));
    CHECK(gr_list_resize(k->numbers, 4));
    CHECK(gr_list_resize(k->numbers, 5));
    CHECK(*gr_list_push(int32_t, k->numbers) == 0);
}

COMMAND(nest_lists) {
    Kinds *k = subject();
    for (int16_t i = 0; i < 3; i++) {
        Gun *gun = gr_list_insert(Gun, k->guns, 0);
        *gr_list_push(int16_t, gun->hits) = i;
    }
    CHECK(gr_list_remove(k->guns, 1));
    CHECK(gr_list_resize(k->guns, 3));
    *gr_list_push(int16_t, k->slots[1].hits) = 7;
}

COMMAND(push_into_pushed) { *gr_list_push(int16_t, gr_list_push(Gun, subject()->guns)->hits) = 4; }

COMMAND(grow_lists) {
    Kinds *k = subject();
    push_numbers(k->numbers, 50000);
    const int32_t *first = gr_list_at(int32_t, k->numbers, 0);
    CHECK(gr_list_resize(k->guns, 5000));
    for (int i = 0; i < 2000; i++) gr_create((gr_spawn){.type = "Kinds"});
    for (int i = 0; i < 50000; i++) CHECK(first[i] == i);
    CHECK(gr_list_at(int32_t, k->numbers, 49999) == first + 49999);
}

COMMAND(fill_bag) { push_numbers(gr_system(Bag)->numbers, 3); }

COMMAND(misuse_lists) {
    Kinds *k = subject();
    CHECK(!gr_list_at(int32_t, k->numbers, gr_list_count(k->numbers)));
    CHECK(!gr_list_at(int32_t, k->numbers, -1));
    CHECK(!gr_list_at(int64_t, k->numbers, 0));
    CHECK(!gr_list_insert(int32_t, k->numbers, gr_list_count(k->numbers) + 1));
    CHECK(!gr_list_insert(int32_t, k->numbers, -1));
    CHECK(!gr_list_push(int8_t, k->numbers));
    CHECK(!gr_list_remove(k->numbers, gr_list_count(k->numbers)));
    CHECK(!gr_list_resize(k->numbers, -1));
    CHECK(!gr_list_push(int32_t, (gr_list){0}));
    CHECK(!gr_list_push(int32_t, (gr_list){UINT64_MAX}));
}

COMMAND(use_freed_list) {
    Kinds *k = subject();
    Gun copy = *gr_list_push(Gun, k->guns);
    CHECK(gr_list_resize(k->guns, 0));
    Gun *gun = gr_list_push(Gun, k->guns);
    *gr_list_push(int16_t, gun->hits) = 1;
    CHECK(gr_list_count(copy.hits) == 0);
    CHECK(!gr_list_push(int16_t, copy.hits));
}

// C refuses to assign a struct that holds a list, but memcpy and memset know no better.
COMMAND(copy_fields) { memcpy(gr_fields(Kinds, gr_find("copy")), subject(), sizeof(Kinds)); }
COMMAND(clear_fields) { memset(subject(), 0, sizeof(Kinds)); }

COMMAND(spoil_fields) {
    Kinds *k = subject();
    memset(k->word, 0xff, sizeof k->word);
    k->mood = (Mood)99;
    k->single = (float)(k->precise = __builtin_nan(""));
}

GR_PLUGIN("kinds") {
    gr_register(Kinds);
    gr_register(Bag);
    gr_register(Shelf);
    REGISTER_COMMAND(edit_lists);
    REGISTER_COMMAND(nest_lists);
    REGISTER_COMMAND(push_into_pushed);
    REGISTER_COMMAND(grow_lists);
    REGISTER_COMMAND(fill_bag);
    REGISTER_COMMAND(misuse_lists);
    REGISTER_COMMAND(use_freed_list);
    REGISTER_COMMAND(copy_fields);
    REGISTER_COMMAND(clear_fields);
    REGISTER_COMMAND(spoil_fields);
}
