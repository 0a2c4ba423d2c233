// Playing the probe (tests/plugins/probe), a plugin that makes SDK calls on order.
//
//     child *run = probe("watch init destroy",
//                        "frame create a; delete a = true; delete a = false",
//                        "step");
//     assert_trace(run, "1: init a | 2: destroy a");
//
// It brings the types Probe (group 0), Wide (group 3) and Bare (no fields and no slots), the
// scenes one (the first), two and three, and the systems weather, audio and score. A line is one of
//
//     step, dump, press, release, scene, screenshot, reload    as in any script
//     frame ORDERS              runs one frame, whose scene's update carries out the orders
//     ! LINE                    any other line of a script
//     ORDERS                    are carried out between frames
//
// Semicolons part the orders. An order is a verb of plugins/probe/*_verbs.c and its words, and
// "= ANSWER" after them fails the test unless the call gives that. Ids go by labels: an object's
// is the first word of `create`. The words null, empty, broken (not UTF-8) and x*64 stand for
// such text; 1,2 is a vec2; and KIND:VALUE gives a value another kind than its look suggests.
//
//     watch CALLBACK...         puts these callbacks, and no others, into the trace
//     repeat N ORDER
//     on CALLBACK WHO ORDERS    carries out the rest of the line in that callback; WHO may be *
//     once CALLBACK WHO ORDERS  likewise, the first time. A rule that never runs fails the test
//
// The callbacks are init, update, final, draw, enter, stay, exit and destroy; scene.enter, .update,
// .draw and .exit; system.start, .update, .final, .draw and .stop; and event.NAME, all of which
// `watch event` shows. The variables PROBE_DECLARE and PROBE_LOAD hold orders for GR_PLUGIN and for
// the load hook.
#ifndef TESTS_SUPPORT_PROBE_H
#define TESTS_SUPPORT_PROBE_H

#include "support/support.h"

/// Plays the lines in a game of the probe alone. The run must end well, with nothing in its log
/// but the trace.
#define probe(...) probe_in(game_with("probe"), __VA_ARGS__)

/// As probe, in a game that has the probe and more.
#define probe_in(game, ...) assert_quiet(probe_play(game, WORDS(__VA_ARGS__)))

/// As probe, but the log may hold more.
#define probe_loudly(...) probe_play(game_with("probe"), WORDS(__VA_ARGS__))
child *probe_play(const char *game, const char *const *lines);

/// A live run, and a script of these lines to write to it.
child *probe_start(const char *game);
const char *probe_script(const char *const *lines);

/// Asserts that a run ended with status 0, and that no CHECK of plugins/check.h failed in it.
child *assert_checks(child *run);

/// Asserts that the log has only the trace, and returns the run.
child *assert_quiet(child *run);

/// The lines of the log that are not the trace.
const char *probe_complaints(const child *run);

/// What was watched, by frame: "1: init a, init b | 2: update a". The end of the run is left out,
/// unless the last line is a `watch`.
const char *probe_trace(const child *run);

#define assert_trace(run, expected) assert_text(probe_trace(run), expected)

/// As assert_trace, with each frame's entries in alphabetical order, where no order is promised.
#define assert_sorted_trace(run, expected) assert_text(probe_sort(probe_trace(run)), expected)
const char *probe_sort(const char *trace);

/// Asserts that the log has one line beside the trace, and that it holds these texts.
#define assert_mistake(run, ...)                         \
    do {                                                 \
        const char *complaints_ = probe_complaints(run); \
        assert_lines(complaints_, 1, __VA_ARGS__);       \
        assert_lines(complaints_, 1, "");                \
    } while (0)

#endif
