// Trials with a solid that moves: an object whose turn is before or after the hero's, or a map.
#include "gauntlet.h"

static struct {
    gr_id id;
    gr_vec2 size;
    bool is_map, places_itself, was_hit;
    gr_vec2 axis;  ///< along which it goes
    float step;    ///< in each frame
    float left;    ///< of its way
    gr_vec2 start; ///< of the hero
    gr_vec2 offset;
    int jump_frame;
} solid;

static float along(gr_vec2 v) { return gr_dot(v, solid.axis); }
static float extent(gr_vec2 size) { return fabsf(along(size)) / 2; }
static gr_vec2 across(void) { return gr_xy(fabsf(solid.axis.y), fabsf(solid.axis.x)); }

static gr_vec2 solid_centre(void) {
    return gr_add(gr_read(solid.id)->pos, gr_mul(solid.size, solid.is_map ? 0.5f : 0));
}

static float solid_front(void) { return along(solid_centre()) + extent(solid.size); }
static float hero_back(const gr_object *hero) {
    return along(hero->pos) - extent(hero->collider.size);
}

// Puts the hero somewhere, and the solid `gap` behind it, overlapping it at the side.
static void set_up(gr_object *hero, gr_vec2 axis, float gap, bool one_way) {
    memset(&solid, 0, sizeof solid);
    solid.axis = axis;
    solid.is_map = gauntlet_chance(4);
    solid.places_itself = gauntlet_chance(2);
    solid.step = gauntlet_any(0.5f, 500);
    solid.size = solid.is_map ? gr_xy(48, one_way ? 16 : 32)
                              : gr_xy(gauntlet_any(1, 200), gauntlet_any(1, 200));
    solid.start = hero->pos = gr_xy(gr_random(-2000, 2000), gr_random(-2000, 2000));
    const float play = gr_dot(gr_add(solid.size, hero->collider.size), across()) / 2 - 0.25f;
    gr_vec2 centre = gr_add(hero->pos, gr_mul(across(), gr_random(-play, play)));
    centre = gr_sub(centre, gr_mul(axis, extent(hero->collider.size) + gap + extent(solid.size)));
    const bool late = !solid.is_map && gauntlet_chance(3);
    const int group = (late ? LATE_SOLID : SOLID) + one_way;
    solid.id = solid.is_map
                   ? gr_map_create((gr_map){.file = one_way ? "ledge.tmx" : "block.tmx",
                                            .pos = gr_sub(centre, gr_mul(solid.size, 0.5f))})
                   : gauntlet_slab(group, centre, solid.size);
    gauntlet_driver(group);
}

static void move_solid(gr_vec2 way) {
    gr_edit(solid.id)->pos = gr_add(gr_read(solid.id)->pos, way);
    if (solid.places_itself) gr_place_collider(solid.id);
}

// It waits a frame, in which the hero finds its feet and a map is first looked at.
static void drive_straight(int frame) {
    const float way = frame > 1 ? fminf(solid.step, solid.left) : 0;
    solid.left -= way;
    move_solid(gr_mul(solid.axis, way));
}

static gr_vec2 any_axis(void) {
    static const gr_vec2 axes[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    return axes[gr_random_int(0, 3)];
}

static int frames_to_arrive(void) {
    solid.step = fmaxf(solid.step, solid.left / 40);
    return (int)(solid.left / solid.step) + 6;
}

// The solid goes up to a wall that the hero is in front of.
static int press_begin(gr_object *hero, gr_body *body) {
    const float gap = gauntlet_any(0.1f, 600),
                room = gauntlet_chance(2) ? 0 : gauntlet_any(0.1f, 100);
    set_up(hero, any_axis(), gap, false);
    const float thickness = gauntlet_any(1, 32), half = extent(hero->collider.size);
    gauntlet_slab(SOLID, gr_add(hero->pos, gr_mul(solid.axis, half + room + thickness / 2)),
                  gr_add(gr_mul(across(), 900), gr_mul(gr_xy(across().y, across().x), thickness)));
    solid.offset = gr_add(hero->pos, gr_mul(solid.axis, room));
    solid.left = gap + 2 * half + room;
    body->gravity = solid.axis.y > 0 && room == 0 ? 900 : 0;
    return frames_to_arrive();
}

static void press_check(const gr_object *hero, const gr_body *body, int frames_left) {
    const float half = extent(hero->collider.size), wall = along(solid.offset) - half;
    const float pressed = solid_front() - wall;
    NEAR(hero_back(hero), fminf(fmaxf(along(solid.start) - half, solid_front()), wall));
    NEAR(gr_dot(hero->pos, across()), gr_dot(solid.start, across()));
    if (!solid.was_hit && fabsf(pressed) > 0.05f) HOLDS(body->crushed == (pressed > 0));
    solid.was_hit |= body->crushed;
    HOLDS(frames_left || solid.was_hit);
}

static void press_check_until_crushed(const gr_object *hero, const gr_body *body, int frames_left) {
    if (!solid.was_hit) {
        press_check(hero, body, frames_left);
        return;
    }
    // Afterwards it may slip out sideways from under an edge, but no further.
    NEAR(along(hero->pos), along(solid.offset));
    HOLDS(gr_distance(hero->pos, solid.offset) <=
          gr_dot(hero->collider.size, across()) / 4 + 0.05f);
}

const trial press_trial = {"press", press_begin, drive_straight, NULL, press_check_until_crushed};

static int shove_begin(gr_object *hero, gr_body *body) {
    (void)body;
    const float gap = gauntlet_any(0.1f, 600);
    set_up(hero, any_axis(), gap, false);
    solid.left = gap + gauntlet_any(1, 600);
    return frames_to_arrive();
}

static void shove_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    NEAR(hero_back(hero), fmaxf(along(solid.start) - extent(hero->collider.size), solid_front()));
    NEAR(gr_dot(hero->pos, across()), gr_dot(solid.start, across()));
    HOLDS(!body->crushed);
}

