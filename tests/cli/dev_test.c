// graft dev
#include "project.h"

#include <signal.h>

static child *dev_start(const char *game) {
    return child_start((launch){
        .argv = WORDS((GRAFT), "dev", "--headless"), .folder = game, .end_signal = SIGTERM});
}

static child *dev_playing(const char *game) {
    child *dev = dev_start(game);
    child_await_log(dev, "edition 1, fresh", 1);
    return dev;
}

// While the file "hold" is there, a compiler reads its source and then takes its time.
static const char *project_with_gate(void) {
    const char *game = project_at(folder_new());
    file_write(game, "gate",
               "\"$@\" || exit\n"
               "test -e ../hold || exit 0\n"
               "echo $$ >../pid.new && mv ../pid.new ../pid\n"
               "while test -e ../hold; do sleep 0.02; done\n"
               "find . -name stage.c.o -exec touch {} +\n");
    file_write(game, "CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.22)\nproject(game C)\nfind_package(Graft)\n"
               "set(CMAKE_C_COMPILER_LAUNCHER sh ../gate)\ngraft_add_plugins(src)\n");
    return game;
}

// Saves a source, and returns the id of the process that is held while compiling it.
static long save_and_hold(child *dev, const char *game, const char *source) {
    file_write(game, "hold", "");
    file_write(game, "src/stage.c", source);
    for (int waits = 0; !file_exists(path_in(game, "pid")); waits++)
        cr_assert(child_poll(dev, 0.02) && waits < 5000, "no build began:\n%s", dev->err);
    return strtol(file_read(path_in(game, "pid"), NULL), NULL, 10);
}

// A plugin that logs "WHAT shown" and "WHAT cleared" as the C expression turns true and false.
static void add_reader(const char *game, const char *what, const char *expression) {
    file_write(game, "src/reader.c",
               format("#include <graft/graft.h>\n#include <string.h>\nGR_NO_FIELDS(Reader);\n"
                      "static void update(Reader *reader, float dt) {\n"
                      "    static bool shown;\n"
                      "    bool shows = %s;\n"
                      "    if (shows != shown) gr_log(shows ? \"%s shown\" : \"%s cleared\");\n"
                      "    shown = shows;\n"
                      "}\nGR_SYSTEM(Reader, .update = update);\n"
                      "GR_PLUGIN(\"reader\") { gr_register(Reader); }\n",
                      expression, what, what));
}

Test(dev, a_save_reaches_the_running_game_however_the_editor_writes_it) {
    const char *game = project_at(folder_new());
    const char *source = path_in(game, "src/stage.c");
    child *dev = dev_playing(game);

    file_write(game, "src/stage.c", project_scene("2"));
    child_await_log(dev, "edition 2, going on", 1);

    FILE *in_place = fopen(source, "w");
    fputs(project_scene("3"), in_place);
    fclose(in_place);
    child_await_log(dev, "edition 3, going on", 1);

    cr_assert_eq(rename(source, format("%s~", source)), 0);
    file_write(game, "src/stage.c", project_scene("4"));
    child_await_log(dev, "edition 4, going on", 1);
    assert_status(child_stop(dev, SIGINT), 0);
}

Test(dev, a_header_rebuilds_only_the_plugins_that_include_it) {
    const char *game = project_at(folder_new());
    file_write(game, "src/shared.h", "#define EDITION 1\n");
    file_write(game, "src/stage.c", format("#include \"shared.h\"\n%s", project_scene("EDITION")));
    file_write(game, "src/other.c", project_greeter("other"));
    child *dev = dev_playing(game);
    file_write(game, "src/shared.h", "#define EDITION 2\n");
    child_await_log(dev, "edition 2, going on", 1);
    assert_logged_once(dev, "hello from other");
}

Test(dev, a_new_file_joins_the_game_and_a_deleted_one_leaves) {
    const char *game = project_at(folder_new());
    child *dev = dev_playing(game);
    const char *path = file_write(game, "src/guest/guest.c", project_greeter("guest"));
    child_await_log(dev, "hello from guest", 1);
    cr_assert_eq(remove(path), 0);
    child_await_log(dev, "bye from guest", 1);
    game_compile(game, "bought", .source = project_greeter("bought"));
    child_await_log(dev, "hello from bought", 1);
}

