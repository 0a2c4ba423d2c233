// The groups' scales of time, and seeding the generator. A Probe is in group 0, and a Wide in 3.
#include "support/probe.h"

Test(time_scale, only_the_objects_of_the_group_get_the_scaled_dt) {
    child *run = probe("create a; create b type=Wide; timescale 0 0.25; timescale? 0 = 0.25",
                       "timescale? 3 = 1", "step", "dump", "timescale 0 3", "step", "dump");
    assert_near(dump_object(dump_at(run, 0), "a"), "fields.dt", 0.25 / 60, 1e-8);
    assert_near(dump_object(dump_at(run, 0), "b"), "fields.probe.dt", 1.0 / 60, 1e-8);
    assert_near(dump_object(dump_at(run, 1), "a"), "fields.dt", 3.0 / 60, 1e-8);
}

Test(time_scale, a_scale_counts_from_the_next_frame) {
    child *run = probe("create a", "frame timescale 0 0.5", "dump", "step", "dump");
    assert_near(dump_object(dump_at(run, 0), "a"), "fields.dt", 1.0 / 60, 1e-8);
    assert_near(dump_object(dump_at(run, 1), "a"), "fields.dt", 0.5 / 60, 1e-8);
}

Test(time_scale, at_zero_callbacks_run_contacts_stay_and_the_scenes_timer_ends_it) {
    child *run =
        probe("create a; create b; size a 9,9; size b 9,9; pair 0 0", "step",
              "once event.thaw one timescale 0 1", "watch event stay exit",
              "frame timescale 0 0; after t scene 0.03 thaw; after u a 0.01 tick", "step 3");
    assert_sorted_trace(run, "2: stay a b, stay b a | 3: stay a b, stay b a | "
                             "4: stay a b, stay b a, thaw one | 5: stay a b, stay b a, tick a");
}

Test(time_scale, a_timer_takes_its_delay_in_its_groups_time) {
    static const struct {
        const char *scale, *seconds, *trace;
    } cases[] = {{"0.5", "0.1", "13: tick a"},
                 {"0.7", "0.35", "31: tick a"},
                 {"0.01", "0.05", "301: tick a"},
                 {"4", "0.15", "4: tick a"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_trace(probe(format("create a; timescale 0 %s", cases[i].scale), "watch event",
                           format("frame after t a %s tick", cases[i].seconds), "step 310"),
                     cases[i].trace);
}

Test(time_scale, a_repeating_timer_does_not_drift) {
    child *run = probe("create a; timescale 0 0.7; every t a 0.35 tick", "step 29970",
                       "watch event", "step 30");
    assert_trace(run, "30000: tick a");
}

Test(time_scale, a_timer_keeps_its_progress_through_changes_and_pauses) {
    child *run =
        probe("create a; after t a 0.1 tick; timescale 0 0.25", "watch event", "step 8", "pause 0",
              "step 5", "resume 0; timescale 0 2", "step", "timescale 0 1", "step 9");
    assert_trace(run, "16: tick a");
}

Test(time_scale, a_fast_timer_repeats_within_a_frame_until_it_is_cancelled) {
    child *run = probe("create a; timescale 0 3; every t a 0 tick", "step", "watch event", "step",
                       "once event.tick a cancel t", "step 2");
    assert_trace(run, "2: tick a, tick a, tick a | 3: tick a");
}

Test(time_scale, a_new_scene_has_none) {
    probe("timescale 5 0.5", "once scene.enter two timescale? 5 = 1", "frame change two");
}

Test(time_scale, one_near_zero_is_zero_and_one_out_of_range_is_a_mistake) {
    probe("timescale 1 1e-20; timescale? 1 = 0; timescale 1 16; timescale? 1 = 16");
    for (const char *const *bad = WORDS("-1", "16.1", "nan", "inf"); *bad; bad++)
        assert_mistake(probe_loudly(format("timescale 1 %s; timescale? 1 = 1", *bad)),
                       "gr_set_time_scale takes a scale from 0 to 16");
    assert_mistake(probe_loudly("timescale 32 1"), "gr_set_time_scale: no group 32");
    assert_mistake(probe_loudly("timescale? -1 = 1"), "gr_time_scale: no group -1");
    assert_mistake(
        probe_loudly("once scene.draw one timescale 1 2", "screenshot a.png", "timescale? 1 = 1"),
        "gr_set_time_scale changes the game");
}

Test(time_scale, the_dump_and_the_hash_have_scales_only_while_one_is_not_1) {
    child *run = probe("dump", "timescale 2 0.5", "dump", "! expect game time_scales[2] == 0.5",
                       "timescale 2 1", "dump", "! expect game time_scales[2] == 1");
    cr_assert_null(json_object_get(dump_at(run, 0), "time_scales"));
    assert_json(dump_at(run, 1), "time_scales.2", "0.5");
    cr_assert_str_neq(dump_text(dump_at(run, 0), "hash"), dump_text(dump_at(run, 1), "hash"));
    cr_assert(dump_equal(dump_at(run, 0), dump_at(run, 2)));
}

Test(time_scale, a_load_and_a_rewind_bring_back_the_scales_of_then) {
    probe("! save plain.save", "frame timescale 2 0.5", "! save slow.save", "step",
          "frame timescale 2 4", "! rewind 1", "timescale? 2 = 0.5", "! load plain.save",
          "timescale? 2 = 1", "! load slow.save", "timescale? 2 = 0.5");
}

Test(time_scale, a_seed_gives_the_numbers_of_that_flag_and_is_state) {
    const char *game = game_with("numbers");
    const char *flagged = game_play(game, "roll\nroll\n", "--seed", "18446744073709551615")->err;
    assert_lines(flagged, 2, "rolled");
    for (const char *const *before = WORDS("roll\nseed", "seed\nsave a.save\nroll\nload a.save");
         *before; before++)
        assert_text(strchr(game_play(game, format("%s\nroll\nroll\n", *before))->err, '\n') + 1,
                    flagged);
}