const trial shove_trial = {"shove", shove_begin, drive_straight, NULL, shove_check};

// A platform rises while the hero falls.
static int catch_begin(gr_object *hero, gr_body *body) {
    const float gap = gauntlet_any(0.1f, 600);
    set_up(hero, gr_xy(0, -1), gap, gauntlet_chance(2));
    solid.left = gap + gauntlet_any(1, 600);
    body->gravity = gauntlet_any(100, 5000);
    body->velocity.y = gauntlet_any(1, 20000);
    return frames_to_arrive();
}

static void catch_check(const gr_object *hero, const gr_body *body, int frames_left) {
    HOLDS(hero_back(hero) >= solid_front() - 0.05f && !body->crushed);
    NEAR(hero->pos.x, solid.start.x);
    solid.was_hit |= body->on_floor;
    if (!solid.was_hit && frames_left) return;
    HOLDS(body->on_floor && gr_same(body->floor, solid.id));
    NEAR(hero_back(hero), solid_front());
}

const trial catch_trial = {"catch", catch_begin, drive_straight, NULL, catch_check};

static int ride_begin(gr_object *hero, gr_body *body) {
    set_up(hero, gr_xy(0, -1), 0, gauntlet_chance(2));
    solid.offset = gr_sub(hero->pos, solid_centre());
    body->gravity = 900;
    return 20;
}

// Up, down and sideways, with a new speed in every frame.
static void ride_drive(int frame) {
    if (frame > 1) move_solid(gr_mul(gr_xy(gr_random(-1, 1), gr_random(-1, 1)), solid.step));
}

static void ride_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    HOLDS(body->on_floor && !body->crushed);
    NEAR(hero->pos.x, solid_centre().x + solid.offset.x);
    NEAR(hero->pos.y, solid_centre().y + solid.offset.y);
}

const trial ride_trial = {"ride", ride_begin, ride_drive, NULL, ride_check};

// The hero rides, or floats in the way. The platform then jumps clear to a place beyond.
static int teleport_begin(gr_object *hero, gr_body *body) {
    const bool rides = gauntlet_chance(2);
    set_up(hero, rides ? gr_xy(0, -1) : any_axis(), rides ? 0 : gauntlet_any(1, 100),
           gauntlet_chance(2));
    body->gravity = rides ? 900 : 0;
    solid.left = rides ? fminf(solid.step, 50) : 0;
    solid.offset = gr_mul(rides ? any_axis() : solid.axis, gr_random(400, 3000));
    solid.jump_frame = gr_random_int(2, 6);
    return solid.jump_frame + 3;
}

static void teleport_drive(int frame) {
    if (frame == solid.jump_frame)
        gr_teleport(solid.id, gr_add(gr_read(solid.id)->pos, solid.offset));
    solid.was_hit = frame >= solid.jump_frame;
    move_solid(gr_xy(frame > 1 && !solid.was_hit ? solid.left : 0, 0));
}

static void teleport_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    if (!solid.was_hit) solid.start = hero->pos;
    HOLDS(body->on_floor == (body->gravity > 0 && !solid.was_hit));
    NEAR(hero->pos.x, solid.start.x);
    HOLDS(hero->pos.y >= solid.start.y && hero->pos.y < solid.start.y + 3);
}

const trial teleport_trial = {"teleport", teleport_begin, teleport_drive, NULL, teleport_check};
