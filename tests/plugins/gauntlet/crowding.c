// Trials with shapes that are in the hero's way, or come at it.
#include "gauntlet.h"

static struct {
    gr_id id;
    gr_vec2 start; ///< of the hero
    gr_vec2 way;   ///< of the shape, in each frame
    gr_vec2 last;
    float pace;
    int still; ///< for how many frames the hero has hung in the air
    bool was_met;
} crowd;

static void set_up(gr_object *hero) {
    memset(&crowd, 0, sizeof crowd);
    crowd.start = hero->pos = gr_xy(gr_random(-2000, 2000), gr_random(-2000, 2000));
    hero->collider.size = gr_xy(gauntlet_any(4, 32), gauntlet_any(4, 48));
}

static gr_id slab_at(float x, float y, gr_vec2 size) {
    return gauntlet_slab(SOLID, gr_add(crowd.start, gr_xy(x, y)), size);
}

// A pit with a heap in it.
static int rubble_begin(gr_object *hero, gr_body *body) {
    set_up(hero);
    slab_at(0, 140, gr_xy(300, 20));
    slab_at(-90, 0, gr_xy(20, 900));
    slab_at(90, 0, gr_xy(20, 900));
    for (int i = 0; i < 9; i++)
        gauntlet_reshape(slab_at(gr_random(-80, 80), gr_random(70, 130),
                                 gr_xy(gauntlet_any(3, 50), gauntlet_any(3, 50))));
    body->gravity = 2000;
    return 150;
}

static void rubble_steer(gr_body *body, int frame) {
    if (frame % 15 == 0) crowd.pace = gauntlet_any(10, 900) * (float)gr_random_int(-1, 1);
    body->velocity.x = crowd.pace;
    if (body->on_floor && gauntlet_chance(20)) body->velocity.y = -gauntlet_any(50, 500);
}

static void rubble_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    NEAR(fmaxf(gauntlet_depth(hero), 0.4f), 0.4f);
    const bool hangs =
        gr_distance(hero->pos, crowd.last) < 0.001f && !body->on_floor && body->velocity.y >= 0;
    crowd.still = hangs ? crowd.still + 1 : 0;
    crowd.last = hero->pos;
    HOLDS(!body->crushed && crowd.still < 3);
}

const trial rubble_trial = {"rubble", rubble_begin, NULL, rubble_steer, rubble_check};

static void rest_crate(const gr_object *hero, gr_vec2 side) {
    const gr_vec2 half = gr_mul(hero->collider.size, 0.5f);
    const float out = 20 - gr_random(0, 0.28f);
    const gr_id crate = slab_at(side.x * (half.x + out),
                                side.y ? side.y * (half.y + out) : half.y - 20, gr_xy(40, 40));
    gr_set_angle(crate, gauntlet_any(1e-6f, 1e-3f) * (gauntlet_chance(2) ? -1.0f : 1.0f));
}

// It waits with a crate ahead, and perhaps one behind and one on its head, and then walks.
static int lean_begin(gr_object *hero, gr_body *body) {
    set_up(hero);
    hero->collider.size.y += 4;
    slab_at(0, hero->collider.size.y / 2 + 10, gr_xy(2000, 20));
    const float ahead = gauntlet_chance(2) ? -1.0f : 1.0f;
    crowd.was_met = !gauntlet_chance(4);
    if (crowd.was_met) rest_crate(hero, gr_xy(ahead, 0));
    if (gauntlet_chance(2)) rest_crate(hero, gr_xy(-ahead, 0));
    if (gauntlet_chance(2)) rest_crate(hero, gr_xy(0, -1));
    crowd.pace = ahead * gauntlet_any(5, 2000);
    body->gravity = 900;
    return 20;
}

static void lean_steer(gr_body *body, int frame) {
    body->velocity.x = frame > 10 ? crowd.pace : 0;
    if (!crowd.was_met) crowd.start.x += body->velocity.x / 60;
}

static void lean_check(const gr_object *hero, const gr_body *body, int frames_left) {
    NEAR(hero->pos.x, crowd.start.x);
    NEAR(hero->pos.y, crowd.start.y);
    HOLDS(body->on_floor && !body->crushed);
    HOLDS(frames_left || (float)body->on_wall == (crowd.was_met ? copysignf(1, crowd.pace) : 0));
}

const trial lean_trial = {"lean", lean_begin, NULL, lean_steer, lean_check};

