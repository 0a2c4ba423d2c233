// The checks that `graft build` compiles in, and --sanitize.
#include "project.h"
#include "support/editing.h"

#include <signal.h>

// The bug stands in line 9.
static const char *scene_with(const char *bug) {
    return format(
        "#include <graft/graft.h>\n#include <stdlib.h>\n#include <string.h>\n"
        "#define FIELDS(F) F(i32, n, 0) F(text(8), name, \"\") F(array(i32, 4), items, {0})\n"
        "GR_FIELDS(Stage, FIELDS);\n"
        "static volatile int sink;\n"
        "static void update(Stage *s, float dt) {\n"
        "    if (++s->n == 4) {\n"
        "        %s\n"
        "    }\n"
        "    if (s->n == 6) gr_log(\"played on\");\n"
        "}\n"
        "GR_SCENE(Stage, .update = update);\n"
        "GR_PLUGIN(\"stage\") { gr_register(Stage); }\n",
        bug);
}

static const char *project_with(const char *bug) {
    const char *game = project_at(folder_new());
    file_write(game, "src/stage.c", scene_with(bug));
    return game;
}

// `graft build` for Windows needs Windows, so there CMake is given the cross compiler.
static const char *built(const char *game) {
    if (UNDER_WINE) {
        assert_status(run_program(.argv = WORDS("cmake", "-GNinja", "-B", "build",
                                                "-DCMAKE_SYSTEM_NAME=Windows",
                                                ("-DCMAKE_C_COMPILER=" C_COMPILER),
                                                ("-DGraft_DIR=" ENGINE_DIR "/lib/cmake/Graft")),
                                  .folder = game),
                      0);
        assert_status(run_program(.argv = WORDS("ninja", "-C", "build"), .folder = game), 0);
    } else {
        assert_status(run_graft("build", game), 0);
    }
    return game;
}

static json_t *fault_of(const char *game) {
    json_t *paused = dump_at(game_play(game, "step 9\ndump\n"), 0);
    assert_json(paused, "frame", "3");
    return dump_get(paused, "fault");
}

#define ONE_PAST "s->items[s->n + sink] = 1;"
#define USE_AFTER_FREE "int *volatile p = malloc(8); free(p); sink = *p;"

Test(checks, an_overrun_is_a_fault_on_its_own_line) {
    const char *const bugs[][2] = {
        {ONE_PAST, "index 4 is outside"},
        {"sink = s->items[sink - 1];", "index -1 is outside"},
        {"strcpy(s->name, sink ? \"\" : \"Bartholomew\");", "buffer overflow"},
        {"char line[4]; memset(line, 1, 9 + (size_t)sink); gr_log(\"%.2s\", line);",
         "buffer overflow"}};
    const char *game = project_at(folder_new());
    for (size_t i = 0; i < sizeof bugs / sizeof *bugs; i++) {
        file_write(game, "src/stage.c", scene_with(bugs[i][0]));
        json_t *fault = fault_of(built(game));
        assert_json(fault, "kind", "\"overrun\"");
        assert_line(dump_text(fault, "detail"), bugs[i][1]);
        assert_line(dump_text(fault, "place"), "stage.c:9");
    }
}

static bool is_checked(const char *plugin) {
    size_t size;
    const char *bytes = file_read(plugin, &size), *mark = "is outside";
    return memmem(bytes, size, mark, strlen(mark));
}

Test(checks, a_package_has_none_and_a_game_can_turn_them_off) {
    linux_only("This package");
    const char *game = built(project_with(ONE_PAST)), *plugin = path_in(game, "plugins/stage.so");
    cr_assert(is_checked(plugin));
    assert_status(run_graft("package", game, "--out", path_in(game, "out")), 0);
    cr_assert(!is_checked(path_in(game, "out/plugins/stage.so")));
    file_write(game, "CMakeLists.txt", format("set(GRAFT_CHECKS OFF)\n%s", PROJECT_LISTS("C")));
    built(game);
    cr_assert(!is_checked(plugin));
}

