// Travel in time through samples/brawl. Its own tests/ hold how it plays.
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
