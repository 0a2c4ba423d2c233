// Trials among rigid bodies, whose ways no arithmetic tells. The hero must get across them.
#include "gauntlet.h"

enum { PLANKS = 12, CRATES = 8, SETTLING = 60 };

#define RIGID_FIELDS(F) F(struct(gr_rigid), rigid, {0})
GR_FIELDS(Rigid, RIGID_FIELDS);

static void rigid_update(gr_object *self, Rigid *rigid, float dt) {
    (void)dt;
    gr_simulate(self, &rigid->rigid);
}

GR_TYPE(Rigid, .update = rigid_update);

void gauntlet_register_bodies(void) { gr_register(Rigid); }

static struct {
    gr_vec2 origin;
    int group;
    float pace, goal;
    bool jumps;
} yard;

static gr_id rigid_at(float x, float y, gr_vec2 size) {
    const gr_id id = gr_create(
        (gr_spawn){"Rigid", .pos = gr_add(yard.origin, gr_xy(x, y)), .group = yard.group});
    gr_edit(id)->collider.size = size;
    return id;
}

static void ground_at(float x, float y, gr_vec2 size) {
    gr_fields(Rigid, rigid_at(x, y, size))->rigid.fixed = true;
}

// The hero starts at the origin, and has `way` to go to the right.
static int set_up(gr_object *hero, gr_body *body, float way) {
    yard.origin = gr_xy(gr_random(-2000, 2000), gr_random(-2000, 2000));
    yard.group = gauntlet_chance(2) ? SOLID : LATE_SOLID;
    yard.pace = gauntlet_any(60, 200);
    yard.goal = yard.origin.x + way;
    yard.jumps = false;
    hero->collider.size = gr_xy(gr_random(10, 20), gr_random(14, 30));
    hero->pos = gr_sub(yard.origin, gr_xy(0, hero->collider.size.y / 2 + 1));
    body->gravity = 900;
    gauntlet_among_bodies(hero->id);
    gr_set_gravity(gr_xy(0, 900));
    gr_check_groups(yard.group, yard.group, true);
    gr_check_groups(yard.group, HERO, true);
    return SETTLING + (int)(1.1f * way / yard.pace * 60) + 5;
}

static void cross_steer(gr_body *body, int frame) {
    body->velocity.x = frame > SETTLING ? yard.pace : 0;
    if (yard.jumps && body->on_floor && body->on_wall > 0) body->velocity.y = -330;
}

static void cross_check(const gr_object *hero, const gr_body *body, int frames_left) {
    HOLDS(!body->crushed);
    NEAR(fmaxf(gauntlet_depth(hero), 1), 1);
    if (body->velocity.x > 0 && !yard.jumps) HOLDS(body->on_floor || hero->pos.x > yard.goal);
    if (!frames_left) NEAR(fminf(hero->pos.x, yard.goal), yard.goal);
}

static int hinges_begin(gr_object *hero, gr_body *body) {
    const float length = gr_random(14, 30), thickness = gr_random(4, 8), span = PLANKS * length;
    const int frames = set_up(hero, body, span + 40);
    ground_at(-30, 20, gr_xy(100, 40));
    ground_at(span + 220, 20, gr_xy(400, 40));
    const float gap = gr_random(0, 2), density = gauntlet_any(0.5f, 4);
    gr_id last = gr_no_id();
    for (int i = 0; i <= PLANKS; i++) {
        const float x = 20 + (float)i * length;
        const gr_vec2 anchor = gr_add(yard.origin, gr_xy(x, thickness / 2));
        if (i == PLANKS) {
            gr_joint_create((gr_joint){.b = last, .anchor = anchor});
            break;
        }
        const gr_id plank = rigid_at(x + length / 2, thickness / 2, gr_xy(length - gap, thickness));
        gr_fields(Rigid, plank)->rigid.density = density;
        gr_joint_create((gr_joint){.a = last, .b = plank, .anchor = anchor});
        last = plank;
    }
    return frames;
}

const trial hinges_trial = {"hinges", hinges_begin, NULL, cross_steer, cross_check};

// They fill a pit. In some trials nothing can turn them.
static int crates_begin(gr_object *hero, gr_body *body) {
    const float side = gr_random(16, 32), span = CRATES * (side + 0.5f);
    const int frames = set_up(hero, body, span + 40);
    ground_at(-30, 40, gr_xy(100, 80));
    ground_at(span + 220, 40, gr_xy(400, 80));
    ground_at(20 + span / 2, side + 20, gr_xy(span, 40));
    const bool upright = gauntlet_chance(4);
    for (int i = 0; i < CRATES; i++) {
        const gr_id crate =
            rigid_at(20 + ((float)i + 0.5f) * (side + 0.5f), side / 2 - 2, gr_xy(side, side));
        gr_fields(Rigid, crate)->rigid.upright = upright;
    }
    return frames;
}

const trial crates_trial = {"crates", crates_begin, NULL, cross_steer, cross_check};

// It pushes them, or jumps when it cannot.
static int heap_begin(gr_object *hero, gr_body *body) {
    const int frames = set_up(hero, body, 200);
    ground_at(500, 20, gr_xy(3000, 40));
    yard.jumps = true;
    for (int i = 0; i < CRATES; i++) {
        const gr_id crate = rigid_at(gr_random(70, 130), -20 - 30 * (float)i,
                                     gr_xy(gr_random(12, 22), gr_random(12, 22)));
        gauntlet_reshape(crate);
    }
    return 2 * frames;
}

const trial heap_trial = {"heap", heap_begin, NULL, cross_steer, cross_check};

// It walks up a plank on a hinge, which tips under it.
static int tipping_begin(gr_object *hero, gr_body *body) {
    const float arm = gr_random(40, 90), tilt = gr_random(0.1f, 0.4f);
    const int frames = set_up(hero, body, 30 + 1.5f * arm);
    ground_at(500, 20, gr_xy(3000, 40));
    const gr_id plank = rigid_at(30 + arm, -arm * gr_sin(tilt) - 1.5f, gr_xy(2 * arm, 2.5f));
    gr_set_angle(plank, -tilt);
    gr_joint_create((gr_joint){.b = plank, .anchor = gr_add(gr_read(plank)->pos, gr_xy(1, 0))});
    return frames;
}

const trial tipping_trial = {"tipping", tipping_begin, NULL, cross_steer, cross_check};
