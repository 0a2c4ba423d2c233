// Random SDK calls from inside every kind of callback. The checks are in plugins/chaos.c.
#include "support/probe.h"

static child *play(const char *game, int seed, const char *flag) {
    child *run = game_play(game, "step 400\ndump\n", "--seed", format("%d", seed), flag);
    cr_assert(run->status == 0 && !strstr(run->err, "WRONG"), "seed %d:\n%s", seed,
              text_tail(run->err));
    assert_logged_once(run, "judged");
    return run;
}

Test(chaos, no_sequence_of_calls_breaks_the_rules_of_lives_owners_and_contacts) {
    const char *game = game_with("chaos");
    for (int seed = 1; seed <= 12; seed++) play(game, seed, NULL);
}

Test(chaos, a_seed_gives_the_same_game_with_recovery_and_without) {
    const char *game = game_with("chaos");
    assert_text(play(game, 99, "--release")->out, play(game, 99, NULL)->out);
}
