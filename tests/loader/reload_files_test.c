// Reloading as the file system sees it: the watcher, half-written files, copies and debuggers.
#include "support/editing.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

// clang-format off
static const char BEACON[] =
    "#define FIELDS(F) F(i32, version, 0) F(array(i32, V), room, {0}) "
    "F(list(i32), seen, {0})\n"
    "#ifndef HELP\n#define HELP 0\n#endif\n"
    SOURCE(
    int helper(void);
    GR_FIELDS(Beacon, FIELDS);
    static void beacon_update(Beacon *beacon, float dt) {
        if (beacon->version != V + HELP) gr_log("shining %d", V + HELP);
        beacon->version = V + HELP;
        gr_list_resize(beacon->seen, 3);
    }
    GR_SCENE(Beacon, .update = beacon_update);
    GR_PLUGIN("beacon") { gr_register(Beacon); }
);

static const char GUEST[] = SOURCE(
    static void load(void) { gr_log("arrived"); }
    GR_PLUGIN("guest") { gr_on_load(load); }
);

static const char MARKER[] = SOURCE(
    static void load(void) { gr_log("marker loaded"); }
    GR_PLUGIN("marker") { gr_on_load(load); }
);

static const char READER[] =
    "#include <stdio.h>\n"
    SOURCE(
    static void look(void) {
        char word[16] = "nothing";
        FILE *file = fopen(gr_asset_path("art/a.txt"), "r");
        if (file && fgets(word, sizeof word, file)) fclose(file);
        gr_log("reads %s", word);
    }
    GR_PLUGIN("reader") {
        gr_on_load(look);
        gr_on_assets(look);
    }
);
// clang-format on

/// A scene that logs its version once, and keeps it in a field.
static const char *beacon_with(int version, const char *const *flags) {
    return plugin_build("beacon", .flags = words_join(WORDS(format("-DV=%d", version)), flags),
                        .source = BEACON);
}

static const char *beacon(int version) { return beacon_with(version, NULL); }

static const char *game_of(const char *built) {
    const char *game = game_new();
    file_copy(built, game, "plugins/beacon.so");
    return game;
}

static int version_in(child *live) {
    return (int)dump_integer(live_step(live, 1), "scene_fields.version");
}

static child *start_watching(const char *game) {
    child *run = watching_start(game);
    child_await_log(run, "shining 1", 1);
    return run;
}

static void stop_watching(child *run, const char *game) {
    child_stop(run, SIGINT);
    cr_assert(hidden_count(path_in(game, "plugins")) == 0);
}

/// Adds a plugin through a link, for await_scan.
static void add_marker(const char *game) {
    file_copy(plugin_build("marker", .source = MARKER), game, "build/marker.so");
    cr_assert(symlink("../build/marker.so", path_in(game, "plugins/marker.so")) == 0);
}

/// Waits until the watcher has scanned plugins/ once more, and has reloaded what it found.
static void await_scan(child *run, const char *game) {
    int loads = lines_with(run->err, WORDS("marker loaded"));
    // No event tells of a link's target, so only the periodic scan finds this.
    file_copy(plugin_build("marker", .source = format("%sint build = %d;", MARKER, loads)), game,
              "build/marker.so");
    child_await_log(run, "marker loaded", loads + 1);
}

Test(reload_files, a_run_without_a_script_reloads_each_change_once) {
    const char *first = beacon(1), *second = beacon(2), *game = game_of(first);
    add_marker(game);
    child *run = start_watching(game);
    file_copy(second, game, "plugins/beacon.so");
    child_await_log(run, "shining 2", 1);
    assert_status(run_program(.argv = WORDS("cp", "-p", first, path_in(game, "plugins"))), 0);
    child_await_log(run, "shining 1", 2);
    game_compile(game, "guest", .source = GUEST);
    child_await_log(run, "arrived", 1);
    await_scan(run, game);
    stop_watching(run, game);
    assert_logged_once(run, "arrived");
}

Test(reload_files, the_watcher_outlives_the_removal_of_the_folder) {
    const char *game = game_of(beacon(1));
    child *run = start_watching(game);
    for (int version = 2; version <= 3; version++) {
        const char *next = beacon(version);
        assert_status(run_program(.argv = WORDS("rm", "-r", path_in(game, "plugins"))), 0);
        file_copy(next, game, "plugins/beacon.so");
        child_await_log(run, format("shining %d", version), 1);
    }
    stop_watching(run, game);
}

