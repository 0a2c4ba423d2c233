// `create`, `delete`, `set` and `expect`.
#include "support/travel.h"

static const char *const CAST = "create Pebble 1 2 name first\n"
                                "create Pebble 3 4 owner \"Big Box\"\n"
                                "create Oddity\n";

static json_t *dump_after(const char *script) {
    child *run = game_play(game_with("exhibit"), format("%s%s\ndump\n", CAST, script));
    assert_status(run, 0);
    return dump_at(run, -1);
}

// Each case is a line, and a part of the cause of its failure.
static void assert_all_fail(const char *const *cases) {
    const char *game = game_with("exhibit");
    for (; *cases; cases += 2) {
        child *run = game_play(game, format("%s%s\n", CAST, cases[0]));
        assert_logged(run, "-:4: ", cases[1]);
        assert_status(run, 1);
    }
}

Test(script_edit, a_created_object_is_there_at_once) {
    json_t *dump = dump_after("create Pebble -1.5 2 scale 5 6 group 0 name \"a b\" owner first");
    json_t *made = dump_object(dump, "a b");
    assert_json(dump, "frame", "0");
    assert_json(made, "pos", "[-1.5, 2]");
    assert_json(made, "scale", "[5, 6]");
    assert_json(made, "group", "0");
    cr_assert_eq(dump_integer(made, "owner"), dump_integer(dump_object(dump, "first"), "id"));
}

Test(script_edit, deleting_takes_what_is_owned_too) {
    json_t *dump = dump_after("delete Crate\nexpect Crate dead == true\nexpect count Pebble == 1");
    assert_json(dump_object(dump, "Pebble"), "dead", "true");
    assert_text(dump_names(dump_after("delete Crate\nstep")), "Oddity first");
}

Test(script_edit, set_writes_every_kind_of_field) {
    json_t *dump = dump_after(
        "set Crate open FALSE\nset Crate hp -128\nset Crate serial 0xffffffffffffffff\n"
        "set Crate debt 9007199254740993\nset Crate third 0.5\nset Crate tenth -1e-3\n"
        "set Crate tint 9 8 7\nset Crate tint.g 0\nset Crate label \"한 글\"\nset Crate mood CALM\n"
        "set Crate slot.at 5 6\nset Crate slot.count 2\nset Crate pair[1] 255\n"
        "set Crate bag.count 2\nset Crate bag[1].at.y 7\nset Crate fields.group 1\n"
        "set Crate friend first\nexpect Crate friend == Pebble[0]\nset Crate friend null\n"
        "set tally score 13\nset scene shift 4");
    json_t *crate = dump_object(dump, "Big Box");
    cr_assert_eq(dump_integer(crate, "fields.debt"), 9007199254740993);
    assert_json(crate, "fields",
                "{\"open\": false, \"hp\": -128, \"serial\": \"18446744073709551615\","
                "\"debt\": 9007199254740993, \"third\": 0.5, \"tenth\": -0.001,"
                "\"tint\": [9, 0, 7, 255], \"friend\": null, \"label\": \"한 글\","
                "\"mood\": \"CALM\", \"slot\": {\"count\": 2, \"at\": [5, 6]}, \"pair\": [8, 255],"
                "\"bag\": [{\"count\": 4, \"at\": [2, 3]}, {\"count\": 1, \"at\": [2, 7]}],"
                "\"group\": 1}");
    assert_json(dump, "systems.tally.score", "13");
    assert_json(dump, "scene_fields.shift", "4");
}

Test(script_edit, set_writes_built_in_members) {
    json_t *dump = dump_after("set first pos 7 8\nset first scale.x 9\nset first enabled false\n"
                              "set first collider.size 4 5\nset first collider.offset.y 6\n"
                              "set first owner Oddity\nset first name last\n"
                              "set owner:Crate owner null");
    json_t *last = dump_object(dump, "last");
    assert_json(last, "pos", "[7, 8]");
    assert_json(last, "scale", "[9, 32]");
    assert_json(last, "enabled", "false");
    assert_json(last, "collider", "{\"size\": [4, 5], \"offset\": [0, 6]}");
    cr_assert_eq(dump_integer(last, "owner"), dump_integer(dump_object(dump, "Oddity"), "id"));
    assert_json(dump_object(dump, "Pebble"), "owner", "null");
}

