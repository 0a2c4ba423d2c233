// Who is in a match: refusals, joining, leaving, dropping and returning.
#include "support/match.h"

#include <signal.h>

static const char *heard(const json_t *dump) { return dump_text(dump, "scene_fields.heard"); }

static void assert_refused(child *guest, const char *cause) {
    assert_status(child_wait(guest), 1);
    assert_logged(guest, "cannot join", cause);
}

#define SKIRMISH WORDS(SOURCE_DIR "/tests/plugins/skirmish.c")

static const char *compiled_game(const char *flag) {
    const char *game = game_new();
    game_compile(game, "skirmish", .files = SKIRMISH, .flags = WORDS(flag));
    return game;
}

Test(online_seat, a_refusal_ends_the_joiner_with_its_cause_and_leaves_the_host_running) {
    const char *game = game_with("skirmish"), *other_asset = game_with("skirmish");
    file_write(game, "assets/지도 1.txt", "a\nb\n");
    file_write(other_asset, "assets/지도 1.txt", "a\nc\n");
    match *m = match_host(2, game);
    assert_refused(match_dial(m, game, .flags = WORDS("--password", "wrong")), "password");
    assert_refused(match_dial(m, other_asset),
                   "other plugins or assets: assets/지도 1.txt differs");
    assert_refused(match_dial(m, game_with("skirmish", "cable")), "plugins/cable is only here");
    const char *patched = game_with("skirmish");
    file_write(patched, "game.json", "{\"game_version\": 2}");
    assert_refused(match_dial(m, patched), "game.json differs");
    file_write(other_asset, "assets/지도 1.txt",
               "\xef\xbb\xbf"
               "a\r\nb\r\n");
    file_write(other_asset, "assets/Thumbs.db", "");
    file_write(other_asset, "assets/지도 1.txt~", "");
    match_join(m, other_asset);
    match_reach(m, 5);
    assert_refused(match_dial(m, game), "the game is full");
    assert_text(heard(match_reach(m, 10)), "match_began joined1 joined2 ");
    match_finish(m);
}

Test(online_seat, a_plugin_is_compared_by_its_code_and_not_by_its_debug_information) {
    match *m = match_host(2, compiled_game("-g"));
    assert_refused(match_dial(m, compiled_game("-DSPEED=121")), "plugins/skirmish differs");
    match_join(m, compiled_game("-g0"));
    match_reach(m, 5);
    match_finish(m);
}

Test(online_seat, a_host_without_a_password_makes_one_up_and_shows_it) {
    const char *game = game_with("skirmish");
    child *host = live_start(game, "--host", "127.0.0.1:0", "--players", "2");
    match m = {match_address_of(host), {NULL, host}, 1};
    const char *shown = strstr(host->err, "--password ") + strlen("--password ");
    assert_refused(game_play(game, "", "--join", m.address), "password");
    match_join(&m, game,
               .flags = WORDS("--password", format("%.*s", (int)strcspn(shown, "\r\n"), shown)));
    match_reach(&m, 5);
    match_finish(&m);
}

Test(online_seat, players_meet_at_a_relay_by_the_code_that_the_host_shows) {
    const char *game = game_with("skirmish");
    child *relay = child_start((launch){.argv = WORDS((GRAFT), "relay", "127.0.0.1:0")});
    child_await_log(relay, "listening on", 1);
    const char *shown = strstr(relay->err, "127.0.0.1:");
    const char *address = format("%.*s", (int)strcspn(shown, "\r\n"), shown);
    child *host = live_start(game, "--relay", address, "--password", MATCH_PASSWORD);
    match m = {match_address_of(host), {NULL, host}, 1};
    live_send(match_join(&m, game, .flags = WORDS("--relay", address)), "press Right");
    assert_json(dump_object(match_reach(&m, 30), "P2"), "pos", "[4060, 0]");
    match_finish(&m);
}

