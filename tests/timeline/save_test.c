// Saves: in scripts, in a game's own slots, and through `graft info`.
#include "support/travel.h"

#include <signal.h>
#include <unistd.h>

Test(save, a_loaded_game_runs_on_as_the_one_that_never_stopped) {
    const char *game = game_of_rabble();
    child *first = play_well(game, "press Space\nstep 150\nsave a.save\ndump\nstep 200\ndump\n");
    child *second = play_well(game, "step 7\nload a.save\ndump\nstep 200\ndump\n", "--seed", "5");
    assert_text(second->out, first->out);
    assert_text(play_well(game, "load a.save\ndump\nstep 200\ndump\n", "--release")->out,
                first->out);
}

Test(save, a_key_that_was_pressed_for_the_next_frame_is_saved_too) {
    const char *game = game_with("walker");
    play_well(game, "press D\nsave a.save\n");
    assert_near(walker_of(play_well(game, "load a.save\nstep 10\ndump\n")), "pos.0", 10, 1e-4);
}

Test(save, an_older_build_s_save_migrates_and_keeps_values_whose_default_has_changed) {
    const char *game = game_with("walker");
    play_well(game, TAP("D") "save a.save\n");
    walker_build(game, "-DSPEED=500", "-DEXTRA(F)=F(i32, armour, 7)");
    json_t *walker = walker_of(play_well(game, "load a.save\ndump\n"));
    assert_json(walker, "fields.speed", "60");
    assert_json(walker, "fields.armour", "7");
    assert_json(walker, "fields.taps", "1");
}

Test(save, objects_of_unknown_types_become_dormant_and_are_written_out_whole) {
    const char *both = game_with("walker", "rabble"), *one = game_with("walker");
    const char *first = path_in(both, "a.save"), *second = path_in(one, "b.save");
    child *made =
        play_well(both,
                  ("create Rioter\nset Rioter purses.count 2\nset Rioter purses[1].debts.count 3\n"
                   "save a.save\ndump\nstep 5\ndump\n"),
                  "--scene", "road", "--seed", "1");
    child *without = play_well(one, format("load \"%s\"\ndump\nsave b.save\n", first));
    assert_json(dump_object(dump_at(without, 0), "Rioter"), "dormant", "true");
    assert_text(
        play_well(both, format("load \"%s\"\ndump\nstep 5\ndump\n", second), "--scene", "road")
            ->out,
        made->out);
}

static void assert_refused(const char *game, const char *name, const char *cause) {
    child *run = game_play(game, format("load %s\n", name));
    assert_status(run, 1);
    assert_logged(run, "-:1:", name, cause);
    child *info = run_graft("info", "--json", path_in(game, name));
    assert_status(info, 1);
    assert_logged(info, name, cause);
}

Test(save, a_bad_file_is_refused_by_name_and_cause) {
    const char *game = game_of_rabble();
    play_well(game, "step 30\nsave good.save\n");
    size_t size;
    char *bytes = file_read(path_in(game, "good.save"), &size);
    file_write(game, "empty.save", "");
    assert_refused(game, "empty.save", "empty");
    file_write(game, "text.save", "{\"frame\": 1}");
    assert_refused(game, "text.save", "not a Graft save");
    file_write_bytes(game, "cut.save", bytes, size - 1);
    assert_refused(game, "cut.save", "cut short");
    bytes[size / 2] ^= 1;
    file_write_bytes(game, "flipped.save", bytes, size);
    assert_refused(game, "flipped.save", "damaged");
    bytes[15] = 0x7f;
    file_write_bytes(game, "bomb.save", bytes, size);
    assert_refused(game, "bomb.save", "the limit is");
    bytes[8] = 3;
    file_write_bytes(game, "newer.save", bytes, size);
    assert_refused(game, "newer.save", "newer Graft");
    cr_assert(truncate(file_write(game, "huge.save", ""), 3LL << 30) == 0);
    assert_refused(game, "huge.save", "the limit is");
    assert_refused(game, "missing.save", "No such file");
}