Test(reload_files, the_watcher_follows_a_link_to_a_build_folder) {
    const char *game = game_new();
    file_copy(beacon(1), game, "build/beacon.so");
    cr_assert(symlink("../build/beacon.so", path_in(game, "plugins/beacon.so")) == 0);
    child *run = start_watching(game);
    file_copy(beacon(2), game, "build/beacon.so");
    child_await_log(run, "shining 2", 1);
    stop_watching(run, game);
}

static child *start_reading(const char *game) {
    game_compile(game, "reader", .source = READER);
    child *run = start_watching(game);
    child_await_log(run, "reads nothing", 1);
    return run;
}

Test(reload_files, the_watcher_follows_a_link_to_an_asset) {
    const char *game = game_of(beacon(1)), *art = folder_new();
    file_write(game, "assets/art/other.txt", "");
    add_marker(game);
    child *run = start_reading(game);
    cr_assert(symlink(file_write(art, "a.txt", "one"), path_in(game, "assets/art/a.txt")) == 0);
    child_await_log(run, "reads one", 1);
    file_write(art, "a.txt", "two");
    child_await_log(run, "reads two", 1);
    // assets/ is scanned as often as plugins/, and is acted on before the scan after that.
    for (int i = 0; i < 3; i++) await_scan(run, game);
    stop_watching(run, game);
    assert_logged_once(run, "reads two");
}

Test(reload_files, the_watcher_follows_a_new_link_to_a_folder_of_assets) {
    const char *game = game_of(beacon(1)), *art = folder_new();
    file_write(game, "assets/other.txt", "");
    file_write(art, "a.txt", "one");
    child *run = start_reading(game);
    cr_assert(symlink(art, path_in(game, "assets/art")) == 0);
    child_await_log(run, "reads one", 1);
    file_write(art, "a.txt", "two");
    child_await_log(run, "reads two", 1);
    stop_watching(run, game);
}

Test(reload_files, a_fault_in_a_watched_run_waits_for_the_next_build) {
    const char *game = game_of(beacon(1));
    child *run = start_watching(game);
    file_copy(beacon_with(2, WORDS("-DHELP=*(volatile int *)8")), game, "plugins/beacon.so");
    child_await_log(run, "bad pointer", 1);
    file_copy(beacon(3), game, "plugins/beacon.so");
    child_await_log(run, "shining 3", 1);
    stop_watching(run, game);
}

/// Waits until the watcher has had time to act on all that was done to plugins/ so far. `art` holds
/// the target of the link assets/art/a.txt.
static void await_watcher(child *run, const char *art) {
    // The first change may be seen before the one in plugins/, but the second cannot.
    for (int i = 0; i < 2; i++) {
        const char *word = format("take %d.", lines_with(run->err, WORDS("reads ")));
        file_write(art, "a.txt", word);
        child_await_log(run, word, 1);
    }
}

Test(reload_files, the_watcher_waits_for_a_slow_writer_to_close_the_file) {
    const char *game = game_of(beacon(1)), *art = folder_new();
    file_write(game, "assets/art/other.txt", "");
    cr_assert(symlink(file_write(art, "a.txt", "nothing"), path_in(game, "assets/art/a.txt")) == 0);
    size_t size;
    const char *bytes = file_read(beacon(2), &size);
    child *run = start_reading(game);
    // A linker makes a new file, and may think for a while before it writes.
    const char *path = path_in(game, "plugins/beacon.so");
    kill(-run->pid, SIGSTOP);
    cr_assert(unlink(path) == 0);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0755);
    kill(-run->pid, SIGCONT);
    await_watcher(run, art);
    for (size_t at = 0, part = size / 3 + 1; at < size; at += part) {
        cr_assert(write(file, bytes + at, MIN(part, size - at)) > 0);
        await_watcher(run, art);
    }
    assert_lines(run->err, 1, "beacon");
    close(file);
    child_await_log(run, "shining 2", 1);
    stop_watching(run, game);
}

