// A later release of a game meets a save, or a run, of an earlier one.
#include "data/kit.h"

static const char old_game[] =
    "create Beast name A\ncreate Beast 500 0 name Fast\nset Fast speed 150\n"
    "create Beast 900 0 name Placed owner A\ncreate Beast 1200 0 name Own owner A\nset Own speed 30\n"
    "set A combo 9\nset A trail.count 3\nstep\n";

Test(patch, tuning_follows_the_game_and_other_fields_stay) {
    const char *game = game_with("bestiary");
    play_well(game, format("%stap S\n", old_game));
    bestiary_build(game, "-DRELEASE=2");
    play_well(game, "tap L\nexpect A hp == 5\nexpect A speed == 200\nexpect Fast speed == 200\n"
                    "expect Placed speed == 200\nexpect Own speed == 30\nexpect A combo == 2\n");
    type_file(game, "Beast", "\"fields\": {\"speed\": 60, \"hp\": 1, \"loot\": [{}]}");
    play_well(game, "tap L\nexpect A hp == 5\nexpect A speed == 60\nexpect A loot.count == 0\n");
}

Test(patch, a_slot_leaves_transient_fields_out_and_a_file_keeps_them) {
    const char *game = game_with("bestiary");
    play_well(game,
              format("%stap S\nexpect A combo == 9\nsave all.save\ntap L\nexpect A combo == 1\n"
                     "expect A trail.count == 0\nexpect Fast speed == 150\nload all.save\n"
                     "expect A combo == 9\nexpect A trail.count == 3\n",
                     old_game));
}

Test(patch, a_game_hears_of_a_save_from_an_earlier_version_and_refuses_a_later_one) {
    const char *game = game_with("bestiary");
    play_well(game, "tap S\n");
    bestiary_build(game, "-DRELEASE=2");
    file_write(game, "game.json", "{\"game_version\": 3}");
    child *run = play_well(game, "tap L\nstep 2\ntap S\ntap L\nstep\n");
    assert_lines(run->err, 1, "patched from 0 to 3");
    assert_lines(run->err, 2, "hears gr.loaded");
    cr_assert(strstr(run->err, "patched") < strstr(run->err, "gr.loaded"));
    file_write(game, "game.json", "{\"game_version\": 2}");
    assert_logged(play_well(game, "tap L\n"),
                  "it is from version 3 of the game, and this is version 2");
    file_write(game, "game.json", "{\"game_version\": \"1.2\"}");
    assert_logged(game_play(game, ""), "\"game_version\": it must be a whole number");
}

static const char ask[] =
    "step\ncall pair 4 4\ncall pair 4 5\ncall pair 4 6\ncall emit moved\ncall emit roar\n"
    "expect A heard == 1\ncall emit whistle\nexpect A heard == 1\n";

static void assert_rewired(const child *run, int times) {
    assert_lines(run->err, times, "pair 4 4: 0"); // as the game has switched it
    assert_lines(run->err, times, "pair 4 5: 1");
    assert_lines(run->err, times, "pair 4 6: 0");
    assert_lines(run->err, times, "the den hears moved");
}

Test(patch, wiring_reaches_the_running_game_its_history_and_an_old_save) {
    const char *game = game_with("bestiary");
    child *live = live_start(game);
    after(live, "create Beast name A\ncall unpair 4 4\nstep 10\nsave old.save");
    bestiary_build(game, "-DRELEASE=2");
    after(live, format("reload\n%srewind 5\n%s", ask, ask));
    assert_status(child_wait(live), 0);
    assert_rewired(live, 2);
    assert_rewired(play_well(game, format("load old.save\n%s", ask)), 1);
}

Test(patch, a_systems_pairs_hold_in_each_scene_and_a_wire_changes_nothing_else) {
    const char *game = game_with("bestiary");
    game_compile(
        game, "rules",
        .source =
            "#include <graft/graft.h>\nGR_NO_FIELDS(Rules); GR_NO_FIELDS(Rock);\n"
            "static void wire(void) { gr_check_groups(1, 2, true); gr_create((gr_spawn){.type = \"Claw\"});\n"
            "    gr_connect(gr_system_id(\"Keys\"), \"x\"); }\n"
            "GR_SYSTEM(Rules, .wire = wire); GR_TYPE(Rock, .wire = wire);\n"
            "GR_PLUGIN(\"rules\") { gr_register(Rules); gr_register(Rock); }\n");
    child *run = play_well(
        game,
        "call pair 1 2\nscene Den\nstep\ncall pair 1 2\ncreate Rock\nexpect count Claw == 0\n");
    assert_lines(run->err, 2, "pair 1 2: 1");
    assert_logged(run, "gr_create changes the game, and cannot be called in `wire`");
    assert_logged(run, "the listener must be gr_self()");
    assert_logged(run, "belongs in the `wire` of a scene or a system");
}

Test(patch, the_rooms_that_are_away_are_there_while_it_is_heard) {
    const char *game = game_with("bestiary");
    play_well(game,
              "create Claw\ncreate Beast name A owner Claw\ncreate Beast name B owner A\nstep\n"
              "call away B\ncall away Claw\nsave old.save\n");
    bestiary_build(game, "-DRELEASE=2");
    file_write(game, "game.json", "{\"game_version\": 2}");
    assert_logged(
        play_well(
            game,
            "load old.save\nstep\nexpect count Beast == 0\ncall back @1\n"
            "expect count Beast == 1\nexpect A updates == 1\ncall back @3\nexpect B owner == A\n"),
        "with 2 beasts");
}

Test(patch, a_changed_body_reaches_the_objects_that_still_have_the_old_one) {
    const char *game = game_with("bestiary");
    type_file(game, "Beast", "\"scale\": [9, 9]");
    play_well(
        game,
        "create Beast name A\ncreate Beast name Own scale 3 3\ncreate Beast name Away\ncall away Away\nsave old.save\n");
    type_file(game, "Beast", "\"scale\": [7, 7], \"collider\": {\"size\": [1, 1]}");
    play_well(game, "load old.save\ncall back @3\nexpect A scale == 7 7\nexpect Away scale == 7 7\n"
                    "expect Own scale == 3 3\nexpect A collider.size == 40 40\n");
}

Test(patch, what_is_wired_cannot_be_disconnected) {
    assert_logged(
        play_well(
            game_with("bestiary"),
            "create Beast\nset Beast hp 1\ncall emit whistle\ncall emit whistle\nexpect Beast heard == 2\n"),
        "gr_disconnect cannot end what a `wire` has connected");
}
