// Type files: changed defaults, variants, edits to them, and their mistakes.
#include "data/kit.h"

static const char *game_with_elite(void) {
    const char *game = game_with("bestiary");
    type_file(game, "Beast", "\"fields\": {\"speed\": 60}");
    type_file(game, "적 foes/Elite", "\"base\": \"Beast\", \"fields\": {\"hp\": 50}");
    return game;
}

Test(type_file, a_variant_is_of_its_bases_type_and_has_its_own_name_and_defaults) {
    const char *game = game_with_elite();
    type_file(game, "Chief", "\"base\": \"Elite\", \"fields\": {\"gun\": {\"shots\": 9}}");
    child *run = play_well(game, "create Chief\ncreate Beast\ncreate Elite\nstep\ndump\n"
                                 "expect count type:Beast == 3\nexpect count type:Elite == 2\n"
                                 "expect Chief type == Beast\ncall type Beast\ncall type Elite\n");
    json_t *chief = dump_object(dump_at(run, 0), "Chief");
    assert_json(chief, "type", "\"Beast\"");
    assert_json(chief, "variant", "\"Chief\"");
    assert_json(chief, "fields.hp", "50");
    assert_json(chief, "fields.speed", "60");
    assert_json(chief, "fields.gun", JSON({"heat" : 1, "shots" : 9}));
    assert_json(chief, "fields.updates", "1");
    assert_json(dump_object(dump_at(run, 0), "Beast"), "fields.hp", "5");
    assert_logged(run, "Beast 0: Chief, a Chief of Beast; is Elite 1");
    assert_logged(run, "Beast 1: Beast, a Beast of Beast; is Elite 0");
    assert_logged(run, "Elite 1: Elite, a Elite of Beast; is Elite 1");
    assert_logged(run, "Elite has base \"Beast\" and file \"적 foes/Elite.type.json\"");
}

Test(type_file, every_kind_is_read_and_a_scene_has_defaults_too) {
    const char *game = game_with("bestiary");
    file_write(
        game, "assets/Beast.TYPE.JSON",
        "\xef\xbb\xbf\r\n{\"$schema\": \"x\", \"version\": 1,\r\n\"fields\": {\"mood\": \"MOOD_ANGRY\", "
        "\"tint\": \"#ff8000\", \"title\": \"왕\", \"dice\": [3], \"loot\": [{\"name\": \"fang\", "
        "\"rare\": true, \"size\": [1.5, 2], \"tint\": [1, 2, 3, 4], \"tags\": [7, 8]}]}}\r\n");
    type_file(game, "Den", "\"fields\": {\"gravity\": 2.5}");
    child *run =
        play_well(game, "create Beast name A\ncreate Beast name B\nset A loot[0].tags[0] 1\n"
                        "expect scene gravity == 2.5\nexpect B mood == MOOD_ANGRY\n"
                        "expect B tint == 255 128 0\nexpect B title == 왕\nexpect B dice[0] == 3\n"
                        "expect B loot[0].size == 1.5 2\nexpect B loot[0].tint == 1 2 3 4\n"
                        "expect B loot[0].price == 1\nexpect B loot[0].tags[0] == 7\nstep\n");
    assert_not_logged(run, "assets/");
}