Test(reload_files, old_code_runs_until_a_file_that_is_overwritten_in_place_is_whole) {
    const char *game = game_of(beacon(1)), *path = path_in(game, "plugins/beacon.so");
    child *live = live_start(game);
    cr_assert(version_in(live) == 1);
    // Without truncation, the file is at each moment a mixture that looks like a whole library.
    for (int version = 2; version <= 3; version++) {
        size_t size;
        const char *bytes = file_read(beacon(version), &size);
        int file = open(path, O_WRONLY | O_CLOEXEC | (version == 2 ? O_TRUNC : 0));
        for (size_t at = 0; at < size; at += 2048) {
            cr_assert(write(file, bytes + at, MIN(2048, size - at)) > 0);
            live_send(live, "reload");
            cr_assert(version_in(live) == version - 1);
        }
        close(file);
        live_send(live, "reload");
        cr_assert(version_in(live) == version);
    }
    assert_logged(live, "plugins/beacon.so", "still being written");
    assert_status(child_wait(live), 0);
}

Test(reload_files, a_build_with_the_same_size_and_date_is_noticed) {
    const char *one = beacon_with(1, WORDS("-s")), *two = beacon_with(2, WORDS("-s"));
    assert_status(run_program(.argv = WORDS("touch", "-d", "2020-01-01", one, two)), 0);
    const char *game = game_new(), *plugins = path_in(game, "plugins");
    assert_status(run_program(.argv = WORDS("cp", "-p", one, plugins)), 0);
    child *live = live_start(game);
    cr_assert(version_in(live) == 1);
    assert_status(run_program(.argv = WORDS("cp", "-p", two, plugins)), 0);
    live_send(live, "reload");
    cr_assert(version_in(live) == 2);
    assert_status(child_wait(live), 0);
}

typedef struct usage {
    int mappings, descriptors;
    long resident_kb;
} usage;

static usage usage_of(const child *live) {
    const pid_t game = child_game_process(live);
    const char *status = file_read(format("/proc/%d/status", game), NULL);
    usage u = {lines_with(file_read(format("/proc/%d/maps", game), NULL), WORDS("-")), 0,
               strtol(strstr(status, "RssAnon:") + strlen("RssAnon:"), NULL, 10)};
    for (const char *const *name = folder_list(format("/proc/%d/fd", game)); *name; name++)
        u.descriptors++;
    return u;
}

static void swap_many_times(child *live, const char *game, const char *const *builds, int times) {
    const char *next = path_in(game, "next"), *plugin = path_in(game, "plugins/beacon.so");
    for (int i = 0; i < times; i++) {
        cr_assert(link(builds[i % 2], next) == 0 && rename(next, plugin) == 0);
        live_send(live, "reload");
        cr_assert(version_in(live) == 1 + i % 2);
    }
}

Test(reload_files, two_thousand_reloads_leave_memory_mappings_and_descriptors_flat) {
    const char *const *builds = WORDS(beacon(1), beacon(2));
    const char *game = game_of(builds[1]);
    child *live = live_start(game);
    // Each swap takes a frame, and history keeps the field tables of the last 3,600 frames.
    // The heap has settled once all of those have been replaced.
    swap_many_times(live, game, builds, 2 * 3700);
    usage before = usage_of(live);
    swap_many_times(live, game, builds, 2000);
    usage after = usage_of(live);
    cr_assert(after.descriptors == before.descriptors);
    cr_assert(hidden_count(path_in(game, "plugins")) == 1);
    // The sanitizer holds freed memory back, and finds leaks itself.
    if (!SANITIZED) {
        cr_assert(after.mappings == before.mappings, "%d, then %d", before.mappings,
                  after.mappings);
        cr_assert(after.resident_kb - before.resident_kb < 128, "%ld kB, then %ld kB",
                  before.resident_kb, after.resident_kb);
    }
    assert_status(child_wait(live), 0);
}

Test(reload_files, the_copies_of_killed_runs_do_not_pile_up) {
    const char *game = game_of(beacon(1)), *plugins = path_in(game, "plugins");
    for (int i = 0; i < 3; i++) {
        child *live = live_start(game);
        cr_assert(version_in(live) == 1);
        child_stop(live, SIGKILL);
        cr_assert(hidden_count(plugins) == 1);
    }
    assert_status(game_play(game, "step\n"), 0);
    cr_assert(hidden_count(plugins) == 0);
}

