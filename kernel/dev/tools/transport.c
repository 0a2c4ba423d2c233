#include "dev/tools/transport.h"

#include "core/base/text.h"

enum { KEY_BACK = GR_KEY_F6, KEY_PAUSE = GR_KEY_F7, KEY_FORWARD = GR_KEY_F8, SCRUB_FRAMES_MAX = 8 };

static const double SCRUB_DELAY = 0.3; // after which a held key runs time at its own pace

void transport_pause(transport *tr, bool paused) {
    timeline *t = tr->timeline;
    if (tr->paused && !paused && !timeline_future(t)) timeline_catch_up(t);
    tr->paused = paused;
    tr->scrubbing = 0;
}

bool transport_step(transport *tr, float fraction, problem *why) {
    timeline *t = tr->timeline;
    if (!timeline_future(t)) return timeline_step(t, fraction, why);
    timeline_repeat(t, fraction);
    if (!timeline_future(t)) timeline_catch_up(t);
    return true;
}

bool transport_move(transport *tr, int64_t frames, problem *why) {
    timeline *t = tr->timeline;
    tr->paused = true;
    if (frames < 0) {
        uint64_t past = timeline_past(t), back = 0 - (uint64_t)frames;
        timeline_end_replay(t);
        return timeline_rewind(t, back < past ? back : past, why);
    }
    for (; frames && session_can_step(t->session); frames--)
        if (!transport_step(tr, -1, why)) return false;
    return true;
}

static bool take_key(transport *tr, const device_event *key, double now, problem *why) {
    int direction = key->number == KEY_BACK ? -1 : 1;
    if (key->number == KEY_PAUSE) {
        const fault_report *fault = session_fault(tr->timeline->session);
        const bool resumes = fault && fault->transient;
        if (key->on && resumes) session_reload(tr->timeline->session);
        if (key->on) transport_pause(tr, !resumes && !tr->paused);
    } else if (key->on) {
        tr->scrubbing = direction;
        tr->scrub_due = now + SCRUB_DELAY;
        return transport_move(tr, direction, why);
    } else if (tr->scrubbing == direction) {
        tr->scrubbing = 0;
    }
    return true;
}

bool transport_report(transport *tr, const device_event *event, double now, problem *why) {
    timeline *t = tr->timeline;
    bool is_key = event->kind == DEVICE_KEY;
    if (is_key && event->number >= KEY_BACK && event->number <= KEY_FORWARD &&
        session_status_of(t->session).can.history)
        return take_key(tr, event, now, why);
    if (event->kind == DEVICE_FOCUS) tr->scrubbing = 0;
    // While time is paused, keys are more likely meant for an editor or a tool than for the game.
    bool repeats = timeline_future(t) > 0;
    if (!tr->paused && !repeats) {
        timeline_report(t, event);
        return true;
    }
    timeline_track_devices(t, event);
    if (is_key && event->on && !tr->paused) timeline_branch(t);
    if (!timeline_future(t)) timeline_catch_up(t);
    return true;
}

bool transport_poll(transport *tr, double now, problem *why) {
    if (!tr->scrubbing || now < tr->scrub_due) return true;
    double step = session_status_of(tr->timeline->session).step,
           late = (now - tr->scrub_due) / step;
    int frames = late < SCRUB_FRAMES_MAX ? 1 + (int)late : SCRUB_FRAMES_MAX;
    tr->scrub_due = late < SCRUB_FRAMES_MAX ? tr->scrub_due + frames * step : now;
    return transport_move(tr, (int64_t)frames * tr->scrubbing, why);
}

char *transport_describe(const transport *tr) {
    const timeline *t = tr->timeline;
    session_status now = session_status_of(t->session);
    double past = (double)timeline_past(t) * now.step;
    double future = (double)timeline_future(t) * now.step;
    unsigned long long frame = now.frame;
    if (tr->paused)
        return text_format(
            "Paused at frame %llu: %.2f s behind, %.2f s ahead.  F6 back  F7 play  F8 forward",
            frame, past, future);
    if (future > 0)
        return text_format("Repeating your input for %.2f s more. Press a key to take over.",
                           future);
    if (tr->speed != 1) return text_format("Playing at %.2g times the speed", tr->speed);
    return text_copy("");
}