Test(online_seat, a_player_joins_a_running_game_and_another_takes_the_seat_of_one_who_leaves) {
    const char *game = game_with("skirmish");
    match *m = match_host(3, game, .flags = WORDS("--min-players", "2"));
    match_join(m, game);
    live_send(m->players[2], "press Right");
    match_reach(m, 30);
    assert_json(live_dump(match_join(m, game)), "frame", "30");
    live_send(m->players[3], "press Right");
    assert_json(dump_object(match_reach(m, 60), "P3"), "pos", "[6060, 0]");

    assert_status(child_wait(m->players[m->count--]), 0);
    child_await_log(m->players[1], "player 3 has left", 1);
    json_t *without = match_reach(m, 90);
    assert_json(dump_object(without, "P3"), "pos", "[6060, 0]");
    assert_json(dump_object(without, "P3"), "fields.connected", "false");
    live_dump(match_join(m, game));
    assert_text(heard(match_reach(m, 100)), "match_began joined1 joined2 joined3 left3 joined3 ");
    match_finish(m);
}

Test(online_seat, a_player_who_is_cut_off_drops_and_returns_with_the_keys_that_are_held) {
    const char *game = game_with("skirmish", "cable");
    match *m = match_host(2, game, .flags = WORDS("--timeout", "2"));
    match_join(m, game, .flags = WORDS("--timeout", "3"));
    live_send(m->players[2], "press Right");
    match_reach(m, 30);
    live_send(m->players[2], "cable cut");
    live_send(m->players[1], "step 70\nconfirm");
    assert_json(dump_object(live_dump(m->players[1]), "P2"), "fields.connected", "false");
    live_send(m->players[2], "cable mend");
    child_await_log(m->players[2], "you have returned as player 2", 1);
    json_t *end = match_reach(m, 130);
    assert_text(heard(end), "match_began joined1 joined2 dropped2 returned2 ");
    assert_json(dump_object(end, "P2"), "pos", "[4160, 0]");
    match_finish(m);
}

Test(online_seat, a_game_that_was_killed_gets_its_seat_back_when_it_is_started_again) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game, .flags = WORDS("--timeout", "2"));
    match_join(m, game, .flags = WORDS("--release"));
    match_reach(m, 10);
    child_stop(m->players[2], SIGKILL);
    live_dump(m->players[2] = match_dial(m, game));
    assert_text(heard(match_reach(m, 20)), "match_began joined1 joined2 dropped2 returned2 ");
    match_finish(m);
}

Test(online_seat, a_player_who_answers_but_gives_no_input_is_sent_away_from_a_released_game) {
    const char *game = game_with("skirmish");
    match *m =
        match_host(2, game, .flags = WORDS("--release", "--timeout", "1"), .in_real_time = true);
    child_await_log(match_join(m, game), "the host has sent this game away: it sends no input", 1);
}

Test(online_seat, a_spectator_sees_the_same_game_and_neither_steers_nor_holds_it_up) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game);
    match_join(m, game);
    match_reach(m, 10);
    child *spectator = match_dial(m, game, .flags = WORDS("--spectate"));
    live_send(spectator, "press T\npress Right");
    live_dump(spectator);
    live_send(m->players[2], "tap Space");
    match_reach(m, 1500);
    live_send(spectator, "step\nconfirm");
    assert_json(live_dump(spectator), "frame", "11");
    m->players[++m->count] = spectator;
    json_t *end = match_reach(m, 1500);
    assert_json(end, "scene_fields.taps", "0");
    assert_text(heard(end), "match_began joined1 joined2 ");
    match_finish(m);
}

Test(online_seat, when_the_host_leaves_the_game_hears_so_and_goes_on_offline) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game);
    match_join(m, game);
    live_send(m->players[1], "press Right\nstep 10");
    assert_status(child_wait(m->players[1]), 0);
    child_await_log(m->players[2], "the host has left", 1);
    live_send(m->players[2], "step 50\nconfirm\npress Right\nstep 5");
    json_t *end = live_dump(m->players[2]);
    assert_json(end, "frame", "55");
    assert_json(dump_object(end, "P1"), "pos", "[2030, 0]");
    assert_text(heard(end), "match_began joined1 joined2 left1 match_ended ");
}

