// graft package, and the folder that it writes.
#include "project.h"
#include "support/editing.h"

#include <unistd.h>

static const char *const native = NATIVE_DIR "/bin/graft";

// The Windows package is made on Linux, and played under wine.
static child *package(const char *game, const char *out) {
    const char *const *target =
        UNDER_WINE ? WORDS("--target", "windows", "--engine", (ENGINE_DIR)) : NULL;
    return run_program(.argv = words_join(WORDS(native, "package", game, "--out", out), target),
                       .env = WORDS(format("XDG_CACHE_HOME=%s", folder_new())), .seconds = 300);
}

static child *play_as(const char *out, const char *launcher, const char *script) {
    return run_program(.argv = WORDS(format("%s/%s" EXE, out, launcher), "--headless", "--script",
                                     "-", "--data", folder_new()),
                       .input = script);
}

static child *play(const char *out, const char *script) { return play_as(out, "내 duel", script); }

static const char *duel(void) { return project_at(path_in(folder_new(), "내 duel")); }

static bool has(const char *folder, const char *name) {
    return g_file_test(path_in(folder, name), G_FILE_TEST_EXISTS);
}

Test(package, it_plays_when_moved_takes_mods_and_keeps_them_when_made_again) {
    const char *game = duel(), *first = path_in(folder_new(), "Jo's [out]");
    file_write(game, "src/old.c", project_greeter("old"));
    file_write(
        game, "src/optimised.c",
        "#if !defined(__OPTIMIZE__) || !defined(NDEBUG)\n#error\n#endif\n"
        "#include <graft/graft.h>\n#include <graft/text.h>\n"
        "static void measure(void) { gr_log(\"wide %d\", gr_measure_text((gr_text){0}, \"한\").x > 5); }\n"
        "GR_PLUGIN(\"optimised\") { gr_on_overlay(measure); }\n");
    file_write(game, "assets/deep/a;b.txt", "kept");
    file_write(game, "my maps.tiled-project", "{}");
    game_compile(game, "dropped", .source = project_greeter("dropped"));
    assert_status(package(game, first), 0);
    cr_assert_not(has(game, "plugins/stage" SO));
    const char *out = path_in(folder_new(), "moved a-b");
    cr_assert_eq(rename(first, out), 0);

    game_compile(out, "mod", .source = project_greeter("mod"));
    child *run = play(out, "step\nscreenshot a.png\n");
    assert_status(run, 0);
    for (const char *const *part = WORDS("edition 1,", "wide 1", "hello from old",
                                         "hello from dropped", "hello from mod");
         *part; part++)
        assert_logged(run, *part);
    assert_logged(play(out, "reload\n"), "--release");
    assert_text(file_read(path_in(out, "assets/deep/a;b.txt"), NULL), "kept");
    cr_assert(has(out, "my maps.tiled-project"));
    assert_json(dump_parse(file_read(path_in(out, "game.json"), NULL)), "title", "\"내 duel\"");
    cr_assert(has(out, "licenses/graft.txt") && has(out, "licenses/fonts-nanum.txt"));
    cr_assert(has(out, UNDER_WINE ? "licenses/libsdl2.txt" : "licenses/libsdl2-2.0-0.txt"));
    cr_assert(has(out, UNDER_WINE ? "licenses/harfbuzz.txt" : "licenses/libharfbuzz0b.txt"));
    cr_assert(has(out, UNDER_WINE ? "licenses/fribidi.txt" : "licenses/libfribidi0.txt"));
    cr_assert(has(out, "lib/graft/plugins/udp" SO));
    assert_line(folder_names(path_in(out, "licenses")), "mbedtls");
    cr_assert_not(has(out, "lib/graft/plugins/audio" SO) || has(out, "lib/graft/tools"));
    if (UNDER_WINE)
        assert_line(run_program(.argv = WORDS("x86_64-w64-mingw32-objdump", "-p",
                                              path_in(out, "내 duel.exe")))
                        ->out,
                    "Subsystem", "Windows GUI");

    remove(path_in(game, "src/old.c"));
    remove(path_in(game, "my maps.tiled-project"));
    remove(path_in(game, "src/optimised.c"));
    file_write(game, "game.json", "{\"start\": \"Stage\"}");
    assert_status(package(game, out), 0);
    run = play(out, "step\n");
    assert_status(run, 0);
    assert_logged(run, "hello from mod");
    assert_not_logged(run, "hello from old");
    cr_assert_not(has(out, "my maps.tiled-project"));
    cr_assert_not(has(out, "lib/graft/assets") || has(out, "lib/graft/plugins/text" SO));
}

