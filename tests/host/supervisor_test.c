// The supervisor: what outlasts the game's process, and what must not.
#include "support/travel.h"
#include "support/window.h"

#include <signal.h>

// clang-format off
static const char BREEDER[] = SOURCE(
    GR_NO_FIELDS(Rabbit);
    GR_NO_FIELDS(Meadow);
    static void breed(gr_object *self, Rabbit *rabbit, float dt) {
        if (gr_frame() > 20) for (int i = 0; i < LITTER; i++) gr_create((gr_spawn){.type = "Rabbit"});
    }
    static void enter(Meadow *meadow) { gr_create((gr_spawn){.type = "Rabbit"}); }
    GR_TYPE(Rabbit, .update = breed);
    static void weigh(void) { if (gr_count((gr_filter){.type = "Rabbit"}) > 20000) TOO_MANY; }
    static void graze(Meadow *meadow, float dt) { weigh(); }
    GR_SCENE(Meadow, .enter = enter, .update = graze);
    GR_PLUGIN("breeder") { gr_register(Rabbit); gr_register(Meadow); gr_on_jump(weigh); }
);

static const char KILLER[] = SOURCE(
    GR_NO_FIELDS(Killer);
    static void update(Killer *killer, float dt) {
        if (gr_key(GR_KEY_K) == GR_TAP) HARM;
    }
    GR_SYSTEM(Killer, .update = update);
    GR_PLUGIN("killer") { gr_register(Killer); }
);
// clang-format on

static void kill_game(child *live, int count) {
    kill(child_game_process(live), SIGKILL);
    child_await_log(live, "a new process has taken over", count);
}

static void await_end(child *run, pid_t process) {
    for (int waits = 0; process_is_running(process); waits++) {
        cr_assert(waits < 3000, "process %d is left behind", process);
        child_poll(run, 0.01);
        g_usleep(1000);
    }
}

Test(supervisor, history_input_and_edits_outlast_a_kill) {
    const char *game = game_with("walker");
    const char *first = "press D\nstep 40\nrewind 10\nset Walker speed 7\npress S\n";
    const char *second = "step 5\ndump\nrewind 30\ndump\nforward 30\ndump\n";
    child *live = live_start(game);
    live_send(live, "%s", first);
    json_t *before = live_dump(live);
    kill_game(live, 1);
    json_t *after = live_dump(live);
    assert_same_hash(after, before);
    assert_json(after, "fault.kind", "\"killed\"");
    assert_json(live_reload(live), "fault", "null");

    live_send(live, "%s", second);
    child *clean = play_well(game, format("%s%s", first, second), "--data", folder_new());
    for (int i = 0; i < 3; i++)
        assert_same_hash(dump_parse(child_read_line(live)), dump_at(clean, i));
    assert_status(child_wait(live), 0);
}

Test(supervisor, a_script_from_a_file_and_its_recording_go_on_after_a_takeover) {
    const char *game = game_with("walker");
    game_compile(game, "killer", .source = KILLER,
                 .flags = WORDS("-DHARM=((char *)killer)[3] = 1"));
    file_write(game, "a.script",
               "press D\nstep 9\npress K\nstep 4\nprint game fault\nrewind 3\ndump\nwrong\n");
    child *run = run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--script",
                                           "a.script", "--record", "a.recording"),
                             .folder = game);
    assert_status(run, 1);
    assert_logged_once(run, "a new process has taken over");
    assert_line(run->out, "overrun");
    assert_json(dump_at(run, 1), "frame", "6");
    assert_logged(run, "a.script:8", "no command");
    assert_json(dump_at(game_play(game, "replay a.recording\ndump\n"), 0), "frame", "9");
}

Test(supervisor, a_callback_that_ends_the_process_without_a_word_is_named) {
    linux_only("That signal");
    const char *game = game_with("walker");
    game_compile(game, "killer", .source = KILLER,
                 .flags = WORDS("-DHARM=raise(SIGALRM)", "-include", "signal.h"));
    child *run = game_play(game, "step 9\n" TAP("K") "dump\n");
    json_t *paused = dump_at(run, 0);
    assert_json(paused, "frame", "9");
    assert_json(paused, "fault.plugin", "\"killer\"");
    assert_json(paused, "fault.callback", "\"update\"");
    assert_json(paused, "fault.type", "\"Killer\"");
}

