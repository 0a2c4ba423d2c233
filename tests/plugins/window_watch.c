// Logs what a window's devices bring, and how things are drawn between two frames.
#include <graft/graft.h>

GR_NO_FIELDS(Watch);
GR_NO_FIELDS(Solid);
GR_NO_FIELDS(Glide);
GR_NO_FIELDS(Mover);

static bool solid_init(gr_object *self, Solid *solid) {
    (void)solid;
    self->collider.size = gr_xy(20, 20);
    return true;
}

static void watch_enter(Watch *watch) {
    (void)watch;
    gr_connect(gr_self(), "gr.focus");
    gr_connect(gr_self(), "gr.resize");
    gr_connect(gr_self(), "gr.text");
    gr_set_camera((gr_camera){.pos = {1000, 2000}, .zoom = 2});
    gr_check_groups(0, 0, true);
    const float places[] = {940, 1040, 1050};
    for (int i = 0; i < 3; i++) gr_create((gr_spawn){.type = "Solid", .pos = {places[i], 2000}});
    gr_log("watching");
}

static void watch_update(Watch *watch, float dt) {
    (void)watch, (void)dt;
    static const char *const states[] = {"NONE", "TAP", "HOLD", "AWAY"};
    for (gr_key_code key = GR_KEY_A; key <= GR_MOUSE_FORWARD; key++)
        if (gr_key(key) != GR_NONE) gr_log("key %d %s", key, states[gr_key(key)]);
    gr_vec2 mouse = gr_mouse_pos(), world = gr_to_world(mouse);
    if (gr_key(GR_MOUSE_LEFT) == GR_TAP)
        gr_log("click %g %g on %g %g.", mouse.x, mouse.y, world.x, world.y);
    if (gr_mouse_wheel().y != 0) gr_log("wheel %g", gr_mouse_wheel().y);
    if (gr_key(GR_KEY_TAB) == GR_TAP) gr_text_input(true);
}

static void watch_event(Watch *watch, const gr_event *event) {
    (void)watch;
    if (gr_event_is(event, "gr.focus")) gr_log("focus %d", gr_arg_bool(event, 0));
    if (gr_event_is(event, "gr.text")) gr_log("text %s", gr_arg_text(event, 0));
    if (gr_event_is(event, "gr.resize"))
        gr_log("resize %g %g", gr_arg_vec2(event, 0).x, gr_arg_vec2(event, 0).y);
}

// In frame N all three movers and the camera go to x = 100 N. One slides there, one teleports, and
// one is made anew.
static void glide_enter(Glide *glide) {
    (void)glide;
    gr_create((gr_spawn){.type = "Mover", .name = "slides"});
    gr_create((gr_spawn){.type = "Mover", .name = "teleports"});
    gr_set_camera((gr_camera){.zoom = 1});
}

static void glide_update(Glide *glide, float dt) {
    (void)glide, (void)dt;
    gr_vec2 goal = {100 * (float)gr_frame(), 0};
    gr_edit(gr_find("slides"))->pos = goal;
    gr_teleport(gr_find("teleports"), goal);
    gr_delete(gr_find("new"));
    gr_create((gr_spawn){.type = "Mover", .name = "new", .pos = goal});
    gr_set_camera((gr_camera){.pos = goal});
}

static const char *verdict(float drawn, float actual) {
    float behind = actual - drawn;
    if (behind == 0) return "in place";
    return gr_abs(behind - 100 * (1 - gr_draw_fraction())) < 1 ? "on its way" : "astray";
}

static void mover_draw(const gr_object *self, const Mover *mover) {
    (void)mover;
    if (gr_frame() == 0 || gr_draw_fraction() > 0.9f) return;
    gr_log("%s is %s", gr_name_of(self->id), verdict(self->pos.x, gr_read(self->id)->pos.x));
    gr_log("camera is %s", verdict(gr_get_camera().pos.x, 100 * (float)gr_frame()));
    if (gr_drawn_pos(self->id).x != self->pos.x) gr_log("gr_drawn_pos is astray");
}

GR_TYPE(Solid, .init = solid_init);
GR_TYPE(Mover, .draw = mover_draw);
GR_SCENE(Watch, .enter = watch_enter, .update = watch_update, .event = watch_event);
GR_SCENE(Glide, .enter = glide_enter, .update = glide_update);

GR_PLUGIN("window_watch") {
    gr_register(Solid);
    gr_register(Mover);
    gr_register(Watch);
    gr_register(Glide);
}