// Its scene has 8,190 fields in 12 levels of structs, and then these.
static const char *game_of_many_fields(const char *more) {
    const char *game = game_new(), *source = "#include <graft/graft.h>\n", *kind = "u8";
    for (int level = 1; level <= 12; level++) {
        source = format("%s#define L%d(F) F(%s, a, %s) F(%s, b, %s) %s\nGR_FIELDS(S%d, L%d);\n",
                        source, level, kind, level > 1 ? "{0}" : "0", kind, level > 1 ? "{0}" : "0",
                        level == 12 ? more : "", level, level);
        kind = format("struct(S%d)", level);
    }
    game_compile(game, "many", .flags = WORDS("-w"),
                 .source = format("%sGR_SCENE(S12, .name = \"many\");\n"
                                  "GR_PLUGIN(\"many\") { gr_register(S12); }\n",
                                  source));
    return game;
}

Test(save, the_most_fields_that_a_plugin_may_declare_load_again) {
    play_well(
        game_of_many_fields("F(u8, last, 0)"),
        "set scene last 7\nsave a.save\nset scene last 8\nload a.save\nexpect scene last == 7\n");
    assert_logged(game_play(game_of_many_fields("F(u8, last, 0) F(u8, extra, 0)"), "step\n"),
                  "many.", "8192 fields", "8191");
}

Test(save, another_game_s_save_is_refused) {
    const char *game = game_of_rabble();
    play_well(game, "save a.save\n");
    child *run = game_play(game_with("walker"), format("load \"%s/a.save\"\n", game));
    assert_status(run, 1);
    assert_logged(run, "a.save", "another game");
}

Test(save, a_write_that_fails_leaves_the_earlier_file) {
    linux_only("A limit on the size of files");
    const char *game = game_of_rabble();
    child *first = play_well(game, "step 30\nsave a.save\ndump\n");
    child *run =
        run_program(.argv = WORDS("sh", "-c",
                                  "ulimit -f 1; exec \"$0\" run --headless --release --script -",
                                  (GRAFT)),
                    .folder = game, .input = "step 60\nsave a.save\n");
    assert_status(run, 1);
    assert_logged(run, "a.save", "too large");
    assert_text(play_well(game, "load a.save\ndump\n")->out, first->out);
    cr_assert(!file_exists(path_in(game, "a.save.part")));
}

Test(save, a_limit_on_the_size_of_files_fails_a_screenshot_as_it_does_a_save) {
    linux_only("A limit on the size of files");
    child *run =
        run_program(.argv = WORDS("sh", "-c",
                                  "ulimit -f 1; exec \"$0\" run --headless --release --script -",
                                  (GRAFT)),
                    .folder = game_with("walker"), .input = "screenshot a.png\n");
    assert_status(run, 1);
    assert_logged(run, "a.png", "too large");
}

Test(save, a_kill_in_the_middle_of_saving_leaves_a_whole_file) {
    const char *game = game_of_rabble();
    for (int round = 0; round < 10; round++) {
        child *live = live_start(game);
        live_send(live, "save a.save");
        live_dump(live);
        for (int i = 0; i < 500; i++) live_send(live, "step\nsave a.save");
        child_poll(live, 0.002 * round);
        child_stop(live, SIGKILL);
        play_well(game, "load a.save\n");
    }
}

Test(save, info_describes_a_save_and_prints_it_as_json) {
    const char *game = game_of_rabble(), *path = path_in(game, "no ending");
    json_t *state = dump_at(play_well(game, "step 90\nsave \"no ending\"\ndump\n"), 0);
    child *info = ended_well(run_graft("info", path));
    assert_line(info->out, "save, version 2");
    assert_line(info->out, "frame 90", dump_text(state, "hash"));
    assert_line(info->out, format("Rioter %d", dump_count(state, "Rioter")));
    json_t *printed = dump_at(ended_well(run_graft("info", path, "--json")), 0);
    for (const char *const *key = WORDS("objects", "systems", "scene_fields", "hash"); *key; key++)
        assert_json(printed, *key, dump_show(dump_get(state, *key)));
    assert_json(printed, "connections.0.event", "\"gr.scene\"");
}

