// Rewinding, and running forward again.
#include "support/travel.h"

Test(history, any_of_the_last_sixty_seconds_is_reached_exactly) {
    const char *game = game_of_rabble();
    child *run = play_well(game, "step 400\ndump\nstep 1777\ndump\nstep 1823\ndump\n"
                                 "rewind 1823\ndump\nrewind 1777\ndump\nforward 3600\ndump\n");
    cr_assert(dump_integer(dump_at(run, 2), "systems.ledger.scenes") > 3);
    cr_assert(dump_equal(dump_at(run, 3), dump_at(run, 1)));
    cr_assert(dump_equal(dump_at(run, 4), dump_at(run, 0)));
    cr_assert(dump_equal(dump_at(run, 5), dump_at(run, 2)));
}

static const char *swarm_of(int count, const char *settings) {
    const char *game = game_new();
    game_compile(game, "swarm", .flags = WORDS(format("-DCOUNT=%d", count), "-O2"),
                 .source = SOURCE(
                     GR_NO_FIELDS(Gnat); GR_NO_FIELDS(Air);
                     static void fly(gr_object * self, Gnat * gnat, float dt) {
                         self->pos.x = gr_random(0, 1000);
                         self->pos.y = gr_random(0, 1000);
                     } static void fill(Air * air) {
                         for (int i = 0; i < COUNT; i++) gr_create((gr_spawn){.type = "Gnat"});
                     } GR_TYPE(Gnat, .update = fly);
                     GR_SCENE(Air, .enter = fill); GR_PLUGIN("swarm") {
                         gr_register(Gnat);
                         gr_register(Air);
                     }));
    file_write(game, "game.json", settings);
    return game;
}

Test(history, it_reaches_sixty_seconds_at_a_thousand_moving_objects) {
    child *run = play_well(swarm_of(1000, "{}"), "step 50\ndump\nstep 3600\nrewind 3600\ndump\n");
    assert_same_hash(dump_at(run, 1), dump_at(run, 0));
}

static long peak_of(pid_t process) {
    const char *status = file_read(format("/proc/%d/status", process), NULL);
    return strtol(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL, 10);
}

static long peak_kb(child *live, int frames) {
    live_step(live, frames);
    return peak_of(live->pid) + peak_of(child_game_process(live));
}

Test(history, a_budget_shortens_the_reach_and_is_never_passed) {
    child *live = live_start(swarm_of(2000, "{\"history_mb\": 8}"));
    long with = peak_kb(live, 1500);
    long without = peak_kb(live_start(swarm_of(2000, "{\"history_mb\": 0}")), 1500);
    if (!SANITIZED)
        cr_assert(with - without <= 8 << 10, "%ld kB, and %ld kB without", with, without);
    live_send(live, "rewind 200\nrewind 800");
    assert_status(child_wait(live), 1);
    assert_logged(live, "-:4:", "history reaches back");
}

Test(history, going_past_either_end_says_how_far_it_goes) {
    const char *game = game_with("walker");
    assert_logged(game_play(game, "step 5\nrewind 6\n"), "-:2:", "reaches back 5, to frame 0");
    assert_logged(game_play(game, "step 5\nrewind 3\nforward 4\n"), "-:3:", "3 lie ahead");
    assert_logged(game_play(game, "step 5\nrewind 1\n", "--release"), "-:2:", "--release");
}

Test(history, the_past_is_what_happened_and_forward_plays_its_keys_with_new_code) {
    const char *game = game_with("walker");
    child *live = live_start(game);
    live_send(live, "press D\nstep 30\nrelease D\nstep 10\npress D\nstep 20");
    live_dump(live);
    walker_build(game, "-DBOOST=10", "-DSPEED=120", "-DEXTRA(F)=F(i32, armour, 7)");
    live_send(live, "reload\nrewind 50");
    json_t *past = dump_object(live_dump(live), "Walker");
    assert_near(past, "pos.0", 10, 1e-3);
    assert_json(past, "fields.speed", "120");
    assert_json(past, "fields.armour", "7");
    live_send(live, "forward 50");
    assert_near(dump_object(live_dump(live), "Walker"), "pos.0", 10 + 40 * 20, 0.1);
    assert_status(child_wait(live), 0);
}

Test(history, new_input_after_a_rewind_starts_a_new_future) {
    const char *game = game_with("walker");
    child *run =
        game_play(game, "step 5\npress D\nstep 9\nrewind 12\npress A\nstep 12\ndump\nforward 1\n");
    assert_json(walker_of(run), "pos", "[0, 50]");
    assert_logged(run, "-:8:", "0 lie ahead");
}

Test(history, an_edit_in_the_past_keeps_the_future) {
    child *run = play_well(game_with("walker"),
                           "press D\nstep 20\nrewind 10\nset Walker speed 120\nforward 10\ndump\n");
    assert_near(walker_of(run), "pos.0", 30, 1e-3);
}

Test(history, plugins_hear_of_each_jump_and_logs_and_saves_do_not_repeat) {
    const char *data = folder_new();
    child *run = play_well(game_with("walker"), TAP("D") TAP("S") TAP("X") "rewind 6\nforward 4\n",
                           "--data", data);
    assert_logged_once(run, "tap 1");
    assert_logged_once(run, "jumped to 0");
    assert_logged_once(run, "jumped to 4");
    cr_assert(!player_files(data)[0]);
}

Test(history, a_game_that_has_faulted_can_be_rewound) {
    const char *game = game_with("walker");
    child *live = live_start(game, "--data", folder_new());
    live_send(live, "press D\nstep 20\n" TAP("C") "rewind 10");
    assert_json(live_dump(live), "frame", "10");
    walker_build(game, "-DBOOST=2");
    live_send(live, "reload\nforward 10");
    assert_near(dump_object(live_dump(live), "Walker"), "pos.0", 30, 1e-3);
    assert_status(child_wait(live), 0);
}
