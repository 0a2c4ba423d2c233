// Crashes and hangs in plugins, played on tests/plugins/fragile.c.
#include "support/editing.h"

#include <signal.h>

// clang-format off
static const char CROWD[] = SOURCE(
    GR_NO_FIELDS(Ant);
    GR_NO_FIELDS(Hill);
    static void update(gr_object *self, Ant *ant, float dt) {
        if (self->pos.x == 2) *(volatile int *)8 = 1;
    }
    GR_TYPE(Ant, .update = update);
    GR_SCENE(Hill, .name = "hill");
    GR_PLUGIN("crowd") {
        gr_register(Ant);
        gr_register(Hill);
    }
);

static const char HANDLER[] =
    "#include <signal.h>\n"
    SOURCE(
    static void crash(int number) { *(volatile int *)8 = number; }
    GR_PLUGIN("handler") { signal(SIGUSR1, crash); }
);

static const char WITNESS[] =
    "#include <stdio.h>\n"
    SOURCE(
    static void overlay(void) {
        fprintf(stderr, "shown: %s\n", *gr_notice() ? gr_notice() : "nothing");
    }
    GR_PLUGIN("witness") { gr_on_overlay(overlay); }
);

static const char THROWER[] = SOURCE(
    GR_NO_FIELDS(Room);
    static void update(Room *, float) {
        if (gr_frame() == 3) throw 7;
    }
    GR_SCENE(Room, .update = update);
    GR_PLUGIN("thrower") { gr_register(Room); }
);

static const char LINELESS[] = SOURCE(
    static void crash(void) { *(volatile int *)8 = 1; }
    void lineless(void) { crash(); }
);

static const char CALLER[] = SOURCE(
    void lineless(void);
    GR_PLUGIN("caller") { lineless(); }
);
// clang-format on

#define FIXTURES SOURCE_DIR "/tests/plugins/"

enum { BEFORE = 3, FRAMES = 24 };

typedef struct rig {
    const char *good, *good_service, *broken, *broken_service;
    const char *hashes[FRAMES + 1]; ///< of a run without faults
} rig;

static const char *build_broken(const char *name) {
    return plugin_build(name, .files = WORDS(format(FIXTURES "%s.c", name)),
                        .flags = WORDS("-DBROKEN", "-fno-stack-protector", "-U_FORTIFY_SOURCE"));
}

static const char *game_of(const char *plugin, const char *service) {
    const char *game = game_new();
    file_copy(plugin, game, "plugins/fragile" SO);
    file_copy(service, game, "plugins/fragile_service" SO);
    file_write(game, "game.json", "{\"version\": 1, \"size\": [64, 64]}");
    return game;
}

static rig rig_new(void) {
    rig r = {fixture_path("fragile"),
             fixture_path("fragile_service"),
             build_broken("fragile"),
             build_broken("fragile_service"),
             {0}};
    child *live = live_start(game_of(r.good, r.good_service));
    for (int i = 0; i <= FRAMES; i++) r.hashes[i] = dump_text(live_step(live, i > 0), "hash");
    assert_status(child_wait(live), 0);
    return r;
}

/// Only a hang gets a short limit, which a busy machine could reach by itself.
static child *start(const char *game, const char *at, const char *kind, const char *const *flags) {
    const char *const *short_limit = WORDS("--hang-limit", "0.15");
    if (strstr(kind, "loop") || strstr(kind, "naps")) flags = short_limit;
    // What a plugin had allocated when it was broken off is lost.
    const char *leaks = strstr(kind, "malloc") ? "LSAN_OPTIONS=detect_leaks=0" : NULL;
    return child_start((launch){
        .argv = words_join(WORDS((GRAFT), "run", game, "--headless", "--script", "-"), flags),
        .env = WORDS(format("FAULT_AT=%s", at), format("FAULT_KIND=%s", kind), leaks),
        .folder = game,
        .seconds = 30});
}

static json_t *swap(child *live, const char *game, const char *plugin, const char *service) {
    file_copy(service, game, "plugins/fragile_service" SO);
    return live_swap(live, game, plugin);
}

static void assert_on_course(const rig *r, const json_t *dump, const char *what) {
    long long frame = dump_integer(dump, "frame");
    cr_assert(frame <= FRAMES && strcmp(dump_text(dump, "hash"), r->hashes[frame]) == 0,
              "%s: frame %lld differs from a run without faults", what, frame);
}

