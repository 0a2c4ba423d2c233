// Keep: what the inspector writes to maps and to types' files, and what it does not.
#include "inspector_den.h"

Test(inspector_keep, it_writes_what_was_meant_and_nothing_that_the_game_did) {
    const char *game = den_new();
    child *run =
        play_well(game, WALK "inspector select Ann\ninspector set hp 12\n"
                             "inspector select Bob\ninspector set pos 500 200\n"
                             "inspector set speed 0.1\nset Ann speed 3\nset Hero jump 3\n" WALK
                             "inspector keep\nreload\nstep\nexpect Ann hp == 3\ninspector edits");
    assert_text(den_file(game, "den.tmx"),
                replaced(replaced(DEN_MAP, "\"30\"", "\"12\""), "384", "484"));
    assert_text(folder_names(path_in(game, "assets")), "Foe.type.json den.tmx");
    assert_json(dump_parse(den_file(game, "Foe.type.json")), "",
                "{\"version\": 1, \"fields\": {\"speed\": 0.1}}");
    assert_logged(run, "no edit is waiting");
    assert_near(dump_object(den_restarted(game), "Ann"), "fields.speed", 0.1, 1e-6);
}

Test(inspector_keep, new_copied_and_deleted_objects_are_so_after_a_restart) {
    const char *game = den_new();
    file_write(game, "assets/Elite.type.json",
               "{\"version\": 1, \"base\": \"Foe\", \"fields\": {\"hp\": 99}}");
    play_well(
        game,
        WALK "inspector select Ann\ninspector set mood MOOD_ANGRY\ninspector duplicate\n"
             "inspector set name \"<사본 & 1>\"\ninspector turn 90\ninspector set scale 10 20\n"
             "inspector create Elite 50 60\ninspector set target Ann\ninspector set drops.count 2\n"
             "inspector set drops[1].amount 4\ninspector set home.y 8\n"
             "inspector create Club 1 1\ninspector delete\n"
             "inspector select Bob\ninspector set hp 1\ninspector delete\nstep 3\n"
             "inspector keep\nreload\nstep 3\nexpect count Foe == 3\n"
             "inspector select Elite\ninspector move 1 1\ninspector keep");
    json_t *after = den_restarted(game), *copy = dump_object(after, "<사본 & 1>"),
           *elite = dump_object(after, "Elite");
    cr_assert(dump_count(after, "Club") == 3 && !dump_find(after, "Bob"));
    assert_near(copy, "pos.0", 225, 1e-3);
    assert_near(copy, "angle", G_PI / 2, 1e-6);
    assert_json(copy, "scale", "[10, 20]");
    assert_json(copy, "fields.hp", "30");
    assert_json(copy, "fields.mood", "\"MOOD_ANGRY\"");
    assert_json(elite, "pos", "[51, 61]");
    assert_json(elite, "fields.hp", "99");
    assert_json(elite, "fields.home", "[0, 8]");
    assert_json(elite, "fields.drops.1.amount", "4");
    assert_json(elite, "fields.target", dump_show(dump_get(dump_object(after, "Ann"), "id")));
}

Test(inspector_keep, a_type_s_file_changes_only_at_the_values) {
    const char *game = den_new();
    const char *text = "\xef\xbb\xbf{\"fields\" : {\r\n\t\"hp\":%d,\r\n\t\"home\": [1.50,%d],\r\n"
                       "\t\"drops\": [{\"amount\":%d}%s]\r\n}, \"version\": 1}";
    file_write(game, "assets/타입 s/Foe.type.json", format(text, 40, 2, 3, ", {}"));
    play_well(game,
              "set Bob home.x 9\ninspector select Bob\ninspector set hp 41\ninspector for hp type\n"
              "inspector set home.y 5\ninspector for home type\ninspector set drops[0].amount 6\n"
              "inspector set drops.count 1\ninspector for drops type\ninspector keep");
    assert_text(den_file(game, "타입 s/Foe.type.json"), format(text, 41, 5, 6, ""));
    assert_text(den_file(game, "den.tmx"), DEN_MAP);
}

Test(inspector_keep, what_code_has_made_goes_to_its_type_and_the_rest_stays_listed) {
    const char *game = den_new();
    child *run = play_well(
        game,
        "inspector select Hero\ninspector set tint 1 2 3\ninspector set motto \"\\\"가\\\\\"\n"
        "inspector move 5 5\ninspector set scale 7 8\ninspector set shape polygon 0 -2 2 1 -2 1\n"
        "inspector select scene\ninspector set gravity 2.5\n"
        "inspector select purse\ninspector set prices[1] 20\n"
        "inspector select Ann\ninspector set speed 5\ninspector for speed object\n"
        "inspector set drops.count 1\ninspector for drops type\n"
        "inspector keep\ninspector edits");
    assert_logged_once(run, "Hero: pos.x = 645", "cannot be kept: code has made this object");
    json_t *after = den_restarted(game), *hero = dump_object(after, "Hero");
    assert_json(hero, "pos", "[640, 600]");
    assert_json(hero, "scale", "[7, 8]");
    assert_json(hero, "shape.kind", "\"polygon\"");
    assert_json(hero, "fields",
                "{\"jump\": 300, \"tint\": [1, 2, 3, 255], \"motto\": \"\\\"가\\\\\"}");
    assert_json(after, "scene_fields.gravity", "2.5");
    assert_json(after, "systems.purse.prices", "[1, 20, 3]");
    assert_json(dump_object(after, "Ann"), "fields.speed", "5");
    assert_json(dump_object(after, "Bob"), "fields.speed", "60");
    assert_json(dump_object(after, "Bob"), "fields.drops", "[{\"item\": \"coin\", \"amount\": 1}]");
}