static void drive_straight(int frame) {
    if (frame == 1) return;
    gr_edit(crowd.id)->pos = gr_add(gr_read(crowd.id)->pos, crowd.way);
    gr_place_collider(crowd.id);
}

// From any side, straight at the hero.
static int ram_begin(gr_object *hero, gr_body *body) {
    (void)body;
    set_up(hero);
    const gr_vec2 axis = gr_rotate(gr_xy(1, 0), gr_random(0, 7));
    const float step = gauntlet_any(3, 300);
    crowd.way = gr_mul(axis, step);
    crowd.id =
        slab_at(-100 * axis.x, -100 * axis.y, gr_xy(gauntlet_any(8, 90), gauntlet_any(8, 90)));
    gauntlet_reshape(crowd.id);
    gauntlet_driver(SOLID);
    return (int)(130 / step) + 3;
}

static void ram_check(const gr_object *hero, const gr_body *body, int frames_left) {
    NEAR(fmaxf(gauntlet_depth(hero), 0.4f), 0.4f);
    HOLDS(!body->crushed);
    HOLDS(frames_left || gr_dot(gr_sub(hero->pos, crowd.start), crowd.way) > 0);
}

const trial ram_trial = {"ram", ram_begin, drive_straight, NULL, ram_check};

// On its highest point.
static int carry_begin(gr_object *hero, gr_body *body) {
    set_up(hero);
    const int group = (gauntlet_chance(2) ? LATE_SOLID : SOLID) + gauntlet_chance(2);
    crowd.id = gauntlet_slab(group, crowd.start, gr_xy(gauntlet_any(4, 200), gauntlet_any(4, 200)));
    gr_edit(crowd.id)->collider.offset = gr_xy(gr_random(-50, 50), gr_random(-50, 50));
    gauntlet_reshape(crowd.id);
    const gr_hull h = gr_hull_of(crowd.id);
    gr_vec2 top = h.points[0];
    for (int i = 1; i < h.count; i++) top = h.points[i].y < top.y ? h.points[i] : top;
    hero->pos = gr_xy(top.x, top.y - h.radius - hero->collider.size.y / 2);
    crowd.last = gr_sub(hero->pos, crowd.start);
    crowd.pace = gauntlet_any(0.05f, 500);
    if (gauntlet_chance(2))
        gauntlet_final_driver();
    else
        gauntlet_driver(group);
    body->gravity = 900;
    return 20;
}

static void carry_drive(int frame) {
    crowd.way = gr_mul(gr_xy(gr_random(-1, 1), gr_random(-1, 1)), crowd.pace);
    drive_straight(frame);
}

static void carry_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    HOLDS(body->on_floor && !body->crushed);
    NEAR(hero->pos.x, gr_read(crowd.id)->pos.x + crowd.last.x);
    NEAR(hero->pos.y, gr_read(crowd.id)->pos.y + crowd.last.y);
}

const trial carry_trial = {"carry", carry_begin, carry_drive, NULL, carry_check};

// The point of a diamond, or a ball, comes down on its head.
static int vice_begin(gr_object *hero, gr_body *body) {
    set_up(hero);
    const float half = hero->collider.size.y / 2;
    const bool round = gauntlet_chance(2);
    const gr_id floor = slab_at(0, half + 10, gr_xy(200, 20));
    if (gauntlet_chance(2)) gr_set_angle(floor, 1e-5f);
    crowd.way.y = gauntlet_any(0.2f, 200);
    crowd.id = slab_at(0, -half - (round ? 20 : 20 * sqrtf(2)) - 2.5f * crowd.way.y, gr_xy(40, 40));
    gr_set_shape(crowd.id, (gr_shape){.kind = round ? GR_SHAPE_CIRCLE : GR_SHAPE_BOX});
    gr_set_angle(crowd.id, GR_PI / 4);
    gauntlet_driver(SOLID);
    body->gravity = 900;
    return 4 + (int)(1.1f / crowd.way.y + 0.5f);
}

static void vice_check(const gr_object *hero, const gr_body *body, int frames_left) {
    NEAR(hero->pos.x, crowd.start.x);
    NEAR(hero->pos.y, crowd.start.y);
    HOLDS(body->crushed || frames_left);
    HOLDS(!body->crushed || !frames_left || gauntlet_depth(hero) > 0.95f);
}

const trial vice_trial = {"vice", vice_begin, drive_straight, NULL, vice_check};
