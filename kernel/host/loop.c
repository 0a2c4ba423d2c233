#include "host/loop.h"

#include "backends/processes/interrupt.h"
#include "host/full_screen.h"
#include "host/online.h"
#include "host/takeover.h"

#include <math.h>

static const double HOOK_PERIOD = 0.004;  // between two polls of the hook
static const double MATCH_PERIOD = 0.002; // between two polls of a match
static const double LONGEST_SLEEP = 0.05; // no signal and no changed file ends a sleep
static const double STILL_PERIOD = 0.25;  // between two pictures of a game that is paused
static const double QUIET_SECONDS = 0.05; // that assets/ must be unchanged before a reload

static double draw_period(const main_loop *loop) {
    return pacer_picture_period(window_refresh_period(loop->host->window));
}

static bool stopped(const main_loop *loop) {
    return loop->closed || loop->failed || interrupt_requested();
}

static bool out_of_frames(const main_loop *loop) {
    if (loop->awaits_replay && !timeline_replaying(&loop->host->timeline)) return true;
    const play_options *options = loop->host->options;
    return options->has_frames && options->handover->finished >= options->frames;
}

static void take_events(main_loop *loop) {
    session_status before = session_status_of(loop->host->session);
    bool paused = loop->host->time_control.paused;
    tools *helpers = &loop->host->tools;
    window_want_text(loop->host->window,
                     before.input->wants_text || tools_wants(helpers) & GR_TOOL_WANT_TEXT);
    for (device_event event; window_poll(loop->host->window, &event);) {
        if (event.kind == DEVICE_CLOSE)
            loop->closed = true;
        else if (event.kind == DEVICE_REDRAW || tools_take_event(helpers, &event))
            loop->stale = true;
        else if (loop->host->options->script)
            timeline_report(&loop->host->timeline, &event);
        else if (!time_control_report(&loop->host->time_control, &event, clock_seconds(),
                                      &loop->failure))
            loop->failed = true;
    }
    full_screen_poll(loop->host);
    window_free_cursor(loop->host->window,
                       loop->host->time_control.paused || session_fault(loop->host->session));
    loop->failed |= !time_control_poll(&loop->host->time_control, clock_seconds(), &loop->failure);
    loop->stale |= session_status_of(loop->host->session).frame != before.frame ||
                   loop->host->time_control.paused != paused;
}

static void poll_hook(main_loop *loop) {
    bool building = loop->hook->poll(loop->host, loop->hook->context);
    loop->stale |= building != loop->building;
    loop->building = building;
}

// Handles all that comes from outside the game. Cheap enough to call for every frame at full speed.
static bool poll_all(main_loop *loop) {
    host_keep_folder(loop->host);
    if (!loop->host->options->headless) take_events(loop);
    if ((loop->hook || loop->assets || loop->plugins.plugins) &&
        clock_seconds() - loop->polled_at >= HOOK_PERIOD / 2) {
        if (loop->hook) poll_hook(loop);
        const bool plugins = plugin_watch_changed(&loop->plugins);
        const bool assets = (loop->assets && watch_changed(loop->assets, QUIET_SECONDS)) ||
                            (loop->projects && watch_changed(loop->projects, QUIET_SECONDS));
        if (plugins || assets) online_reload(loop->host, plugins, assets);
        timeline_sync(&loop->host->timeline);
        loop->polled_at = clock_seconds();
    }
    match_poll(&loop->host->match);
    loop->stale |= tools_poll(&loop->host->tools);
    takeover_poll(loop->host);
    resume_poll(&loop->host->resume, false);
    return !stopped(loop);
}

// Until `due_at`, or until there may be something to handle.
static void sleep_a_little(const main_loop *loop) {
    double left = loop->due_at - clock_seconds();
    if (match_is_busy(&loop->host->match)) left = fmin(left, MATCH_PERIOD);
    if (left > 0)
        window_wait(loop->host->window, fmin(left, loop->hook ? HOOK_PERIOD : LONGEST_SLEEP));
}

