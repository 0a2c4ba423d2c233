// Hit-stop: at a hard blow the world stands still for a moment, while the camera shakes on.
#include "brawl.h"

static const float HARD_FORCE = 600, SECONDS_PER_FORCE = 1e-4f, MOST_SECONDS = 0.13f;

// It is a system, so that its own timer does not stop.
#define HIT_STOP_FIELDS(F) F(id, timer, {0})
GR_FIELDS(HitStop, HIT_STOP_FIELDS);

static void scale_world(float scale) {
    for (int group = 0; group < GROUP_COUNT; group++) gr_set_time_scale(group, scale);
}

static void hit_stop_start(HitStop *stop) {
    (void)stop;
    gr_connect(gr_self(), "blow");
}

static void hit_stop_event(HitStop *stop, const gr_event *event) {
    if (gr_event_is(event, "go_on")) scale_world(1);
    if (!gr_event_is(event, "blow") || gr_arg_f32(event, 0) < HARD_FORCE) return;
    const float seconds = gr_min(gr_arg_f32(event, 0) * SECONDS_PER_FORCE, MOST_SECONDS);
    scale_world(0);
    gr_cancel(stop->timer);
    stop->timer = gr_after(gr_self(), seconds, "go_on");
}

GR_SYSTEM(HitStop, .start = hit_stop_start, .event = hit_stop_event);

GR_PLUGIN("hit_stop") { gr_register(HitStop); }
