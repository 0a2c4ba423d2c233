// Every pair of kinds of shapes, against a naive model; see tests/plugins/jumble.
#include "support/probe.h"

Test(shape_model, contacts_queries_and_casts_agree_with_it_for_every_pair_of_kinds) {
    child *run = assert_checks(game_play(game_with("jumble"), "step 400\n", "--seed", "1"));
    assert_lines(run->err, 6, "missed narrowly");
    assert_lines(run->err, 6, "");
}