static void present(const main_loop *loop, float fraction) {
    tool_camera_present(&loop->host->tools.camera, loop->host->session, fraction);
}

static void run_frame(main_loop *loop, float fraction) {
    if (!timeline_can_step(&loop->host->timeline) || out_of_frames(loop) || loop->failed) return;
    if (match_holds_up(&loop->host->match)) {
        if (fraction >= 0) present(loop, 1);
        return;
    }
    // A frame's own picture goes through the game's camera.
    const float within = loop->host->tools.camera.file ? -1 : fraction;
    // In a script, `step` starts a new future, and only `forward` takes the recorded one.
    loop->failed = loop->host->options->script
                       ? !timeline_step(&loop->host->timeline, within, &loop->failure)
                       : !time_control_step(&loop->host->time_control, within, &loop->failure);
    if (within != fraction) present(loop, fraction);
    loop->host->options->handover->finished += !session_fault(loop->host->session);
    resume_count_frame(&loop->host->resume);
    loop->stale = true;
}

// The notices can change while the game does not, so the picture is redrawn now and then.
static void show_still(main_loop *loop) {
    double now = clock_seconds();
    if (!window_visible(loop->host->window) ||
        now - loop->drawn_at < (loop->stale ? draw_period(loop) : STILL_PERIOD))
        return;
    present(loop, 1);
    loop->drawn_at = now;
    loop->stale = false;
}

// Runs the frames that are owed and draws once. Returns when the next turn is due.
static double take_turn(main_loop *loop, double now) {
    pacer *pace = &loop->pacer;
    const double speed = loop->host->time_control.speed * match_speed(&loop->host->match);
    int due = pacer_frames_due(pace, (now - loop->turned_at) * speed);
    float fraction = window_visible(loop->host->window) ? pacer_fraction(pace) : -1;
    for (int i = 1; i <= due; i++) run_frame(loop, i == due ? fraction : -1);
    if (fraction < 0) return now + pace->step * (1 - pacer_fraction(pace)) / speed;
    if (!due) present(loop, fraction);
    return pacer_next_picture(loop->due_at, now, draw_period(loop));
}

// After a fault in the first build, the fix may still lack the scene to start in.
static bool awaits_new_code(const session *s) {
    return session_fault(s) || !session_status_of(s).started;
}

static bool is_over(const main_loop *loop) {
    const play_options *options = loop->host->options;
    if (awaits_new_code(loop->host->session))
        return options->has_frames || play_at_full_speed(options);
    return !timeline_can_step(&loop->host->timeline) ||
           (out_of_frames(loop) && !loop->host->time_control.paused);
}

static void show_status(const main_loop *loop) {
    char *time = time_control_describe(&loop->host->time_control), *text = NULL;
    const char *parts[] = {loop->building ? "Building..." : "", time,
                           match_status(&loop->host->match)};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (*parts[i]) text_append(&text, "%s%s", text ? "  " : "", parts[i]);
    session_set_status(loop->host->session, text);
    // A package of a game without text has no plugin that could show it.
    if (loop->host->options->packaged) window_add_to_title(loop->host->window, parts[2]);
    free(text);
    free(time);
}

// One turn of waiting for the other machines, outside the ticks.
static bool wait_for_match(main_loop *loop) {
    show_status(loop);
    show_still(loop);
    window_wait(loop->host->window, MATCH_PERIOD / 2);
    return poll_all(loop);
}

bool loop_await_match(main_loop *loop, problem *why) {
    const match *m = &loop->host->match;
    while (m->is_open && m->plan->awaited && !m->failure.text[0])
        if (!wait_for_match(loop)) return loop->closed = true;
    session_set_status(loop->host->session, NULL);
    return !m->failure.text[0] || fail(why, "graft: %s", m->failure.text);
}