Test(package, it_holds_every_library_but_the_c_library_and_prefers_the_systems_drivers) {
    linux_only("ld.so");
    const char *out = path_in(folder_new(), "a:b");
    assert_status(package(duel(), out), 0);
    child *run = run_program(.argv = WORDS(path_in(out, "내 duel"), "--headless", "--frames", "1"),
                             .env = WORDS("LD_DEBUG=libs"));
    assert_status(run, 0);
    assert_logged(run, "calling init", "a:b", "libSDL2-2.0");
    assert_not_logged(run, "calling init", "/spare/");
    // As on a system that has none of them.
    const char *folders = "LD_LIBRARY_PATH=$ORIGIN/..";
    for (const char *const *name = folder_list(path_in(out, "lib/spare")); *name; name++)
        folders = format("%s:$ORIGIN/../spare/%s", folders, *name);
    child *linked = run_program(.argv = WORDS("ldd", "-r", path_in(out, "lib/graft/player.so")),
                                .env = WORDS(folders));
    const char *needed = format("%s%s", linked->out, linked->err);
    assert_lines(needed, 0, "undefined symbol");
    assert_lines(needed, 0, "version");
    assert_line(needed, "a:b/lib/", "spare/libtiff");
    for (const char *const *line = lines_of(needed); *line; line++) {
        char name[100];
        if (!strstr(*line, "=>") || sscanf(*line, "%99s", name) != 1 ||
            g_regex_match_simple("^lib(c|m|dl|pthread|rt)\\.so", name, 0, 0))
            continue;
        cr_assert(has(out, format("lib/%s", name)) ||
                      has(out, format("lib/spare/%s/%s", name, name)),
                  "%s", name);
    }
    assert_status(run_program(.argv = WORDS(path_in(out, "내 duel"), "stray")), 2);
}

Test(package, what_it_cannot_do_is_named_and_nothing_is_overwritten) {
    linux_only("This run of the command");
    const char *game = duel(), *out = folder_new();
    file_write(out, "lib/mine.txt", "mine");
    assert_logged(package(game, out), out, "is no package");
    assert_logged(package(game, game), "is no package");
    assert_text(file_read(path_in(out, "lib/mine.txt"), NULL), "mine");
    assert_logged(package(game, path_in(game, "assets/out")), "among the assets");
    assert_logged(package(project_at(path_in(folder_new(), "lib")), folder_new()), "another name");
    assert_logged(
        run_graft("package", game, "--out", folder_new(), "--target", "windows", "--engine", out),
        out, "no Graft for Windows");
    assert_status(run_graft("package", game), 2);
    assert_status(run_graft("package", game, "--out", out, "--target", "mac"), 2);

    file_write(game, "plugins/foreign.dll", "");
    assert_logged(package(game, folder_new()), "foreign.dll has no source");
    file_write(game, "src/stage.c", "broken");
    child *run = package(game, folder_new());
    assert_status(run, 1);
    assert_logged(run, "stage.c:1", "error");
}

