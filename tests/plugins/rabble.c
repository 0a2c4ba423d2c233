// A game of random calls that keeps everything in fields, so any frame of it can be saved. The
// files in tests/formats were made with it, so what it does must never change.
#include <graft/graft.h>

#include <stdio.h>

enum { CROWD = 60, GROUPS = 4 };

#define TEMPERS(E) E(TEMPER_CALM) E(TEMPER_WILD) E(TEMPER_SLY)
GR_ENUM(Temper, TEMPERS);

#define PURSE_FIELDS(F) F(u16, coins, 3) F(list(f32), debts, {0})
GR_FIELDS(Purse, PURSE_FIELDS);

#define RIOTER_FIELDS(F)                 \
    F(f32, heading, 0)                   \
    F(enum(Temper), temper, TEMPER_CALM) \
    F(id, rival, {0})                    \
    F(text(12), shout, "hey")            \
    F(color, tint, {9, 9, 9, 255})       \
    F(array(i8, 3), bumps, {0})          \
    F(list(struct(Purse)), purses, {0})  \
    F(f64, odometer, 0)                  \
    F(bool, marked, false)
GR_FIELDS(Rioter, RIOTER_FIELDS);

GR_NO_FIELDS(Cart);

#define SQUARE_FIELDS(F) F(i32, heard, 0) F(id, last, {0})
GR_FIELDS(Square, SQUARE_FIELDS);
GR_FIELDS(Alley, SQUARE_FIELDS);

#define LEDGER_FIELDS(F) F(u64, sum, 0) F(i32, scenes, 0)
GR_FIELDS(Ledger, LEDGER_FIELDS);

static bool one_in(int count) { return gr_random_int(1, count) == 1; }

static void enter_in_ledger(uint64_t value) {
    gr_system(Ledger)->sum = gr_system(Ledger)->sum * 31 + value;
}

static gr_vec2 any_place(void) {
    float x = gr_random(0, 200);
    return gr_xy(x, gr_random(0, 200));
}

static const char *any_name(void) { return one_in(2) ? "ping" : "pong"; }

static gr_id any_object(void) {
    gr_id ids[2 * CROWD];
    gr_filter filter = {0};
    if (one_in(2)) filter.name = any_name();
    if (one_in(3)) filter.type = "Rioter";
    int count = one_in(4) ? gr_query_box(any_place(), gr_xy(90, 90), filter, ids, 2 * CROWD)
                          : gr_find_all(filter, ids, 2 * CROWD);
    return count ? ids[gr_random_int(0, count - 1)] : gr_no_id();
}

static void create(void) {
    if (gr_count((gr_filter){0}) >= CROWD) return;
    gr_spawn spawn = {.type = one_in(4) ? "Cart" : "Rioter"};
    spawn.name = any_name();
    spawn.pos = any_place();
    spawn.group = gr_random_int(0, GROUPS - 1);
    if (one_in(3)) spawn.owner = any_object();
    gr_object *made = gr_edit(gr_create(spawn));
    if (made) made->collider.size = gr_xy(25, 25);
}

static void make_call(Square *square) {
    gr_id id = any_object();
    int group = gr_random_int(0, GROUPS - 1), other_group = gr_random_int(0, GROUPS - 1);
    const char *name = any_name();
    switch (gr_random_int(0, 17)) {
    case 0:
    case 1: gr_delete(id); break;
    case 2: gr_enable(id, !one_in(3)); break;
    case 3: gr_set_owner(id, any_object()); break;
    case 4: gr_rename(id, name); break;
    case 5: gr_pause_group(group, one_in(5)); break;
    case 6: gr_check_groups(group, other_group, !one_in(4)); break;
    case 7: gr_post(name, group); break;
    case 8: square->last = gr_connect(id, name, "bound", 0.5f); break;
    case 9: square->last = gr_every(id, 0.11f, name, group, id); break;
    case 10: gr_after(gr_self(), 0.4f, name, group, "late"); break;
    case 11: gr_set_camera((gr_camera){.pos = any_place(), .zoom = 2}); break;
    case 12:
        if (one_in(30)) gr_change_scene(one_in(2) ? "square" : "alley");
        break;
    default: create();
    }
}

