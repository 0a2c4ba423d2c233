// A mod for the platformer. It logs what the hero does, and the key G takes it near the first flag.
#include <graft/graft.h>

#define SPY_FIELDS(F) F(bool, rises, false) F(i32, stride, 0)
GR_FIELDS(Spy, SPY_FIELDS);

enum { STRIDE = 32 };

static void spy_start(Spy *spy) {
    (void)spy;
    gr_connect(gr_self(), "gr.saved");
    gr_connect(gr_self(), "gr.loaded");
}

static void spy_event(Spy *spy, const gr_event *event) {
    (void)spy;
    const gr_object *hero = gr_read(gr_find("Hero"));
    if (hero && gr_arg_bool(event, 1))
        gr_log("%s with the flag %s and the hero at %.1f %.1f", event->name,
               gr_get_bool(gr_find("Flag"), "on") ? "up" : "down", hero->pos.x, hero->pos.y);
}

static void spy_update(Spy *spy, float dt) {
    (void)dt;
    gr_id hero = gr_find("Hero");
    if (!gr_alive(hero)) return;
    bool rises = gr_get_vec2(hero, "body.velocity").y < 0;
    if (rises && !spy->rises) gr_log("the hero jumps");
    spy->rises = rises;
    int stride = (int)gr_read(hero)->pos.x / STRIDE;
    if (stride != spy->stride) gr_log("the hero is past %d.", stride * STRIDE);
    spy->stride = stride;
    if (gr_key_tapped(GR_KEY_G)) gr_teleport(hero, gr_xy(836, 196));
}

GR_SYSTEM(Spy, .start = spy_start, .update = spy_update, .event = spy_event);

GR_PLUGIN("spy") { gr_register(Spy); }
