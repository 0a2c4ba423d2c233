// Developing a game that is played online: reloads, faults, and forced rollbacks.
#include "cli/project.h"
#include "support/match.h"

#include <signal.h>

#define SKIRMISH WORDS(SOURCE_DIR "/tests/plugins/skirmish.c")

static const char *build(const char *flag) {
    return plugin_build("skirmish", .files = SKIRMISH, .flags = WORDS(flag));
}

static const char *game_of(const char *built) {
    const char *game = game_new();
    file_copy(built, game, "plugins/skirmish" SO);
    return game;
}

static const char *line_with(const child *c, const char *part) {
    const char *found = strstr(c->err, part);
    return format("%.*s", (int)strcspn(found, "\r\n"), found);
}

Test(online_edit, a_change_waits_until_every_machine_has_it_and_then_holds_from_one_frame) {
    const char *first = build("-g"), *second = build("-DSPEED=60");
    const char *games[] = {game_of(first), game_of(first)};
    match *m = match_host(2, games[0], .flags = WORDS("--delay", "30"), .in_real_time = true);
    child *host = m->players[1], *guest = match_join(m, games[1], .in_real_time = true);
    child_await_log(guest, "you have joined", 1);
    file_copy(second, games[0], "plugins/skirmish" SO);
    child_poll(host, 0.5);
    assert_not_logged(host, "reloaded");
    child *spectator = match_dial(m, game_of(first), .flags = WORDS("--spectate"));
    live_dump(spectator);
    assert_status(child_wait(spectator), 0);
    file_copy(second, games[1], "plugins/skirmish" SO);
    child_await_log(host, "the changes hold after frame", 1);
    child_await_log(guest, "the changes hold after frame", 1);
    assert_text(line_with(host, "the changes hold"), line_with(guest, "the changes hold"));
    child_poll(host, 0.5);
    for (int i = 2; i >= 1; i--) {
        child_stop(m->players[i], SIGINT);
        assert_logged_once(m->players[i], "reloaded");
        assert_not_logged(m->players[i], "desync");
    }
}

Test(online_edit, dev_with_players_starts_the_others_and_a_save_reaches_all_at_one_frame) {
    const char *game = project_at(folder_new());
    child *dev = child_start(
        (launch){.argv = WORDS((GRAFT), "dev", game, "--players", "3", "--headless", "--delay",
                               "20", "--loss", "5", "--data", folder_new())});
    child_await_log(dev, "edition 1", 3);
    file_write(game, "src/stage.c", project_scene("2"));
    child_await_log(dev, "edition 2, going on", 3);
    assert_lines(dev->err, 3, line_with(dev, "the changes hold after frame"));
    assert_logged(dev, "[3] graft: you have joined as player 3");
    assert_status(child_stop(dev, SIGINT), 0);
    assert_not_logged(dev, "desync");
}

Test(online_edit, a_fault_pauses_every_machine_at_one_frame_and_new_code_goes_on) {
    const char *game = game_of(build("-g")), *mended = build("-DMENDED");
    match *m = match_host(2, game);
    match_join(m, game);
    live_send(m->players[1], "step 9\npress C\nstep 100");
    live_send(m->players[2], "press Right\nstep 100");
    json_t *paused = live_dump(m->players[1]);
    assert_json(paused, "frame", "9");
    assert_text(dump_text(paused, "fault.kind"), "abort");
    assert_same_hash(live_dump(m->players[2]), paused);
    file_copy(mended, game, "plugins/skirmish" SO);
    live_send(m->players[1], "reload");
    live_send(m->players[2], "reload");
    assert_json(dump_object(match_reach(m, 100), "P2"), "pos", "[4200, 0]");
    match_finish(m);
    assert_logged_once(m->players[1], "abort in");
}

