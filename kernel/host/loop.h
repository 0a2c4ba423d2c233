// When frames run and pictures are drawn: by the wall clock, at full speed, or as a script says.
#ifndef KERNEL_HOST_LOOP_H
#define KERNEL_HOST_LOOP_H

#include "host/host.h"
#include "host/pacer.h"
#include "host/plugin_watch.h"

/// Fill in the members above the gap, and leave the others zero.
typedef struct main_loop {
    host *host;
    const play_hook *hook; ///< may be null
    plugin_watch plugins;
    watch *assets;   ///< null if the run reloads nothing
    watch *projects; ///< Tiled's, which may lie beside assets/; null likewise

    pacer pacer;
    bool failed; ///< a replay has diverged from its recording, as `failure` says
    problem failure;
    bool awaits_replay; ///< the run ends when the replay does
    bool closed;        ///< the user has closed the window
    bool building;      ///< as the hook last said
    bool stale;         ///< the window does not show the current state
    bool cut_short;     ///< a script has asked for more than --frames
    double polled_at, drawn_at, turned_at, due_at;
} main_loop;

/// Keeps the window alive until the match that the flags have asked for starts, or fails.
bool loop_await_match(main_loop *loop, problem *why);

/// Once the game has started, or is waiting for code that starts it.
void loop_begin(main_loop *loop);

/// Takes input and changes, runs the frames that are due, and draws. It never waits, so whoever
/// owns the thread, such as a browser, may call it at any rate. Returns false once the run is over.
bool loop_tick(main_loop *loop);

/// Ticks to the end, and sleeps while nothing is due.
bool loop_run(main_loop *loop, problem *why);

/// Follows a script to its end, in place of ticks.
bool loop_run_script(main_loop *loop, problem *why);

#endif