Test(script_edit, a_bad_edit_is_refused_with_its_cause) {
    // clang-format off
    assert_all_fail(WORDS(
        "create Crat",                 "did you mean \"Crate\"",
        "create Dud",                  "the init of \"Dud\" failed",
        "create Pebble 1",             "cannot read \"1\"",
        "create Pebble group 32",      "groups run from 0 to 31",
        "create Pebble owner tally",   "not a living object",
        "delete scene",                "scene is not an object",
        "delete Pebble",               "2 objects are \"Pebble\"; choose one",
        "delete Pebble[2]",            "the last is Pebble[1]",
        "delete frist",                "did you mean \"first\"",
        "delete @999",                 "nothing has the id 999",
        "set Crate hp 128",            "does not fit in i8",
        "set Crate hp 1.5",            "not a whole number",
        "set Crate serial -1",         "does not fit in u64",
        "set Crate third 1e39",        "does not fit",
        "set Crate label 0123456789abcdef", "room for 15 bytes",
        "set Crate label two words",   "put quotes",
        "set Crate mood ANGRI",        "did you mean \"ANGRY\"",
        "set Crate tint 1 2 256",      "from 0 to 255",
        "set Crate pos 1",             "two numbers",
        "set Crate pos.x NaN",         "finite",
        "set Crate group 1",           "Crate group is read-only",
        "set Crate pair.count 1",      "read-only",
        "set Crate bag.count -1",      "this list holds from 0 to",
        "set Crate bag[1].count 1",    "no item 1",
        "set Crate bag 1",             "add [0] or .count",
        "set Crate owner Pebble[1]",   "not this one or one under it",
        "set setting \"\" 1",          "the name of the setting is empty",
        "set setting title two words", "put quotes",
        "set Crate name \"\"",         "name"));
    // clang-format on
}

Test(script_edit, expectations_that_hold_print_nothing_and_change_nothing) {
    json_t *before = dump_after("");
    const char *by_id =
        format("expect @%lld name == first\nexpect game hash == %s\n",
               dump_integer(dump_object(before, "first"), "id"), dump_text(before, "hash"));
    child *run = game_play(
        game_with("exhibit"),
        format("%s%s%s", CAST, by_id,
               "expect \"Big Box\" hp == -5\nexpect Crate hp < 0\nexpect Crate hp >= -5\n"
               "expect Crate hp = 1 within 6\nexpect Crate hp != 5\nexpect Crate serial > -1\n"
               "expect Crate tenth == 0.1\nexpect Crate third == 0.33333334\n"
               "expect Crate pos == 10.4 19.6 within 0.5\nexpect Crate pos.y <= 20\n"
               "expect Crate tint == 1 2 3 4\nexpect Crate mood == ANGRY\n"
               "expect Crate group == 3\nexpect Crate fields.group == 99\n"
               "expect Crate bag.count == 1\nexpect Crate bag[0].count == 4\n"
               "expect Crate owner == null\nexpect type:Pebble[1] owner == Crate\n"
               "expect Oddity huge > 18446744073709551614\nexpect Oddity nan == NaN\n"
               "expect Oddity low == -Infinity\nexpect Oddity full == xxxx\n"
               "expect scene name == hall\nexpect system:tally score == 12\n"
               "expect game scene == hall\nexpect game fault == null\nexpect count == 4\n"
               "expect count Pebble group:1 == 2\nexpect count name:Pebble == 1\n"
               "expect count owner:Crate == 1\nexpect count Dud == 0\n"
               "expect count name:nobody == 0\ndump\n"));
    assert_status(run, 0);
    cr_assert(dump_equal(dump_parse(run->out), before));
}