static child *start_with_harm(const char *game, const char *harm) {
    game_compile(game, "killer", .source = KILLER,
                 .flags = WORDS(format("-DHARM=%s", harm), "-D_DEFAULT_SOURCE", "-include",
                                "stdio.h", "-include", "unistd.h"));
    child *live = child_start((launch){
        .argv = WORDS((GRAFT), "run", ".", "--headless", "--script", "-"), .folder = game});
    live_send(live, "step 9\n" TAP("K"));
    return live;
}

Test(supervisor, a_script_is_answered_after_a_plugin_has_closed_standard_output) {
    const char *const *harms = WORDS("fclose(stdout)", "close(1), fopen(\"other\", \"w\")");
    for (; *harms; harms++) {
        child *live = start_with_harm(game_with("walker"), *harms);
        assert_json(live_step(live, 1), "fault", "null");
        assert_status(child_wait(live), 0);
    }
}

Test(supervisor, a_new_process_takes_over_after_a_plugin_has_closed_every_file) {
    linux_only("That number of a file");
    child *live = start_with_harm(game_with("walker"), "for (int i = 0; i < 200; i++) close(i)");
    json_t *paused = live_dump(live);
    assert_json(paused, "frame", "9");
    assert_json(paused, "fault.kind", "\"killed\"");
}

Test(supervisor, a_game_is_reloaded_after_a_plugin_has_left_its_folder) {
    const char *game = game_with("walker");
    child *live = start_with_harm(game, "chdir(\"plugins\")");
    live_dump(live);
    game_add(game, "probe");
    live_reload(live);
    assert_logged_once(live, "has changed the working directory");
    assert_logged(live, "plugins/probe", "loaded");
    assert_not_logged(live, "unloaded");
}

Test(supervisor, a_fork_that_comes_back_does_not_play_too) {
    linux_only("fork");
    child *live =
        start_with_harm(game_with("walker"), "if (!fork()) execl(\"none\", \"none\", NULL)");
    child_await_log(live, "did not call _exit", 1);
    json_t *before = live_dump(live);
    live_send(live, "step 5\nrewind 5");
    assert_same_hash(live_dump(live), before);
    assert_status(child_wait(live), 0);
}

Test(supervisor, a_game_that_has_become_another_program_is_replaced) {
    linux_only("exec");
    child *live =
        start_with_harm(game_with("walker"), "execlp(\"sleep\", \"sleep\", \"500\", NULL)");
    json_t *paused = live_dump(live);
    assert_json(paused, "frame", "9");
    assert_line(dump_text(paused, "fault.detail"), "out of reach");
}

Test(supervisor, a_game_without_history_outlasts_a_kill_too) {
    const char *game = game_with("walker");
    file_write(game, "game.json", "{\"history_mb\": 0}");
    child *live = live_start(game);
    live_send(live, "press D");
    for (int i = 1; i <= 3; i++) {
        json_t *before = live_step(live, 500);
        kill_game(live, i);
        assert_same_hash(live_reload(live), before);
    }
}

// Wine takes gigabytes of addresses as it starts, and the limit is on those.
static void limit_growth(pid_t process, size_t bytes) {
    const char *pages = file_read(format("/proc/%d/statm", process), NULL);
    const char *limit = format("--as=%llu", strtoull(pages, NULL, 10) * 4096 + bytes);
    assert_status(run_program(.argv = WORDS("prlimit", format("--pid=%d", process), limit)), 0);
}

Test(supervisor, objects_that_multiply_until_memory_ends_pause_the_game, .disabled = SANITIZED) {
    const char *game = game_new();
    game_compile(game, "breeder", .source = BREEDER, .flags = WORDS("-DLITTER=2", "-DTOO_MANY={}"));
    child *live = child_start((launch){
        .argv = WORDS((GRAFT), "run", game, "--headless", "--script", "-", "--hang-limit", "0"),
        .memory = UNDER_WINE ? 0 : 700 << 20});
    json_t *early = live_step(live, 20);
    if (UNDER_WINE) limit_growth(child_game_process(live), 600 << 20);
    live_send(live, "step 100\nprint game fault\nprint game frame");
    assert_line(child_read_line(live), "out of memory");
    const long frame = strtol(child_read_line(live), NULL, 10);
    game_compile(game, "breeder", .source = BREEDER, .flags = WORDS("-DLITTER=0", "-DTOO_MANY={}"));
    live_send(live, "reload\nrewind %ld", frame - 20);
    assert_same_hash(live_dump(live), early);
    assert_json(live_step(live, 5), "frame", "25");
    assert_status(child_wait(live), 0);
}

