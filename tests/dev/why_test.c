// `why` and the pause on NaN, played on tests/plugins/sleuth.c.
#include "support/travel.h"

#define SLEUTH SOURCE_DIR "/tests/plugins/sleuth.c"

static const char *place_of(const char *mark) {
    return format("sleuth.c:%d", line_holding(SLEUTH, format("[%s]", mark)));
}

static const char *build(const char *game, const char *flag) {
    game_compile(game, "sleuth", .files = WORDS(SLEUTH), .flags = WORDS("-O2", flag));
    return game;
}

static const char *new_game(void) { return build(game_new(), "-g"); }

static void assert_change(const json_t *answer, int frame, const char *old, const char *new,
                          const char *mark) {
    assert_json(answer, "frame", format("%d", frame));
    assert_json(answer, "old", old);
    assert_json(answer, "new", new);
    assert_json(answer, "plugin", "\"sleuth\"");
    assert_json(answer, "callback", "\"update\"");
    assert_text(dump_text(answer, "place"), place_of(mark));
}

Test(why, it_names_the_last_write_and_leaves_the_game_as_it_was) {
    child *run = play_well(new_game(),
                           "step 20\n" TAP("A")
                               TAP("A") "step 100\nrewind 5\npress B\n"
                                        "dump\nwhy Boss hp\ndump\nstep\nexpect Boss armor == 2\n");
    json_t *answer = dump_at(run, 1);
    assert_change(answer, 23, "97", "94", "arrow");
    assert_json(answer, "type", "\"Archer\"");
    assert_json(answer, "name", "\"Robin\"");
    assert_json(answer, "code_changed", "false");
    assert_json(answer, "reproduced", "true");
    cr_assert(json_equal(dump_at(run, 0), dump_at(run, 2)));
}

Test(why, the_recorded_future_is_still_there_afterwards) {
    child *run = play_well(new_game(),
                           "step 20\n" TAP("A") "dump\nrewind 5\nwhy Boss rage\nforward 5\ndump\n");
    assert_same_hash(dump_at(run, 2), dump_at(run, 0));
}

Test(why, it_follows_an_object_that_moves_in_memory_in_that_very_frame) {
    const char *game = new_game();
    for (int frames = 0; frames < 8; frames++) {
        child *run = play_well(
            game, format("set scene dust 900\nstep %d\n" TAP("A") "step 9\nwhy Boss hp\n", frames));
        assert_change(dump_at(run, 0), frames + 1, "100", "97", "arrow");
    }
}

Test(why, it_finds_each_kind_of_value_and_of_write) {
    child *run = play_well(
        new_game(),
        "step 14\n" TAP("B")
            TAP("D") "why Boss[0] armor\nwhy Boss[0] rage\n"
                     "why Boss[0] mood\nwhy Boss[0] hits[0]\nwhy Boss[0] hits.count\n"
                     "why Boss[0] hits[299]\nwhy scene score\nwhy Twin pos.y\nwhy Boss[0] pos\n");
    assert_change(dump_at(run, 0), 15, "5", "2", "by name");
    assert_change(dump_at(run, 1), 10, "1", "7", "rage");
    assert_change(dump_at(run, 2), 11, "\"calm\"", "\"angry since 11\"", "mood");
    assert_change(dump_at(run, 3), 12, "0", "41", "first hit");
    assert_change(dump_at(run, 4), 13, "1", "300", "more hits");
    assert_change(dump_at(run, 5), 13, "0", "42", "last hit");
    assert_change(dump_at(run, 6), 7, "0", "50", "score");
    assert_change(dump_at(run, 7), 17, "null", "9", "twin");
    assert_text(dump_text(dump_at(run, 8), "place"), place_of("walk"));
}

Test(why, a_value_that_is_written_and_stays_the_same_has_no_answer) {
    assert_text(play_well(new_game(), "why Boss hp\nstep 70\nwhy Boss still\n")->out,
                "null\nnull\n");
}

Test(why, an_edit_and_a_load_are_named) {
    child *run = play_well(new_game(), "step 3\nsave a.save\nset Boss hp 7\nstep 3\nwhy Boss hp\n"
                                       "load a.save\nstep\nwhy Boss hp\n");
    assert_json(dump_at(run, 0), "edit", "\"set Boss hp 7\"");
    assert_json(dump_at(run, 0), "frame", "3");
    assert_json(dump_at(run, 0), "place", "null");
    assert_json(dump_at(run, 1), "callback", "\"load\"");
    assert_json(dump_at(run, 1), "old", "7");
}

Test(why, it_works_in_a_recording) {
    const char *game = new_game();
    play_well(game, "record a.recording\nstep 20\n" TAP("A") "step 20\n");
    assert_change(dump_at(play_well(game, "replay a.recording\nwhy Boss hp\n"), 0), 21, "100", "97",
                  "arrow");
    child *run = play_well(game, "step 30\nwhy Boss hp\nstep 12\n", "--replay", "a.recording");
    assert_change(dump_at(run, 0), 21, "100", "97", "arrow");
}

Test(why, it_works_during_a_fault_and_leaves_that_standing) {
    child *run = game_play(new_game(), TAP("A") TAP("C") "why Boss hp\ndump\n");
    assert_change(dump_at(run, 0), 1, "100", "97", "arrow");
    assert_json(dump_at(run, 1), "fault.kind", "\"bad pointer\"");
}