Test(script_edit, a_failed_expectation_shows_the_expected_and_the_actual_value) {
    // clang-format off
    assert_all_fail(WORDS(
        "expect Crate hp == 5",                  "Crate hp: expected 5, actual -5",
        "expect Crate hp != -5",                 "expected != -5, actual -5",
        "expect Crate hp > -5",                  "expected > -5, actual -5",
        "expect Crate hp == 2 within 6",         "expected 2 within 6, actual -5",
        "expect Crate tenth < 0.1",              "actual 0.1",
        "expect Crate pos == 10 21 within 0.5",  "actual [10.0, 20.0]",
        "expect Crate tint == 1 2 3",            "actual [1, 2, 3, 4]",
        "expect Crate mood == CALM",             "expected CALM, actual \"ANGRY\"",
        "expect Crate open == false",            "expected false, actual true",
        "expect Crate friend == first",          "expected first, actual null",
        "expect Oddity huge == 18446744073709551614", "actual \"18446744073709551615\"",
        "expect Oddity huge == -1",              "expected -1",
        "expect Oddity nan >= 0",                "actual \"NaN\"",
        "expect Oddity full == xxxxx",           "actual \"xxxx\"",
        "expect setting volume == 5",            "setting volume: expected 5, actual null",
        "expect count Pebble == 3",              "count Pebble: expected 3, actual 2"));
    // clang-format on
}

Test(script_edit, a_misspelt_expectation_never_passes) {
    // clang-format off
    assert_all_fail(WORDS(
        "expect count Peble == 0",          "did you mean \"Pebble\"",
        "expect count type:Peble == 0",     "did you mean \"Pebble\"",
        "expect Crate mood != CLAM",        "did you mean \"CALM\"",
        "expect Crate hq != 0",             "did you mean \"hp\"",
        "expect Crate poss != 0 0",         "did you mean \"pos\"",
        "expect Crate slot.cuont != 0",     "did you mean \"count\"",
        "expect game frames != 1",          "did you mean \"frame\"",
        "expect Crate pos < 1 2",           "only numbers have an order",
        "expect Crate label != a within 1", "only numbers have a tolerance",
        "expect Crate hp != 1 within -1",   "negative",
        "expect Crate hp==5",               "between spaces",
        "expect count",                     "between spaces"));
    // clang-format on
}

Test(script_edit, a_setting_is_set_read_and_removed_as_by_the_game) {
    const char *game = game_with("walker"), *data = folder_new();
    play_well(game,
              "expect setting volume == null\nset setting volume 7\ntap V\n"
              "expect Walker volume == 8\nexpect setting volume == 8\n"
              "set setting volume null\nset setting gr.bind.0.jump \"Left Shift\"\n",
              "--data", data);
    child *next =
        play_well(game, "print setting volume\nprint setting gr.bind.0.jump\n", "--data", data);
    assert_text(next->out, "null\n\"Left Shift\"\n");
}

Test(script_edit, a_setting_that_is_set_is_replayed_and_leaves_a_strangers_alone) {
    const char *game = game_with("walker"), *stranger = folder_new();
    play_well(game,
              "record a.recording\nstep\nset setting volume 7\nstep\nrewind 2\nforward 2\n"
              "expect Walker volume == 7\nstep\nset setting volume 9\n",
              "--data", folder_new());
    play_well(game,
              "replay a.recording\nexpect Walker volume == 7\nexpect setting volume == null\n",
              "--data", stranger);
    cr_assert(!player_files(stranger)[0], "the replay wrote %s", player_files(stranger)[0]);
}

Test(script_edit, the_settings_cannot_outgrow_their_limit) {
    const char *script = "";
    for (int i = 0; i < 17; i++) script = format("%sset setting k%d \"%65000s\"\n", script, i, "");
    child *run = game_play(game_with("walker"), script, "--data", folder_new());
    assert_status(run, 1);
    assert_logged(run, "-:17: setting k16: the settings would take over 1048576 bytes");
}
