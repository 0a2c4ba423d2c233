// Several runs of a game at a time, with one folder for the player's data.
#include "support/support.h"

#include <signal.h>

static json_t *settings_in(const char *data) {
    return dump_parse(file_read(path_in(data, "settings.json"), NULL));
}

static child *start(const char *game, const char *data) {
    child *live = live_start(game, "--data", data);
    live_dump(live);
    return live;
}

static void tell(child *live, const char *lines) {
    live_send(live, "%s", lines);
    live_dump(live);
}

Test(shared_folder, each_run_changes_only_the_settings_that_it_sets_or_removes) {
    const char *game = game_with("exhibit"), *data = folder_new();
    file_write(
        data, "settings.json",
        "{\"version\": 1, \"settings\": {\"a\": \"0\", \"b\": \"0\", \"c\": \"0\", \"d\": 0.5}}");
    child *first = start(game, data), *second = start(game, data);
    tell(first, "step 2\nset setting a 1\nset setting b null\nset setting first 1\nstep");
    tell(second, "step 2\nset setting c null\nset setting second 2\nstep");
    tell(first, "rewind 2\nstep\nset setting first 3");
    assert_status(child_wait(second), 0);
    assert_status(child_wait(first), 0);
    assert_json(settings_in(data), "settings",
                "{\"a\": \"1\", \"d\": 0.5, \"first\": \"3\", \"second\": \"2\"}");
    assert_text(folder_names(data), "resume settings.json");
}

Test(shared_folder, runs_that_write_in_every_frame_lose_nothing) {
    const char *game = game_new(), *data = folder_new();
    game_compile(
        game, "writer",
        .source = "#include <graft/graft.h>\n#include <stdio.h>\n"
                  "#define FIELDS(F) F(i32, run, 0) F(i32, count, 0)\nGR_FIELDS(Writer, FIELDS);\n"
                  "static void update(Writer *w, float dt) {\n"
                  "    char key[32];\n"
                  "    snprintf(key, sizeof key, \"k%d_%d\", w->run, w->count++);\n"
                  "    gr_set_setting(key, \"1\");\n"
                  "    if (w->count % 4 == 0) gr_save(\"both\");\n"
                  "}\n"
                  "GR_SCENE(Writer, .update = update);\n"
                  "GR_PLUGIN(\"writer\") { gr_register(Writer); }\n");
    child *runs[] = {start(game, data), start(game, data), start(game, data)};
    for (int i = 0; i < 3; i++) live_send(runs[i], "set scene run %d\nstep 100", i);
    for (int i = 0; i < 3; i++) {
        assert_status(child_wait(runs[i]), 0);
        assert_not_logged(runs[i], "slot \"both\"");
    }
    cr_assert_eq(json_object_size(json_object_get(settings_in(data), "settings")), 300);
    assert_status(run_graft("info", path_in(data, "slot-both.save")), 0);
}

Test(shared_folder, a_file_that_is_edited_during_a_run_keeps_the_edit_even_a_broken_one) {
    const char *game = game_with("exhibit"), *data = folder_new();
    child *live = start(game, data);
    tell(live, "set setting a 1");
    file_write(data, "settings.json", "{\"version\": 1, \"settings\": {\"a\": \"2\"}}");
    tell(live, "set setting b 1");
    assert_json(settings_in(data), "settings", "{\"a\": \"2\", \"b\": \"1\"}");

    const char *path = file_write(data, "settings.json", "{\n oops");
    tell(live, "set setting c 1");
    assert_status(child_wait(live), 0);
    assert_logged_once(live, "settings.json", "line 2", "this run only");
    assert_text(file_read(path, NULL), "{\n oops");
}

Test(shared_folder, an_empty_file_or_a_version_with_a_point_does_not_stop_the_writing) {
    const char *game = game_with("exhibit"), *data = folder_new();
    for (const char *const *text = WORDS("", "{\"version\": 1.0, \"settings\": {}}"); *text;
         text++) {
        file_write(data, "settings.json", *text);
        assert_not_logged(game_play(game, "set setting a 1\n", "--data", data), "settings.json");
        assert_json(settings_in(data), "settings", "{\"a\": \"1\"}");
    }
}

Test(shared_folder, a_process_that_takes_over_leaves_the_other_runs_settings) {
    linux_only("SIGKILL");
    const char *game = game_with("exhibit"), *data = folder_new();
    child *live = start(game, data);
    tell(live, "set setting a 1\nstep 3");
    assert_status(game_play(game, "set setting a 2\nset setting b 2\n", "--data", data), 0);
    kill(child_game_process(live), SIGKILL);
    child_await_log(live, "a new process has taken over", 1);
    tell(live, "reload\nstep\nset setting c 3");
    assert_status(child_wait(live), 0);
    assert_json(settings_in(data), "settings", "{\"a\": \"2\", \"b\": \"2\", \"c\": \"3\"}");
}
