// The inspector's edits and their undoing, under scripts. inspector_keep_test.c has the files.
#include "inspector_den.h"

Test(inspector_edit, its_camera_changes_the_picture_and_not_the_game) {
    const char *game = den_new();
    const char *script = "step 2\n%sstep 2\nscreenshot a.png\ndump\nsave a.save\ninspector off\n"
                         "screenshot b.png";
    child *plain = play_well(game, format(script, "inspector select Bob\n"));
    const char *own = file_copy(path_in(game, "b.png"), game, "own.png");
    assert_pixel(picture_read(path_in(game, "a.png")), 467, 225, 0);
    child *moved = play_well(
        game,
        format(script, "inspector select Bob\ninspector view 0 0 4\ninspector view selection\n"));
    assert_same_hash(dump_at(moved, 0), dump_at(plain, 0));
    assert_pixel(picture_read(path_in(game, "a.png")), 467 - 36, 225 + 36, 0xffffff);
    assert_pixel(picture_read(path_in(game, "a.png")), 467 - 46, 225 + 36, 0);
    cr_assert(!memcmp(picture_read(own).rgba, picture_read(path_in(game, "b.png")).rgba,
                      (size_t)1280 * 720 * 4));
}

Test(inspector_edit, several_move_turn_and_snap_as_one_and_each_is_a_step) {
    play_well(den_new(),
              "inspector select Ann Bob\ninspector move 10 5\n"
              "expect Ann pos == 210 205\nexpect Bob pos == 410 205\n"
              "inspector snap 16 45\ninspector turn 80\n"
              "expect Ann pos == 310 105\nexpect Bob pos == 310 305\n"
              "expect Ann angle == 1.5708 within 0.001\n"
              "inspector move 1 1\nexpect Bob pos == 304 304\nexpect Ann pos == 304 104\n"
              "inspector set hp 9\nexpect Ann hp == 9\nexpect Bob hp == 9\n"
              "inspector undo\nexpect Ann hp == 30\nexpect Bob hp == 50\n"
              "inspector undo\ninspector undo\n"
              "expect Ann pos == 210 205\nexpect Bob angle == 0\n"
              "inspector redo\nexpect Bob pos == 310 305\n"
              "inspector move 16 0\ninspector redo\nexpect Bob hp == 50\n"
              "inspector undo\ninspector undo\ninspector undo\ninspector undo\n"
              "expect Ann pos == 200 200");
}

Test(inspector_edit, a_duplicate_has_the_values_and_parts_of_its_own) {
    child *run = play_well(
        den_new(), "set owner:Bob dents 3\ninspector select Bob\n"
                   "inspector set drops.count 2\ninspector set drops[1].item \"a \\\"b\\\"\"\n"
                   "inspector duplicate\ninspector set name Cy\n"
                   "expect Cy pos == 416 216\nexpect Cy target == Ann\n"
                   "expect Cy club == owner:Cy\nexpect owner:Cy dents == 3\n"
                   "expect count Club == 3\ndump\ninspector undo\ninspector undo\n"
                   "expect count Foe == 2\nstep 3\ninspector redo\ninspector redo\n"
                   "expect Cy drops[1].amount == 1\nexpect count Club == 3");
    assert_json(dump_object(dump_at(run, 0), "Cy"), "fields.drops.1.item", "\"a \\\"b\\\"\"");
}

Test(inspector_edit, an_undone_deletion_comes_back_to_those_that_knew_it_and_replays) {
    const char *game = den_new();
    child *run = play_well(
        game, "record a.recording\npress W\nstep 4\nrelease W\nstep\ninspector select Ann\n"
              "inspector set mood MOOD_ANGRY\ninspector delete\nstep 3\n"
              "expect count Foe == 1\ninspector undo\nexpect Ann hp == 26\n"
              "expect Ann pos == 204 200\nexpect Bob target == Ann\nexpect count Club == 2\n"
              "inspector edits\ninspector undo\nexpect Ann mood == MOOD_CALM\n"
              "inspector edits\nstep\ndump");
    assert_logged_once(run, "Ann (Foe): mood = \"MOOD_ANGRY\", for assets/den.tmx");
    assert_logged_once(run, "no edit is waiting");
    assert_same_hash(dump_at(play_well(game, "replay a.recording\ndump"), 0), dump_at(run, 0));
}

Test(inspector_edit, undo_gives_back_a_dropped_item_a_shape_and_an_attachment) {
    play_well(
        den_new(),
        "set Bob drops.count 1\nset Bob drops[0].amount 7\nset Bob collider.size 8 8\n"
        "inspector select Bob\ninspector set drops.count 0\n"
        "inspector set shape polygon 0 -20 20 10 -20 10\n"
        "set owner:Bob name Stick\ninspector select Stick\ninspector set attachment.attached false\n"
        "inspector move 5 5\ninspector discard\n"
        "expect Bob drops[0].amount == 7\nexpect Bob shape == box\n"
        "expect Bob collider.size == 8 8\nexpect owner:Bob attachment.offset == 24 0\n"
        "inspector undo\nexpect Bob drops.count == 0\nexpect Bob shape == polygon");
}

Test(inspector_edit, what_takes_an_edit_out_of_the_game_says_so_and_it_can_be_applied_again) {
    for (const char *const *jump =
             WORDS("rewind 3\nstep", "load a.save", "scene hall\nstep 2\nscene den\nstep 2");
         *jump; jump++) {
        child *run = play_well(
            den_new(),
            format("step 5\nsave a.save\nstep\ninspector select Ann\ninspector set hp 7\n"
                   "inspector select Hero\ninspector set jump 1\n"
                   "inspector select Bob\ninspector move 0 8\ninspector create Club 5 5\nstep\n"
                   "%s\nexpect Ann hp == 30\ninspector edits\ninspector apply\n"
                   "expect Ann hp == 7\nexpect Hero jump == 1\nexpect Bob pos.y == 208\n"
                   "expect count Club == 3\ninspector edits",
                   *jump));
        assert_logged_once(run, "4 edits have left the game");
        assert_lines(run->err, 4, "(not in the game)");
        assert_lines(run->err, 1, "not kept: Ann (Foe): hp = 7");
    }
}

Test(inspector_edit, an_edit_that_the_game_has_gone_on_from_or_played_again_is_not_lost) {
    child *run = play_well(
        den_new(),
        "step 2\ninspector select Ann\ninspector set hp 7\nstep\npress W\nstep 9\n"
        "rewind 4\ninspector edits\nrewind 7\ninspector edits\nforward 2\ninspector edits");
    assert_lines(run->err, 4, "hp = 7");
    assert_lines(run->err, 1, "(not in the game)");
}

Test(inspector_edit, a_wrong_command_names_its_cause) {
    static const char *const cases[][2] = {
        {"inspector kep", "did you mean \"keep\""},
        {"inspector move 1 2", "no object is selected"},
        {"inspector select Ann\ninspector move 1 nan", "not a finite number"},
        {"inspector select Ann\ninspector set sped 1", "did you mean \"speed\""},
        {"inspector select Ann\ninspector set speed 501", "from 0 to 500"},
        {"inspector select Hero\ninspector for jump object", "code has made this object"},
        {"inspector create Fo 1 2", "did you mean \"Foe\""}};
    const char *game = den_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        child *run = game_play(game, cases[i][0]);
        assert_status(run, 1);
        assert_logged(run, cases[i][1]);
    }
}