static void tick_in_real_time(main_loop *loop) {
    double now = clock_seconds();
    if (now < loop->due_at) return;
    show_status(loop);
    if (awaits_new_code(loop->host->session) || loop->host->time_control.paused) {
        loop->awaits_replay &= timeline_replaying(&loop->host->timeline);
        show_still(loop);
        loop->due_at = now + loop->pacer.step;
    } else if (match_holds_up(&loop->host->match)) {
        show_still(loop);
        loop->due_at = now + MATCH_PERIOD;
    } else {
        loop->due_at = take_turn(loop, now);
    }
    loop->turned_at = now;
}

void loop_begin(main_loop *loop) {
    const play_options *options = loop->host->options;
    loop->pacer = (pacer){.step = session_status_of(loop->host->session).step};
    loop->awaits_replay = options->replay && !options->script;
    loop->turned_at = clock_seconds();
}

bool loop_tick(main_loop *loop) {
    if (is_over(loop) || !poll_all(loop)) return false;
    // A replay runs the `draw` callbacks too, since the fault that it holds may be in one.
    if (!play_at_full_speed(loop->host->options))
        tick_in_real_time(loop);
    else if (match_holds_up(&loop->host->match))
        loop->due_at = clock_seconds() + MATCH_PERIOD / 2;
    else
        run_frame(loop, loop->awaits_replay ? 1 : -1);
    return true;
}

static bool check_replay(const main_loop *loop, problem *why) {
    return !loop->failed || fail(why, "%s", loop->failure.text);
}

bool loop_run(main_loop *loop, problem *why) {
    while (loop_tick(loop)) sleep_a_little(loop);
    return check_replay(loop, why);
}

// A script in a window is there to be watched, so its frames keep the game's pace.
static bool await_scripted_frame(main_loop *loop) {
    if (loop->host->options->headless) return poll_all(loop);
    for (; poll_all(loop); sleep_a_little(loop)) {
        double now = clock_seconds();
        if (now < loop->due_at) continue;
        loop->due_at = fmax(loop->due_at + loop->pacer.step, now);
        return true;
    }
    return false;
}

static bool step_script(void *context, uint64_t frames, problem *why) {
    main_loop *loop = context;
    for (; frames && timeline_can_step(&loop->host->timeline); frames--) {
        loop->cut_short = out_of_frames(loop);
        if (loop->cut_short) return fail(why, "the run ends here, at the limit of --frames");
        if (!await_scripted_frame(loop)) return fail(why, "stopped before the script's end");
        while (timeline_can_step(&loop->host->timeline) && match_holds_up(&loop->host->match))
            if (!wait_for_match(loop)) return fail(why, "stopped before the script's end");
        session_set_status(loop->host->session, NULL);
        run_frame(loop, -1);
        if (!check_replay(loop, why)) return false;
        if (!loop->host->options->headless) show_still(loop);
    }
    return true;
}

static bool confirm_script(void *context, problem *why) {
    main_loop *loop = context;
    while (!match_confirm(&loop->host->match))
        if (!wait_for_match(loop)) return fail(why, "stopped before the script's end");
    session_set_status(loop->host->session, NULL);
    return true;
}

static bool poll_script(void *context, bool waiting) {
    main_loop *loop = context;
    if (waiting) {
        show_still(loop);
    } else {
        loop->stale = true;
        resume_poll(&loop->host->resume, !reader_has_more(&loop->host->options->handover->lines));
    }
    return poll_all(loop);
}

bool loop_run_script(main_loop *loop, problem *why) {
    reader *lines = &loop->host->options->handover->lines;
    script sc = loop->host->script;
    sc.outlasts_faults = true;
    sc.context = loop;
    sc.step = step_script;
    sc.poll = poll_script;
    sc.confirm = confirm_script;
    if (script_run(&sc, lines, loop->host->options->script, why)) return true;
    if (loop->cut_short) log_line("%s", why->text);
    return loop->cut_short;
}