Test(package, a_games_tools_are_built_for_its_makers_and_left_out_for_players) {
    const char *game = duel(), *out = path_in(folder_new(), "out");
    file_write(game, "CMakeLists.txt", PROJECT_LISTS("C") "graft_add_plugins(tools TOOL)\n");
    file_write(game, "tools/stage.c",
               "#ifdef NDEBUG\n#error\n#endif\n#include <graft/graft.h>\n#include <graft/tool.h>\n"
               "static void hello(void) { gr_log(\"hello from the ruler\"); }\n"
               "GR_TOOL(\"ruler\") { gr_on_load(hello); }\n");
    if (!UNDER_WINE) {
        assert_status(run_graft("build", game), 0);
        assert_logged(game_play(game, "step\n"), "tools/stage" SO, "hello from the ruler");
    }
    game_compile(game, "misplaced", .source = "#include <graft/tool.h>\nGR_TOOL(\"stray\") {}\n");
    child *packed = package(game, out);
    assert_status(packed, 0);
    assert_logged(packed, "plugins/misplaced" SO " is left out", "tools/");
    cr_assert_not(has(out, "plugins/misplaced" SO));
    cr_assert_not(has(out, "tools") || has(out, "lib/graft/tools"));
    child *run = play(out, "step\n");
    assert_logged(run, "edition 1");
    assert_not_logged(run, "ruler");
}

static const char *logger(const char *declarations, const char *pattern, const char *values) {
    return format("#include <graft/graft.h>\n%s\nstatic void tell(void) { gr_log(\"%s\", %s); }\n"
                  "GR_PLUGIN(\"logger\") { gr_on_load(tell); }\n",
                  declarations, pattern, values);
}

static void shell(const char *folder, const char *command) {
    assert_status(run_program(.argv = WORDS("sh", "-ec", command), .folder = folder), 0);
}

Test(package, only_its_launcher_needs_a_mode_and_it_starts_through_a_link) {
    linux_only("A file's mode");
    const char *game = duel(), *out = path_in(folder_new(), "a b:c"), *elsewhere = folder_new();
    file_write(game, "src/logger.c",
               logger("#include <stdlib.h>", "inherits %s %d",
                      "getenv(\"LD_LIBRARY_PATH\"), !!getenv(\"LD_PRELOAD\")"));
    file_write(game, "game.json", "{\"launcher\": \"Duel 2\"}");
    assert_status(package(game, out), 0);
    shell(out, "find . -type f -exec chmod 444 {} +; chmod +x 'Duel 2'");
    cr_assert_eq(symlink(path_in(out, "Duel 2"), path_in(elsewhere, "link")), 0);
    child *run =
        run_program(.argv = WORDS(path_in(elsewhere, "link"), "--headless", "--frames", "1"),
                    .env = WORDS("LD_LIBRARY_PATH=/mine", "LD_PRELOAD"));
    assert_status(run, 0);
    assert_logged(run, "edition 1");
    assert_logged(run, "inherits /mine 0");

    // The player takes the place of the C library's functions, as under `graft run`.
    game_compile(
        out, "mod",
        .source =
            "#include <graft/graft.h>\n#include <assert.h>\nGR_NO_FIELDS(Bug);\n"
            "static void update(Bug *b, float dt) { assert(dt < 0); }\nGR_SYSTEM(Bug, .update = update);\n"
            "GR_PLUGIN(\"mod\") { gr_register(Bug); }\n");
    run = play_as(out, "Duel 2", "step\n");
    assert_status(run, 1);
    assert_logged(run, "plugins/mod.so", "dt < 0");

    shell(out, format("cp 'Duel 2' '%s/alone'", elsewhere));
    assert_logged(run_program(.argv = WORDS(path_in(elsewhere, "alone"))),
                  "must stay in the game's folder");
}

Test(package, made_again_under_another_name_it_has_one_launcher) {
    const char *game = duel(), *out = folder_new();
    assert_status(package(game, out), 0);
    file_write(out, "readme.txt", "Play the game from lib/graft/player, in $ORIGIN/");
    file_write(out, "lib/graft/player", "what 0.1.0 had");
    file_write(game, "game.json", "{\"launcher\": \"Duel\"}");
    assert_status(package(game, out), 0);
    assert_logged(play_as(out, "Duel", "step\n"), "edition 1");
    cr_assert_not(has(out, "내 duel" EXE) || has(out, "lib/graft/player"));
    cr_assert(has(out, "readme.txt"));

    project_at(out);
    assert_logged(package(out, out), "holds the game itself");
    cr_assert(has(out, "lib/graft/plugins"));
}

