// Rigid bodies for scripts to set up, and a character to walk among them.
#include <graft/graft.h>
#include <graft/physics.h>
#include <graft/tilemap.h>

#include <stdlib.h>

enum { MAPS, THINGS, WALKERS, OTHERS };

#ifdef RESHAPED // a build with another layout
#define FIRST_FIELDS(F) F(f64, spare, 0)
#else
#define FIRST_FIELDS(F)
#endif

#define FORMS(E) E(box) E(circle) E(capsule) E(wedge)
GR_ENUM(Form, FORMS);

// `pace` moves it by hand. `wildest` is its greatest speed up or down, and `first` the impulse of
// the last enter.
#define THING_FIELDS(F)             \
    FIRST_FIELDS(F)                 \
    F(struct(gr_rigid), rigid, {0}) \
    F(enum(Form), form, box)        \
    F(bool, is_body, true)          \
    F(vec2, pace, {0, 0})           \
    F(vec2, force, {0, 0})          \
    F(f32, torque, 0)               \
    F(f32, mass, 0)                 \
    F(f32, wildest, 0)              \
    F(i32, enters, 0)               \
    F(i32, exits, 0)                \
    F(f32, first, 0)                \
    F(f32, speed, 0)                \
    F(f32, impulse, 0)              \
    F(vec2, normal, {0, 0})         \
    F(i32, crash_at, -1)
GR_FIELDS(Thing, THING_FIELDS);

static void thing_update(gr_object *self, Thing *thing, float dt) {
    const gr_vec2 half = gr_mul(self->scale, 0.5f);
    const gr_shape slope = {GR_SHAPE_POLYGON, 3, {{-half.x, half.y}, half, {half.x, -half.y}}};
    self->collider.size = self->scale;
    gr_set_shape(self->id,
                 thing->form == wedge ? slope : (gr_shape){.kind = (gr_shape_kind)thing->form});
    self->pos = gr_add(self->pos, gr_mul(thing->pace, dt));
    thing->mass = gr_mass_of(self, &thing->rigid);
    thing->wildest = gr_max(thing->wildest, gr_abs(thing->rigid.velocity.y));
    gr_apply_force(self->id, thing->force);
    gr_apply_torque(self->id, thing->torque);
    if (thing->is_body) gr_simulate(self, &thing->rigid);
}

static void thing_stay(gr_object *self, Thing *thing, const gr_object *other) {
    const gr_contact contact = gr_contact_of(self->id, other->id);
    thing->impulse = contact.impulse;
    thing->normal = contact.normal;
#ifndef RESHAPED
    if (thing->crash_at >= 0 && gr_frame() >= (uint64_t)thing->crash_at) abort();
#endif
}

static void thing_enter(gr_object *self, Thing *thing, const gr_object *other) {
    thing_stay(self, thing, other);
    thing->first = thing->impulse;
    thing->speed = gr_contact_of(self->id, other->id).speed;
    thing->enters++;
}

static void thing_exit(gr_object *self, Thing *thing, const gr_object *other) {
    (void)self, (void)other;
    thing->exits++;
}

GR_TYPE(Thing, .group = THINGS, .update = thing_update, .collision_enter = thing_enter,
        .collision_stay = thing_stay, .collision_exit = thing_exit);

#define WALKER_FIELDS(F)                                                  \
    F(struct(gr_body), body, {.gravity = 900, .solid = GR_GROUP(THINGS)}) \
    F(struct(gr_rigid), rigid, {0})                                       \
    F(f32, pace, 0)                                                       \
    F(i32, airborne, 0)                                                   \
    F(i32, crushed, 0)
GR_FIELDS(Walker, WALKER_FIELDS);

static void walker_update(gr_object *self, Walker *walker, float dt) {
    self->collider.size = self->scale;
    walker->body.velocity.x = walker->pace;
    gr_move_among_bodies(self, &walker->body, &walker->rigid, dt);
    walker->airborne += !walker->body.on_floor;
    walker->crushed += walker->body.crushed;
}

GR_TYPE(Walker, .group = WALKERS, .update = walker_update);

#define PIT_FIELDS(F) F(vec2, gravity, {0, 900}) F(i32, broken, 0) F(id, broken_from, {0})
GR_FIELDS(Pit, PIT_FIELDS);

static void pit_enter(Pit *pit) {
    (void)pit;
    for (int group = MAPS; group <= OTHERS; group++) gr_check_groups(THINGS, group, true);
    gr_connect(gr_self(), "gr.joint_broke");
}

static void pit_update(Pit *pit, float dt) {
    (void)dt;
    gr_set_gravity(pit->gravity);
}

static void pit_event(Pit *pit, const gr_event *event) {
    pit->broken++;
    pit->broken_from = gr_arg_id(event, 2);
}

GR_SCENE(Pit, .name = "pit", .enter = pit_enter, .update = pit_update, .event = pit_event);