Test(online_edit, a_machine_that_a_fault_has_paused_takes_up_the_fix_after_the_host_has_left) {
    const char *game = game_of(build("-g")), *mended = build("-DMENDED");
    match *m = match_host(2, game);
    child *guest = match_join(m, game, .in_real_time = true);
    live_send(m->players[1], "press C\nstep 100");
    child_await_log(guest, "paused after frame 0", 1);
    child_wait(m->players[1]);
    child_await_log(guest, "the host has left", 1);
    file_copy(mended, game, "plugins/skirmish" SO);
    child_await_log(guest, "reloaded", 1);
}

Test(online_edit, the_fix_of_a_fault_in_one_machines_drawing_is_not_blamed_for_a_desync) {
    const char *game = game_of(build("-DSPOILT")), *mended = build("-DSPEED=60");
    file_write(game, "game.json", "{\"version\": 1, \"size\": [64, 64]}");
    match *m = match_host(2, game, .in_real_time = true);
    child *guest = match_join(m, game, .in_real_time = true, .is_paced = true);
    child_await_log(guest, "abort in draw", 1);
    child_await_log(m->players[1], "waiting for player 2", 1);
    file_copy(mended, game, "plugins/skirmish" SO);
    child_await_log(m->players[1], "reloaded", 1);
    child_poll(guest, 1);
    for (int i = 2; i >= 1; i--) {
        assert_status(child_stop(m->players[i], SIGINT), 0);
        assert_not_logged(m->players[i], "desync");
    }
}

Test(online_edit, a_match_outlasts_the_end_of_the_hosts_process) {
    linux_only("a signal to the game's process");
    const char *game = game_with("skirmish");
    match *m = match_host(2, game);
    match_join(m, game, .flags = WORDS("--timeout", "2"));
    live_send(m->players[1], "press Right");
    live_send(m->players[2], "tap Space");
    match_reach(m, 30);
    kill(child_game_process(m->players[1]), SIGKILL);
    child_await_log(m->players[2], "you have returned", 1);
    live_send(m->players[1], "reload");
    live_send(m->players[2], "step 5\ntap Space");
    json_t *end = match_reach(m, 60);
    assert_json(dump_object(end, "P2"), "fields.shots", "2");
    cr_assert_leq(dump_number(dump_object(end, "P1"), "pos.0"), 2060);
    assert_line(dump_text(end, "scene_fields.heard"), "dropped2", "returned2");
    match_finish(m);
}

static child *test_with_rollbacks(const char *game) {
    file_write(game, "tests/a.script", "step 4\npress Space\nstep 20\n");
    assert_status(run_graft("test", game), 0);
    return run_graft("test", game, "--rollback");
}

Test(online_edit, forced_rollbacks_name_the_frame_object_and_field_that_a_static_spoils) {
    const char *game = game_new();
    game_compile(game, "keeper",
                 .source = "#define FIELDS(F) F(i32, presses, 0)\n" SOURCE(
                     GR_FIELDS(Keeper, FIELDS); GR_NO_FIELDS(Stage); static bool was_down;
                     static void update(gr_object * self, Keeper * keeper, float dt) {
                         (void)self, (void)dt;
                         keeper->presses += gr_key_down(GR_KEY_SPACE) && !was_down;
                         was_down = gr_key_down(GR_KEY_SPACE);
                     } static void enter(Stage * stage) {
                         (void)stage;
                         gr_create((gr_spawn){.type = "Keeper"});
                     } GR_TYPE(Keeper, .update = update);
                     GR_SCENE(Stage, .enter = enter); GR_PLUGIN("keeper") {
                         gr_register(Keeper);
                         gr_register(Stage);
                     }));
    child *run = test_with_rollbacks(game);
    assert_status(run, 1);
    assert_line(run->out, "frame 5 does not survive a rollback", "object \"Keeper\"",
                "fields.presses is 1 at first, and 0 after the rollback");
}

Test(online_edit, every_samples_tests_survive_forced_rollbacks) {
    for (const char *const *name = WORDS("brawl", "platformer", "shooter", "vault"); *name;
         name++) {
        child *run = run_graft("test", format(BUILD_DIR "/tests/samples/%s", *name), "--rollback");
        cr_assert_eq(run->status, 0, "%s", text_tail(run->out));
    }
}
