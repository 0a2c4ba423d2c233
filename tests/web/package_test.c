// graft package --target web, with the real engine. cli/site_test.c has what needs no compiler.
#include "cli/project.h"
#include "web/web.h"

// What a player downloads from a server with gzip, which is all but the licences.
static size_t compressed_size(const char *site) {
    child *count =
        run_program(.argv =
                        WORDS("sh", "-c",
                              "find . -type f ! -path './licenses/*' -exec gzip -c {} + | wc -c"),
                    .folder = site);
    return strtoul(count->out, NULL, 10);
}

Test(web_package, a_new_game_is_small_and_plays_from_its_zip) {
    const char *game = path_in(folder_new(), "first"), *unpacked = folder_new();
    assert_status(run_graft("new", game, "--title", "Jo's <b>first</b> & \"best\""), 0);
    const char *zip = format("%s.zip", site_package(game));
    assert_status(run_program(.argv = WORDS("python3", "-m", "zipfile", "-e", zip, unpacked)), 0);
    size_t size;
    file_read(zip, &size);
    cr_assert(size > 500000 && size <= 1500000, "%zu", size);
    browser *b = browser_start();
    page_open(b, site_serve(unpacked));
    page_await_frames(b, 3);
    assert_text(browser_text(b, "document.title"), "Jo's <b>first</b> & \"best\"");
    assert_lines(browser_log(b), 0, "font");
}

Test(web_package, the_platformer_is_small_and_has_one_decoder) {
    const char *site = site_of_sample("platformer");
    const size_t size = compressed_size(site);
    cr_assert(size > 500000 && size <= 5000000, "%zu", size);
    assert_text(folder_names(path_in(site, "lib/graft/decoders")), "vorbis.wasm");
}

static const char reader[] =
    "#include <graft/graft.h>\n#include <graft/text.h>\n#include <stdio.h>\n"
    "int twice(int number);\n"
    "static void look(void) {\n"
    "    char text[32] = \"\";\n"
    "    FILE *file = fopen(gr_asset_path(\"소리 #1/50%25?+&.txt\"), \"r\");\n"
    "    if (file && fgets(text, sizeof text, file)) fclose(file);\n"
    "    gr_log(\"%s %d is %.9g wide\", text, twice(21), gr_measure_text((gr_text){0}, text).x);\n"
    "}\n"
    "GR_PLUGIN(\"reader\") { gr_on_overlay(look); }\n";

Test(web_package, odd_names_a_library_and_the_widths_of_text_are_as_on_the_desktop) {
    g_setenv("XDG_CACHE_HOME", folder_new(), TRUE);
    const char *game = project_at(path_in(folder_new(), "Jo's #1")), *out = folder_new();
    file_write(game, "CMakeLists.txt",
               PROJECT_LISTS("C") "add_library(twice SHARED twice.c)\n"
                                  "target_link_libraries(reader_plugin PRIVATE twice)\n");
    file_write(game, "twice.c", "int twice(int number) { return 2 * number; }\n");
    file_write(game, "src/reader.c", reader);
    file_write(game, "assets/소리 #1/50%25?+&.txt", "AVATAR 한글 Жук");
    assert_status(run_graft("build", game), 0);
    child *desktop = game_play(game, "step\nscreenshot a.png\n");
    const char *line = strstr(desktop->err, "AVATAR 한글 Жук 42 is ");
    cr_assert(line, "%s", desktop->err);

    assert_status(site_try_package(game, out), 0);
    cr_assert_not(file_exists(path_in(game, "plugins/reader.wasm")));
    browser *b = browser_start();
    page_open(b, site_serve(out));
    assert_line(browser_await_log(b, " wide", 1), lines_of(line)[0]);
}

Test(web_package, a_plugin_that_lets_players_type_keeps_the_fonts_whole) {
    const char *game = project_at(path_in(folder_new(), "duel"));
    static const char *const calls[] = {"gr_menu_button(name)", "gr_menu_entry(\"Name\", name, 9)",
                                        "gr_menu_label(name), gr_text_input(true)"};
    for (int i = 0; i < 3; i++) {
        file_write(game, "src/asker.c",
                   format("#include <graft/graft.h>\n#include <graft/menu.h>\n"
                          "static void ask(void) { static char name[9]; %s; }\n"
                          "GR_PLUGIN(\"asker\") { gr_on_overlay(ask); }\n",
                          calls[i]));
        child *run = site_try_package(game, folder_new());
        assert_status(run, 0);
        assert_lines(run->err, i > 0, "plugins/asker.wasm lets players type");
    }
}

Test(web_package, a_call_that_the_player_lacks_does_not_link) {
    const char *game = project_at(path_in(folder_new(), "forked"));
    file_write(game, "src/parent.c",
               "#include <graft/graft.h>\nint fork(void);\n"
               "static void split(void) { gr_log(\"%d\", fork()); }\n"
               "GR_PLUGIN(\"parent\") { gr_on_overlay(split); }\n");
    child *run = site_try_package(game, folder_new());
    cr_assert_neq(run->status, 0);
    assert_line(format("%s%s", run->out, run->err), "undefined symbol: fork");
}

Test(web_package, an_engine_of_another_emscripten_is_refused) {
    const char *game = project_at(path_in(folder_new(), "late")), *engine = folder_new();
    file_write(game, "src/reader.c", reader);
    assert_status(run_program(.argv = WORDS("cp", "-RT", (WEB_ENGINE_DIR), engine)), 0);
    file_write(engine, "lib/cmake/Graft/player-emscripten.txt", "1.2.3\n");
    child *run = run_graft("build", game, "--target", "web", "--engine", engine);
    assert_status(run, 1);
    assert_logged(run, "built with Emscripten 1.2.3", "make web install");
}