static bool rioter_init(gr_object *self, Rioter *rioter) {
    (void)self;
    rioter->heading = gr_random(-GR_PI, GR_PI);
    rioter->temper = (Temper)gr_random_int(0, 2);
    return !one_in(10);
}

static void rioter_update(gr_object *self, Rioter *rioter, float dt) {
    float speed = gr_key_down(GR_KEY_SPACE) ? 190.0f : 45.5f;
    gr_vec2 to_mouse = gr_sub(gr_mouse_pos(), self->pos);
    if (gr_key(GR_KEY_A) == GR_TAP) rioter->heading = gr_atan2(to_mouse.y, to_mouse.x);
    gr_vec2 move = gr_rotate(gr_xy(speed * dt, 0), rioter->heading += 1.3f * dt);
    self->pos = gr_add(self->pos, move);
    rioter->odometer += (double)gr_length(move) * 1.1 + 0.01;
}

static void rioter_enter(gr_object *self, Rioter *rioter, const gr_object *other) {
    rioter->rival = other->id;
    rioter->bumps[self->group % 3] = (int8_t)gr_random_int(-100, 100);
    if (gr_list_count(rioter->purses) > 3) gr_list_remove(rioter->purses, 0);
    Purse *purse = gr_list_push(Purse, rioter->purses);
    *gr_list_push(float, purse->debts) = gr_normalize(gr_sub(other->pos, self->pos)).x;
}

static void rioter_exit(gr_object *self, Rioter *rioter, const gr_object *other) {
    rioter->marked = other->dead;
    enter_in_ledger(self->id.bits + self->contacts);
}

static void rioter_event(gr_object *self, Rioter *rioter, const gr_event *event) {
    snprintf(rioter->shout, sizeof rioter->shout, "%s %d", event->name, event->arg_count);
    rioter->tint.g = (uint8_t)(rioter->tint.g + gr_arg_i32(event, 0));
    enter_in_ledger(self->id.bits ^ event->source.bits);
}

static void rioter_destroy(gr_object *self, Rioter *rioter) {
    enter_in_ledger(self->id.bits + (uint64_t)gr_list_count(rioter->purses));
}

GR_TYPE(Rioter, .init = rioter_init, .update = rioter_update, .collision_enter = rioter_enter,
        .collision_exit = rioter_exit, .event = rioter_event, .destroy = rioter_destroy);
GR_TYPE(Cart, .group = 2);

static void square_enter(Square *square) {
    gr_check_groups(0, 0, true);
    gr_check_groups(0, 1, true);
    gr_connect(gr_self(), "ping");
    for (int i = 0; i < 40; i++) make_call(square);
}

static void square_update(Square *square, float dt) {
    (void)dt;
    for (int i = 0; i < 3; i++) make_call(square);
}

static void square_event(Square *square, const gr_event *event) {
    square->heard += gr_arg_i32(event, 0);
    if (one_in(3) && !gr_same(event->source, square->last)) gr_send(any_object(), "pong", 7);
}

static void alley_enter(Alley *alley) {
    for (int i = 0; i < 20; i++) create();
    alley->last = gr_every(gr_self(), 0.7f, "leave");
}

static void alley_event(Alley *alley, const gr_event *event) {
    alley->heard += event->arg_count + 1;
    gr_change_scene("square");
}

GR_SCENE(Square, .name = "square", .enter = square_enter, .update = square_update,
         .event = square_event);
GR_SCENE(Alley, .name = "alley", .enter = alley_enter, .event = alley_event);

static void ledger_start(Ledger *ledger) {
    (void)ledger;
    gr_connect(gr_self(), "gr.scene");
}

static void ledger_event(Ledger *ledger, const gr_event *event) {
    (void)event;
    ledger->scenes++;
}

GR_SYSTEM(Ledger, .name = "ledger", .start = ledger_start, .event = ledger_event);

GR_PLUGIN("rabble") {
    gr_register(Rioter);
    gr_register(Cart);
    gr_register(Square);
    gr_register(Alley);
    gr_register(Ledger);
}
