// Very many objects, and the end of memory.
#include "support/probe.h"

#define multitude(...) \
    probe_play(game_with("probe", "multitude"), WORDS("system tally", __VA_ARGS__))

Test(scale, an_owner_chain_a_million_deep_dies_in_one_step) {
    multitude("! multitude chain Speck 1000000", "! close_chain", "! delete_first", "count = 0",
              "step", "get tally destroyed = 1000000");
}

// A search of the chain for each link would take hours.
Test(scale, a_chain_of_attachments_100000_deep_follows_in_every_frame) {
    assert_quiet(multitude("! multitude chain Speck 100000", "! attach_chain", "step",
                           "! expect last pos == 99999 0", "! set first pos 1 5", "step 10",
                           "! expect last pos == 100000 5", "! save a.save", "! load a.save",
                           "! delete_first", "step 2", "get tally destroyed = 100000"));
}

Test(scale, an_owner_of_very_many_dies_in_one_step) {
    assert_quiet(multitude("! multitude fan Speck 300000", "! delete_first", "count = 0", "step",
                           "get tally destroyed = 300000"));
}

Test(scale, four_million_objects_are_updated_and_destroyed) {
    assert_quiet(multitude("! multitude loose Speck 4000000", "frame change two",
                           "get tally updated = 4000000; get tally destroyed = 4000000"));
}

Test(scale, a_name_stays_good_while_its_callback_makes_thousands_of_others) {
    multitude("! keep_names");
}

Test(scale, an_init_that_creates_its_own_type_without_end_is_cut_off) {
    assert_mistake(multitude("frame create a type=Hydra name=one", "step"), "Hydra", "endless");
    assert_mistake(multitude("frame create a type=Hydra name=two", "step"), "Hydra", "endless");
}

Test(scale, running_out_of_memory_is_a_clear_error) {
    if (SANITIZED) cr_skip_test("AddressSanitizer cannot start under a limit on memory");
    const char *game = game_with("probe", "multitude");
    for (const char *const *mode = WORDS("--headless", "--release"); *mode; mode++) {
        child *run =
            run_program(.argv = WORDS((GRAFT), "run", game, "--headless", "--scene", "one",
                                      "--script", "-", "--hang-limit", "0", *mode),
                        .input = "multitude loose Slab 100000\nstep\n", .memory = 400 << 20);
        assert_status(run, 1);
        assert_logged(run, "out of memory");
    }
}