Test(type_file, a_variant_sets_its_body_and_brings_what_it_owns) {
    const char *game = game_with("bestiary");
    type_file(game, "Talon", "\"base\": \"Claw\", \"shape\": [[0, -9], [9, 9], [-9, 9]]");
    type_file(
        game, "Elite",
        "\"base\": \"Beast\", \"scale\": [70, 80], \"collider\": {\"offset\": [0, 3]}, \"shape\": \"circle\","
        "\"group\": \"bosses\", \"owns\": [{\"type\": \"Talon\", \"pos\": [20, 0], \"attached\": true,"
        "\"fields\": {\"damage\": 4}}]");
    type_file(
        game, "Chief",
        "\"base\": \"Elite\", \"owns\": [{\"type\": \"Claw\", \"name\": \"Spare\", \"pos\": [0, 5]}]");
    play_well(
        game,
        "create Chief 100 100\nexpect Chief scale == 70 80\nexpect Chief group == 7\n"
        "expect count group:bosses == 1\nexpect Chief shape == circle\n"
        "expect Chief collider.size == 40 40\nexpect Chief collider.offset == 0 3\n"
        "expect Chief parts_at_init == 2\nexpect Talon damage == 4\nexpect Talon shape == polygon\n"
        "set Chief pos 200 100\nstep\nexpect Talon pos == 220 100\nexpect Spare pos == 100 105\n"
        "create Elite name Own scale 5 5 group beasts\nexpect Own scale == 5 5\nexpect Own group == 4\n"
        "delete Chief\nexpect count Spare == 0\n");
}

Test(type_file, an_edit_is_a_changed_default_now_and_in_history) {
    const char *game = game_with_elite();
    child *live = live_start(game);
    after(live,
          "create Elite name A\ncreate Elite name Hurt\nset Hurt hp 7\ncreate Beast\nstep 10");
    type_file(
        game, "적 foes/Elite",
        "\"base\": \"Beast\", \"scale\": [9, 9], \"fields\": {\"hp\": 80, \"loot\": [{\"price\": 3}]}");
    type_file(game, "Beast", "\"fields\": {\"speed\": 70}");
    const char *check =
        "expect A hp == 80\nexpect Hurt hp == 7\nexpect name:Beast hp == 5\nexpect A speed == 70\n"
        "expect A scale == 9 9\nexpect name:Beast scale == 50 50\nexpect A loot[0].price == 3";
    after(live, format("reload\n%s\nrewind 5\n%s\nset Hurt loot[0].price 4\nset Hurt scale 1 1",
                       check, check));
    type_file(game, "적 foes/Elite",
              "\"base\": \"Beast\", \"scale\": [8, 8], \"fields\": {\"loot\": [{}, {}]}");
    after(
        live,
        "reload\nstep\nexpect A hp == 5\nexpect A loot.count == 2\nexpect Hurt loot[0].price == 4\n"
        "expect A scale == 8 8\nexpect Hurt scale == 1 1");
    assert_status(child_wait(live), 0);
}

Test(type_file, a_running_game_takes_an_edit_by_itself) {
    const char *game = game_with("bestiary");
    child *run = watching_start(game);
    type_file(game, "Beast", "\"fields\": {\"hq\": 1}");
    child_await_log(run, "no field \"hq\"", 1);
    assert_logged(child_stop(run, SIGTERM), "assets/Beast.type.json:2:12");
}

