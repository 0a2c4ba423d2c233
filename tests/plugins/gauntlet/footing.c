// Trials on shapes that the hero walks over or stands on.
#include "gauntlet.h"

enum { PLANKS = 10 };

static struct {
    gr_vec2 origin;
    gr_id slabs[PLANKS];
    gr_vec2 flaws[PLANKS]; ///< by which each plank is out of line
    float length, sag, sway, rate, phase;
    float pace, x;
    bool has_stood;
} ground;

static void set_up(gr_object *hero, gr_body *body) {
    memset(&ground, 0, sizeof ground);
    ground.origin = gr_xy(gr_random(-2000, 2000), gr_random(-2000, 2000));
    ground.phase = gr_random(0, 7);
    hero->collider.size = gr_xy(gauntlet_any(6, 32), gauntlet_any(8, 48));
    body->gravity = gauntlet_any(300, 3000);
}

static void stand_at(gr_object *hero, float x) {
    ground.x = hero->pos.x = x;
    hero->pos.y = gauntlet_top_under(hero) - hero->collider.size.y / 2;
}

// The slabs move before the hero, after it, or as rigid bodies do.
static int any_driven_group(void) {
    const int group = (gauntlet_chance(2) ? LATE_SOLID : SOLID) + gauntlet_chance(3);
    if (gauntlet_chance(2))
        gauntlet_final_driver();
    else
        gauntlet_driver(group);
    return group;
}

static void walk_steer(gr_body *body, int frame) {
    body->velocity.x = frame > 1 ? ground.pace : 0;
    ground.x += body->velocity.x / 60;
}

// Within a hair of an edge, the ground may be on either side of it.
static void check_footing(const gr_object *hero, const gr_body *body) {
    gr_object narrow = *hero, wide = *hero;
    narrow.collider.size.x -= 0.04f;
    wide.collider.size.x += 0.04f;
    const float feet = gauntlet_feet(hero);
    NEAR(feet, gr_clamp(feet, gauntlet_top_under(&wide), gauntlet_top_under(&narrow)));
    HOLDS(body->on_floor && !body->crushed);
}

static void walk_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    NEAR(hero->pos.x, ground.x);
    check_footing(hero, body);
    ground.x = hero->pos.x;
}

static gr_vec2 hinge_at(int i, int frame) {
    const float share = (float)i / PLANKS, arch = 4 * share * (1 - share),
                time = ground.phase + ground.rate * (float)frame;
    return gr_add(ground.origin,
                  gr_xy((float)i * ground.length + arch * gr_cos(time),
                        arch * (ground.sag + ground.sway * gr_sin(time + 5 * share))));
}

static void bridge_drive(int frame) {
    for (int i = 0; i < PLANKS; i++) {
        const gr_vec2 from = hinge_at(i, frame), way = gr_sub(hinge_at(i + 1, frame), from);
        gr_edit(ground.slabs[i])->pos = gr_add(gr_add(from, gr_mul(way, 0.5f)), ground.flaws[i]);
        gr_set_angle(ground.slabs[i], gr_atan2(way.y, way.x));
    }
}

// From one upright bank to the other.
static int bridge_begin(gr_object *hero, gr_body *body) {
    set_up(hero, body);
    const int group = any_driven_group();
    const float thickness = gr_random(2, 8), span = PLANKS * (ground.length = gr_random(12, 30));
    ground.sag = gr_random(0, span / 10);
    ground.sway = gr_random(0, span / 40);
    ground.rate = gr_random(0, 0.2f);
    for (int i = 0; i < PLANKS; i++) {
        ground.flaws[i] = gr_xy(gr_random(-0.3f, 0.3f), thickness / 2 + gr_random(-0.8f, 0.8f));
        ground.slabs[i] =
            gauntlet_slab(group, ground.origin, gr_xy(ground.length - gr_random(0, 1), thickness));
    }
    bridge_drive(0);
    gauntlet_slab(SOLID, gr_add(ground.origin, gr_xy(-100, 20)), gr_xy(200, 40));
    gauntlet_slab(SOLID, gr_add(ground.origin, gr_xy(span + 100, 20)), gr_xy(200, 40));
    const bool leftwards = gauntlet_chance(2);
    ground.pace = gauntlet_any(15, 500) * (leftwards ? -1.0f : 1.0f);
    stand_at(hero, ground.origin.x + (leftwards ? span + 18 : -18));
    return (int)fminf((span + 36) / fabsf(ground.pace) * 60, 240);
}

// A plank carries it sideways by no more than this in a frame.
static void bridge_check(const gr_object *hero, const gr_body *body, int frames_left) {
    ground.x += gr_clamp(hero->pos.x - ground.x, -ground.rate, ground.rate);
    walk_check(hero, body, frames_left);
}

const trial bridge_trial = {"bridge", bridge_begin, bridge_drive, walk_steer, bridge_check};

