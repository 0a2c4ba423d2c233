#include "support/game.h"

#include "support/dump.h"
#include "support/files.h"

const char *game_new(void) {
    const char *game = folder_new();
    cr_assert(g_mkdir_with_parents(path_in(game, "plugins"), 0777) == 0);
    return game;
}

const char *game_with_fixtures(const char *const *names) {
    const char *game = game_new();
    for (; *names; names++) game_add(game, *names);
    return game;
}

const char *game_of_sample(const char *name) {
    const char *game = folder_new(), *source = format(SOURCE_DIR "/samples/%s", name);
    const char *const *parts = WORDS(format(BUILD_DIR "/tests/samples/%s/plugins", name));
    for (const char *const *part = WORDS("game.json", "assets"); *part; part++)
        if (file_exists(path_in(source, *part)))
            parts = words_join(parts, WORDS(path_in(source, *part)));
    assert_status(run_program(.argv = words_join(WORDS("cp", "-R", "-t", game), parts)), 0);
    return game;
}

const char *engine_copy(void) {
    const char *engine = folder_new();
    assert_status(
        run_program(.argv = WORDS("cp", "-RL", (ENGINE_DIR "/bin"), (ENGINE_DIR "/lib"), engine)),
        0);
    return engine;
}

const char *fixture_path(const char *name) {
    return format(BUILD_DIR "/tests/plugins/%s" SO, name);
}

const char *game_add(const char *game, const char *name) {
    return file_copy(fixture_path(name), game, format("plugins/%s" SO, name));
}

child *compile_plugin(const char *output, compilation what) {
    const char *const *argv =
        what.cpp ? WORDS(CXX_COMPILER, "-std=c++20") : WORDS(C_COMPILER, "-std=c11");
    argv = words_join(argv,
                      WORDS("-g", "-shared", "-fPIC", "-I", (BUILD_DIR "/include"), "-o", output));
    if (UNDER_WINE) argv = words_join(argv, WORDS("-static-libgcc", "-static-libstdc++"));
    if (what.source) {
        char *stem = keep(g_path_get_basename(output));
        stem[strcspn(stem, ".")] = '\0';
        const char *name = format("%s.%s", stem, what.cpp ? "cpp" : "c");
        argv = words_join(argv, WORDS(file_write(folder_new(), name, what.source)));
    }
    return run_program(.argv = words_join(words_join(argv, what.files), what.flags),
                       .env = WORDS("LC_ALL=C"));
}

const char *game_compile_plugin(const char *game, const char *name, compilation what) {
    const char *output = format("%s/%s" SO, folder_new(), name);
    assert_status(compile_plugin(output, what), 0);
    return file_copy(output, game, format("plugins/%s" SO, name));
}

static child *start_script(const char *game, const char *const *flags) {
    const char *const *argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-");
    return child_start((launch){.argv = words_join(argv, flags), .folder = game});
}

child *game_play_words(const char *game, const char *const *script_and_flags) {
    child *run = start_script(game, script_and_flags + 1);
    child_write(run, script_and_flags[0]);
    return child_wait(run);
}

child *live_start_words(const char *const *game_and_flags) {
    return start_script(game_and_flags[0], game_and_flags + 1);
}

void live_send(child *live, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *lines = keep(g_strdup_vprintf(pattern, arguments));
    va_end(arguments);
    child_write(live, format("%s\n", lines));
}

json_t *live_dump(child *live) {
    child_write(live, "dump\n");
    return dump_parse(child_read_line(live));
}