Test(slot, a_game_saves_and_a_later_run_loads) {
    const char *game = game_with("walker"), *data = folder_new();
    child *first =
        play_well(game, "press D\nstep 30\nrelease D\n" TAP("S") "dump\n", "--data", data);
    assert_logged_once(first, "gr.saved Slot/하나 1");
    assert_json(walker_of(first), "fields.has_save", "true");
    child *second = play_well(game, TAP("L") "dump\n", "--data", data);
    assert_near(walker_of(second), "pos.0", 30, 1e-3);
    assert_json(walker_of(second), "fields.loads", "1");
    assert_json(walker_of(play_well(game, TAP("X") "dump\n", "--data", data)), "fields.has_save",
                "false");
    cr_assert(!player_files(data)[0]);
}

Test(slot, the_usual_folder_is_named_by_the_game_s_id) {
    linux_only("That folder");
    const char *game = game_with("walker");
    file_write(game, "game.json", "{\"title\": \"Other\", \"id\": \"../walker\"}");
    play_well(game, TAP("V"));
    cr_assert(file_exists(path_in(getenv("XDG_DATA_HOME"), "graft/%2e.%2fwalker/settings.json")));
}

Test(slot, a_damaged_one_is_named_and_the_game_goes_on_untouched) {
    const char *game = game_with("walker"), *data = folder_new();
    play_well(game, TAP("S"), "--data", data);
    file_write(data, player_files(data)[0], "GRAFTSAV\x01");
    child *run = play_well(game, TAP("D") TAP("L") "dump\n", "--data", data);
    assert_logged(run, "Slot/하나", "cut short");
    assert_logged(run, "gr.loaded Slot/하나 0");
    assert_json(walker_of(run), "fields.taps", "1");
}

Test(setting, it_outlives_a_load_a_rewind_and_the_run) {
    const char *game = game_with("walker"), *data = folder_new();
    play_well(game,
              "save a.save\n" TAP("V") "load a.save\nstep\nexpect Walker volume == 1\n" TAP(
                  "V") "rewind 2\nstep\nexpect Walker volume == 2\n",
              "--data", data);
    play_well(game, "step\nexpect Walker volume == 2\n", "--data", data);
}

Test(setting, a_file_edited_by_hand_is_read_and_a_broken_one_is_left_alone) {
    const char *game = game_with("walker"), *data = folder_new();
    file_write(data, "settings.json",
               "\xef\xbb\xbf{\r\n\"version\": 1,\r\n\"settings\": {\"volume\": 8}}\r\n");
    play_well(game, "step\nexpect Walker volume == 8\n", "--data", data);
    file_write(data, "settings.json", "{\"version\": \"1\", \"settings\": {}}");
    assert_logged(play_well(game, "step", "--data", data), "settings.json", "number \"version\"");
    const char *path = file_write(data, "settings.json", "{\"version\": 1,\n oops");
    assert_logged(play_well(game, TAP("V"), "--data", data), "settings.json", "line 2");
    assert_text(file_read(path, NULL), "{\"version\": 1,\n oops");
}

Test(save, a_setting_that_is_made_as_the_game_ends_is_kept) {
    const char *game = game_with("walker"), *data = folder_new();
    game_compile(
        game, "last",
        .source = "#include <graft/graft.h>\nGR_NO_FIELDS(Last);\n"
                  "static void stop(Last *l) { gr_set_setting(\"volume\", \"7\"); }\n"
                  "GR_SYSTEM(Last, .stop = stop);\nGR_PLUGIN(\"last\") { gr_register(Last); }\n");
    play_well(game, "step\nexpect Walker volume == 0\n", "--data", data);
    play_well(game, "step\nexpect Walker volume == 7\n", "--data", data);
}
