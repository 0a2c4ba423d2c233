// An engine for the web and a game that take no Emscripten, for the suites of sites and the server.
// The game's "compiler" copies each src/NAME.in to a plugin, and fails on the word "broken".
#ifndef TESTS_CLI_MOCK_WEB_H
#define TESTS_CLI_MOCK_WEB_H

#include "support/support.h"

#include <unistd.h>

/// Writes a module whose data is the lines of `strings`, each with a zero at its end.
static inline const char *mock_module(const char *folder, const char *name, const char *strings) {
    static const char start[] = "\0asm\1\0\0\0"
                                "\0\20\13.debug_infoBULK"
                                "\0\11\4nameKEPT\13";
    const size_t size = strlen(strings) + 1;
    GString *module = keep(g_string_new_len(start, sizeof start - 1));
    g_string_append_c(module, (char)(size % 128 + 128));
    g_string_append_c(module, (char)(size / 128));
    for (size_t i = 0; i < size; i++)
        g_string_append_c(module, strings[i] == '\n' ? 0 : strings[i]);
    return file_write_bytes(folder, name, module->str, module->len);
}

/// The same one throughout a test. It puts an em-config on the test's PATH.
static inline const char *mock_engine(void) {
    static const char *engine;
    if (engine) return engine;
    engine = folder_new();
    g_setenv("XDG_CACHE_HOME", folder_new(), TRUE);
    file_write(engine, "bin/em-config", "");
    g_setenv("PATH", format("%s:%s/bin", g_getenv("PATH"), engine), TRUE);
    for (const char *const *name = WORDS("Config", "Names", "Package", "PackageWeb"); *name; name++)
        file_copy(format(BUILD_DIR "/lib/cmake/Graft/Graft%s.cmake", *name), engine,
                  format("lib/cmake/Graft/Graft%s.cmake", *name));
    file_write(engine, "lib/cmake/Graft/GraftEmscripten.cmake", "set(CMAKE_SYSTEM_NAME Generic)\n");
    const char *lib = path_in(engine, "lib/graft");
    file_write(lib, "index.html", "<title>{{title}}</title><link href=\"{{icon}}\">");
    file_write(lib, "page.js", "// page");
    for (const char *const *name = WORDS("libogg", "opus", "expat"); *name; name++)
        file_write(lib, format("licenses/%s.txt", *name), "terms");
    file_write(lib, "player.js", "// player");
    file_write(lib, "licenses/graft/terms.txt", "terms");
    for (const char *const *name =
             WORDS("player", "plugins/audio", "plugins/text", "plugins/sprite", "tools/inspector",
                   "decoders/vorbis", "decoders/flac", "decoders/mpeg", "decoders/sndfile",
                   "decoders/tracker");
         *name; name++)
        mock_module(lib, format("%s.wasm", *name), *name);
    mock_module(lib, "plugins/menu.wasm", "gr.text\ngr_text_input");
    cr_assert_eq(symlink(BUILD_DIR "/lib/graft/assets", path_in(lib, "assets")), 0);
    cr_assert_eq(symlink(BUILD_DIR "/lib/graft/asset-lists", path_in(lib, "asset-lists")), 0);
    return engine;
}

/// A game whose one plugin, stage.wasm, holds those strings.
static inline const char *mock_game(const char *strings) {
    const char *game = path_in(folder_new(), "내 duel");
    file_write(game, "CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.22)\nproject(game NONE)\n"
               "file(GLOB sources CONFIGURE_DEPENDS src/*.in)\n"
               "foreach(source IN LISTS sources)\n"
               "  cmake_path(GET source STEM name)\n"
               "  add_custom_command(OUTPUT plugins/${name}.wasm DEPENDS ${source} VERBATIM\n"
               "    COMMAND sh ${PROJECT_SOURCE_DIR}/compile ${source} plugins/${name}.wasm)\n"
               "  add_custom_target(${name} ALL DEPENDS plugins/${name}.wasm)\n"
               "endforeach()\n");
    file_write(game, "compile",
               "if grep -q broken \"$1\"; then printf '%s:1: error: \\377\\n' \"$1\"; exit 1; fi\n"
               "cp -p \"$1\" \"$2\"\n"); // dated back, as graft does with an object file
    mock_module(game, "src/stage.in", strings);
    return game;
}

/// The entry of a files.json with that path, or null.
static inline json_t *listed_file(const json_t *list, const char *path) {
    const json_t *files = json_object_get(list, "files");
    for (size_t i = 0; i < json_array_size(files); i++)
        if (strcmp(dump_text(json_array_get(files, i), "path"), path) == 0)
            return json_array_get(files, i);
    return NULL;
}

#endif