Test(package, its_plugins_are_those_that_are_played_whichever_project_makes_them) {
    const char *game = duel(), *out = folder_new();
    file_write(game, "far/CMakeLists.txt",
               "project(far C)\nfind_package(Graft)\ngraft_add_plugin(far far.c)\n");
    file_write(game, "far/game.json", "{}");
    for (const char *const *name = WORDS("far/far", "placed", "aside", "dropped"); *name; name++)
        file_write(game, format("%s.c", *name), project_greeter(keep(g_path_get_basename(*name))));
    const char *lists = PROJECT_LISTS(
        "C") "include(FetchContent)\nFetchContent_Declare(far SOURCE_DIR ${CMAKE_SOURCE_DIR}/far)\n"
             "FetchContent_MakeAvailable(far)\n"
             "graft_add_plugin(placed placed.c OUTPUT_DIRECTORY plugins/)\n"
             "graft_add_plugin(aside aside.c OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/plugins)\n"
             "graft_add_plugin(dropped dropped.c)\n";
    file_write(game, "CMakeLists.txt", lists);
    assert_status(package(game, out), 0);
    cr_assert(has(out, "plugins/dropped" SO));
    cr_assert_not(has(game, "plugins"));

    file_write(game, "CMakeLists.txt",
               format("%sset_property(TARGET dropped PROPERTY EXCLUDE_FROM_ALL ON)\n", lists));
    assert_status(run_program(.argv = WORDS(native, "build", game)), 0);
    assert_text(folder_names(path_in(game, "plugins")), "far.so placed.so stage.so");
    assert_status(package(game, out), 0);
    assert_text(folder_names(path_in(out, "plugins")), "far" SO " placed" SO " stage" SO);
    assert_logged(play(out, "step\n"), "hello from far");
}

Test(package, it_has_the_options_that_were_set_by_hand_and_its_own_defaults) {
    const char *game = duel(), *out = folder_new();
    file_write(
        game, "CMakeLists.txt",
        PROJECT_LISTS(
            "C") "option(HARD \"\" OFF)\nset(making ON)\nif(GRAFT_PACKAGING)\nset(making OFF)\nendif()\n"
                 "option(CHEATS \"\" ${making})\nconfigure_file(options.in options.h)\n"
                 "target_include_directories(logger_plugin PRIVATE ${CMAKE_BINARY_DIR})\n");
    file_write(game, "options.in",
               "#cmakedefine01 HARD\n#cmakedefine01 CHEATS\n#define MOTTO \"@MOTTO@\"\n"
               "#ifndef LIVES\n#define LIVES 3\n#endif\n");
    file_write(game, "src/logger.c",
               logger("#include \"options.h\"", "hard %d, cheats %d, lives %d, (%s)",
                      "HARD, CHEATS, LIVES, MOTTO"));
    assert_status(run_program(.argv = WORDS(native, "build", game)), 0);
    shell(game, "cmake build -DHARD=ON '-DMOTTO=a;[b ${c} #용' '-DCMAKE_C_FLAGS=-O0 -D LIVES=9'");
    child *packed = package(game, out);
    assert_status(packed, 0);
    assert_logged(packed, "HARD is ON");
    assert_not_logged(packed, "-O0");
    assert_logged(play(out, "step\n"), "hard 1, cheats 0, lives 9, (a;[b ${c} #용)");

    shell(game, "cmake build -DHARD=OFF -UMOTTO -DCMAKE_C_FLAGS=");
    assert_status(package(game, out), 0);
    assert_logged(play(out, "step\n"), "hard 0, cheats 0, lives 3, ()");
}