Test(supervisor, a_game_that_is_killed_for_its_size_goes_back_to_where_history_had_room) {
    linux_only("That signal");
    const char *game = game_new();
    file_write(game, "game.json", "{\"history_mb\": 2}");
    game_compile(game, "breeder", .source = BREEDER,
                 .flags = WORDS("-DLITTER=2", "-DTOO_MANY=raise(SIGKILL)", "-include", "signal.h"));
    child *live = live_start(game);
    json_t *early = live_step(live, 20);
    const long long frame = dump_integer(live_step(live, 100), "frame");
    live_send(live, "rewind %lld", frame - 20);
    assert_same_hash(live_dump(live), early);
}

Test(supervisor, no_process_is_left_behind_however_it_ends) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGKILL};
    const size_t count = sizeof signals / sizeof *signals;
    for (size_t i = UNDER_WINE ? count - 1 : 0; i < count; i++) {
        for (int to_group = 0; to_group < 2; to_group++) {
            child *live = live_start(game_with("walker"));
            live_step(live, 1);
            const pid_t game = child_game_process(live);
            kill(to_group ? -live->pid : live->pid, signals[i]);
            await_end(live, live->pid);
            await_end(live, game);
            assert_status(child_wait(live), i < 2 ? 0 : 128 + signals[i]);
            assert_not_logged(live, "taken over");
        }
    }
}

Test(supervisor, stopping_both_processes_for_a_while_is_no_fault) {
    linux_only("That signal");
    child *live = live_start(game_with("walker"));
    live_step(live, 1);
    kill(-live->pid, SIGTSTP);
    g_usleep(2600000); // longer than the game's process may be stopped alone
    const char *status = file_read(format("/proc/%d/status", live->pid), NULL);
    assert_line(status, "State:", "stopped");
    kill(-live->pid, SIGCONT);
    assert_json(live_step(live, 1), "frame", "2");
    assert_text(live->err, "");
}

Test(supervisor, a_game_that_is_stopped_alone_is_replaced) {
    linux_only("That signal");
    child *live = live_start(game_with("walker"));
    json_t *before = live_step(live, 3);
    kill(child_game_process(live), SIGSTOP);
    json_t *after = live_dump(live);
    assert_same_hash(after, before);
    assert_line(dump_text(after, "fault.detail"), "stopped");
}

// The leak checker cannot run under a debugger.
Test(supervisor, a_debugger_gets_the_game_itself) {
    linux_only("That debugger");
    const char *game = game_new();
    game_compile(game, "sleuth", .files = WORDS((SOURCE_DIR "/tests/plugins/sleuth.c")));
    file_write(game, "a.script", "step 8\nwhy scene score\n");
    child *run =
        run_program(.argv = WORDS("gdb", "-nx", "-batch", "-ex", "set breakpoint pending on", "-ex",
                                  "tbreak boss_update", "-ex", "run", "-ex", "continue", "--args",
                                  (GRAFT), "run", game, "--headless", "--script", "a.script"),
                    .env = WORDS("LSAN_OPTIONS=detect_leaks=0", "DEBUGINFOD_URLS"), .folder = game);
    assert_line(run->out, "breakpoint 1, boss_update");
    assert_line(run->out, "\"frame\": 7", "\"callback\": \"update\"");
    assert_line(run->out, "exited normally");
}

Test(supervisor, the_window_comes_back_in_its_place) {
    linux_only("This display");
    const char *game = game_with("walker"), *screen = screen_start(800, 600);
    screen_manage(screen);
    file_write(game, "game.json", "{\"title\": \"kept\", \"size\": [200, 100]}");
    window w = window_start(screen, game, "kept", WORDS("--script", "-"));
    xdotool(&w, "windowsize", "--sync", w.id, "300", "220", "windowmove", "--sync", w.id, "123",
            "45");
    live_step(w.run, 10);
    const char *before = window_place(&w, "kept");
    assert_line(before, "300x220");
    for (int i = 1; i <= 2; i++) {
        kill_game(w.run, i);
        live_reload(w.run);
        live_step(w.run, 10);
        assert_text(window_place(&w, "kept"), before);
    }
}
