// What a link carries: how much, and what comes of a guest that breaks the protocol.
#include "support/match.h"

#include <signal.h>
#include <stdlib.h>

// A message is its kind, its size and its contents. Kind N is a tick of player N's input.
Test(online_wire, a_guest_that_breaks_a_rule_is_sent_away_and_changes_nothing) {
    const struct {
        const char *forged, *cause;
    } cases[] = {
        {"0102c04f", "input that is not its own"},
        {"000400000000", "input that is not its own"},
        {"090106", "input that is not its own"},
        {"0202ffff", "its input is invalid"},
        {"0204050080"
         "00",
         "its input is invalid"},
        {"090104 300", "it has run too far ahead"},
        {"02ffff01", "a message is too long"},
        {"2200", "a message is of an unknown kind"},
        {"1403686900", "it has reported unasked"},
    };
    const char *game = game_with("skirmish", "cable");
    match *m = match_host(2, game);
    child *host = m->players[1];
    for (int i = 0; i < (int)G_N_ELEMENTS(cases); i++, m->count--) {
        child *guest = match_join(m, game);
        live_send(guest, "forge %s", cases[i].forged);
        child_await_log(host, "player 2 is sent away", i + 1);
        assert_line(g_strrstr(host->err, "player 2 is sent away"), cases[i].cause);
        child_stop(guest, SIGKILL); // Its link has lost count, and cannot hear of it.
        // The ticks that it has given ahead must pass before the seat is free.
        if (strstr(cases[i].cause, "ahead")) live_send(host, "step 300");
    }
    match_join(m, game);
    assert_json(dump_object(match_reach(m, 400), "P1"), "pos", "[2000, 0]");
    match_finish(m);
}

static double traffic_of(child *c) {
    live_send(c, "traffic");
    return strtod(child_read_line(c), NULL);
}

Test(online_wire, busy_players_stay_within_the_rate_and_all_their_input_arrives) {
    enum { FRAMES = 180 };
    const char *game = game_with("skirmish", "cable");
    file_write(game, "game.json", "{\"version\": 1, \"size\": [64, 64]}");
    match *m = match_host(8, game, .flags = WORDS("--delay", "20"), .is_paced = true);
    while (m->count < 8) match_join(m, game);
    match_reach(m, 1);
    const double began = (double)g_get_monotonic_time(), before = traffic_of(m->players[1]);
    for (int i = 0; i < 8 * FRAMES; i++)
        live_send(m->players[1 + i % 8], "%smouse %d 7\npad 0 stick left 0.%d 0.%d\nstep",
                  i < 8 ? "pad 0 plug\n" : "", i, i / 8 % 9, i / 8 % 7);
    json_t *end = match_reach(m, 1 + FRAMES);
    const double sent = traffic_of(m->players[1]) - before;
    const double seconds = ((double)g_get_monotonic_time() - began) / 1e6;
    cr_assert_leq(sent, 10000 * seconds);
    cr_assert_gt(sent, 7 * FRAMES * 5);
    assert_near(dump_object(end, "P3"), "fields.aim.0", 8 * FRAMES - 6, 0);
    match_finish(m);
}

Test(online_wire, more_input_than_a_frame_has_room_for_comes_in_later_frames) {
    const char *game = game_with("skirmish");
    match *m = match_host(2, game);
    match_join(m, game);
    for (int i = 0; i < 900; i++) live_send(m->players[2], "press Y\nrelease Y\nwheel 1");
    live_send(m->players[2], "press Space");
    assert_json(dump_object(match_reach(m, 20), "P2"), "fields.shots", "0");
    match_reach(m, 500);
    match_finish(m);
    assert_not_logged(m->players[1], "dropped");
}
