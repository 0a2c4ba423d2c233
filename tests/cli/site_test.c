// graft package --target web, with a mock engine. tests/web plays real sites.
#include "mock_web.h"

#define package(game, ...) package_with(game, WORDS("--out", __VA_ARGS__))
static child *package_with(const char *game, const char *const *flags) {
    const char *engine = mock_engine();
    return run_program(.argv = words_join(
                           WORDS((GRAFT), "package", game, "--target", "web", "--engine", engine),
                           flags),
                       .env = WORDS("LC_ALL=C"));
}

static const char *read_in(const char *folder, const char *name) {
    return file_read(path_in(folder, name), NULL);
}

static bool has(const char *folder, const char *name) { return file_exists(path_in(folder, name)); }

static size_t size_of(const char *folder, const char *name) {
    size_t size;
    file_read(path_in(folder, name), &size);
    return size;
}

static const char *unzip(const char *out) {
    const char *folder = folder_new();
    assert_status(run_program(.argv = WORDS("cmake", "-E", "tar", "xf", format("%s.zip", out)),
                              .env = WORDS("LC_ALL=C.UTF-8"), .folder = folder),
                  0);
    return folder;
}

Test(site, its_list_and_its_zip_have_each_file_whatever_its_name) {
    const char *game = mock_game("edition"), *out = path_in(folder_new(), "Jo's [site]");
    const char *name = "assets/소리 #1/50%?;[\"a\"&.txt";
    file_write(game, "game.json",
               "{\"title\": \"</title><b>\\\"놀이\\\" & {{icon}}\", \"icon\": \"ICON.jpg\"}");
    file_copy(SOURCE_DIR "/tests/assets/red.jpg", game, "assets/icon.jpg");
    file_write(game, name, "kept");
    file_write(game, "assets/empty", "");
    file_write(game, "assets/.DS_Store", "");
    file_write(game, "-maps.tiled-project", "{}");
    file_write(game, "licenses/art.txt", "terms");
    mock_module(game, "plugins/dropped.wasm", "dropped");
    child *run = package(game, format("%s/", out));
    assert_status(run, 0);
    assert_line(run->out, "MB compressed", format("%s.zip", out));
    assert_logged(run, "assets/.DS_Store is left out");
    assert_text(read_in(out, "index.html"),
                "<title>&lt;/title&gt;&lt;b&gt;&quot;놀이&quot; &amp; {{icon}}</title>"
                "<link href=\"favicon.ico\">");

    const char *unpacked = unzip(out);
    const json_t *list = dump_parse(read_in(unpacked, "files.json"));
    const char *const *fetched =
        WORDS("player.js", "player.wasm", "game.json", "plugins/stage.wasm", "plugins/dropped.wasm",
              name, "assets/empty", "assets/icon.jpg", "-maps.tiled-project");
    assert_json(list, "version", "1");
    cr_assert_null(json_object_get(list, "dev"));
    cr_assert_eq(json_array_size(json_object_get(list, "files")), g_strv_length((char **)fetched));
    for (const char *const *path = fetched; *path; path++) {
        cr_assert(listed_file(list, *path), "%s", *path);
        cr_assert_eq((size_t)dump_number(listed_file(list, *path), "size"),
                     size_of(unpacked, *path));
    }
    for (const char *const *path = WORDS("index.html", "page.js", "favicon.ico", "licenses/art.txt",
                                         "licenses/graft/terms.txt");
         *path; path++)
        cr_assert(has(unpacked, *path), "%s", *path);

    size_t size;
    const char *plugin = file_read(path_in(out, "plugins/stage.wasm"), &size);
    cr_assert(memmem(plugin, size, "KEPT", 4) && memmem(plugin, size, "edition", 7));
    cr_assert_null(memmem(plugin, size, "BULK", 4));
}