Test(type_file, a_mistake_is_named_and_the_last_good_values_stay) {
    static const char *const cases[][2] = {
        {"\"fields\": {\"hp\": 9,\n \"sped\": 1}",
         ":4:2: fields.sped: no field \"sped\" (did you mean \"speed\"?)"},
        {"\"fields\": {\"hp\": \"9\"}", ":3:12: fields.hp: it must be a whole number, not \"9\""},
        {"\"fields\": {\"hp\": 1.5}", "it must be a whole number, not 1.5"},
        {"\"fields\": {\"hp\": 99999999999}", "does not fit in i32"},
        {"\"fields\": {\"speed\": 501}", "it must be from 0 to 500, not 501"},
        {"\"fields\": {\"dice\": [1, 10]}", ":3:24: fields.dice[1]: it must be from 0 to 9"},
        {"\"fields\": {\"dice\": [1, 2, 3]}", "there is room for 2 items"},
        {"\"fields\": {\"mood\": \"ANGRY\"}", "(did you mean \"MOOD_ANGRY\"?)"},
        {"\"fields\": {\"title\": \"much too long\"}", "room for 7 bytes"},
        {"\"fields\": {\"tint\": \"#12345\"}", "it must be a colour"},
        {"\"fields\": {\"gun\": 3}", "it must be fields in { }"},
        {"\"field\": {}", ":3:1: field: no key \"field\" (did you mean \"fields\"?)"},
        {"\"fields\": {\"hp\": 9,}", "JSON has no comma after the last item"},
        {"\"group\": \"boss\"", "(did you mean \"bosses\"?)"},
        {"\"shape\": [[0, 0], [1, 1]]", ":3:1: shape: "},
        {"\"owns\": [{\"type\": \"Clow\"}]",
         "owns[0].type: no object type \"Clow\" (did you mean \"Claw\"?)"},
        {"\"owns\": [{\"type\": \"Claw\", \"fields\": {\"hp\": 1}}]",
         "owns[0].fields.hp: no field"},
        {"\"owns\": [{\"type\": \"Elite\"}]", "\"Elite\" leads back to this file"},
    };
    const char *game = game_with_elite();
    child *live = live_start(game);
    after(live, "create Elite name First");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        type_file(game, "적 foes/Elite", format("\"base\": \"Beast\",\n%s", cases[i][0]));
        after(
            live,
            "reload\nexpect First hp == 50\ncreate Elite name New\nexpect New hp == 50\ndelete New");
        assert_logged(live, "assets/적 foes/Elite.type.json:", cases[i][1]);
    }
    type_file(game, "적 foes/Elite", "\"base\": \"Beast\", \"fields\": {\"hp\": 51}");
    after(live, "reload\nexpect First hp == 51");
    assert_status(child_wait(live), 0);
}

Test(type_file, a_file_of_no_use_is_named_and_the_rest_of_a_first_one_applies) {
    const char *game = game_with("bestiary");
    type_file(game, "Elite", "\"base\": \"Beast\", \"fields\": {\"hq\": 1, \"hp\": 50}");
    type_file(game, "more/Elite", "\"base\": \"Beast\"");
    type_file(game, "beast", "\"fields\": {}");
    type_file(game, "Claw", "\"base\": \"Beast\"");
    type_file(game, "Hen", "\"base\": \"Egg\"");
    type_file(game, "Egg", "\"base\": \"Hen\"");
    type_file(game, "Den", "\"scale\": [1, 1]");
    file_write(game, "assets/Keys.type.json", "{\"version\": 2}");
    file_write(game, "assets/Old.type.json", "{\"base\": \"Beast\"}");
    child *run = play_well(
        game, "create Elite\nexpect Elite hp == 50\ncreate Claw\nexpect Claw damage == 1\n");
    assert_logged(run, "assets/more/Elite.type.json: it is ignored", "assets/Elite.type.json");
    assert_logged(run, "assets/beast.type.json", "(did you mean \"Beast\"?)");
    assert_logged(run, "assets/Claw.type.json:2:1", "is a type in code");
    assert_logged(run, "assets/Hen.type.json", "\"Egg\" leads back");
    assert_logged(run, "assets/Den.type.json", "a scene has only fields");
    assert_logged(run, "assets/Keys.type.json", "of version 2", "use a newer Graft");
    assert_logged(run, "assets/Old.type.json", "it needs \"version\": 1");
}

Test(type_file, what_is_owned_cannot_multiply_past_the_limit) {
    const char *game = game_with("bestiary"), *inner = "Claw";
    for (int i = 0; i < 20; i++) {
        const char *name = format("T%d", i);
        type_file(game, name,
                  format("\"base\": \"Claw\", \"owns\": [{\"type\": \"%s\"}, {\"type\": \"%s\"}]",
                         inner, inner));
        inner = name;
    }
    assert_logged(play_well(game, "create T19\nexpect count Claw <= 10001\n"),
                  "at most 10000 others");
}