Test(checks, a_project_of_cpp_alone_gets_them_too) {
    linux_only("This compiler");
    const char *game = folder_new();
    file_write(game, "CMakeLists.txt", PROJECT_LISTS("CXX"));
    file_write(game, "src/stage.cpp", scene_with(ONE_PAST));
    assert_line(dump_text(fault_of(built(game)), "place"), "stage.cpp:9");
}

static child *run_sanitized(const char *const *argv, const char *input) {
    // A kernel that has the sanitizers already does not start anew to set their options.
    const char *aborts = SANITIZED ? "UBSAN_OPTIONS=abort_on_error=1" : NULL;
    return child_start((launch){.argv = argv,
                                .input = input,
                                .env = WORDS("LSAN_OPTIONS=detect_leaks=0", aborts),
                                .end_signal = SIGTERM,
                                .expects_reports = true});
}

Test(checks, under_dev_a_sanitizers_finding_is_a_fault_and_the_fix_plays_on) {
    linux_only("AddressSanitizer");
    const char *game = project_with(USE_AFTER_FREE);
    child *dev = run_sanitized(WORDS((GRAFT), "dev", game, "--headless", "--sanitize"), NULL);
    child_await_log(dev, "paused after frame 3", 1);
    assert_logged(dev, "sanitizer (heap-use-after-free)", "update", "stage.c:9");
    file_write(game, "src/stage.c", scene_with("sink = 2147483644 + s->n;"));
    child_await_log(dev, "paused after frame 3", 2);
    assert_logged(dev, "sanitizer (", "integer overflow", "stage.c:9");
    file_write(game, "src/stage.c", scene_with(""));
    child_await_log(dev, "played on", 1);
    assert_status(child_stop(dev, SIGINT), 0);
}

Test(checks, run_and_test_follow_a_sanitized_build_until_the_next_plain_one) {
    linux_only("AddressSanitizer");
    const char *game = project_with(USE_AFTER_FREE);
    file_write(game, "tests/a.script", "step 5\n");
    file_write(game, "tests/b.script", "step 5\n");
    file_write(game, "tests/c.script", "step 2\n");
    child *run = child_wait(run_sanitized(WORDS((GRAFT), "test", game, "--sanitize"), NULL));
    assert_lines(run->out, 2, "heap-use-after-free", "stage.c:9");
    assert_line(run->out, "1 of 3 passed");
    run = child_wait(run_sanitized(WORDS((GRAFT), "run", game, "--headless", "--script", "-"),
                                   "step 9\ndump\n"));
    assert_json(dump_at(run, 0), "fault.kind", "\"sanitizer\"");
    assert_status(game_play(built(game), "step 9\n"), 0);
}

Test(checks, a_plugin_with_asan_that_is_dropped_in_is_refused_by_cause, .disabled = SANITIZED) {
    linux_only("AddressSanitizer");
    const char *game = game_new();
    game_compile(game, "stage", .source = scene_with(""));
    child *live = live_start(game);
    live_step(live, 1);
    game_compile(game, "stage", .source = scene_with(""), .flags = WORDS("-fsanitize=address"));
    assert_json(live_reload(live), "fault", "null");
    assert_logged(live, "refused", "AddressSanitizer", "--sanitize");
    assert_json(live_step(live, 1), "frame", "2");
}

Test(checks, a_mistake_names_the_line_that_made_it_also_inside_a_service) {
    const char *const mistakes[][2] = {
        {"gr_create((gr_spawn){.type = \"Nobody\"});", "no object type"},
        {"gr_set_volume(GR_BUS_MASTER, 0.0f / (float)sink);", "NaN"}};
    const char *game = project_at(folder_new());
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        const char *source = scene_with(mistakes[i][0]) + strlen("#include <graft/graft.h>");
        file_write(game, "src/stage.c", format("#include <graft/audio.h>%s", source));
        assert_logged(game_play(built(game), "step 5\n"), mistakes[i][1], "stage.c:9",
                      "update of Stage", "frame 4");
    }
}
