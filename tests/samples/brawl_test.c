// samples/brawl, in travel through time and online. Its own tests/ hold how it plays.
#include "support/match.h"
#include "support/travel.h"

// A bomb has just broken the bridge under Fox, while Bear hangs on a rope and Cat carries a keg.
static const char melee[] = "step 2\ntap Space\ntap Return\ntap O\n"
                            "scene round\nstep 200 until scene phase == FIGHT\n"
                            "set Bear pos 1250 350\npress Return\npress Left\n"
                            "set Cat pos 320 336\ntap O\nset Fox pos 540 500\n"
                            "create Thing 500 510 name bomb\nset bomb[1] fuse 0.3\nstep 25\n"
                            "expect Fox dazed > 0\nexpect Bear grip != null\n"
                            "expect count name:keg owner:Cat == 1\n";

Test(brawl, a_save_in_mid_tumble_plays_on_alike_in_another_run) {
    const char *game = game_of_sample("brawl");
    child *first = play_well(
        game,
        format("%srelease Return\nrelease Left\nstep 2\nsave a.save\nstep 90\ndump\n", melee));
    child *second = play_well(game, "load a.save\nstep 90\ndump\n");
    assert_same_hash(dump_at(first, 0), dump_at(second, 0));
}

Test(brawl, frames_that_are_rewound_and_run_again_end_alike) {
    const char *stutter = melee;
    for (int i = 0; i < 12; i++) stutter = format("%sstep 5\nrewind 8\nforward 8\n", stutter);
    const char *game = game_of_sample("brawl");
    assert_same_hash(dump_at(play_well(game, format("%sdump\n", stutter)), 0),
                     dump_at(play_well(game, format("%sstep 60\ndump\n", melee)), 0));
}

// A match that has started from the screen for online play. Its round's fight has begun.
static match *fight_online(int players) {
    const char *game = game_of_sample("brawl");
    match *m = match_host(players, game, .flags = WORDS("--scene", "online"));
    for (int i = 2; i <= players; i++) match_join(m, game);
    for (int i = 1; i <= players; i++) live_send(m->players[i], "step 3\ntap Return");
    assert_text(dump_text(match_reach(m, 160), "scene_fields.phase"), "FIGHT");
    return m;
}

Test(brawl, a_match_online_is_played_with_the_first_players_keys_and_ends_with_one_hash) {
    match *m = fight_online(2);
    live_send(m->players[2], "press D"); // In each round, Bear takes a swim.
    json_t *end = match_reach(m, 1500);
    assert_text(dump_text(end, "scene"), "podium");
    assert_json(end, "systems.Match.wins", "[0, 3, 0, 0, 0]");
    match_finish(m);
}

Test(brawl, online_nobody_waits_for_a_player_who_has_gone) {
    match *m = fight_online(3);
    child *host = m->players[1], *bear = m->players[2];
    live_send(m->players[3], "tap Escape");
    assert_json(match_reach(m, 165), "systems.Match.paused_by", "3");
    assert_status(child_wait(m->players[m->count--]), 0);
    child_await_log(host, "player 3 has left", 1);
    json_t *without = match_reach(m, 175);
    assert_json(without, "systems.Match.paused_by", "0");
    cr_assert_eq(dump_count(without, "Fighter"), 2);

    // A guest's last row leaves, and quits nobody's game.
    live_send(bear, "tap Escape\ntap Up\ntap Return\nconfirm");
    live_send(host, "step 6\nconfirm");
    child_await_log(host, "player 2 has left", 1);
    live_send(bear, "step 60 until game scene == online");
    live_send(host, "step 300 until game scene == lobby\nexpect game quit == false");
    match_finish(m);
}
