// What lies about to be thrown. A thing's name says which kind it is.
#include "brawl.h"

static const struct kind {
    const char *name;
    gr_vec2 size;
    float mass, bounce;
    bool floats, shatters;
    float fuse;
    gr_shape shape;
} KINDS[] = {
    {"crate", {36, 36}, .mass = 6, .floats = true, .shatters = true},
    {"ball", {30, 30}, .mass = 2, .bounce = 0.75f, .floats = true, .shape.kind = GR_SHAPE_CIRCLE},
    {"keg", {48, 28}, .mass = 9, .bounce = 0.2f, .floats = true, .shape.kind = GR_SHAPE_CAPSULE},
    {"bomb", {26, 26}, .mass = 3, .bounce = 0.2f, .fuse = 2.5f, .shape.kind = GR_SHAPE_CIRCLE},
    {"weight", {50, 50}, .mass = 45, .shape.kind = GR_SHAPE_CIRCLE},
    {"rock", .mass = 12,
     .shape = {GR_SHAPE_POLYGON,
               6,
               {{-18, 4}, {-11, -13}, {6, -16}, {19, -3}, {14, 14}, {-9, 15}}}},
    {"anvil", .mass = 40,
     .shape = {GR_SHAPE_POLYGON, 4, {{-23, -14}, {23, -14}, {15, 14}, {-15, 14}}}},
};

// `approach` is its velocity before the step, which a collision has already changed. `spared` has
// just thrown it or been hit by it.
#define THING_FIELDS(F)       \
    F(u32, kind, 0)           \
    F(vec2, approach, {0, 0}) \
    F(id, spared, {0})        \
    F(f32, fuse, 0)           \
    F(f32, soaked, 0)         \
    F(bool, parachute, false) \
    F(struct(gr_rigid), rigid, {.friction = 0.4f, .spin_damping = 0.6f})
GR_FIELDS(Thing, THING_FIELDS);

static const float HARMFUL_SPEED = 260, IMPULSE_PER_DAMAGE = 210, FLOAT_SECONDS = 6;

static bool thing_init(gr_object *self, Thing *thing) {
    while (strcmp(KINDS[thing->kind].name, gr_name_of(self->id)) != 0)
        if (++thing->kind == sizeof KINDS / sizeof *KINDS) {
            gr_warn("no kind of thing is named \"%s\"", gr_name_of(self->id));
            return false;
        }
    const struct kind *kind = &KINDS[thing->kind];
    self->collider.size = kind->size;
    thing->rigid.mass = kind->mass;
    thing->rigid.bounce = kind->bounce;
    return gr_set_shape(self->id, kind->shape);
}

static void burn(const gr_object *self, Thing *thing, float dt) {
    gr_vec2 tip = gr_add(self->pos, gr_rotate(gr_xy(5, -22), gr_angle_of(self->id)));
    gr_burst((gr_particles){.pos = tip,
                            .speed = 110,
                            .seconds = 0.3f,
                            .size = 7,
                            .color = gr_rgb(GOLD),
                            .layer = LAYER_SPARKS});
    thing->fuse -= dt;
    if (thing->fuse <= 0 && gr_delete(self->id))
        gr_create((gr_spawn){.type = "Blast", .pos = self->pos});
}

// Wood floats for a while, and may save whoever lands on it.
static void soak(const gr_object *self, Thing *thing, float dt) {
    float depth = depth_of(self->pos), wet = gr_clamp(0.5f + depth / 30, 0, 1);
    thing->rigid.damping = thing->parachute ? 8 : 3 * wet;
    if (wet == 0) return;
    if (thing->soaked == 0) gr_emit("splash", self->pos, 0.3f);
    thing->soaked += dt;
    if (KINDS[thing->kind].floats && thing->soaked < FLOAT_SECONDS)
        gr_apply_force(self->id, gr_xy(0, -3 * GRAVITY * thing->rigid.mass * wet));
    if (depth > 150) gr_delete(self->id);
}

// It is a final update, so that what a fighter lifts in this frame pushes nothing in it.
static void thing_final_update(gr_object *self, Thing *thing, float dt) {
    if (self->dead) return;
    if (thing->fuse > 0) burn(self, thing, dt);
    if (gr_attachment_of(self->id).attached) return;
    float jolt = gr_distance(thing->rigid.velocity, thing->approach);
    if (jolt > 170) play_at("knock", self->pos, gr_min(jolt / 900, 1));
    if (thing->rigid.velocity.y < thing->approach.y - 5) thing->parachute = false;
    thing->approach = thing->rigid.velocity;
    soak(self, thing, dt);
    gr_simulate(self, &thing->rigid);
}

static void shatter(const gr_object *self, const Thing *thing) {
    if (!KINDS[thing->kind].shatters || !gr_delete(self->id)) return;
    scatter(self->pos, 16, gr_rgb(WOOD));
    play_at("crack", self->pos, 0.7f);
}

static void spare(const gr_object *self, Thing *thing, gr_id fighter) {
    thing->spared = fighter;
    gr_after(self->id, 0.4f, "forget");
}

static void thing_hit(gr_object *self, Thing *thing, const gr_object *other) {
    if (other->group != GROUP_FIGHTERS || gr_same(other->id, thing->spared)) return;
    gr_contact contact = gr_contact_of(self->id, other->id);
    // A fighter who lands on a crate makes as great an impulse as a crate that lands on a fighter.
    if (-gr_dot(thing->approach, contact.normal) < HARMFUL_SPEED) return;
    float damage = gr_min(contact.impulse / IMPULSE_PER_DAMAGE, 30);
    if (damage < 2) return;
    strike(other->id, gr_mul(gr_normalize(thing->approach), 170 + 10 * damage), damage);
    spare(self, thing, other->id);
    if (thing->fuse > 0) thing->fuse = 0.01f;
    if (damage > 10) shatter(self, thing);
}

static void thing_event(gr_object *self, Thing *thing, const gr_event *event) {
    const float fuse = KINDS[thing->kind].fuse;
    if (gr_event_is(event, "lifted")) {
        thing->approach = gr_xy(0, 0);
        thing->soaked = 0;
        thing->parachute = false;
        if (fuse > 0 && thing->fuse == 0) {
            thing->fuse = fuse;
            play_at("fuse", self->pos, 1);
        }
    } else if (gr_event_is(event, "thrown")) {
        spare(self, thing, self->owner);
        thing->approach = thing->rigid.velocity = gr_arg_vec2(event, 0);
        thing->rigid.spin = thing->approach.x / 90;
        gr_set_owner(self->id, gr_no_id());
    } else if (gr_event_is(event, "forget")) {
        thing->spared = gr_no_id();
    } else if (gr_event_is(event, "scorched")) {
        if (fuse > 0) thing->fuse = 0.15f;
        shatter(self, thing);
    }
}

static void thing_draw(const gr_object *self, const Thing *thing) {
    if (thing->parachute) draw_art("parachute", (gr_sprite){.pos = self->pos, .upright = true});
    bool flashing = fmodf(thing->fuse, thing->fuse < 1 ? 0.14f : 0.4f) > 0.07f;
    if (flashing) gr_draw_ellipse(self->pos, gr_xy(40, 40), gr_rgba(RED, 190));
    draw_art(KINDS[thing->kind].name, (gr_sprite){.pos = self->pos});
}

GR_TYPE(Thing, .group = GROUP_THINGS, .init = thing_init, .final_update = thing_final_update,
        .draw = thing_draw, .collision_enter = thing_hit, .collision_stay = thing_hit,
        .event = thing_event);

GR_PLUGIN("thing") { gr_register(Thing); }
