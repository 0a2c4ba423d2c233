// graft test
#include "support/travel.h"

static const char *walker_with(const char *name, const char *script) {
    const char *game = game_with("walker");
    file_write(game, "game.json", "{\"size\": [160, 100]}");
    file_write(game, name, script);
    return game;
}

Test(game_test, each_test_gets_a_line_and_a_failure_shows_both_values) {
    const char *game = walker_with("tests/b 한.script", TAP("D") "expect Walker taps == 2\n");
    file_write(game, "tests/deep/A.SCRIPT", "expect count Walker == 1\r\n");
    file_write(game, "tests/notes.txt", "no test");
    play_well(game, "record tests/c.recording\n" TAP("D"));
    child *run = run_graft("test", game);
    assert_status(run, 1);
    assert_line(run->out, "ok   tests/c.recording");
    assert_line(run->out, "ok   tests/deep/A.SCRIPT");
    assert_line(run->out, "FAIL tests/b 한.script");
    assert_line(run->out, "tests/b 한.script:4:", "expected", "2", "actual", "1");
    assert_line(run->out, "2 of 3 passed");
    assert_line(ended_well(run_graft("test", game, "--only", "deep"))->out, "1 of 1 passed");
}

Test(game_test, to_find_no_test_is_a_failure) {
    const char *game = game_with("walker");
    assert_logged(run_graft("test", game), "tests", "no such folder");
    file_write(game, "tests/a.script", "step\n");
    child *run = run_graft("test", game, "--only", "zebra");
    assert_status(run, 1);
    assert_logged(run, "zebra");
}

Test(game_test, a_fault_a_refused_plugin_and_an_exit_fail_their_tests) {
    const char *game = walker_with("tests/a.script", TAP("C"));
    file_write(game, "tests/b.script", "step\n");
    file_write(game, "tests/c.script", TAP("Q"));
    child *run = run_graft("test", game);
    assert_status(run, 1);
    assert_line(run->out, "bad pointer", "walker.c:");
    assert_line(run->out, "ok   tests/b.script");
    assert_line(run->out, "FAIL tests/c.script");
    file_write(game, "plugins/empty" SO, "");
    assert_line(run_graft("test", game, "--only", "b.")->out, "empty" SO, "refused");
}

Test(game_test, one_that_ends_its_process_fails_and_the_others_run) {
    linux_only("That signal");
    const char *game = walker_with("tests/a.script", TAP("K"));
    file_write(game, "tests/b.script", "step\n");
    game_compile(game, "killer",
                 .source = "#include <signal.h>\n" SOURCE(
                     GR_NO_FIELDS(Killer); static void update(Killer * killer, float dt) {
                         if (gr_key(GR_KEY_K) == GR_TAP) raise(SIGKILL);
                     } GR_SYSTEM(Killer, .update = update);
                     GR_PLUGIN("killer") { gr_register(Killer); }));
    child *run = run_graft("test", game, "--junit", path_in(game, "results.xml"));
    assert_status(run, 1);
    assert_line(run->out, "signal 9");
    assert_line(run->out, "1 of 2 passed");
    assert_lines(file_read(path_in(game, "results.xml"), NULL), 2, "<testcase");
}

Test(game_test, each_test_has_save_slots_and_settings_of_its_own) {
    const char *script =
        "step\nexpect Walker has_save == false\nexpect Walker volume == 0\n" TAP("V") TAP("S")
            TAP("L") "expect Walker loads == 1\n";
    const char *game = walker_with("tests/a.script", script);
    file_write(game, "tests/b.script", script);
    ended_well(run_graft("test", game, "--twice"));
}

Test(game_test, screenshots_are_compared_and_updated) {
    const char *game =
        walker_with("tests/a.script", "press D\nstep 40\nexpect screenshot tests/a.png\n");
    assert_line(run_graft("test", game)->out, "tests/a.png", "--update");
    assert_line(ended_well(run_graft("test", game, "--update"))->out, "tests/a.script", "updated");
    assert_lines(ended_well(run_graft("test", game, "--update"))->out, 0, "updated");
    walker_build(game, "-DBOOST=2");
    child *run = run_graft("test", game);
    assert_status(run, 1);
    assert_line(run->out, "2048 pixels differ", "expected", "actual", "tests/a.actual.png");
    cr_assert(picture_read(path_in(game, "tests/a.actual.png")).width == 160);
    file_write(game, "tests/a.script",
               "press D\nstep 40\nexpect screenshot tests/a.png but 2048\n");
    ended_well(run_graft("test", game));
    cr_assert(!file_exists(path_in(game, "tests/a.actual.png")));
}

