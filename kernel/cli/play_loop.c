#include "cli/play_loop.h"

#include "platform/interrupt.h"
#include "script/script.h"

#include <math.h>

static const double HOOK_PERIOD = 0.004;  // between two polls of the hook
static const double LONGEST_SLEEP = 0.05; // no signal and no changed file ends a sleep
static const double STILL_PERIOD = 0.25;  // between two pictures of a game that stands still
static const double QUIET_SECONDS = 0.05; // that plugins/ must have been, to be taken up

// A little under the refresh period, so that vsync sets the pace where there is any.
static double draw_period(const play_loop *loop) {
    return 0.95 * display_refresh_period(loop->display);
}

static bool stopped(const play_loop *loop) { return loop->closed || interrupt_requested(); }

static bool out_of_frames(const play_loop *loop) {
    return loop->options->has_frames && loop->finished >= loop->options->frames;
}

static void take_events(play_loop *loop) {
    game *g = &loop->session->game;
    display_want_text(loop->display, g->input.state.wants_text);
    for (device_event event; display_poll(loop->display, &event);) {
        if (event.kind == DEVICE_CLOSE)
            loop->closed = true;
        else if (event.kind == DEVICE_REDRAW || render_takes_event(&g->render, &event))
            loop->stale = true;
        else
            input_report(&g->input, &event);
    }
}

// Sees to all that comes from outside the game. Cheap enough to call for every frame at full speed.
static bool attend(play_loop *loop) {
    if (!loop->options->headless) take_events(loop);
    if ((loop->hook || loop->plugins) && display_clock() - loop->polled_at >= HOOK_PERIOD / 2) {
        if (loop->hook) loop->hook->poll(loop->session, loop->hook->context);
        if (loop->plugins && watch_settled(loop->plugins, QUIET_SECONDS))
            session_reload(loop->session);
        loop->polled_at = display_clock();
    }
    return !stopped(loop);
}

static bool sleep_until(play_loop *loop, double end) {
    while (attend(loop)) {
        double left = end - display_clock();
        if (left <= 0) return true;
        display_wait(loop->display, fmin(left, loop->hook ? HOOK_PERIOD : LONGEST_SLEEP));
    }
    return false;
}

static void run_frame(play_loop *loop, float fraction) {
    if (!session_can_step(loop->session) || out_of_frames(loop)) return;
    session_step(loop->session, fraction);
    loop->finished += !loop->session->fault.kind;
    loop->stale = true;
}

// The notices can change while the game does not, so the picture is renewed now and then.
static void show_still(play_loop *loop) {
    double now = display_clock();
    if (!display_visible(loop->display) ||
        now - loop->drawn_at < (loop->stale ? draw_period(loop) : STILL_PERIOD))
        return;
    session_present(loop->session, 1);
    loop->drawn_at = now;
    loop->stale = false;
}

// Runs the frames that are owed and draws once. Returns how long after its start the next turn is.
static double take_turn(play_loop *loop, double elapsed) {
    time_manager *time = &loop->session->game.time;
    int due = time_frames_due(time, elapsed);
    float fraction = display_visible(loop->display) ? time_fraction(time) : -1;
    for (int i = 1; i <= due; i++) run_frame(loop, i == due ? fraction : -1);
    if (fraction < 0) return time->step * (1 - time_fraction(time));
    if (!due) session_present(loop->session, fraction);
    return draw_period(loop);
}

// After a fault in the first build, the fix may still lack the scene to start in.
static bool awaits_new_code(const session *s) { return s->fault.kind || !s->started; }

static bool is_over(const play_loop *loop) {
    if (awaits_new_code(loop->session)) return loop->options->has_frames;
    return !session_can_step(loop->session) || out_of_frames(loop);
}

static void play_in_real_time(play_loop *loop) {
    double last = display_clock(), next = last;
    while (!is_over(loop) && sleep_until(loop, next)) {
        double now = display_clock();
        if (awaits_new_code(loop->session)) {
            show_still(loop);
            next = now + loop->session->game.time.step;
        } else {
            next = now + take_turn(loop, now - last);
        }
        last = now;
    }
}

void play_freely(play_loop *loop) {
    if (loop->options->headless && loop->options->has_frames)
        while (!is_over(loop) && attend(loop)) run_frame(loop, -1);
    else
        play_in_real_time(loop);
}

// A script in a window is there to be watched, so its frames keep the game's pace.
static bool await_scripted_frame(play_loop *loop) {
    if (loop->options->headless) return attend(loop);
    if (!sleep_until(loop, loop->frame_due_at)) return false;
    double step = loop->session->game.time.step;
    loop->frame_due_at = fmax(loop->frame_due_at + step, display_clock());
    return true;
}

static bool step_script(void *context, uint64_t frames, problem *why) {
    play_loop *loop = context;
    for (; frames && session_can_step(loop->session); frames--) {
        loop->cut_short = out_of_frames(loop);
        if (loop->cut_short) return fail(why, "the run ends here, at the limit of --frames");
        if (!await_scripted_frame(loop)) return fail(why, "stopped before the script's end");
        run_frame(loop, -1);
        if (!loop->options->headless) show_still(loop);
    }
    return true;
}

static bool attend_script(void *context, bool waiting) {
    play_loop *loop = context;
    if (waiting)
        show_still(loop);
    else
        loop->stale = true;
    return attend(loop);
}

bool play_script(play_loop *loop, reader *lines, const char *name, problem *why) {
    script sc = {loop->session, stdout, loop, step_script, attend_script};
    if (script_run(&sc, lines, name, why)) return true;
    if (loop->cut_short) log_line("%s", why->text);
    return loop->cut_short;
}