static json_t *step_until_heard(child *c, const char *event) {
    for (;;) {
        json_t *now = live_step(c, 1);
        if (strstr(heard(now), event)) return now;
        cr_assert(dump_integer(now, "frame") < 3000, "%s", c->err);
        child_poll(c, 0.01);
    }
}

Test(online_seat, a_game_hosts_joins_and_leaves_by_itself_and_all_of_it_is_recorded) {
    const char *game = game_with("skirmish");
    child *host = live_start(game, "--data", folder_new());
    child *guest = live_start(game, "--data", folder_new(), "--record", "all.recording");
    live_send(guest, "set scene address nowhere\ntap J");
    step_until_heard(guest, "match_failed");
    assert_logged(guest, "failed:", "nowhere");

    live_send(host, "set scene address 127.0.0.1:0\ntap Space\ntap H");
    match m = {match_address_of(host), {NULL, host, guest}, 2};
    const int frame = (int)dump_integer(step_until_heard(host, "joined1"), "frame");
    live_send(guest, "set scene address %s\npress J\nstep", m.address);
    child_await_log(guest, "you have joined as player 2", 1);
    assert_json(dump_object(match_reach(&m, frame + 5), "P1"), "fields.shots", "1");

    live_send(guest, "tap X");
    assert_text(heard(step_until_heard(host, "left2")), "match_began joined1 joined2 left2 ");
    json_t *end = step_until_heard(guest, "match_ended");
    match_finish(&m);
    assert_same_hash(dump_at(game_play(game, "replay all.recording\ndump\n"), 0), end);
}

Test(online_seat, a_spectator_who_has_come_from_the_games_menu_leaves_by_escape) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game, .flags = WORDS("--min-players", "1"));
    child *spectator = live_start(game, "--data", folder_new());
    live_send(spectator, "set scene address %s\npress W\npress J\nstep", m->address);
    child_await_log(spectator, "you are watching", 1);
    live_send(spectator, "press Escape");
    child_await_log(m->players[1], "a spectator has left", 1);
    assert_text(heard(step_until_heard(spectator, "ended")), "match_began joined1 match_ended ");
}

Test(online_seat, a_host_that_never_answers_ends_the_joiner) {
    linux_only("a signal to the game's process");
    const char *game = game_with("skirmish", "cable");
    match *m = match_host(2, game, .flags = WORDS("--min-players", "1"));
    live_send(m->players[1], "cable cut");
    live_dump(m->players[1]);
    kill(child_game_process(m->players[1]), SIGSTOP);
    assert_refused(match_dial(m, game, .flags = WORDS("--timeout", "0.25")), "does not answer");
}

Test(online_seat, flags_that_make_no_sense_are_wrong_usage) {
    const char *game = game_with("skirmish");
    const struct {
        const char *const *flags, *cause;
    } cases[] = {
        {WORDS("--players", "2"), "--players needs --host"},
        {WORDS("--host", "127.0.0.1:0", "--players", "9"), "--players: 9 is not from 2 to 8"},
        {WORDS("--host", "127.0.0.1:0", "--join", "127.0.0.1:1"), "not both"},
        {WORDS("--host", "127.0.0.1:0", "--spectate"), "--spectate needs --join"},
        {WORDS("--host", "127.0.0.1:0", "--min-players", "3"), "3 is not from 1 to 2"},
        {WORDS("--join", "127.0.0.1:1", "--replay", "a"), "--replay does not go with a match"},
        {WORDS("--join", "127.0.0.1:1", "--loss", "100"), "--loss: 100 is not from 0 to 90"},
        {WORDS("--password", "a"), "--password needs --host or --join"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        child *run = run_program(.argv = words_join(WORDS((GRAFT), "run", game, "--headless"),
                                                    cases[i].flags));
        assert_status(run, 2);
        assert_logged(run, cases[i].cause);
    }
}

Test(online_seat, the_flags_of_a_match_take_no_abbreviation_from_older_ones) {
    assert_status(game_play(game_with("skirmish"), "step\n", "--rel", "--d", folder_new()), 0);
}
