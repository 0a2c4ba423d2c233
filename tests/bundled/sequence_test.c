// graft/sequence.h, through tests/plugins/herald.c, who notes each word with its frame.
#include "support/match.h"
#include "support/travel.h"

#define HERALD SOURCE_DIR "/tests/plugins/herald.c"
#define STRICT "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"
#define SAID(words) "expect Herald said == \"" words "\"\n"

enum { ADDED = 1, RENAMED, RENAMED_WITH_WAS, REMOVED_WITH_STEP, REMOVED_WITH_FALLBACK };

static void play(const char *script) {
    assert_text(play_well(game_with("herald"), script)->err, "");
}

static void edit(const char *game, int how) {
    game_compile(game, "herald", .files = WORDS((HERALD)),
                 .flags = WORDS(STRICT, format("-DEDIT=%d", how)));
}

// Half of the rest has passed when the edit comes.
static child *edited_at_rest(const char *game, int how) {
    child *live = live_start(game);
    live_send(live, "step 40\ntell at rest");
    live_dump(live);
    edit(game, how);
    live_send(live, "reload\nstep 40");
    return live;
}

static const char *said_by(child *live) {
    return dump_text(dump_object(live_dump(live), "Herald"), "fields.said");
}

static const char whole_errand[] = "step 79\ntap N\nstep 18\ntap Y\ntap Y\nstep 9\n" SAID(
    "off@1 there@10 hello@70 no@86 no@92 yes@102") "expect Herald story.done == true\n";

Test(sequence, it_runs_from_top_to_bottom_through_branches_and_loops) { play(whole_errand); }

Test(sequence, it_is_the_same_in_cpp) {
    const char *game = game_new();
    game_compile(game, "herald", .source = file_read(HERALD, NULL), .cpp = true,
                 .flags = WORDS(STRICT, "-Wno-missing-field-initializers"));
    play_well(game, whole_errand);
}

Test(sequence, one_press_answers_one_question) { play("step 79\ntap Y\ntell at sure\n"); }

Test(sequence, each_object_has_a_place_of_its_own) {
    play("step 20\ncreate Herald name Late\nstep 60\n"
         "expect name:Herald story.step == choice\nexpect Late story.step == rest\n");
}

Test(sequence, it_survives_a_rewind_and_a_save_that_a_later_build_loads) {
    const char *game = game_with("herald");
    play_well(game, "step 40\nsave mid.save\nstep 50\nrewind 30\ntell at rest\nstep 20\n" SAID(
                        "off@1 there@10 hello@70"));
    edit(game, ADDED);
    play_well(game, "load mid.save\nstep 40\n" SAID("off@1 there@10 hello@70"));
}

Test(sequence, a_rollback_takes_the_branch_that_late_input_chose) {
    const char *game = game_with("herald");
    match *m = match_host(2, game);
    match_join(m, game);
    match_reach(m, 80);
    live_send(m->players[1], "step 6");
    assert_json(dump_object(live_dump(m->players[1]), "Herald"), "fields.story.step", "\"choice\"");
    live_send(m->players[2], "tap N");
    assert_json(dump_object(match_reach(m, 86), "Herald"), "fields.story.step", "\"sulk\"");
    match_finish(m);
}

Test(sequence, a_step_that_is_added_before_the_present_one_is_not_run) {
    child *live = edited_at_rest(game_with("herald"), ADDED);
    assert_text(said_by(live), "off@1 there@10 hello@70");
    live_send(live, "set Herald said \"\"\ntell restart\nstep 31");
    assert_text(said_by(live), "off@81 yawn@111 there@111");
    assert_status(child_wait(live), 0);
}

Test(sequence, without_its_step_it_stands_still_until_the_old_name_is_given) {
    const char *game = game_with("herald");
    child *live = edited_at_rest(game, RENAMED);
    assert_text(said_by(live), "off@1 there@10");
    assert_logged_once(live, "in errand has no step \"rest\"", "did you mean \"rests\"",
                       "stands still", "GR_STEP_WAS(rest)");
    edit(game, RENAMED_WITH_WAS);
    live_send(live, "reload\nstep\ntell at breathe\nstep 40");
    assert_text(said_by(live), "off@1 there@10 hello@110");
    assert_status(child_wait(live), 0);
}

Test(sequence, a_removed_step_goes_on_at_its_name_or_else_at_the_fallback) {
    for (int how = REMOVED_WITH_STEP; how <= REMOVED_WITH_FALLBACK; how++) {
        child *live = edited_at_rest(game_with("herald"), how);
        assert_text(said_by(live), "off@1 there@10 hello@41");
        assert_lines(live->err, how == REMOVED_WITH_FALLBACK, "has no step \"rest\"");
        assert_status(child_wait(live), 0);
    }
}