Test(why, it_says_when_the_code_has_changed_and_keeps_to_the_values_that_were) {
    const char *game = new_game();
    child *live = live_start(game);
    live_send(live, TAP("A") "step 3");
    live_dump(live);
    build(game, "-DDAMAGE=50");
    live_send(live, "reload\nwhy Boss hp\nrewind 5\nforward 5\nwhy Boss hp");
    json_t *answer = dump_parse(child_read_line(live));
    assert_change(answer, 1, "100", "97", "arrow");
    assert_json(answer, "code_changed", "true");
    assert_json(answer, "reproduced", "false");
    answer = dump_parse(child_read_line(live));
    assert_change(answer, 1, "100", "50", "arrow");
    assert_json(answer, "code_changed", "false");
}

Test(why, what_it_cannot_answer_is_refused_with_the_cause) {
    const char *game = game_with("sleuth");
    assert_logged(game_play(game, "why Boss hpp\n"), "no field \"hpp\"", "\"hp\"");
    assert_logged(game_play(game, "why game hash\n"), "an object, the scene or a system");
    assert_logged(game_play(game, "why Boss hp\n", "--release"), "no history");
}

Test(why, a_nan_pauses_the_game_before_its_frame_and_names_where_it_was_born) {
    const char *game = new_game();
    child *run = game_play(game, "step 5\nset Boss weight 0\ndump\nstep 3\ndump\nset Boss hp 1\n",
                           "--pause-on-nan");
    json_t *paused = dump_at(run, 1);
    assert_same_hash(paused, dump_at(run, 0));
    assert_json(paused, "fault.kind", "\"NaN\"");
    assert_json(paused, "fault.detail", "\"speed of Boss\"");
    assert_line(dump_text(paused, "fault.place"), place_of("speed"));

    run = play_well(
        game,
        "pause-on-nan\nset Boss weight 0\nstep\nexpect game fault == NaN\n"
        "pause-on-nan off\nreload\nstep 2\npause-on-nan on\nstep 2\nexpect game frame == 4\n");
    assert_logged_once(run, "NaN (speed of Boss)");
}

// Each further object moves the boss's record by a little, until it has lain across two pages.
Test(why, the_first_nan_is_named_wherever_its_object_lies) {
    linux_only("So quick a start");
    const char *game = game_with("sleuth"), *archers = "";
    for (int i = 0; i < 52; i++, archers = format("%screate Archer\n", archers)) {
        child *run =
            game_play(game, format("%screate Boss name Twin\nset Twin weight 0\nstep\n", archers),
                      "--pause-on-nan");
        assert_logged(run, "NaN (speed of Twin)");
    }
}

Test(why, a_nan_that_is_a_default_or_an_edit_pauses_nothing) {
    play_well(
        new_game(),
        TAP("D") "set Twin unset 1\nstep\nset Twin unset NaN\nstep 3\nexpect game frame == 6\n",
        "--pause-on-nan");
}

// clang-format off
static const char PLOTTER[] = "#include <graft/tool.h>\n" SOURCE(
    static const char *plot(int count, const char *const *words) {
        int size;
        const gr_vec2 *hp = gr_tool_history()->samples(gr_find("Boss"), "fields.hp", &size);
        for (int i = 0; i < size; i++)
            if (!i || hp[i].x != hp[i - 1].x) gr_log("%s: %g from %d of %d", words[1], hp[i].x, i, size);
        return NULL;
    }
    static const char *plot_angle(int count, const char *const *words) {
        int size;
        const gr_vec2 *angle = gr_tool_history()->samples(gr_find("Turret"), "angle", &size);
        if (size == 5) gr_log("angles %g %g", angle[0].x, angle[4].x);
        return NULL;
    }
    GR_TOOL("plotter") {
        gr_register_tool_command("plot", plot);
        gr_register_tool_command("plot-angle", plot_angle);
    }
);
// clang-format on

Test(why, a_plot_has_all_of_history_from_before_it_was_asked_for_and_follows_a_rewind) {
    const char *game = game_with("sleuth");
    file_copy(plugin_build("plotter", .source = PLOTTER), game, "tools/plotter" SO);
    child *live = live_start(game);
    live_send(live, "step 40\n" TAP("A") "step 400");
    for (int tries = 0; !strstr(live->err, "of 443"); tries++) {
        cr_assert(tries < 100, "the plot does not fill in:\n%s", live->err);
        live_send(live, "plot early");
        live_dump(live);
    }
    assert_logged(live, "early: 97 from 41 of 443");
    live_send(live, "rewind 100\n" TAP("A") "step 5\nplot late");
    live_dump(live);
    assert_logged(live, "late: 100 from 0 of 350");
    assert_logged(live, "late: 94 from 343 of 350");
}

Test(why, an_angle_is_plotted) {
    const char *game = game_with("turret");
    file_copy(plugin_build("plotter", .source = PLOTTER), game, "tools/plotter" SO);
    child *live = live_start(game);
    live_send(live, "create Turret\nset Turret spin 0.5\nstep 4");
    for (int tries = 0; !strstr(live->err, "angles"); tries++) {
        cr_assert(tries < 100, "the plot does not fill in:\n%s", live->err);
        live_send(live, "plot-angle");
        live_dump(live);
    }
    assert_logged(live, "angles ", " 2");
}