Test(site, made_again_it_loses_what_the_game_has_lost_and_keeps_the_rest) {
    const char *game = mock_game("edition 1"), *out = folder_new();
    file_write(game, "web/index.html", "<h1>{{title}}</h1>{{title}} {{icon}} {{");
    file_write(game, "web/style/a;b [.css", "old");
    file_write(game, "web/.nojekyll", "");
    file_write(game, "web/assets/logo.svg", "logo");
    assert_status(package(game, out), 0);
    assert_text(read_in(out, "index.html"), "<h1>내 duel</h1>내 duel data:, {{");
    assert_text(read_in(unzip(out), "style/a;b [.css"), "old");
    cr_assert(has(out, ".nojekyll") && has(out, "assets/logo.svg"));
    const json_t *first = dump_parse(read_in(out, "files.json"));
    cr_assert_null(listed_file(first, "assets/logo.svg"));

    cr_assert_eq(rename(path_in(game, "web"), path_in(game, "unused")), 0);
    mock_module(game, "src/stage.in", "edition 2");
    mock_module(out, "plugins/mod.wasm", "mod");
    file_write(out, ".git/config", "private");
    assert_status(package(game, out), 0);
    assert_line(read_in(out, "index.html"), "<title>내 duel");
    cr_assert_not(has(out, "style/a;b [.css") || has(out, ".nojekyll"));
    const char *unpacked = unzip(out);
    cr_assert(has(out, ".git/config") && !has(unpacked, ".git") && !has(unpacked, "style"));
    const json_t *second = dump_parse(read_in(unpacked, "files.json"));
    cr_assert(listed_file(second, "plugins/mod.wasm"));
    cr_assert(json_equal(listed_file(first, "game.json"), listed_file(second, "game.json")));
    cr_assert_not(json_equal(listed_file(first, "plugins/stage.wasm"),
                             listed_file(second, "plugins/stage.wasm")));
}

Test(site, it_has_only_the_plugins_and_decoders_that_the_game_uses) {
    const char *game = mock_game("gr.audio"), *out = folder_new();
    file_copy(SOURCE_DIR "/tests/assets/tone.ogg", game, "assets/deep/misnamed.wav");
    file_write(game, "licenses/expat.txt", "the game's own");
    file_copy(SOURCE_DIR "/tests/assets/tone.mp3", game, "assets/tone.mp3");
    file_copy(SOURCE_DIR "/tests/assets/red.jpg", game, "assets/red.jpg");
    assert_status(package(game, out), 0);
    assert_text(folder_names(path_in(out, "lib/graft/plugins")), "audio.wasm");
    assert_text(folder_names(path_in(out, "lib/graft/decoders")), "mpeg.wasm vorbis.wasm");
    assert_text(folder_names(path_in(out, "licenses")), "expat.txt graft libogg.txt");
    cr_assert(listed_file(dump_parse(read_in(out, "files.json")), "lib/graft/decoders/mpeg.wasm"));
    cr_assert_not(has(out, "lib/graft/assets") || has(out, "lib/graft/tools"));

    assert_status(package(game, out, "--all-bundled"), 0);
    assert_text(folder_names(path_in(out, "lib/graft/plugins")),
                "audio.wasm menu.wasm sprite.wasm text.wasm");
    assert_text(folder_names(path_in(out, "lib/graft/decoders")),
                "flac.wasm mpeg.wasm sndfile.wasm tracker.wasm vorbis.wasm");
    cr_assert_eq(size_of(out, "lib/graft/assets/gr.font.ttf"),
                 size_of(BUILD_DIR, "lib/graft/assets/gr.font.ttf"));
}

static void assert_refused(const child *run, const char *out, const char *file, const char *cause) {
    assert_status(run, 1);
    assert_logged(run, file, cause);
    assert_text(read_in(out, "assets/first.txt"), "first");
}