Test(sequence, a_wait_follows_its_groups_time) {
    play("step 10\ntell scale 0.5\nstep 40\ntell scale 0\nstep 100\n"
         "tell scale 2\ntell pause\nstep 100\ntell pause\nstep 30\n" SAID(
             "off@1 there@10 hello@270"));
}

Test(sequence, a_loop_of_waits_does_not_drift_even_if_they_are_shorter_than_a_frame) {
    play("set Herald part 1\nstep 601\nexpect Herald turns == 400\n"
         "tell scale 6\nstep 100\nexpect Herald turns == 800\n");
    play("set Herald part 1\nset Herald period 0\nstep 11\nexpect Herald turns == 10\n");
}

Test(sequence, only_the_awaited_event_counts_and_only_once_and_sequences_nest) {
    play("set Herald part 2\nstep 2\ntell emit bell\nstep 8\ntell emit horn\nstep 10\n"
         "tell emit bell\ntell emit bell\nsave heard.save\nstep 5\nload heard.save\nstep 10\n"
         "tell emit bell\nstep 9\ntell emit bell\n" SAID(
             "heard@20 one@21 heard@30 bow@34") "expect Herald story.done == true\n");
}

Test(sequence, a_skip_runs_all_the_code_and_stops_for_a_question) {
    play("step 2\ntell skip\nstep 5\ntell at choice\nexpect Herald pos.x == 10\n" SAID(
        "off@1 there@3 hello@3") "tap Y\ntap Y\nexpect Herald story.skipping == false\n");
    play("set Herald part 1\nset Herald period 9\nstep\ntell skip\nstep 5\n"
         "expect Herald turns == 5\n");
}

Test(sequence, it_can_be_stopped_and_sent_to_a_step) {
    play("step 2\ntell stop\nstep 99\nexpect Herald story.done == true\n"
         "tell go rest\nstep 70\n" SAID("off@1 hello@161"));
}

Test(sequence, its_own_code_can_end_or_restart_it_and_a_length_is_evaluated_once) {
    play("set Herald part 3\nset Herald turns 1\nstep 30\nexpect Herald story.done == true\n" SAID(
        "roll@1"));
    play("set Herald part 3\nset Herald turns 3\nstep 16\n" SAID("roll@1 roll@8 roll@15"));
}

Test(sequence, mistakes_are_named_and_the_game_goes_on) {
    const char *game = game_with("herald"),
               *script = "set Herald part 3\nset Herald %s\nstep 9\n%s";
    assert_logged_once(play_well(game, format(script, "turns 2", SAID("roll@1"))),
                       "the sequence in stray was left by `return`");
    assert_logged_once(play_well(game, format(script, "turns 4", "tell at spin\n")),
                       "the sequence in stray loops without waiting");
    assert_logged_once(play_well(game, format(script, "period -1", SAID("roll@1 end@8"))),
                       "\"last\" in stray waits for NaN seconds");
}

static child *compiled(const char *block, bool cpp) {
    const char *source = format("#include <graft/sequence.h>\n"
                                "void f(gr_sequence *s, int n) { GR_SEQUENCE(s, 0) { %s } }\n",
                                block);
    return compile_plugin("unused.so", (compilation){source, NULL, WORDS("-fsyntax-only"), cpp});
}

Test(sequence, what_could_not_be_resumed_does_not_compile) {
    static const char *const cases[][2] = {
        {"GR_WAIT(nap, 1); GR_STEP(nap);", "gr_step_nap"},
        {"GR_WAIT(nap, 1); GR_GO_TO(nip);", "gr_step_nip"},
        {"GR_STEP(a_name_that_is_thirty_two_bytes_);", "at most 31 bytes"},
        {"switch (n) { case 1: GR_WAIT(nap, 1); }", "GR_WAIT"},
#ifndef __clang__ // which can tell only in C++
        {"for (int i = 0; i < n; i++) GR_WAIT(nap, 1);", "jump"},
#endif
    };
    for (int cpp = 0; cpp <= 1; cpp++) {
        assert_status(compiled("{ int i = n; n += i; } GR_WAIT(nap, 1);", cpp), 0);
        for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
            const child *compiler = compiled(cases[i][0], cpp);
            cr_assert(compiler->status == 1, "it compiled: %s", cases[i][0]);
            assert_logged(compiler, cases[i][1]);
        }
    }
}