Test(type_file, objects_outlive_their_variant_and_follow_it_to_another_base) {
    const char *game = game_with_elite();
    child *live = live_start(game);
    after(live, "create Elite\nset Elite hp 7\nstep\nsave elite.save");
    cr_assert(remove(path_in(game, "assets/적 foes/Elite.type.json")) == 0);
    after(live, "reload\nstep\nexpect Elite updates == 2\nexpect Elite hp == 7");
    play_well(game,
              "load elite.save\nstep\nexpect Elite updates == 2\nexpect type:Beast hp == 7\n");
    assert_logged(game_play(game, "load elite.save\ncreate Elite\n"), "its type file is gone");
    type_file(game, "Elite", "\"base\": \"Claw\"");
    const char *check =
        "call type Claw\nexpect count type:Beast == 0\nexpect Elite damage == 1\ndelete Elite\nstep 2\nsave b.save";
    after(live, format("reload\nrewind 1\n%s", check));
    assert_status(child_wait(live), 0);
    assert_logged(live, "Claw 0: Elite");
    assert_logged(play_well(game, format("load elite.save\n%s", check)), "Claw 0: Elite");
}

Test(type_file, a_save_and_a_recording_of_variants_are_exact) {
    const char *game = game_with_elite();
    type_file(game, "Chief", "\"base\": \"Elite\", \"fields\": {\"loot\": [{\"tags\": [1]}]}");
    child *run = play_well(
        game,
        "record a.recording\ncreate Chief\ncreate Beast\nset Chief speed 3\nset Chief combo 9\n"
        "set Chief loot.count 0\nstep 3\nsave a.save\nstep 3\ndump\n");
    const char *hash = dump_text(dump_at(run, 0), "hash");
    assert_text(dump_text(dump_at(play_well(game, "load a.save\nstep 3\ndump\n"), 0), "hash"),
                hash);
    assert_text(dump_text(dump_at(play_well(game, "replay a.recording\ndump\n"), 0), "hash"), hash);
    assert_line(run_graft("info", path_in(game, "a.save"))->out, "Chief 1");
}

Test(type_file, variants_and_their_lists_survive_the_end_of_the_process) {
    linux_only("a kill");
    const char *game = game_with_elite();
    type_file(game, "Beast", "\"fields\": {\"loot\": [{\"tags\": [1]}]}");
    child *live = live_start(game);
    json_t *before = after(
        live,
        "create Elite\ncreate Beast\nset Elite loot.count 2\nset name:Beast loot.count 0\nstep 3");
    kill(child_game_process(live), SIGKILL);
    assert_text(dump_show(dump_get(live_reload(live), "objects")),
                dump_show(dump_get(before, "objects")));
    child_wait(live);
}

Test(type_file, a_field_tells_what_it_declares) {
    child *run = play_well(
        game_with("bestiary"),
        "create Beast\nset Beast loot.count 1\ncall info Beast speed\n"
        "call info Beast loot[0].price\ncall info Beast trail\ncall info Beast nothing\n");
    assert_logged(run, "speed: \"Pixels a second\" range 1 0 500 tuning 1 transient 0 file \"\"");
    assert_logged(run, "loot[0].price: \"\" range 1 0 999 tuning 0");
    assert_logged(run, "trail: \"\" range 0 0 0 tuning 0 transient 1");
    assert_logged(run, "nothing: \"\" range 0");
    assert_line(run_graft("info", fixture_path("bestiary"))->out,
                "speed: f32 = 100, 0 to 500, tuning // Pixels a second");
}

Test(type_file, history_passes_through_a_file_that_has_come_and_gone) {
    const char *game = game_with("bestiary");
    child *live = live_start(game);
    after(live, "create Beast\nstep 3");
    for (int hp = 6; hp < 8; hp++) {
        type_file(game, "Beast", format("\"fields\": {\"hp\": %d}", hp));
        after(live, format("reload\nstep\nexpect Beast hp == %d", hp));
        cr_assert(remove(path_in(game, "assets/Beast.type.json")) == 0);
        after(live, "reload\nstep\nrewind 3\nexpect Beast hp == 5\nforward 3");
    }
    assert_status(child_wait(live), 0);
}
