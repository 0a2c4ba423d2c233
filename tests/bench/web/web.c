// The swarm's frame in a browser, beside that of its package for Linux; and the sizes of sites.
#include "web/web.h"

#include "bench.h"

enum { TRIALS = 3 };

typedef struct swarm {
    const char *launcher, *address;
    browser *browser;
} swarm;

static swarm package_swarm(void) {
    const char *game = path_in(folder_new(), "swarm"), *source = SOURCE_DIR "/samples/swarm";
    file_write(game, "CMakeLists.txt",
               format("%sgraft_add_plugin(stopwatch stopwatch.c)\n",
                      file_read(path_in(source, "CMakeLists.txt"), NULL)));
    file_copy(SOURCE_DIR "/tests/bench/web/stopwatch.c", game, "stopwatch.c");
    assert_status(
        run_program(.argv = WORDS("cp", "-R", "game.json", "src", game), .folder = source), 0);
    const char *out = folder_new();
    assert_status(run_graft("package", game, "--out", out), 0);
    const char *address = site_serve(site_package(game));
    return (swarm){path_in(out, "swarm"), address, browser_start()};
}

static double time_in(const child *run, const char *label) {
    assert_status(run, 0);
    const char *found = strstr(run->err, label);
    cr_assert(found, "no \"%s\" in:\n%s", label, text_tail(run->err));
    return strtod(found + strlen(label), NULL);
}

// The flag is --script or --replay. Only a replay runs the `draw` callbacks.
static void compare(const swarm *s, const char *work, const char *flag, const char *file,
                    const char *label) {
    double web = INFINITY, native = INFINITY;
    for (int trial = 0; trial < TRIALS; trial++) {
        native =
            fmin(native,
                 time_in(run_program(.argv = WORDS(s->launcher, "--headless", flag, file)), label));
        page_start(s->browser, s->address, .files = WORDS(file),
                   .args = WORDS("--headless", flag, format("/in%s", strrchr(file, '/'))));
        web = fmin(web, time_in(page_wait(s->browser), label));
    }
    bench_print((bench_row){.work = work,
                            .graft = web,
                            .other_name = "native",
                            .other = native,
                            .goal = BENCH_WITHIN,
                            .bound = 2});
}

static void time_swarm(const swarm *s, int bullets, const char *in_words) {
    const char *script =
        file_write(folder_new(), "script", format("set scene wanted %d\nstep 10000\n", bullets));
    const char *recording = path_in(folder_new(), "recording");
    assert_status(run_program(.argv = WORDS(s->launcher, "--headless", "--script", script,
                                            "--record", recording)),
                  0);
    compare(s, format("The swarm's frame in a browser, %s bullets", in_words), "--script", script,
            "a frame takes ");
    compare(s, "The same, with its `draw` callbacks", "--replay", recording,
            "a drawn frame takes ");
}

static void weigh(const char *work, const char *game, double megabytes) {
    size_t size;
    file_read(format("%s.zip", site_package(game)), &size);
    bench_print((bench_row){.work = work,
                            .graft = (double)size / 1e6,
                            .unit = "MB",
                            .goal = BENCH_AT_MOST,
                            .bound = megabytes});
}

static const char *empty_game(void) {
    const char *game = folder_new();
    file_write(game, "CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.22)\nproject(empty C)\n"
               "find_package(Graft REQUIRED)\ngraft_add_plugins(src)\n");
    file_write(
        game, "src/empty.c",
        "#include <graft/graft.h>\nGR_NO_FIELDS(Empty);\n"
        "GR_SCENE(Empty, .name = \"empty\");\nGR_PLUGIN(\"empty\") { gr_register(Empty); }\n");
    return game;
}

static const char *platformer(void) {
    const char *game = folder_new();
    assert_status(
        run_program(.argv = WORDS("cp", "-R", "CMakeLists.txt", "game.json", "src", "assets", game),
                    .folder = SOURCE_DIR "/samples/platformer"),
        0);
    return game;
}

Test(bench, web) {
    const swarm s = package_swarm();
    time_swarm(&s, 10000, "10,000");
    time_swarm(&s, 100000, "100,000");
    weigh("The zip of an empty game for the web", empty_game(), 1.5);
    weigh("The zip of the platformer for the web", platformer(), 5);
    printf(
        "- The browser is %s. Its rows are in real time, with no painting, beside the game's package for Linux.\n",
        lines_of(run_program(.argv = WORDS(browser_is_firefox() ? "firefox-esr" : "chromium",
                                           "--version"))
                     ->out)[0]);
    fflush(stdout);
}