Test(dev, after_a_failed_build_the_old_code_runs_and_the_window_is_told_why) {
    const char *game = project_at(folder_new());
    add_reader(game, "error", "strstr(gr_notice(), \"\\nsrc/stage.c:7:\")");
    child *dev = dev_playing(game);
    const char *warnings = "";
    for (int i = 0; i < 30; i++)
        warnings = format("%s_Pragma(\"GCC warning \\\"hm\\\"\") ", warnings);
    file_write(game, "src/noisy.h", warnings);
    file_write(game, "src/stage.c", format("#include \"noisy.h\"\n%s", project_scene("misspelt")));
    child_await_log(dev, "error shown", 1);
    assert_logged(dev, path_in(game, "src/stage.c:7:"), "misspelt");
    file_write(game, "src/stage.c", project_scene("2"));
    child_await_log(dev, "edition 2, going on", 1);
    child_await_log(dev, "error cleared", 1);
}

Test(dev, after_a_crash_the_next_good_build_goes_on) {
    const char *game = project_at(folder_new());
    child *dev = dev_playing(game);
    file_write(game, "src/stage.c", project_scene("*(volatile int *)16"));
    child_await_log(dev, "stage.c:6", 1);
    file_write(game, "src/stage.c", project_scene("misspelt"));
    child_await_log(dev, "The build failed", 1);
    assert_not_logged(dev, "The build failed", "running");
    file_write(game, "src/stage.c", project_scene("2"));
    child_await_log(dev, "edition 2, going on", 1);
}

Test(dev, when_the_first_build_fails_it_waits_for_a_fix_unless_the_run_has_an_end) {
    const char *game = project_at(folder_new());
    file_write(game, "src/stage.c", project_scene("misspelt"));
    assert_status(run_graft("dev", game, "--headless", "--frames", "1"), 1);
    child *dev = dev_start(game);
    child_await_log(dev, "when you save a fix", 1);
    file_write(game, "src/stage.c", project_scene("2"));
    child_await_log(dev, "edition 2, fresh", 1);
}

Test(dev, a_running_build_is_shown_and_a_save_during_it_is_not_lost) {
    const char *game = project_with_gate();
    add_reader(game, "build", "strstr(gr_status(), \"Building\")");
    child *dev = dev_playing(game);
    save_and_hold(dev, game, project_scene("2"));
    child_await_log(dev, "build shown", 1);
    assert_not_logged(dev, "build cleared");
    file_write(game, "src/stage.c", project_scene("3"));
    cr_assert_eq(remove(path_in(game, "hold")), 0);
    child_await_log(dev, "edition 3, going on", 1);
    child_await_log(dev, "build cleared", 1);
}

Test(dev, under_a_script_frames_pass_during_a_build_and_plugins_change_only_on_reload) {
    const char *game = project_with_gate();
    child *dev =
        child_start((launch){.argv = WORDS((GRAFT), "dev", game, "--headless", "--script", "-")});
    live_dump(dev);
    save_and_hold(dev, game, project_scene("2"));
    live_send(dev, "step 5");
    assert_json(live_dump(dev), "frame", "5");
    cr_assert_eq(remove(path_in(game, "hold")), 0);
    child_await_log(dev, "Built.", 1);
    live_send(dev, "step");
    live_dump(dev);
    assert_not_logged(dev, "edition 2");
    live_send(dev, "reload\nstep");
    child_await_log(dev, "edition 2, going on", 1);
    assert_status(child_wait(dev), 0);
}

Test(dev, no_signal_leaves_a_compiler_behind) {
    const char *game = project_with_gate();
    const int signals[] = {SIGINT, SIGTERM, SIGKILL};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        file_write(game, "src/stage.c", project_scene("1"));
        child *dev = dev_playing(game);
        const long compiler = save_and_hold(dev, game, project_scene("2"));
        cr_assert(process_is_running((pid_t)compiler));
        assert_status(child_stop(dev, signals[i]), signals[i] == SIGKILL ? 128 + SIGKILL : 0);
        for (int waits = 0; process_is_running((pid_t)compiler); waits++) {
            cr_assert(waits < 3000, "signal %d left a compiler running", signals[i]);
            g_usleep(10000);
        }
        cr_assert_eq(remove(path_in(game, "hold")) | remove(path_in(game, "pid")), 0);
    }
}

Test(dev, a_game_may_have_a_file_that_is_named_tools) {
    const char *game = project_at(folder_new());
    file_write(game, "tools", "");
    child *run = run_graft("dev", game, "--headless", "--frames", "1");
    assert_status(run, 0);
    assert_logged(run, "edition 1");
}