static void assert_fix_goes_on(const rig *r, child *live, const char *game, const char *what) {
    json_t *fixed = swap(live, game, r->good, r->good_service);
    cr_assert(json_is_null(dump_get(fixed, "fault")), "%s: still faulted:\n%s", what,
              text_tail(live->err));
    assert_on_course(r, fixed, what);
    json_t *last = live_step(live, FRAMES - (int)dump_integer(fixed, "frame"));
    cr_assert(dump_integer(last, "frame") == FRAMES, "%s: frames do not run", what);
    assert_on_course(r, last, what);
    assert_status(child_wait(live), 0);
}

typedef struct way {
    const char *how, *kind;
} way;

static const way WAYS[] = {{"null", "bad pointer"},
                           {"division", "division by zero"},
                           {"assert", "assertion"},
                           {"recursion", "stack overflow"},
                           {"loop", "hang"}};
enum { WAY_COUNT = sizeof WAYS / sizeof *WAYS };

static const char *place_of(const char *how) {
    return format("fragile.h:%d", line_holding(FIXTURES "fragile.h", format("[%s]", how)));
}

/// Swaps a broken build into a running game and then a fix. Returns the fault.
static json_t *check_recovery(const rig *r, const char *at, way w, bool has_line) {
    const char *game = game_of(r->good, r->good_service), *what = format("%s in %s", w.how, at);
    child *live = start(game, at, w.how, NULL);
    live_step(live, BEFORE);
    swap(live, game, r->broken, r->broken_service);
    if (strstr(at, "draw") || strcmp(at, "overlay") == 0) live_send(live, "screenshot shot.png");
    json_t *paused = live_step(live, 10), *fault = dump_get(paused, "fault");
    cr_assert(json_is_object(fault), "%s: no fault in:\n%s", what, text_tail(live->err));
    assert_text(dump_text(fault, "kind"), w.kind);
    const char *plugin = strcmp(at, "service") == 0 ? "fragile_service" : "fragile";
    const char *file = format("plugins/%s" SO, plugin);
    assert_text(dump_text(fault, "file"), file);
    // A constructor runs before the plugin can give its name.
    assert_text(dump_text(fault, "plugin"), strcmp(at, "constructor") == 0 ? file : plugin);
    assert_logged(live, "fragile", w.kind);
    if (has_line) {
        assert_line(dump_text(fault, "place"), place_of(w.how));
        assert_logged(live, place_of(w.how));
    }
    assert_on_course(r, paused, what);
    assert_same_hash(live_step(live, 2), paused);
    assert_fix_goes_on(r, live, game, what);
    return fault;
}

static void check_callbacks(const char *const *callbacks, const char *type) {
    rig r = rig_new();
    for (; *callbacks; callbacks++) {
        for (int i = 0; i < WAY_COUNT; i++) {
            json_t *fault = check_recovery(&r, *callbacks, WAYS[i], true);
            const char *space = strchr(*callbacks, ' ');
            if (!type) continue;
            assert_text(dump_text(fault, "callback"), space ? space + 1 : *callbacks);
            assert_text(dump_text(fault, "type"), type);
            if (!space) assert_text(dump_text(fault, "name"), "Flint");
        }
    }
}

Test(fault, every_kind_is_survived_in_every_callback_of_an_object) {
    check_callbacks(WORDS("init", "update", "final_update", "draw", "collision_enter",
                          "collision_stay", "collision_exit", "event", "destroy"),
                    "Pebble");
}

Test(fault, every_kind_is_survived_in_every_callback_of_a_scene) {
    check_callbacks(WORDS("scene enter", "scene update", "scene draw", "scene event", "scene exit"),
                    "Beach");
}

Test(fault, every_kind_is_survived_in_every_callback_of_a_system) {
    check_callbacks(WORDS("system update", "system final_update", "system event"), "Tally");
}

Test(fault, every_kind_is_survived_in_a_service_and_in_hooks) {
    check_callbacks(WORDS("service", "overlay", "load"), NULL);
}

Test(fault, every_kind_is_survived_in_registration_and_in_constructors) {
    check_callbacks(WORDS("registration", "constructor"), NULL);
}