Test(package, it_has_the_bundled_plugins_that_data_or_another_of_their_names_asks_for) {
    const char *game = duel(), *out = folder_new();
    file_write(game, "game.json", "{\"start\": \"Stage\"}");
    file_write(game, "assets/level.txt", format("%65533s%s", "", "gr.particles"));
    file_write(game, "src/logger.c", logger("", "%s", "gr_asset_path(\"gr.font.ttf\")"));
    assert_status(package(game, out), 0);
    cr_assert(has(out, "lib/graft/plugins/effects" SO) && has(out, "lib/graft/assets/gr.font.ttf"));
    cr_assert_not(has(out, "lib/graft/plugins/motion" SO));
}

Test(package, assets_arrive_as_plain_files_whatever_their_names_and_links) {
    linux_only("Such a name");
    const char *game = duel(), *out = folder_new(), *art = folder_new();
    const char *const *names =
        WORDS("a\\b", "\"[;$x#", "line\nbreak", "caf\xe9/\x01", "A.png", "a.png", ".hidden");
    for (const char *const *name = names; *name; name++) file_write(art, *name, *name);
    shell(game, format("mkdir -p assets/empty; ln -s '%s' assets/art; ln -s art/a.png assets/b.png;"
                       "ln -s nowhere assets/.#lock",
                       art));
    child *packed = package(game, out);
    assert_status(packed, 0);
    assert_logged(packed, ".#lock is left out");
    for (const char *const *name = names; *name; name++)
        assert_text(file_read(format("%s/assets/art/%s", out, *name), NULL), *name);
    assert_text(folder_names(path_in(out, "assets")), "art b.png empty");
    assert_text(run_program(.argv = WORDS("find", out, "-type", "l"))->out, "");

    const char *const cases[][2] = {
        {"ln -s .. assets/bad", "no end"},
        {"mkfifo assets/bad", "not an ordinary file"},
        {format("ln -s '%s/assets/b.png' assets/bad", out), "about to be replaced"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        shell(game, format("rm -f assets/bad; %s", cases[i][0]));
        packed = package(game, out);
        assert_status(packed, 1);
        assert_logged(packed, "assets/bad: ", cases[i][1]);
        cr_assert(has(out, "assets/b.png"));
    }
}

Test(package, names_that_windows_would_lose_are_refused_for_it) {
    // They are checked before anything is built, so an engine need only seem to be there.
    const char *game = duel(), *engine = folder_new();
    file_write(engine, "lib/graft/player.exe", "");
    file_write(engine, "lib/cmake/Graft/GraftConfig.cmake", "");
    file_write(game, "assets/É.png", "");
    const char *const cases[][2] = {{"é.PNG", "letter case"},
                                    {"what?.png", "cannot hold ?"},
                                    {"aux.wav", "device"},
                                    {"caf\xe9.png", "UTF-8"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = file_write(path_in(game, "assets"), cases[i][0], "");
        child *run = run_program(.argv = WORDS(native, "package", game, "--out", folder_new(),
                                               "--target", "windows", "--engine", engine));
        assert_status(run, 1);
        assert_logged(run, path, cases[i][1]);
        remove(path);
    }
}

Test(package, a_library_that_the_game_builds_or_opens_goes_along) {
    const char *game = duel(), *out = folder_new();
    file_write(game, "rules.c", "int lives(void) { return 7; }\n");
    file_write(game, "CMakeLists.txt",
               PROJECT_LISTS("C") "add_library(rules SHARED rules.c)\n"
                                  "target_link_libraries(logger_plugin PRIVATE rules)\n");
    file_write(game, "src/logger.c",
               logger("int lives(void);", "lives %d, %s", "lives(), \"libshop" SO "\""));
    for (const char *const *name = WORDS("libshop" SO, "libunused" SO); *name; name++)
        file_copy(fixture_path("exhibit"), path_in(game, "lib"), *name);
    assert_status(package(game, out), 0);
    shell(game, "rm -r build");
    assert_logged(play(out, "step\n"), "lives 7");
    cr_assert(has(out, UNDER_WINE ? "libshop.dll" : "lib/libshop.so"));
    cr_assert_not(has(out, "libunused.dll") || has(out, "lib/libunused.so"));
}

Test(package, a_games_library_is_its_own_unless_drivers_share_it) {
    linux_only("ld.so");
    const char *game = duel(), *out = path_in(folder_new(), "packed");
    // Debian's libjbig is there for libtiff, and is under the GPL alone.
    game_compile(game, "linked", .source = project_greeter("linked"),
                 .flags = WORDS("-Wl,--no-as-needed", "-l:libjbig.so.0", "-l:libstdc++.so.6"));
    child *packed = package(game, out);
    assert_status(packed, 0);
    assert_logged_once(packed, "under the GPL");
    assert_logged(packed, "libjbig.so.0 is under the GPL");
    cr_assert(has(out, "lib/libjbig.so.0") && has(out, "lib/spare/libstdc++.so.6"));
    child *run = run_program(.argv = WORDS(path_in(out, "내 duel"), "--headless", "--frames", "1"),
                             .env = WORDS("LD_DEBUG=libs"));
    assert_logged(run, "calling init", "packed/lib/libjbig.so.0");

    const char *bare = path_in(folder_new(), "libbare.so");
    assert_status(compile_plugin(bare, (compilation){.source = "int bare;\n"}), 0);
    game_compile(game, "linked", .source = project_greeter("linked"),
                 .flags = WORDS("-Wl,--no-as-needed", bare));
    assert_logged(package(game, out), "libbare.so", "by that path");
    cr_assert(has(out, "lib/libjbig.so.0"));
}

Test(package, none_of_the_engines_libraries_is_under_the_gpl_alone) {
    linux_only("dpkg");
    const char *out = folder_new();
    child *packed = run_graft("package", duel(), "--out", out, "--all-bundled");
    assert_status(packed, 0);
    assert_not_logged(packed, "under the GPL");
    assert_not_logged(packed, "No licence");
    const char *files = run_program(.argv = WORDS("find", "lib"), .folder = out)->out;
    assert_line(files, "plugins/audio.so");
    assert_lines(files, 0, "libjbig");
    assert_lines(files, 0, "libreadline");
}

Test(package, its_icon_must_be_an_image_and_is_in_the_program_for_windows) {
    const char *game = duel(), *out = folder_new();
    file_write(game, "game.json", "{\"icon\": \"art/icon.png\"}");
    assert_logged(package(game, out), "game.json: \"icon\": assets/art/icon.png: ");
    file_write(game, "assets/art/Icon.png", "text");
    assert_logged(package(game, out), "game.json: \"icon\": assets/art/Icon.png: ", "format");
    if (!UNDER_WINE) return;

    const char *drawn = game_with("exhibit");
    assert_status(game_play(drawn, "step\nscreenshot a.png\n"), 0);
    file_copy(path_in(drawn, "a.png"), game, "assets/art/Icon.png");
    file_write(
        game, "src/logger.c",
        logger(
            "#include <windows.h>\nstatic int wide(int side) {\n"
            "    ICONINFO icon; BITMAP image = {0};\n"
            "    if (GetIconInfo(LoadImageA(GetModuleHandleA(0), \"#1\", IMAGE_ICON, side, side, 0), &icon))\n"
            "        GetObjectA(icon.hbmColor, sizeof image, &image);\n"
            "    return image.bmWidth;\n}\n",
            "icons %d %d, manifest %d", "wide(16), wide(256), GetACP() == CP_UTF8"));
    assert_status(package(game, out), 0);
    assert_logged(play(out, "step\n"), "icons 16 256, manifest 1");
}

Test(package, a_mistake_in_data_is_not_shipped) {
    linux_only("This run of the command");
    const char *game = duel(), *out = folder_new();
    file_write(game, "assets/Stage.type.json", "{\"version\": 1 \"fields\": {}}");
    assert_logged(package(game, out), "assets/Stage.type.json:1:");
    file_write(game, "assets/Stage.type.json", "{\"version\": 1, \"fields\": {\"frame\": 7}}");
    child *run = package(game, out);
    assert_status(run, 1);
    assert_logged(run, "no field \"frame\"");
    cr_assert_not(has(out, "내 duel"));
}
