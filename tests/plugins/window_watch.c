// Logs what a window's devices bring, and how things are drawn between two frames.
#include <graft/graft.h>

#include <math.h>

GR_NO_FIELDS(Watch);
GR_NO_FIELDS(Solid);
GR_NO_FIELDS(Glide);
GR_NO_FIELDS(Mover);
GR_NO_FIELDS(Whirl);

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

static const char *const hubs[] = {"slides", "teleports", "new"};

// In frame N each hub goes to x = 100 N, and turns by a radian more, within one turn. The arm on it
// grows and bends, and has a hand.
static void add_hub(const char *name) {
    const gr_id hub = gr_create((gr_spawn){.type = "Solid", .name = name});
    const gr_id arm = gr_create((gr_spawn){.type = "Solid", .owner = hub});
    gr_attach(gr_create((gr_spawn){.type = "Solid", .owner = arm}), gr_xy(0, 30), 0);
}

static gr_id first_owned(gr_id owner) {
    gr_id found = gr_no_id();
    gr_owned(owner, &found, 1);
    return found;
}

static void whirl_enter(Whirl *whirl) {
    (void)whirl;
    for (int i = 0; i < 3; i++) add_hub(hubs[i]);
}

static void whirl_update(Whirl *whirl, float dt) {
    (void)whirl, (void)dt;
    const float frame = (float)gr_frame();
    gr_delete(gr_find("new"));
    gr_rename(gr_find("new"), "old");
    add_hub("new");
    for (int i = 0; i < 3; i++) {
        const gr_id hub = gr_find(hubs[i]);
        gr_edit(hub)->pos.x = 100 * frame;
        gr_set_angle(hub, remainderf(frame, 2 * GR_PI));
        gr_attach(first_owned(hub), gr_xy(10 * frame, 0), frame / 2);
    }
    gr_teleport(gr_find("teleports"), gr_xy(100 * frame, 0));
}

static bool is_as_at(gr_id hub, float frame) {
    const gr_id hand = first_owned(first_owned(hub));
    const gr_vec2 elbow = gr_add(gr_xy(100 * frame, 0), gr_rotate(gr_xy(10 * frame, 0), frame));
    const gr_vec2 wanted = gr_add(elbow, gr_rotate(gr_xy(0, 30), 1.5f * frame));
    const gr_hull drawn = gr_hull_of(hand);
    return gr_abs(remainderf(gr_angle_of(hub) - frame, 2 * GR_PI)) < 0.001f &&
           gr_abs(remainderf(gr_angle_of(hand) - 1.5f * frame, 2 * GR_PI)) < 0.001f &&
           gr_distance(gr_drawn_pos(hand), wanted) < 0.5f &&
           gr_distance(gr_mul(gr_add(drawn.points[0], drawn.points[2]), 0.5f), wanted) < 0.5f;
}

static void whirl_draw(const Whirl *whirl) {
    (void)whirl;
    const float frame = (float)gr_frame(), fraction = gr_draw_fraction();
    for (int i = 0; i < 3 && frame > 1 && fraction < 0.9f; i++)
        gr_log("%s is %s", hubs[i],
               is_as_at(gr_find(hubs[i]), frame)                  ? "in place"
               : is_as_at(gr_find(hubs[i]), frame - 1 + fraction) ? "on its way"
                                                                  : "astray");
}

GR_TYPE(Solid, .init = solid_init);
GR_TYPE(Mover, .draw = mover_draw);
GR_SCENE(Watch, .enter = watch_enter, .update = watch_update, .event = watch_event);
GR_SCENE(Glide, .enter = glide_enter, .update = glide_update);
GR_SCENE(Whirl, .enter = whirl_enter, .update = whirl_update, .draw = whirl_draw);

GR_PLUGIN("window_watch") {
    gr_register(Solid);
    gr_register(Mover);
    gr_register(Watch);
    gr_register(Glide);
    gr_register(Whirl);
}