Test(site, what_it_cannot_be_made_of_is_named_and_the_earlier_one_is_kept) {
    const char *game = mock_game(""), *out = folder_new();
    file_write(game, "assets/first.txt", "first");
    assert_status(package(game, out), 0);
    file_write(game, "assets/first.txt", "second");
    static const char *const bad[][2] = {{"assets/caf\xe9.txt", "must be UTF-8"},
                                         {"assets/a\\b.txt", "backslash"},
                                         {"web/a\tb.css", "control character"},
                                         {"web/files.json", "has its own"},
                                         {"web/assets/first.txt", "has its own"},
                                         {"web/plugins/a.wasm", "has its own"},
                                         {"web/index.html", "UTF-16"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        const char *path = file_write_bytes(game, bad[i][0], "<\0", 2);
        assert_refused(package(game, out), out, bad[i][0], bad[i][1]);
        remove(path);
    }
    const char *zip = format("%s.zip", out);
    cr_assert(g_file_set_contents(zip, "mine", -1, NULL));
    assert_refused(package(game, out), out, zip, "no package's zip");
    assert_text(file_read(zip, NULL), "mine");

    const char *other = mock_game("");
    assert_logged(package(other, path_in(other, "web")), "its own page");
    cr_assert_not(has(other, "web"));
    file_write(other, "plugins/native.so", "");
    assert_logged(package(other, folder_new()), "native.so has no source", "native.wasm");
    file_write(other, "plugins/native.wasm", "<html>");
    assert_logged(package(other, folder_new()), "plugins/native.wasm", "not WebAssembly");
}

Test(site, a_missing_engine_or_compiler_and_wrong_flags_are_named) {
    const char *game = mock_game(""), *out = folder_new(), *engine = mock_engine();
    assert_logged(run_graft("package", game, "--out", out, "--target", "web", "--engine", game),
                  "no Graft for the web", "make web install");
    child *run =
        run_program(.argv = WORDS((GRAFT), "build", game, "--target", "web", "--engine", engine),
                    .env = WORDS(format("PATH=%s", out)));
    assert_status(run, 1);
    assert_logged(run, "needs Emscripten");
    assert_status(package(game, out, "--fonts", "some"), 2);
    assert_status(run_graft("package", game, "--out", out, "--fonts", "whole"), 2);
    assert_status(run_graft("build", game, "--target", "windows"), 2);
    assert_status(run_graft("build", game, "--engine", engine), 2);
    assert_status(run_graft("build", game, "--target", "web", "--sanitize"), 2);
}

Test(site, an_installed_graft_finds_the_engine_that_came_with_it) {
    const char *root = engine_copy(), *game = mock_game("");
    cr_assert_eq(symlink(mock_engine(), path_in(root, "lib/graft-web")), 0);
    assert_status(
        run_program(.argv = WORDS(path_in(root, "bin/graft"), "build", game, "--target", "web")),
        0);
    cr_assert(has(game, "build/web/plugins/stage.wasm"));
}

static const char *const font = "lib/graft/assets/gr.font.ttf";

// Korean is more than a megabyte of the font.
static bool has_korean(const child *run, const char *out) {
    assert_status(run, 0);
    return size_of(out, font) > 1000000;
}

Test(site, the_fonts_have_a_script_wherever_the_game_holds_its_text) {
    const char *game = mock_game("gr.text\nCafé"), *out = folder_new();
    file_write(game, "src/notes.h", "// 주석\nchar quote = '\"'; /* \"주석\" */");
    file_write(game, "licenses/art.txt", "저작권");
    file_write_bytes(game, "assets/flat.bmp", "BM\0가가가가 \1나\2", 21);
    cr_assert_not(has_korean(package(game, out), out));
    cr_assert_lt(size_of(out, font) + size_of(out, "lib/graft/assets/gr.spare.ttf"), 400000);

    static const char *const texts[][2] = {{"src/name.h", "char *s = \"\\\"http://용\";"},
                                           {"assets/a.json", "[\"\\uD55C\"]"},
                                           {"assets/a.tmx", "&#54620;"},
                                           {"assets/용.png", ""},
                                           {"assets/a.mo", "\1새 게임"}};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *name = texts[i][0], *text = texts[i][1];
        const char *path = file_write_bytes(game, name, text, strlen(text) + (*text == '\1'));
        child *run = package(game, out);
        cr_assert(has_korean(run, out), "%s", name);
        assert_logged(run, "Korean", name);
        remove(path);
    }
    mock_module(game, "src/stage.in", "gr.text\n\xff\1용");
    cr_assert(has_korean(package(game, out), out));
}

