// Writes outside an object's fields, in plugins that are built without any check.
#include "support/travel.h"

// clang-format off
static const char SMITH[] =
    "#define FIELDS(F) F(i32, at, 0) F(array(i32, 3), items, {0})\n"
    SOURCE(
    GR_FIELDS(Chest, FIELDS);
    GR_NO_FIELDS(Stone);
    GR_NO_FIELDS(Cave);
    static void update(gr_object *self, Chest *chest, float dt) {
        if (gr_key(GR_KEY_W) == GR_TAP) ((volatile int32_t *)chest->items)[chest->at] = 0x1234567;
        if (gr_key(GR_KEY_W) == GR_TAP || gr_key(GR_KEY_S) == GR_TAP) gr_save("slot");
    }
    GR_TYPE(Chest, .update = update);
    GR_TYPE(Stone, .group = 0);
    GR_SCENE(Cave, .name = "cave");
    GR_PLUGIN("smith") { gr_register(Chest); gr_register(Stone); gr_register(Cave); }
);
// clang-format on

static const char *new_game(void) {
    const char *game = game_new();
    game_compile(game, "smith", .source = SMITH);
    return game;
}

// These land in the next record's id, owner, flags, type and name.
static const int INDICES[] = {3, 4, 13, 14, 16, 17, 18};

Test(damage, it_is_found_in_its_frame_and_blamed_on_the_type_before_it) {
    const char *game = new_game();
    for (size_t i = 0; i < sizeof INDICES / sizeof *INDICES; i++) {
        child *run = game_play(
            game, format("create Stone\ncreate Chest name Loot\ncreate Stone\nset Loot at %d\n"
                         "step 3\ndump\n" TAP("W") "dump\n",
                         INDICES[i]));
        json_t *paused = dump_at(run, 1);
        assert_same_hash(paused, dump_at(run, 0));
        assert_json(paused, "fault.kind", "\"overrun\"");
        assert_json(paused, "fault.plugin", "\"smith\"");
        assert_json(paused, "fault.type", "\"Chest\"");
        assert_json(paused, "fault.name", "\"Loot\"");
    }
}

Test(damage, it_is_found_after_the_last_object_of_a_group_too) {
    child *run = game_play(new_game(), "create Chest\nset Chest at 3\n" TAP("W") "dump\n");
    assert_json(dump_at(run, 0), "fault.type", "\"Chest\"");
}

Test(damage, it_never_replaces_a_good_slot_not_even_in_a_release) {
    const char *game = new_game();
    for (const char *const *flag = WORDS("--release", "--headless"); *flag; flag++) {
        for (size_t i = 0; i < sizeof INDICES / sizeof *INDICES; i++) {
            // A release goes on with the damaged flags, and UBSan stops at the first look at them.
            if (SANITIZED && INDICES[i] == 16 && strcmp(*flag, "--release") == 0) continue;
            const char *data = folder_new(), *start = "create Chest\ncreate Stone\nset Chest at";
            play_well(game, format("%s 0\n" TAP("S"), start), "--data", data);
            size_t size, size_after;
            const char *path = path_in(data, "slot-slot.save"), *good = file_read(path, &size);
            game_play(game, format("%s %d\n" TAP("W"), start, INDICES[i]), "--data", data, *flag);
            const char *after = file_read(path, &size_after);
            cr_assert(size == size_after && memcmp(good, after, size) == 0, "index %d with %s",
                      INDICES[i], *flag);
        }
    }
}
