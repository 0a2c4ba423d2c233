#include "dev/tools/time_control.h"

#include "core/base/text.h"

enum { KEY_BACK = GR_KEY_F6, KEY_PAUSE = GR_KEY_F7, KEY_FORWARD = GR_KEY_F8, SCRUB_FRAMES_MAX = 8 };

static const double SCRUB_DELAY = 0.3; // after which a held key runs time at its own pace

void time_control_pause(time_control *tc, bool paused) {
    timeline *t = tc->timeline;
    if (tc->paused && !paused && !timeline_future(t)) timeline_catch_up(t);
    tc->paused = paused;
    tc->scrubbing = 0;
}

bool time_control_step(time_control *tc, float fraction, problem *why) {
    timeline *t = tc->timeline;
    if (!timeline_future(t)) return timeline_step(t, fraction, why);
    timeline_repeat(t, fraction);
    if (!timeline_future(t)) timeline_catch_up(t);
    return true;
}

bool time_control_move(time_control *tc, int64_t frames, problem *why) {
    timeline *t = tc->timeline;
    tc->paused = true;
    if (frames < 0 && t->driver) return true; // The other machines cannot go back with it.
    if (frames < 0) {
        uint64_t past = timeline_past(t), back = 0 - (uint64_t)frames;
        timeline_end_replay(t);
        return timeline_rewind(t, back < past ? back : past, why);
    }
    for (; frames && timeline_can_step(t); frames--)
        if (!time_control_step(tc, -1, why)) return false;
    return true;
}

static bool take_key(time_control *tc, const device_event *key, double now, problem *why) {
    int direction = key->number == KEY_BACK ? -1 : 1;
    if (key->number == KEY_PAUSE) {
        const fault_report *fault = session_fault(tc->timeline->session);
        const bool resumes = fault && fault->transient;
        if (key->on && resumes) session_reload(tc->timeline->session);
        if (key->on) time_control_pause(tc, !resumes && !tc->paused);
    } else if (key->on) {
        tc->scrubbing = direction;
        tc->scrub_due = now + SCRUB_DELAY;
        return time_control_move(tc, direction, why);
    } else if (tc->scrubbing == direction) {
        tc->scrubbing = 0;
    }
    return true;
}

bool time_control_report(time_control *tc, const device_event *event, double now, problem *why) {
    timeline *t = tc->timeline;
    bool is_key = event->kind == DEVICE_KEY;
    if (is_key && event->number >= KEY_BACK && event->number <= KEY_FORWARD &&
        session_status_of(t->session).can.history)
        return take_key(tc, event, now, why);
    if (event->kind == DEVICE_FOCUS) tc->scrubbing = 0;
    // While time is paused, keys are more likely meant for an editor or a tool than for the game.
    bool repeats = timeline_future(t) > 0;
    if (!tc->paused && !repeats) {
        timeline_report(t, event);
        return true;
    }
    timeline_track_devices(t, event);
    if (is_key && event->on && !tc->paused) timeline_branch(t);
    if (!timeline_future(t)) timeline_catch_up(t);
    return true;
}

bool time_control_poll(time_control *tc, double now, problem *why) {
    if (!tc->scrubbing || now < tc->scrub_due) return true;
    double step = session_status_of(tc->timeline->session).step,
           late = (now - tc->scrub_due) / step;
    int frames = late < SCRUB_FRAMES_MAX ? 1 + (int)late : SCRUB_FRAMES_MAX;
    tc->scrub_due = late < SCRUB_FRAMES_MAX ? tc->scrub_due + frames * step : now;
    return time_control_move(tc, (int64_t)frames * tc->scrubbing, why);
}

char *time_control_describe(const time_control *tc) {
    const timeline *t = tc->timeline;
    session_status now = session_status_of(t->session);
    double past = (double)timeline_past(t) * now.step;
    double future = (double)timeline_future(t) * now.step;
    unsigned long long frame = now.frame;
    if (tc->paused && t->driver)
        return text_format("Paused at frame %llu, and the others wait.  F7 play", frame);
    if (tc->paused)
        return text_format(
            "Paused at frame %llu: %.2f s behind, %.2f s ahead.  F6 back  F7 play  F8 forward",
            frame, past, future);
    if (future > 0)
        return text_format("Repeating your input for %.2f s more. Press a key to take over.",
                           future);
    if (tc->speed != 1) return text_format("Playing at %.2g times the speed", tc->speed);
    return text_copy("");
}