Test(fault, the_plugins_line_is_found_from_wherever_it_crashed) {
    rig r = rig_new();
    const way ways[] = {{"abort", "abort"},           {"trap", "illegal instruction"},
                        {"null call", "bad pointer"}, {"wild call", "bad pointer"},
                        {"in libc", "bad pointer"},   {"in kernel", "bad pointer"}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        check_recovery(&r, "update", ways[i], true);
}

Test(fault, the_line_is_found_in_optimised_code_and_the_rest_without_debug_information) {
    rig r = rig_new();
    r.broken = plugin_build("fragile", .files = WORDS(FIXTURES "fragile.c"),
                            .flags = WORDS("-DBROKEN", "-O2"));
    check_recovery(&r, "update", (way){"in kernel", "bad pointer"}, true);
    json_t *fault = check_recovery(&r, "update", (way){"assert", "assertion"}, true);
    assert_text(dump_text(fault, "detail"), "zero == 42");

    r.broken = plugin_build("fragile", .files = WORDS(FIXTURES "fragile.c"),
                            .flags = WORDS("-DBROKEN", "-s"));
    assert_json(check_recovery(&r, "update", WAYS[0], false), "callback", "\"update\"");
}

// A hang can be broken off in a linker's stub, which has no line either, and no name.
Test(fault, code_without_lines_is_reported_at_the_line_that_called_it) {
    const char *object = format("%s/lineless.o", folder_new());
    assert_status(
        compile_plugin(object, (compilation){.source = LINELESS, .flags = WORDS("-c", "-g0")}), 0);
    for (const char *const *names = WORDS("-g", "-Wl,--discard-all"); *names; names++) {
        const char *game = game_new();
        const char *plugin =
            game_compile(game, "caller", .source = CALLER, .flags = WORDS(object, *names));
        assert_logged(game_play(game, "step\n"), "bad pointer", "caller.c:2");
        child *info = run_graft("info", plugin);
        assert_logged(info, "bad pointer", "caller.c:2");
    }
}

// The sanitizers stop the kernel at its first look at the damaged stack.
Test(fault, an_overrun_of_the_stack_is_survived, .disabled = SANITIZED) {
    rig r = rig_new();
    check_recovery(&r, "update", (way){"overrun", "bad pointer"}, false);
}

Test(fault, a_loop_that_is_mostly_in_library_calls_is_interrupted) {
    rig r = rig_new();
    for (const char *const *how = WORDS("malloc loop", "memset loop", "kernel loop"); *how; how++)
        check_recovery(&r, "update", (way){*how, "hang"}, true);
    check_recovery(&r, "update", (way){"naps", "hang"}, false);
}

Test(fault, the_object_that_is_named_is_the_one_whose_callback_ran) {
    const char *game = game_new();
    game_compile(game, "crowd", .flags = WORDS("-O2"), .source = CROWD);
    child *run = game_play(game, "create Ant 1 0\ncreate Ant 2 0 name Culprit\ncreate Ant 3 0\n"
                                 "step\ndump\n");
    assert_status(run, 1);
    json_t *dump = dump_at(run, 0);
    cr_assert(dump_integer(dump, "fault.object") == dump_integer(dump, "objects.1.id"));
    assert_logged(run, "Culprit");
}

Test(fault, when_the_very_first_build_crashes_the_game_waits_for_the_fix) {
    rig r = rig_new();
    for (const char *const *at = WORDS("constructor", "registration", "load", "system start",
                                       "scene enter", "init", "update");
         *at; at++) {
        const char *game = game_of(r.broken, r.good_service);
        child *live = start(game, *at, "null", NULL);
        json_t *paused = live_step(live, 5);
        assert_json(paused, "frame", "0");
        assert_json(paused, "fault.kind", "\"bad pointer\"");
        assert_fix_goes_on(&r, live, game, *at);
    }
}

Test(fault, good_and_crashing_builds_alternate_a_hundred_times) {
    rig r = rig_new();
    const char *game = game_of(r.good, r.good_service);
    const char *expected = dump_text(dump_at(game_play(game, "step 100\ndump\n"), 0), "hash");
    child *live = start(game, "final_update", "null", NULL);
    for (int i = 0; i < 100; i++) {
        json_t *good = live_step(live, 1);
        live_swap(live, game, r.broken);
        json_t *paused = live_step(live, 1);
        assert_json(paused, "fault.kind", "\"bad pointer\"");
        assert_same_hash(paused, good);
        assert_json(live_swap(live, game, r.good), "fault", "null");
    }
    assert_text(dump_text(live_dump(live), "hash"), expected);
    assert_status(child_wait(live), 0);
}

Test(fault, only_new_code_clears_a_fault) {
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *live = start(game, "update", "null", NULL);
    live_step(live, 1);
    assert_json(live_reload(live), "fault.kind", "\"bad pointer\"");
    file_write(game, "plugins/fragile" SO, "junk");
    assert_json(live_reload(live), "fault.kind", "\"bad pointer\"");
    assert_status(child_wait(live), 1);
}

Test(fault, code_that_crashes_on_its_way_out_does_not_block_the_fix) {
    rig r = rig_new();
    for (const char *const *at = WORDS("unload", "destructor"); *at; at++) {
        for (int i = 0; i < WAY_COUNT; i++) {
            const char *game = game_of(r.broken, r.good_service);
            child *live = start(game, *at, WAYS[i].how, NULL);
            live_step(live, BEFORE);
            assert_fix_goes_on(&r, live, game, *at);
            assert_logged(live, "fragile", WAYS[i].kind, *at);
        }
    }
}

Test(fault, a_crash_in_a_command_or_while_quitting_fails_the_run) {
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    for (const char *const *at = WORDS("command", "system stop", "scene exit"); *at; at++) {
        child *live = start(game, *at, "null", NULL);
        live_send(live, "step\npoke");
        assert_status(child_wait(live), 1);
        assert_logged(live, place_of("null"));
        cr_assert(hidden_count(path_in(game, "plugins")) == 0);
    }
}

Test(fault, in_a_release_a_fault_is_reported_and_ends_the_process) {
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    for (int i = 0; i < WAY_COUNT - 1; i++) {
        child *live = start(game, "update", WAYS[i].how, WORDS("--release"));
        live_send(live, "step\ndump");
        assert_status(child_wait(live), 1);
        assert_text(live->out, "");
        assert_logged(live, "fragile", WAYS[i].kind);
        assert_logged(live, place_of(WAYS[i].how));
    }
}

/// Starts a callback that spins until open_gate.
static child *start_at_gate(const char *game, const char *const *flags) {
    child *live = start(game, "system update", "gate", flags);
    live_send(live, "step");
    child_await_log(live, "at the gate", 1);
    return live;
}

static void open_gate(child *live, const char *game) {
    file_write(game, "gate", "");
    assert_json(live_dump(live), "frame", "1");
    assert_status(child_wait(live), 0);
}

/// A second run, ready to hang. Its watchdog, which has that limit, is a clock for another's: a
/// busy machine holds both back.
static child *start_control(const char *game, const char *limit) {
    child *control =
        start(game_of(path_in(game, "plugins/fragile" SO), fixture_path("fragile_service")),
              "system update", "gate", WORDS("--hang-limit", limit));
    live_dump(control);
    return control;
}

static void await_hang(child *control) {
    assert_json(live_step(control, 1), "fault.kind", "\"hang\"");
}

Test(fault, a_release_has_no_watchdog) {
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *live = start_at_gate(game, WORDS("--release", "--hang-limit", "0.05"));
    await_hang(start_control(game, "0.5"));
    open_gate(live, game);
}

Test(fault, a_pause_of_the_whole_process_is_not_a_hang) {
    linux_only("That signal");
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *before = start_control(game, "0.15"), *after = start_control(game, "0.3");
    child *live = start_at_gate(game, NULL);
    // A watchdog times a callback only from when it first sees it.
    await_hang(before);
    kill(-live->pid, SIGSTOP);
    g_usleep(2600000); // longer than the default limit
    kill(-live->pid, SIGCONT);
    await_hang(after);
    open_gate(live, game);
}

Test(fault, a_sleep_is_never_cut_short_and_one_past_the_limit_is_a_hang) {
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *live = start(game, "system update", "short nap", NULL);
    assert_json(live_step(live, 2), "frame", "2");
    assert_status(child_wait(live), 0);
    assert_text(live->err, "");

    live = start(game, "system update", "long nap", WORDS("--hang-limit", "0.2"));
    assert_json(live_step(live, 1), "fault.kind", "\"hang\"");
    assert_status(child_wait(live), 1);
    assert_logged_once(live, "fragile", "update", "library");
    assert_not_logged(live, "woken early");
}

Test(fault, in_a_release_a_crash_on_another_thread_is_reported_and_ends_the_process) {
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *live = start(game, "update", "thread", WORDS("--release"));
    live_send(live, "step");
    assert_status(child_wait(live), 1);
    assert_logged(live, "bad pointer", "another thread");
    assert_logged(live, "fragile" SO);
}

Test(fault, a_crash_outside_any_callback_is_survived) {
    linux_only("That signal");
    const char *game = game_with("fragile", "fragile_service");
    game_compile(game, "handler", .source = HANDLER);
    child *live = live_start(game);
    json_t *before = live_step(live, 1);
    kill(live->pid, SIGUSR1);
    child_await_log(live, "taken over", 1);
    json_t *after = live_dump(live);
    assert_same_hash(after, before);
    assert_line(dump_text(after, "fault.place"), "handler.c:3");
}

Test(fault, the_window_goes_on_drawing_and_says_what_is_wrong) {
    linux_only("This display");
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    game_compile(game, "witness", .source = WITNESS);
    child *run =
        child_start((launch){.argv = WORDS((GRAFT), "run", game),
                             .env = WORDS(screen_start(320, 240), "FAULT_AT=draw",
                                          "FAULT_KIND=null", "LSAN_OPTIONS=detect_leaks=0")});
    child_await_log(run, "shown: plugins/fragile" SO ": bad pointer", 3);
    assert_logged(run, "shown: ", "draw", "Flint", place_of("null"));

    int clear = lines_with(run->err, WORDS("shown: nothing"));
    game_add(game, "fragile");
    child_await_log(run, "shown: nothing", clear + 3);
    file_write(game, "plugins/fragile" SO, "");
    child_await_log(run, "shown: plugins/fragile" SO ": refused: the file is empty", 3);
    child_stop(run, SIGINT);
}

Test(fault, signals_that_the_parent_left_blocked_still_arrive) {
    linux_only("A mask of signals");
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    for (int i = 0; i < WAY_COUNT; i++) {
        child *live = child_start(
            (launch){.argv = WORDS("env", "--block-signal", (GRAFT), "run", game, "--headless",
                                   "--script", "-", "--hang-limit", "1"),
                     .env = WORDS("FAULT_AT=update", format("FAULT_KIND=%s", WAYS[i].how)),
                     .seconds = 30});
        assert_text(dump_text(live_step(live, 1), "fault.kind"), WAYS[i].kind);
        assert_status(child_wait(live), 1);
    }
}

Test(fault, a_signal_from_outside_is_not_blamed_on_a_plugin) {
    linux_only("That signal");
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *live = child_stop(start_at_gate(game, NULL), SIGABRT);
    assert_status(live, 1);
    assert_logged(live, "abort", "another process");
}

// The sanitizer has an allocator of its own, and stops at the double free itself.
Test(fault, in_a_release_a_locked_heap_ends_the_process_rather_than_freezing_it,
     .disabled = SANITIZED) {
    linux_only("That allocator");
    const char *game = game_of(build_broken("fragile"), fixture_path("fragile_service"));
    child *live = start(game, "update", "double free", WORDS("--release"));
    live_send(live, "step");
    assert_status(child_wait(live), 1);
    assert_logged(live, "damaged heap");
}

Test(fault, an_uncaught_exception_is_survived_each_time) {
    const char *game = game_new();
    const char *built = plugin_build("thrower", .source = THROWER, .cpp = true);
    file_copy(built, game, "plugins/thrower" SO);
    // The exception object is never freed.
    g_setenv("LSAN_OPTIONS", "detect_leaks=0", true);
    child *live = live_start(game);
    for (int i = 0; i < 3; i++) {
        json_t *paused = live_step(live, 5);
        assert_json(paused, "frame", "2");
        assert_json(paused, "fault.kind", "\"abort\"");
        assert_line(dump_text(paused, "fault.place"), "update", "thrower.cpp:2");
        assert_json(live_swap(live, game, built), "fault", "null");
    }
    assert_status(child_wait(live), 0);
}