Test(site, the_fonts_stay_whole_on_request_and_where_players_type) {
    const char *game = mock_game("gr.menu\nbutton"), *out = folder_new();
    cr_assert_not(has_korean(package(game, out), out));
    cr_assert(has_korean(package(game, out, "--fonts", "whole"), out));
    for (const char *const *calls = WORDS("gr.menu\nentry", "gr.text\ngr_text_input"); *calls;
         calls++) {
        mock_module(game, "src/stage.in", *calls);
        child *run = package(game, out);
        cr_assert(has_korean(run, out));
        assert_logged(run, "plugins/stage.wasm lets players type");
    }
    cr_assert_not(has_korean(package(game, out, "--fonts", "cut"), out));
}

// Its log has the exact size of each line.
static child *draw_lines(const char *engine, const char *game, const char *picture_name) {
    child *run =
        run_program(.argv = WORDS(path_in(engine, "bin/graft"), "run", game, "--headless",
                                  "--script", "-"),
                    .input = format("step\nscreenshot %s\n", picture_name), .folder = game);
    assert_status(run, 0);
    return run;
}

Test(site, text_is_measured_and_drawn_with_cut_fonts_as_with_whole_ones) {
    const char *game = game_new(), *out = folder_new();
    game_compile(
        game, "lines",
        .source =
            "#include <graft/graft.h>\n#include <graft/text.h>\n"
            "static const char *const lines[] = {\"AVATAR To Wy. Yo, P. LT office fjord C:\\\\ 1/2\",\n"
            "    \"Žluťoučký kůň, Șișești, “ça” – €5…\", \"Tiếng Việt e\\u0301 q\\u0323\", \"Привет, ТАЙГА\",\n"
            "    \"Γειά σου\", \"(مرحبا، لا بالعالم)\", \"שָׁלוֹם\", \"한글 ← ♥ カナ\"};\n"
            "static void draw(void) {\n"
            "    for (int i = 0; i < 8; i++) {\n"
            "        gr_text style = {.pos = {10, 60.f * i}, .size = 13 + 4 * i};\n"
            "        gr_log(\"wide %a\", gr_measure_text(style, lines[i]).x);\n"
            "        gr_draw_text(style, lines[i]);\n"
            "    }\n"
            "}\n"
            "#define FIELDS(F) F(i32, unused, 0)\nGR_FIELDS(Stage, FIELDS);\nGR_SCENE(Stage, .update = 0);\n"
            "GR_PLUGIN(\"lines\") { gr_register(Stage); gr_on_overlay(draw); }\n");
    child *whole = draw_lines(BUILD_DIR, game, "whole.png");
    assert_logged(whole, "wide 0x");

    // One character of a script brings all of it.
    assert_status(package(mock_game("gr.text\nạ \u0300 ж ω ب א 가 → ♠ あ ア"), out), 0);
    const char *engine = engine_copy();
    for (const char *const *name = WORDS(font, "lib/graft/assets/gr.spare.ttf"); *name; name++) {
        cr_assert_lt(size_of(out, *name), size_of(engine, *name) / 10 * 7);
        file_copy(path_in(out, *name), engine, *name);
    }
    assert_text(draw_lines(engine, game, "cut.png")->err, whole->err);
    assert_status(run_program(.argv = WORDS("cmp", "whole.png", "cut.png"), .folder = game), 0);
}

Test(site, a_build_folder_of_another_emscripten_is_configured_anew) {
    const char *game = mock_game("edition"), *newer = folder_new();
    const char *name = "build/for-web/CMakeCache.txt";
    assert_status(package(game, folder_new()), 0);
    file_write(game, name, format("%sEARLIER_LINKER:STRING=ld\n", read_in(game, name)));
    assert_status(package(game, folder_new()), 0);
    assert_lines(read_in(game, name), 1, "EARLIER_LINKER");

    file_write(newer, "em-config", "");
    g_setenv("PATH", format("%s:%s", newer, g_getenv("PATH")), TRUE);
    assert_status(package(game, folder_new()), 0);
    assert_lines(read_in(game, name), 0, "EARLIER_LINKER");
}
