// What must hold when the state is put back, or cannot be carried into a new build.
#include "support/travel.h"

// clang-format off
static const char MOB[] =
    "#include <stdio.h>\n"
    "#define FIELDS(F) F(i32, age, 0) MORE(F)\n"
    SOURCE(
    GR_FIELDS(Mob, FIELDS);
    GR_NO_FIELDS(Cave);
    static int *volatile nowhere;
    static void update(gr_object *self, Mob *mob, float dt) {
        FILE *file = fopen(gr_asset_path("speed.txt"), "r");
        const int speed = file ? fgetc(file) - '0' : 1;
        if (file) fclose(file);
        mob->age += speed;
        if (speed == 7 && mob->age > 30) *nowhere = 1;
    }
    GR_TYPE(Mob, .update = update);
    GR_SCENE(Cave, .name = "cave");
    GR_PLUGIN("mob") { gr_register(Mob); gr_register(Cave); }
);
// clang-format on

static const char *build(const char *game, const char *more) {
    game_compile(game, "mob", .source = MOB, .flags = WORDS(format("-DMORE(F)=%s", more)));
    return game;
}

static const char *new_game(const char *more) {
    const char *game = build(game_new(), more);
    file_write(game, "assets/speed.txt", "1");
    return game;
}

Test(restore, a_rewind_finds_a_field_that_one_build_dropped_and_the_next_brought_back) {
    const char *gold = "F(i32, gold, 5)", *game = new_game(gold);
    child *live = live_start(game);
    live_send(live, "create Mob\nset Mob gold 77");
    live_step(live, 10);
    build(game, "");
    live_reload(live);
    live_step(live, 10);
    build(game, gold);
    assert_json(dump_object(live_reload(live), "Mob"), "fields.gold", "5");
    live_send(live, "rewind 15");
    assert_json(dump_object(live_dump(live), "Mob"), "fields.gold", "77");
}

Test(restore, a_build_whose_fields_cannot_fit_is_refused_and_the_old_one_plays_on) {
    const char *game = new_game("");
    child *live = live_start(game);
    for (int i = 0; i < 300; i++) live_send(live, "create Mob");
    live_dump(live);
    build(game, "F(array(i32, 1024 * 1024), path, {0})");
    assert_json(live_reload(live), "fault", "null");
    assert_logged(live, "refused", "\"Mob\"", "MB");
    assert_json(live_step(live, 3), "objects.0.fields.age", "3");
}

Test(restore, a_faults_recording_reproduces_it_after_an_edit_of_an_asset) {
    const char *game = new_game("");
    child *live = live_start(game);
    live_send(live, "create Mob");
    live_step(live, 10);
    file_write(game, "assets/speed.txt", "7");
    live_reload(live);
    json_t *paused = live_step(live, 10);
    child *run =
        game_play(game, "step 99\ndump\n", "--replay", dump_text(paused, "fault.recording"));
    assert_json(dump_at(run, 0), "fault.kind", "\"bad pointer\"");
    assert_same_hash(dump_at(run, 0), paused);
}

Test(restore, plugins_hear_of_a_recovery_and_of_an_edit_that_is_undone) {
    assert_logged_once(game_play(game_with("walker"), "step 4\n" TAP("C")), "jumped to 4");
    assert_logged_once(game_play(game_with("walker"), "step 3\nset Walker speed fast\n"),
                       "jumped to 3");
}