Test(game_test, update_rerecords_the_same_input) {
    const char *game = walker_with(
        "tests/a.script", "replay tests/b.recording\nexpect Walker pos.x == 20 within 0.01\n");
    play_well(game, "record tests/b.recording\nstep 4\npress D\nstep 10\n");
    walker_build(game, "-DBOOST=2");
    assert_line(run_graft("test", game)->out, "b.recording", "frame 5", "walker" SO " has changed");
    assert_line(ended_well(run_graft("test", game, "--update"))->out, "b.recording", "updated");
    ended_well(run_graft("test", game));
}

Test(game_test, twice_names_the_frame_object_and_field_that_a_hidden_static_changes) {
    const char *game = walker_with("tests/a.script", "step 30\n");
    walker_build(game, "-DHIDDEN=17");
    ended_well(run_graft("test", game));
    child *run = run_graft("test", game, "--twice");
    assert_status(run, 1);
    assert_line(run->out, "frame 17", "\"Walker\"", "fields.taps was 99, and now is 0");
}

Test(game_test, junit_output_holds_any_text_as_text) {
    const char *name = "tests/<a> & \"b\".script", *path = path_in(folder_new(), "out.xml");
    const char *game = walker_with(name, "expect Walker name == \"]]>\x01</x>\"\n");
    file_write(game, "tests/good.script", "step\n");
    assert_status(run_graft("test", game, "--junit", path), 1);
    const char *xml = file_read(path, NULL);
    GMarkupParseContext *parser =
        keep(g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL));
    cr_assert(g_markup_parse_context_parse(parser, xml, -1, NULL) &&
                  g_markup_parse_context_end_parse(parser, NULL),
              "%s", xml);
    assert_line(xml, "<testsuite ", "tests=\"2\" failures=\"1\"");
    assert_line(xml, "&#60;a&#62; &#38; &#34;b&#34;", "<failure");
    assert_lines(xml, 0, "\x01");
}

Test(game_test, every_sample_passes_its_own_tests_twice) {
    const char *samples = BUILD_DIR "/tests/samples";
    for (const char *const *name = folder_list(SOURCE_DIR "/samples"); *name; name++) {
        child *run = run_graft("test", path_in(samples, *name), "--twice");
        // Wine has no OpenGL without a display. Each test is a run, which may say so once.
        const char *log = run->err;
        for (const char *test = strstr(run->out, "ok   "); test; test = strstr(test + 1, "ok   "))
            if (UNDER_WINE && g_str_has_prefix(log, "graft: shaders are left out"))
                log = strchr(log, '\n') + 1;
        cr_expect(run->status == 0 && !*log, "%s:\n%s%s", *name, run->out, text_tail(run->err));
    }
}

Test(game_test, a_fault_in_drawing_fails_a_test_and_a_replay_and_names_the_helpers_caller) {
    const char *game = game_new(), *headers = folder_new();
    file_write(headers, "help.h", "static inline void peek(int *volatile at) { *at = 1; }\n");
    game_compile(game, "blot", .flags = WORDS("-O2", "-I", headers),
                 .source =
                     "#include <graft/graft.h>\n#include \"help.h\"\nGR_NO_FIELDS(Blot);\n"
                     "static void draw(const Blot *b) { if (gr_frame() == 2) peek((int *)8); }\n"
                     "GR_SCENE(Blot, .draw = draw);\nGR_PLUGIN(\"blot\") { gr_register(Blot); }\n");
    assert_status(
        game_play(game, "tap Space\nstep\nexpect game frame == 3\n", "--record", "a.recording"), 0);
    file_write(game, "tests/a.script", "step 3\n");
    assert_line(run_graft("test", game)->out, "bad pointer", "in draw of");
    child *replay = run_graft("run", game, "--headless", "--replay", path_in(game, "a.recording"),
                              "--data", folder_new());
    assert_status(replay, 1);
    assert_logged(replay, "peek at help.h:1", UNDER_WINE ? "" : "called at blot.c:4");
}

Test(game_test, the_first_run_of_twice_ends_with_its_own_settings) {
    const char *game = game_new();
    game_compile(
        game, "named",
        .source =
            "#include <graft/graft.h>\nGR_NO_FIELDS(Play);\n"
            "static void enter(Play *p) { gr_set_setting(\"name\", \"Jo\"); }\n"
            "static void leave(Play *p) { gr_log(\"bye %s\", gr_setting(\"name\", \"?\")); }\n"
            "GR_SCENE(Play, .enter = enter, .exit = leave);\n"
            "GR_PLUGIN(\"named\") { gr_register(Play); }\n");
    file_write(game, "tests/a.script", "step\n");
    assert_lines(ended_well(run_graft("test", game, "--twice"))->err, 2, "bye Jo");
}
