// graft build, and the CMake package's functions.
#include "project.h"

#include <unistd.h>

static child *build(const char *game) {
    child *run = run_graft("build", game);
    assert_status(run, 0);
    return run;
}

static const char *plugins_of(const char *game) { return folder_names(path_in(game, "plugins")); }

Test(build, it_builds_only_what_changed_or_is_missing) {
    const char *game = project_at(folder_new());
    file_write(game, "src/other.c", project_greeter("other"));
    assert_text(build(game)->out, "");
    assert_logged(build(game), "up to date");

    file_write(game, "src/stage.c", project_scene("2"));
    child *again = build(game);
    assert_logged(again, "stage.c");
    assert_not_logged(again, "other");
    assert_edition(game, 2);

    cr_assert_eq(remove(path_in(game, "plugins/stage.so")), 0);
    build(game);
    assert_edition(game, 2);
}

Test(build, plugins_come_and_go_with_the_files_and_folders_in_src) {
    const char *game = project_at(folder_new());
    file_write(game, "plugins/bought.so", "not ours");
    file_write(game, "src/test.c", project_greeter("test"));
    file_write(game, "src/큰 용.c", project_greeter("dragon"));
    file_write(game, "src/boss/main.c", project_greeter("boss"));
    file_write(game, "src/boss/parts/arm.c", "#include \"shared.h\"\n");
    file_write(game, "src/shared.h", "int arm;\n");
    file_write(game, "src/.#stage.c", "an editor's lock");
    build(game);
    assert_text(plugins_of(game), "boss.so bought.so stage.so test.so 큰 용.so");

    cr_assert_eq(rename(path_in(game, "src/test.c"), path_in(game, "src/all.c")), 0);
    cr_assert_eq(remove(path_in(game, "src/큰 용.c")), 0);
    build(game);
    assert_text(plugins_of(game), "all.so boss.so bought.so stage.so");
}

Test(build, a_failed_build_names_the_place_and_keeps_the_old_plugin) {
    const char *game = project_at(folder_new());
    build(game);
    file_write(game, "src/stage.c", project_scene("misspelt"));
    child *failed = run_graft("build", game);
    assert_status(failed, 1);
    assert_logged(failed, path_in(game, "src/stage.c:6:"), "error", "misspelt");
    assert_not_logged(failed, "-fPIC");

    file_write(game, "src/stage.c", format("int nowhere(void);\n%s", project_scene("nowhere()")));
    failed = run_graft("build", game);
    assert_status(failed, 1);
    assert_logged(failed, "undefined", "nowhere");
    assert_edition(game, 1);
}

Test(build, it_recovers_from_a_broken_cmake_file) {
    const char *game = project_at(folder_new());
    file_write(game, "CMakeLists.txt", PROJECT_LISTS("C") "no_such_command()\n");
    child *failed = run_graft("build", game);
    assert_status(failed, 1);
    assert_logged(failed, "CMakeLists.txt:5");
    build(project_at(game));
    assert_edition(game, 1);
}

Test(build, code_is_optimised_unless_debug_is_asked_for_and_keeps_its_asserts) {
    const char *game = project_at(folder_new());
    file_write(game, "src/stage.c",
               format("#if defined NDEBUG\n#error\n#elif defined __OPTIMIZE__\n#define LEVEL 2\n"
                      "#else\n#define LEVEL 0\n#endif\n%s",
                      project_scene("LEVEL")));
    assert_status(run_graft("build", game, "--debug"), 0);
    assert_edition(game, 0);
    child *verbose = run_graft("build", game, "--verbose");
    assert_logged(verbose, " -g ", "-ffp-contract=off", "stage.c");
    assert_edition(game, 2);
}

Test(build, a_cpp_plugin_exports_only_its_entry_point) {
    const char *game = project_at(folder_new());
    file_write(game, "CMakeLists.txt", PROJECT_LISTS("C CXX"));
    file_write(
        game, "src/plus.cpp",
        format("inline int &count() { static int n; return n; }\n"
               "consteval int one() { return 1; }\nint next() { return count() += one(); }\n%s",
               project_greeter("plus")));
    build(game);
    child *symbols =
        run_program(.argv = WORDS("nm", "-D", "--defined-only", path_in(game, "plugins/plus.so")));
    assert_lines(symbols->out, 1, " ");
    assert_line(symbols->out, "graft_plugin");
    assert_logged(game_play(game, "step\n"), "hello from plus");
}

Test(build, a_cpp_file_in_a_c_project_says_what_to_change) {
    const char *game = project_at(folder_new());
    file_write(game, "src/plus.cpp", project_greeter("plus"));
    child *failed = run_graft("build", game);
    assert_status(failed, 1);
    assert_logged(failed, "plus.cpp", "add CXX");
}

Test(build, punctuation_in_the_path_changes_nothing) {
    const char *game = project_at(path_in(folder_new(), "Jo's \"C#\" $game; [1] a|b\\c & 용"));
    g_setenv("XDG_CACHE_HOME", folder_new(), TRUE);
    build(game);
    assert_edition(game, 1);
    assert_logged(build(game), "up to date");
    file_write(game, "src/stage.c", project_scene("misspelt"));
    assert_logged(run_graft("build", game), path_in(game, "src/stage.c:6:"));
}

