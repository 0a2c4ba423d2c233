// Recordings, and their replays.
#include "support/travel.h"

#include <signal.h>

#define PLAY "mouse 30 40\npress Space\nstep 40\n" TAP("A") "release Space\nscene alley\nstep 70\n"

Test(recording, a_replay_ends_where_the_recorded_run_did) {
    const char *game = game_of_rabble();
    child *first = play_well(game, "step 9\nrecord a.recording\n" PLAY "dump\n", "--seed", "3");
    assert_text(play_well(game, "replay a.recording\ndump\n")->out, first->out);
    assert_text(play_well(game, "replay a.recording\ndump\n", "--release")->out, first->out);
}

Test(recording, the_flags_record_and_replay_a_free_run) {
    const char *game = game_of_rabble(), *path = path_in(game, "a.recording");
    ended_well(run_graft("run", game, "--headless", "--frames", "120", "--record", path));
    assert_text(ended_well(run_graft("run", game, "--headless", "--replay", path))->err, "");
    child *info = ended_well(run_graft("info", path));
    assert_line(info->out, "recording, version 1");
    assert_line(info->out, "frames 120 (2.00 s)");
    assert_line(info->out, "plugins/rabble" SO);
}

Test(recording, edits_loads_and_rewinds_are_replayed) {
    const char *game = game_of_rabble();
    child *first =
        play_well(game, "record a.recording\nstep 5\nsave a.save\ncreate Cart 5 5 name mine\n"
                        "step 5\nload a.save\nset ledger sum 12\n" PLAY "rewind 50\nforward 9\n"
                        "create Cart\nstep 3\ndump\n");
    cr_assert(remove(path_in(game, "a.save")) == 0);
    assert_text(play_well(game, "replay a.recording\ndump\n")->out, first->out);
}

Test(recording, it_holds_the_save_slots_and_settings_that_the_game_saw) {
    const char *game = game_with("walker"), *data = folder_new(), *stranger = folder_new();
    play_well(game, TAP("D") TAP("V") TAP("S"), "--data", data);
    child *first =
        play_well(game, "record a.recording\n" TAP("L") TAP("V") TAP("S") "dump\n", "--data", data);
    assert_json(walker_of(first), "fields.volume", "2");
    assert_text(play_well(game, "replay a.recording\ndump\n", "--data", stranger)->out, first->out);
    cr_assert(!player_files(stranger)[0], "the replay wrote %s", player_files(stranger)[0]);
}

Test(recording, a_replay_that_diverges_names_the_frame_and_what_has_changed) {
    const char *game = game_with("walker");
    file_write(game, "assets/maps/a.txt", "one");
    file_write(game, "assets/same.txt", "same");
    play_well(game, "record a.recording\nstep 20\npress D\nstep 20\n");
    walker_build(game, "-DBOOST=2");
    file_write(game, "assets/maps/a.txt", "two");
    child *run = game_play(game, "replay a.recording\n");
    assert_status(run, 1);
    assert_logged(run, "a.recording", "frame 21", ("plugins/walker" SO " has changed"),
                  "assets/maps/a.txt has changed");
    assert_not_logged(run, "same.txt");
}

Test(recording, one_whose_run_was_killed_plays_as_far_as_it_goes) {
    const char *game = game_of_rabble();
    child *live = live_start(game);
    live_send(live, "record a.recording\n" PLAY);
    json_t *last = live_dump(live);
    child_stop(live, SIGKILL);
    child *run = play_well(game, "replay a.recording\ndump\n");
    assert_logged(run, "a.recording", "cut short");
    assert_same_hash(dump_at(run, 0), last);

    size_t size;
    const char *bytes = file_read(path_in(game, "a.recording"), &size);
    for (size_t cut = 1; cut < 60; cut += 7) {
        file_write_bytes(game, "b.recording", bytes, size - cut);
        cr_assert(dump_integer(dump_at(play_well(game, "replay b.recording\ndump\n"), 0),
                               "frame") >= 110);
    }
}

Test(recording, a_bad_file_is_refused_by_name_and_cause) {
    const char *game = game_of_rabble();
    play_well(game, "save a.save\nrecord a.recording\n" PLAY);
    size_t size;
    char *bytes = file_read(path_in(game, "a.recording"), &size);
    bytes[size - 200] ^= 1;
    file_write_bytes(game, "flipped.recording", bytes, size);
    bytes[8] = 2;
    file_write_bytes(game, "newer.recording", bytes, size);
    const char *const cases[][2] = {{"flipped.recording", "damaged"},
                                    {"newer.recording", "newer Graft"},
                                    {"a.save", "not a Graft recording"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        child *run = game_play(game, format("replay %s\n", cases[i][0]));
        assert_status(run, 1);
        assert_logged(run, cases[i][0], cases[i][1]);
    }
}

Test(recording, a_fault_writes_one_that_reproduces_it) {
    const char *game = game_with("walker");
    child *first =
        game_play(game, "press D\nstep 700\nset Walker speed 6\nstep 9\n" TAP("C") "dump\n",
                  "--data", folder_new());
    const char *path = dump_text(dump_at(first, 0), "fault.recording");
    assert_logged(first, "--replay", path);
    child *second = game_play(game, format("replay \"%s\"\ndump\n", path));
    assert_status(second, 1);
    assert_same_hash(dump_at(second, 0), dump_at(first, 0));
    assert_json(dump_at(second, 0), "fault.kind", "\"bad pointer\"");
    child *third = run_graft("run", game, "--headless", "--replay", path);
    assert_status(third, 1);
    assert_logged(third, "bad pointer", "walker.c:");
}

Test(recording, a_fault_under_release_leaves_one_too) {
    const char *game = game_with("walker"), *data = folder_new();
    child *first = game_play(game, "press D\nstep 700\n" TAP("C"), "--data", data, "--release");
    assert_status(first, 1);
    child *second = game_play(game, format("replay \"%s/fault.recording\"\ndump\n", data));
    assert_json(dump_at(second, 0), "fault.kind", "\"bad pointer\"");
    assert_json(dump_at(second, 0), "frame", "700");
}