// One of them is exactly upright.
static int row_begin(gr_object *hero, gr_body *body) {
    set_up(hero, body);
    const float side = gr_random(12, 40), uneven = gauntlet_any(1e-4f, 0.5f);
    for (int i = 0; i < PLANKS; i++) {
        const gr_vec2 at = {side * (float)i + gr_random(-0.15f, 0.15f), gr_random(-uneven, uneven)};
        const gr_id crate = gauntlet_slab(SOLID, gr_add(ground.origin, at), gr_xy(side, side));
        const float tilt = gauntlet_any(1e-7f, 0.02f) * (gauntlet_chance(2) ? -1.0f : 1.0f);
        const float quarters = gauntlet_chance(2) ? 0 : (float)gr_random_int(-2, 2);
        if (i != PLANKS / 2) gr_set_angle(crate, quarters * GR_PI / 2 + tilt);
    }
    const bool leftwards = gauntlet_chance(2);
    const float span = side * (PLANKS - 1);
    ground.pace = gauntlet_any(5, 1000) * (leftwards ? -1.0f : 1.0f);
    stand_at(hero, ground.origin.x + (leftwards ? span : 0));
    return (int)fminf(span / fabsf(ground.pace) * 60, 120);
}

const trial row_trial = {"row", row_begin, NULL, walk_steer, walk_check};

static void seesaw_drive(int frame) {
    gr_set_angle(ground.slabs[0], ground.sway * gr_sin(ground.phase + ground.rate * (float)frame));
}

static int seesaw_begin(gr_object *hero, gr_body *body) {
    set_up(hero, body);
    ground.length = gr_random(60, 200);
    ground.sway = gr_random(0, 0.6f);
    ground.rate = gauntlet_any(0.005f, 0.08f);
    ground.slabs[0] =
        gauntlet_slab(any_driven_group(), ground.origin, gr_xy(ground.length, gr_random(3, 12)));
    if (gauntlet_chance(3)) gr_set_shape(ground.slabs[0], (gr_shape){.kind = GR_SHAPE_CAPSULE});
    seesaw_drive(0);
    const float arm = gr_random(-0.35f, 0.35f) * ground.length;
    ground.pace = gauntlet_chance(2) ? 0 : -2 * arm;
    stand_at(hero, ground.origin.x + arm);
    body->on_floor = true;
    body->floor = ground.slabs[0];
    body->floor_pos = ground.origin;
    return 60;
}

const trial seesaw_trial = {"seesaw", seesaw_begin, seesaw_drive, walk_steer, walk_check};

// Whether the ground under the hero slopes by less than 55 degrees, for as far as `way`.
static bool is_gentle(gr_object hero, float way) {
    for (int i = 0; i < 20; i++) {
        const float before = gauntlet_top_under(&hero);
        hero.pos.x += way / 20;
        if (!(fabsf(gauntlet_top_under(&hero) - before) <= 1.4f * fabsf(way) / 20)) return false;
    }
    return true;
}

// Uphill and downhill, for as long as it is not too steep.
static int mound_begin(gr_object *hero, gr_body *body) {
    set_up(hero, body);
    const gr_id mound = gauntlet_slab(SOLID + gauntlet_chance(3), ground.origin, gr_xy(1, 1));
    do {
        gr_edit(mound)->collider.size = gr_xy(gauntlet_any(10, 400), gauntlet_any(10, 400));
        gauntlet_reshape(mound);
        ground.pace = gauntlet_any(20, 600) * (gauntlet_chance(2) ? -1.0f : 1.0f);
        stand_at(hero, ground.origin.x + gr_random(-0.5f, 0.5f) * gr_read(mound)->collider.size.x);
    } while (!is_gentle(*hero, ground.pace / 60) || !is_gentle(*hero, -ground.pace / 60));
    gr_object ahead = *hero;
    int frames = 1;
    for (; frames < 30 && is_gentle(ahead, ground.pace / 59); frames++)
        ahead.pos.x += ground.pace / 60;
    return frames;
}

const trial mound_trial = {"mound", mound_begin, NULL, walk_steer, walk_check};

// It starts below, jumps up through a plank that rocks, stands there, and drops.
enum { PERCH_DROP = 40, PERCH_END = 50 };

static int perch_begin(gr_object *hero, gr_body *body) {
    set_up(hero, body);
    ground.sway = gr_random(0, 0.5f);
    ground.rate = gr_random(0, 0.03f);
    const int group = gauntlet_chance(2) ? ONE_WAY : LATE_ONE_WAY;
    ground.slabs[0] = gauntlet_slab(group, ground.origin, gr_xy(120, gr_random(2, 30)));
    if (gauntlet_chance(3)) gr_set_shape(ground.slabs[0], (gr_shape){.kind = GR_SHAPE_CAPSULE});
    gauntlet_final_driver();
    seesaw_drive(0);
    stand_at(hero, ground.origin.x + gr_random(-30, 30));
    hero->pos.y += 90;
    body->gravity = 5000;
    body->velocity.y = -sqrtf(2 * body->gravity * gr_random(105, 140));
    return PERCH_END;
}

static void perch_steer(gr_body *body, int frame) { body->drop = frame == PERCH_DROP; }

static void perch_check(const gr_object *hero, const gr_body *body, int frames_left) {
    const bool has_dropped = frames_left <= PERCH_END - PERCH_DROP;
    ground.has_stood |= body->on_floor;
    NEAR(hero->pos.x, ground.x);
    HOLDS(!body->on_ceiling && !body->on_wall && !body->crushed);
    if (has_dropped)
        HOLDS(ground.has_stood && !body->on_floor);
    else if (ground.has_stood)
        check_footing(hero, body);
}

const trial perch_trial = {"perch", perch_begin, seesaw_drive, perch_steer, perch_check};