static float number(const char *word) { return strtof(word, NULL); }
static gr_vec2 point(const char *const *words) { return gr_xy(number(words[0]), number(words[1])); }

// join KIND A B X Y, where an A that is not there is the world.
static const char *join(int count, const char *const *words) {
    const char *kind = NULL;
    int index = 0;
    if (count != 6) return "it takes a kind, two names and a point";
    while ((kind = gr_gen_items_gr_joint_kind[index].name) &&
           strcmp(kind + strlen("GR_JOINT_"), words[1]) != 0)
        index++;
    gr_joint_create((gr_joint){.kind = (gr_joint_kind)index,
                               .a = gr_find(words[2]),
                               .b = gr_find(words[3]),
                               .anchor = point(words + 4)});
    return NULL;
}

static gr_id make(gr_vec2 pos, gr_vec2 size, Form form) {
    const gr_id id = gr_create((gr_spawn){.type = "Thing", .pos = pos, .scale = size});
    gr_fields(Thing, id)->form = form;
    return id;
}

// Planks of 20 by 6, from (0, 100) to the right.
static void make_bridge(int planks) {
    gr_id last = gr_no_id();
    for (int i = 0; i < planks; i++) {
        const gr_id plank = make(gr_xy(20 * (float)i + 10, 103), gr_xy(20, 6), box);
        gr_joint_create((gr_joint){.a = last, .b = plank, .anchor = {20 * (float)i, 103}});
        last = plank;
    }
    gr_joint_create((gr_joint){.b = last, .anchor = {20 * (float)planks, 103}});
}

// Boxes of 24, on y = 0 and about x = 0.
static void make_pyramid(int rows) {
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            make(gr_xy((float)(24 * i + 12 * (row - rows + 1)), (float)(-12 - 24 * row)),
                 gr_xy(24, 24), box);
}

// Every form, over 0 to 160, and every kind of joint between neighbours.
static void make_heap(int count) {
    gr_id last = gr_no_id();
    for (int i = 0; i < count; i++) {
        const int row = i / 6;
        const float width = gr_random(6, 20), height = gr_random(6, 20);
        const gr_vec2 pos = {(float)(25 + i % 6 * 22), (float)(20 - row * 22)};
        const gr_id id = make(pos, gr_xy(width, height), (Form)(i % 4));
        gr_rigid *rigid = &gr_fields(Thing, id)->rigid;
        rigid->spin = gr_random(-9, 9);
        rigid->bounce = gr_random(0, 0.5f);
        rigid->bullet = i % 7 == 0;
        if (i % 3 == 1)
            gr_joint_create((gr_joint){.kind = (gr_joint_kind)(i / 3 % 8),
                                       .a = last,
                                       .b = id,
                                       .anchor = gr_read(last)->pos,
                                       .low = -9,
                                       .high = 30,
                                       .motor_speed = 2,
                                       .motor_force = 500,
                                       .break_force = 2e6f});
        last = id;
    }
}

static const char *act(int count, const char *const *words) {
    const char *what = count > 2 ? words[1] : "";
    const gr_id id = count > 2 ? gr_find(words[2]) : gr_no_id();
    const int amount = count > 2 ? (int)number(words[2]) : 0;
    if (!strcmp(what, "bridge"))
        make_bridge(amount);
    else if (!strcmp(what, "pyramid"))
        make_pyramid(amount);
    else if (!strcmp(what, "heap"))
        make_heap(amount);
    else if (!strcmp(what, "map"))
        gr_map_create((gr_map){.file = words[2]});
    else if (!strcmp(what, "dig") && count == 4)
        gr_map_set_tile(gr_find("gr.tilemap"), "land", (gr_cell){amount, (int)number(words[3])}, 0);
    else if (!strcmp(what, "pause"))
        gr_pause_group(THINGS, amount);
    else if (!strcmp(what, "scale") && count == 4)
        gr_set_time_scale(amount, number(words[3]));
    else if (!strcmp(what, "substeps"))
        gr_set_substeps(amount);
    else if (!strcmp(what, "pair"))
        gr_check_groups(THINGS, THINGS, amount);
    else if (!strcmp(what, "simulate"))
        gr_simulate(gr_edit(id), &gr_fields(Thing, id)->rigid);
    else if (!strcmp(what, "attach") && count == 5)
        gr_attach(id, point(words + 3), 0);
    else if (!strcmp(what, "teleport") && count == 5)
        gr_teleport(id, point(words + 3));
    else if (!strcmp(what, "kick") && count == 5)
        gr_apply_impulse(id, point(words + 3));
    else if (!strcmp(what, "kick") && count == 7)
        gr_apply_impulse_at(id, point(words + 3), point(words + 5));
    else
        return "no such act";
    return NULL;
}

GR_PLUGIN("bodies") {
    gr_register(Thing);
    gr_register(Walker);
    gr_register(Pit);
    gr_register_command("join", join);
    gr_register_command("do", act);
}