Test(reload_files, two_runs_share_a_folder) {
    const char *game = game_of(beacon(1)), *plugins = path_in(game, "plugins");
    child *a = live_start(game), *b = live_start(game);
    cr_assert(version_in(a) == 1 && version_in(b) == 1);
    live_swap(a, game, beacon(2));
    cr_assert(version_in(a) == 2 && version_in(b) == 1);
    cr_assert(hidden_count(plugins) == 2);
    assert_status(child_wait(a), 0);
    cr_assert(hidden_count(plugins) == 1);
    live_reload(b);
    cr_assert(version_in(b) == 2);
    assert_status(child_wait(b), 0);
}

/// A game whose plugin finds a library in lib/, by its own place. Its version reads 41.
static const char *game_with_helper(void) {
    const char *helper = plugin_build("libhelper", .source = "int helper(void) { return 40; }");
    const char *game =
        game_of(beacon_with(1, WORDS("-DHELP=helper()", "-L", keep(g_path_get_dirname(helper)),
                                     "-lhelper", "-Wl,-rpath,$ORIGIN/../lib")));
    file_copy(helper, game, "lib/libhelper.so");
    return game;
}

Test(reload_files, a_library_is_found_relative_to_its_plugin) {
    child *live = live_start(game_with_helper());
    cr_assert(version_in(live) == 41);
    assert_status(child_wait(live), 0);
}

static child *start_unprivileged(const char *game, const char *temporary) {
    const char *const *argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-");
    // Root writes to any folder by its capabilities, and without them obeys modes like anyone.
    if (geteuid() == 0)
        argv = words_join(WORDS("setpriv", "--bounding-set=-all", "--inh-caps=-all"), argv);
    return child_start((launch){.argv = argv, .env = WORDS(format("TMPDIR=%s", temporary))});
}

Test(reload_files, a_read_only_folder_runs_and_reloads_and_leaves_no_copies) {
    const char *game = game_with_helper(), *plugins = path_in(game, "plugins");
    const char *temporary = folder_new(), *second = beacon(2);
    cr_assert(chmod(plugins, 0555) == 0 && chmod(game, 0555) == 0);
    child *killed = start_unprivileged(game, temporary);
    cr_assert(version_in(killed) == 41);
    child_stop(killed, SIGKILL);
    cr_assert(hidden_count(plugins) == 0 && hidden_count(temporary) > 0);

    child *live = start_unprivileged(game, temporary);
    cr_assert(version_in(live) == 41);
    assert_status(run_program(.argv = WORDS("cp", second, plugins)), 0);
    live_reload(live);
    cr_assert(version_in(live) == 2);
    assert_status(child_wait(live), 0);
    cr_assert(chmod(plugins, 0755) == 0 && chmod(game, 0755) == 0);
    cr_assert(hidden_count(temporary) == 0);
    cr_assert(file_exists(path_in(game, "lib/libhelper.so")));
}

Test(reload_files, under_a_debugger_the_rebuild_links_and_breakpoints_hit_in_the_new_code) {
    const char *game = game_of(beacon(1));
    file_copy(beacon(2), game, "next.so");
    file_write(game, "play.txt", "step\nreload\nstep\ndump\n");
    file_write(game, "commands.gdb",
               "set breakpoint pending on\nbreak beacon_update\nrun\n"
               "print sizeof beacon->room\n"
               "shell cp next.so plugins/beacon.so && sleep 1.5\ncontinue\n"
               "print sizeof beacon->room\ncontinue\n");
    // The leak check is itself a tracer, and a process can have only one.
    child *gdb =
        run_program(.argv = WORDS("gdb", "-nx", "-batch", "-x", "commands.gdb", "--args", (GRAFT),
                                  "run", "--headless", "--hang-limit", "1", "--script", "play.txt"),
                    .env =
                        WORDS("LSAN_OPTIONS=detect_leaks=0", "DEBUGINFOD_URLS", "LC_ALL=C.UTF-8"),
                    .folder = game);
    assert_lines(gdb->out, 2, "Breakpoint 1", "beacon_update", "beacon.c:");
    assert_line(gdb->out, "$1 = 4");
    assert_line(gdb->out, "$2 = 8");
    assert_line(gdb->out, "\"frame\": 2", "\"fault\": null");
    assert_line(gdb->out, "exited normally");
}
