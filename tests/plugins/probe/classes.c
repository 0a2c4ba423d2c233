// The probe's types, scenes and systems. Each callback also checks that its pointers stay good.
#include "probe.h"

#include <stdio.h>
#include <stdlib.h>

#define PROBE_FIELDS(F) F(i32, hp, 5) F(i32, updates, 0) F(f32, dt, 0) F(vec2, speed, {0, 0})
GR_FIELDS(Probe, PROBE_FIELDS);

#define WIDE_FIELDS(F) F(array(u8, 75), ballast, {0}) F(struct(Probe), probe, {0})
GR_FIELDS(Wide, WIDE_FIELDS);

GR_NO_FIELDS(Bare);

bool probe_has_fields(gr_id id) { return gr_fields(Probe, id); }

static void hear(const char *callback, const gr_object *self, const Probe *probe,
                 const char *detail) {
    gr_id id = self->id;
    orders_hear(callback, id, detail);
    CHECK(gr_same(self->id, id));
    Wide *wide = gr_fields(Wide, id);
    // A draw gets a copy, at the interpolated position.
    if (strcmp(callback, "draw") == 0) return;
    CHECK(gr_read(id) == self);
    CHECK(probe == (wide ? &wide->probe : gr_fields(Probe, id)));
}

static void hear_contact(const char *callback, gr_object *self, Probe *probe,
                         const gr_object *other) {
    gr_id outer = now.other, id = now.other = other->id;
    hear(callback, self, probe, label_of(id));
    CHECK(gr_read(id) == other);
    now.other = outer;
}

static void describe(order *o, const gr_event *event) {
    for (int i = 0; i < event->arg_count; i++) answer_value(o, event->args[i]);
}

static void hear_event(gr_id self, const gr_event *event) {
    order before = {.count = 0}, after = {.count = 0};
    char callback[80];
    snprintf(callback, sizeof callback, "event.%s", event->name);
    describe(&before, event);
    const gr_event *outer = now.event;
    now.event = event;
    orders_hear(callback, self, before.answer);
    now.event = outer;
    describe(&after, event);
    CHECK(strcmp(before.answer, after.answer) == 0);
    CHECK(gr_event_is(event, callback + strlen("event.")));
}

static bool probe_init(gr_object *self, Probe *probe) {
    if (now.label) label_set(now.label, self->id);
    self->collider.size = now.size;
    now.refused = false;
    hear("init", self, probe, "");
    return !now.refused;
}

static void probe_update(gr_object *self, Probe *probe, float dt) {
    self->pos = gr_add(self->pos, probe->speed);
    hear("update", self, probe, "");
    probe->updates++;
    probe->dt = dt;
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define OBJECT_TYPE(T, part, in_group) \
    static bool T##_init(gr_object *self, T *it) { return probe_init(self, part); } \
    static void T##_update(gr_object *self, T *it, float dt) { probe_update(self, part, dt); } \
    static void T##_final(gr_object *self, T *it, float dt) { (void)dt, hear("final", self, part, ""); } \
    static void T##_draw(const gr_object *self, const T *it) { hear("draw", self, part, ""); } \
    static void T##_enter(gr_object *self, T *it, const gr_object *other) { hear_contact("enter", self, part, other); } \
    static void T##_stay(gr_object *self, T *it, const gr_object *other) { hear_contact("stay", self, part, other); } \
    static void T##_exit(gr_object *self, T *it, const gr_object *other) { hear_contact("exit", self, part, other); } \
    static void T##_event(gr_object *self, T *it, const gr_event *event) { \
        hear_event(self->id, event); \
        hear("", self, part, ""); \
    } \
    static void T##_destroy(gr_object *self, T *it) { hear("destroy", self, part, ""); } \
    GR_TYPE(T, .group = in_group, .init = T##_init, .update = T##_update, .final_update = T##_final, \
            .draw = T##_draw, .collision_enter = T##_enter, .collision_stay = T##_stay, \
            .collision_exit = T##_exit, .event = T##_event, .destroy = T##_destroy)

#define COUNTER_FIELDS(F) F(i32, points, 7)
#define SINGLETON_SLOTS(T, role, first, last) \
    GR_FIELDS(T, COUNTER_FIELDS); \
    static void T##_first(T *it) { \
        (void)it, label_set(gr_type_of(gr_self()), gr_self()); \
        orders_hear(role "." first, gr_self(), ""); \
    } \
    static void T##_update(T *it, float dt) { (void)it, (void)dt, orders_hear(role ".update", gr_self(), ""); } \
    static void T##_draw(const T *it) { (void)it, orders_hear(role ".draw", gr_self(), ""); } \
    static void T##_event(T *it, const gr_event *event) { (void)it, hear_event(gr_self(), event); } \
    static void T##_last(T *it) { (void)it, orders_hear(role "." last, gr_self(), ""); }

#define SCENE(T, called) \
    SINGLETON_SLOTS(T, "scene", "enter", "exit") \
    GR_SCENE(T, .name = called, .enter = T##_first, .update = T##_update, .draw = T##_draw, \
             .event = T##_event, .exit = T##_last)

#define SYSTEM(T, called, turn) \
    SINGLETON_SLOTS(T, "system", "start", "stop") \
    static void T##_final(T *it, float dt) { \
        (void)dt, orders_hear("system.final", gr_self(), ""); \
        CHECK(gr_system(T) == it); \
    } \
    GR_SYSTEM(T, .name = called, .order = turn, .start = T##_first, .update = T##_update, \
              .final_update = T##_final, .draw = T##_draw, .event = T##_event, .stop = T##_last)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

OBJECT_TYPE(Probe, it, 0);
OBJECT_TYPE(Wide, &it->probe, 3);
GR_TYPE(Bare, .group = 0);
SCENE(One, "one");
SCENE(Two, "two");
SCENE(Three, "three");
SYSTEM(Score, "score", 0);
SYSTEM(Audio, "audio", 0);
SYSTEM(Weather, "weather", -1);

static const char *probe_command(int count, const char *const *words) {
    if (count != 2) return "give the orders as one word";
    orders_run(words[1]);
    return NULL;
}

static void run_variable(const char *name) {
    const char *orders = getenv(name);
    if (orders) orders_run(orders);
}

static void probe_load(void) { run_variable("PROBE_LOAD"); }

static void probe_unload(void) {
    orders_finish();
    gr_log("~unloaded");
}

GR_PLUGIN("probe") {
    gr_register(Probe);
    gr_register(Wide);
    gr_register(Bare);
    gr_register(One);
    gr_register(Two);
    gr_register(Three);
    gr_register(Score);
    gr_register(Audio);
    gr_register(Weather);
    gr_register_command("probe", probe_command);
    gr_on_load(probe_load);
    gr_on_unload(probe_unload);
    run_variable("PROBE_DECLARE");
}