Test(inspector_keep, it_refuses_a_file_that_has_changed_until_that_is_accepted) {
    const char *const files[][2] = {
        {"den.tmx", replaced(DEN_MAP, "by hand", "in Tiled")},
        {"Foe.type.json", "{\"version\": 1, \"fields\": {\"mood\": \"MOOD_ANGRY\"}}"}};
    for (int i = 0; i < 4; i++) {
        const char *game = den_new(), *name = files[i % 2][0], *text = files[i % 2][1];
        child *live = live_start(game);
        live_send(live, "inspector select Ann\ninspector set hp 12\ninspector set speed 1");
        live_dump(live);
        file_write(game, format("assets/%s", name), text);
        live_send(live, "reload\nstep\n%sinspector keep", i < 2 ? "" : "inspector apply\n");
        assert_status(child_wait(live), i < 2);
        assert_lines(live->err, i < 2, name, "has changed since these edits were made");
        cr_assert_eq(!strcmp(den_file(game, name), text), i < 2);
        cr_assert(strstr(den_file(game, name), i % 2 ? "MOOD_ANGRY" : "in Tiled"));
    }
}

Test(inspector_keep, an_undone_edit_is_not_written_and_undo_goes_back_past_a_keep) {
    const char *game = den_new();
    play_well(game,
              "inspector select Ann\ninspector set speed 1\ninspector undo\ninspector move 8 8\n"
              "inspector keep\nreload\nstep\ninspector undo\ninspector keep");
    assert_text(folder_names(path_in(game, "assets")), "den.tmx");
    assert_text(den_file(game, "den.tmx"), DEN_MAP);
}

Test(inspector_keep, undo_past_a_keep_gives_the_file_its_own_values_and_not_the_game_s) {
    const char *game = den_new();
    play_well(game, WALK "set Bob speed 9\ninspector select Ann Bob\ninspector move 8 8\n"
                         "inspector set hp 12\ninspector keep\nreload\n" WALK
                         "inspector set hp 13\ninspector select Bob\ninspector set speed 1\n"
                         "inspector keep\nreload\nstep\ninspector undo\ninspector undo\n"
                         "inspector undo\ninspector undo\ninspector keep");
    assert_text(den_file(game, "den.tmx"), DEN_MAP);
    assert_json(dump_parse(den_file(game, "Foe.type.json")), "fields", "{\"speed\": 60}");
}

Test(inspector_keep, undo_past_a_keep_gives_the_file_a_dropped_item_back) {
    const char *game = den_new();
    play_well(game,
              "inspector select Ann\ninspector set drops.count 1\ninspector set drops[0].amount 4\n"
              "inspector keep");
    play_well(game,
              "inspector select Ann\ninspector set drops.count 0\ninspector keep\nreload\nstep\n"
              "inspector undo\ninspector keep");
    play_well(game, "expect Ann drops[0].amount == 4");
}

Test(inspector_keep, edits_outlast_their_scene_and_wait_for_their_map) {
    const char *game = den_new(),
               *edit = "inspector select Ann\ninspector set hp 12\nscene hall\nstep 2\n";
    assert_logged(game_play(game, format("%sinspector keep", edit)),
                  "den.tmx is not in this scene");
    play_well(game, format("%sscene den\nstep 2\ninspector keep\nexpect Ann hp == 12", edit));
    assert_text(den_file(game, "den.tmx"), replaced(DEN_MAP, "\"30\"", "\"12\""));
}

Test(inspector_keep, a_value_that_was_kept_can_be_kept_again_after_another_s_change) {
    const char *game = den_new();
    child *live = live_start(game);
    live_send(live, "inspector select Ann\ninspector set hp 12\ninspector keep\nstep");
    live_dump(live);
    file_write(game, "assets/den.tmx", DEN_MAP);
    live_send(live, "reload\nstep 3\ninspector select Ann\ninspector set hp 12\ninspector keep");
    assert_status(child_wait(live), 0);
    assert_text(den_file(game, "den.tmx"), replaced(DEN_MAP, "\"30\"", "\"12\""));
}

Test(inspector_keep, a_map_that_is_restored_before_the_next_frame_is_followed) {
    const char *game = den_new();
    child *live = live_start(game);
    live_send(live, "step\ninspector select Ann\ninspector set hp 12\ninspector create Club 5 5\n"
                    "inspector keep");
    live_dump(live);
    file_write(game, "assets/den.tmx", DEN_MAP);
    live_send(live, "reload\nstep 3\nexpect Ann hp == 30\nexpect count Club == 2");
    assert_status(child_wait(live), 0);
}

#define RESTART "scene hall\nstep 2\nscene den\nstep 2\n"

Test(inspector_keep, an_edited_id_leads_to_the_same_object_after_the_scene_restarts) {
    for (const char *const *end = WORDS(
             "inspector keep\nstep", "inspector apply\nexpect Ann target == Bob\ninspector keep");
         *end; end++) {
        const char *game = den_new();
        play_well(game, format("inspector select Ann\ninspector set target Bob\n" RESTART
                               "%s\nexpect Ann target == Bob",
                               *end));
        play_well(game, "expect Ann target == Bob");
    }
    const char *game = den_new();
    child *run = play_well(
        game, "inspector select Ann\ninspector set hp 1\ninspector create Club 5 5\n"
              "inspector set name New\ninspector select Ann\ninspector set target New\n" RESTART
              "inspector apply\nexpect Ann target == New\n"
              "inspector select Bob\ninspector set target Hero\ninspector keep");
    assert_logged(run, "1 edit cannot be kept: it refers to what is not in assets/den.tmx");
    play_well(game, "expect Ann target == New\nexpect Bob target == Ann");
}