Test(build, a_copied_or_moved_game_builds_its_own_sources) {
    const char *game = project_at(path_in(folder_new(), "game"));
    const char *copy = path_in(folder_new(), "copy"), *moved = path_in(folder_new(), "moved");
    build(game);
    assert_status(run_program(.argv = WORDS("cp", "-a", game, copy)), 0);
    file_write(copy, "src/stage.c", project_scene("2"));
    build(copy);
    assert_edition(copy, 2);
    assert_edition(game, 1);

    cr_assert_eq(rename(game, moved), 0);
    file_write(moved, "src/stage.c", project_scene("3"));
    build(moved);
    assert_edition(moved, 3);
    cr_assert_not(file_exists(game));
}

Test(build, a_game_reached_through_a_link_is_not_rebuilt) {
    const char *game = project_at(folder_new()), *link = path_in(folder_new(), "link");
    cr_assert_eq(symlink(game, link), 0);
    const char *const *env = WORDS(format("PWD=%s", link));
    assert_status(run_program(.argv = WORDS((GRAFT), "build"), .folder = link, .env = env), 0);
    assert_logged(build(game), "up to date");
}

Test(build, a_build_folder_made_for_make_is_taken_over) {
    const char *game = project_at(folder_new());
    assert_status(run_program(.argv = WORDS("cmake", "-GUnix Makefiles", "-S.", "-Bbuild",
                                            ("-DCMAKE_PREFIX_PATH=" BUILD_DIR)),
                              .folder = game),
                  0);
    assert_status(run_program(.argv = WORDS("make", "-C", "build"), .folder = game), 0);
    assert_edition(game, 1);
    file_write(game, "src/stage.c", project_scene("2"));
    build(game);
    assert_edition(game, 2);
}

Test(build, two_builds_of_one_game_take_turns) {
    const char *game = project_at(folder_new());
    child *first = child_start((launch){.argv = WORDS((GRAFT), "build", game)});
    child *second = build(game);
    assert_status(child_wait(first), 0);
    assert_lines(format("%s%s", first->err, second->err), 1, "up to date");
    assert_edition(game, 1);
}

Test(build, what_is_missing_is_named) {
    const char *game = folder_new();
    child *run = run_graft("build", path_in(game, "nowhere"));
    assert_status(run, 1);
    assert_logged(run, "nowhere: no such folder");
    run = run_graft("build", game);
    assert_status(run, 1);
    assert_logged(run, game, "no CMakeLists.txt");
    run = run_program(.argv = WORDS((GRAFT), "build", project_at(game)),
                      .env = WORDS("PATH=/nowhere"));
    assert_status(run, 1);
    assert_logged(run, "cannot run cmake", "not installed");
}

Test(build, a_name_that_the_tools_misread_is_refused_and_spoils_no_later_build) {
    const char *game = project_at(folder_new());
    build(game);
    const char *const cases[][2] = {
        {"5\" coin.c", "the \" in"}, {"x\")\nfile(TOUCH MARK)\nset(Y \"x.c", "line break"},
        {"a;b.c", "the ; in"},       {"a\\b.c", "the \\ in"},
        {"C#/a.c", "the # in"},      {"a[.c", "unpaired ["},
        {"${a}.c", "the ${ in"},     {"$(a).c", "the $( in"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = file_write(path_in(game, "src"), cases[i][0], "int x;\n");
        child *failed = run_graft("build", game);
        assert_status(failed, 1);
        assert_logged(failed, keep(g_strndup(path, strcspn(path, "\n"))), cases[i][1], "rename it");
        cr_assert_eq(remove(path), 0);
    }
    file_write(game, "src/.#5\" coin.c", "an editor's lock");
    file_write(game, "src/stage.c", project_scene("2"));
    build(game);
    assert_edition(game, 2);
    assert_text(run_program(.argv = WORDS("find", game, "-name", "MARK"))->out, "");
}

Test(build, it_recovers_from_rules_that_a_projects_own_glob_has_spoilt) {
    const char *game = project_at(folder_new());
    file_write(game, "CMakeLists.txt",
               PROJECT_LISTS("C") "file(GLOB notes CONFIGURE_DEPENDS *.md)\n");
    const char *path = file_write(game, "5\" disk.md", "");
    run_graft("build", game);
    cr_assert_eq(remove(path), 0);
    build(game);
    assert_edition(game, 1);
}

Test(build, other_odd_names_follow_their_headers_and_leave_the_editors_flags_readable) {
    const char *game = project_at(folder_new());
    const char *const *names = WORDS("Jo's (copy) [1] $5", "caf\xe9", "\x1b");
    file_write(game, "src/value.h", "#define VALUE 1\n");
    for (int i = 0; names[i]; i++)
        file_write(game, format("src/%s.c", names[i]),
                   format("#include <graft/graft.h>\n#include \"value.h\"\n"
                          "static void tell(void) { gr_log(\"value %%d\", VALUE); }\n"
                          "GR_PLUGIN(\"p%d\") { gr_on_load(tell); }\n",
                          i));
    build(game);
    json_t *flags = dump_parse(file_read(path_in(game, "build/compile_commands.json"), NULL));
    cr_assert_geq(json_array_size(flags), 2);
    file_write(game, "src/value.h", "#define VALUE 2\n");
    build(game);
    assert_lines(game_play(game, "step\n")->err, 3, "value 2");
}
