// The fences after a plugin's blocks. bug_test.c has the overruns that they catch.
#include "support/editing.h"

// clang-format off
#define HOARDER(...)                                                           \
    "#include <malloc.h>\n#include <stdio.h>\n#include <stdlib.h>\n"           \
    SOURCE(                                                                    \
    GR_NO_FIELDS(Hoard);                                                       \
    static char *volatile kept[20000];                                         \
    void take(void *block);                                                    \
    static void update(Hoard *hoard, float dt) { __VA_ARGS__ }                 \
    GR_SCENE(Hoard, .update = update);                                         \
    GR_PLUGIN("hoarder") { gr_register(Hoard); }                               \
)

// What the library then allocates lies where the plugin's block did, and covers its fence.
static const char TAKER[] =
    "#include <stdlib.h>\n#include <string.h>\n"
    "void *volatile own;\n"
    "void take(void *block) { free(block); memset(own = malloc(100 + 64), 1, 100 + 64); }\n";
// clang-format on

static child *play(const char *game, const char *source, const char *library) {
    game_compile(game, "hoarder", .source = source,
                 .flags = WORDS("-D_DEFAULT_SOURCE", "-w", "-fno-builtin", library));
    return child_wait(
        child_start((launch){.argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-"),
                             .input = "step 5\ndump\n",
                             .env = WORDS("LSAN_OPTIONS=detect_leaks=0")}));
}

static void assert_no_fault(const child *run) {
    assert_status(run, 0);
    assert_json(dump_at(run, 0), "frame", "5");
}

Test(heap, a_library_may_free_a_plugins_block) {
    const char *game = game_new();
    const char *library = path_in(game, UNDER_WINE ? "lib/taker.dll" : "lib/taker.so");
    file_write(game, "lib/README", "");
    assert_status(
        compile_plugin(library, (compilation){.source = TAKER, .flags = WORDS("-fno-builtin")}), 0);
    assert_no_fault(play(game, HOARDER(take(malloc(100));), library));
}

Test(heap, the_c_library_may_grow_a_plugins_block) {
    linux_only("getline");
    assert_no_fault(
        play(game_new(),
             HOARDER(static char text[300]; memset(text, 'a', sizeof text); size_t size = 4;
                     char *line = malloc(size); FILE *file = fmemopen(text, sizeof text, "r");
                     if (getline(&line, &size, file) != sizeof text) abort(); fclose(file);
                     kept[gr_frame()] = line;),
             NULL));
}

Test(heap, all_that_the_allocator_calls_usable_may_be_used) {
    assert_no_fault(play(game_new(),
                         HOARDER(kept[0] = malloc(5); memset(kept[0], 1, usable(kept[0]));),
                         UNDER_WINE ? "-Dusable=_msize" : "-Dusable=malloc_usable_size"));
}

Test(heap, a_block_keeps_its_bytes_as_it_grows_and_shrinks) {
    assert_no_fault(play(game_new(),
                         HOARDER(char *p = calloc(1, 1);
                                 for (int n = 2; n < 999; n++)(p = realloc(p, n))[n - 1] = n - 1;
                                 p = realloc(p, 100);
                                 for (int i = 0; i < 100; i++) if (p[i] != i) abort(); free(p);),
                         NULL));
}

Test(heap, a_new_block_is_fenced_however_many_there_are, .disabled = SANITIZED) {
    child *run =
        play(game_new(),
             HOARDER(if (gr_frame() == 1) for (int i = 0; i < 20000; i++) kept[i] = malloc(8);
                     if (gr_frame() == 3) memset(malloc(33), 0, 34);),
             NULL);
    assert_json(dump_at(run, 0), "frame", "2");
    assert_line(dump_text(dump_at(run, 0), "fault.detail"), "33 bytes");
    assert_json(dump_at(run, 0), "fault.plugin", "\"hoarder\"");
}

Test(heap, an_old_block_is_found_in_the_frame_that_overruns_it, .disabled = SANITIZED) {
    child *run =
        play(game_new(),
             HOARDER(if (gr_frame() == 1) kept[0] = malloc(3); kept[0][gr_frame() - 1] = 1;), NULL);
    assert_json(dump_at(run, 0), "frame", "3");
    assert_json(dump_at(run, 0), "fault.kind", "\"overrun\"");
}
