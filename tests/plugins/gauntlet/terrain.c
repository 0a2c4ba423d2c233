// Trials on a range of hills, made of tiles that are all solid or all one-way.
#include "gauntlet.h"

// hills.tmx has a tile for each pair of heights of its left and right corners, in halves of a
// tile; and then those again as one-way.
enum { TILE = 16, COLUMNS = 40, ROWS = 24, FLOOR = (ROWS - 1) * TILE, SHAPES = 9, FULL = SHAPES };

static struct {
    gr_vec2 origin;
    int heights[COLUMNS + 1]; ///< of the surface above FLOOR, in halves of a tile
    float pace, jump, x;
    gr_id wall;
} hills;

static float surface_at(float x) {
    const float column = gr_clamp((x - hills.origin.x) / TILE, 0, COLUMNS - 0.0001f);
    const int i = (int)column;
    return hills.origin.y + FLOOR -
           gr_lerp((float)hills.heights[i], (float)hills.heights[i + 1], column - (float)i) * TILE /
               2;
}

static float highest_under(const gr_object *hero) {
    const float left = hero->pos.x - hero->collider.size.x / 2,
                right = left + hero->collider.size.x;
    float top = fminf(surface_at(left), surface_at(right));
    for (int i = 0; i <= COLUMNS; i++) {
        const float x = hills.origin.x + (float)(i * TILE);
        if (x > left && x < right) top = fminf(top, surface_at(x));
    }
    return top;
}

static void build_column(gr_id map, int column, bool one_way) {
    const int left = hills.heights[column], right = hills.heights[column + 1];
    const int base = ((left > right ? left : right) - 1) / 2, top = ROWS - 2 - base;
    const int shape = (left - 2 * base) * 3 + right - 2 * base;
    gr_map_set_tile(map, "land", (gr_cell){column, top}, (uint32_t)(1 + shape + one_way * SHAPES));
    for (int row = one_way ? ROWS - 1 : top + 1; row < ROWS; row++)
        gr_map_set_tile(map, "land", (gr_cell){column, row}, FULL);
}

// With a `trend`, the hills only rise or only fall.
static void build_hills(bool one_way, int trend) {
    hills.origin = gr_xy(gr_random(-2000, 2000), gr_random(-2000, 2000));
    gr_id map = gr_map_create((gr_map){.file = "hills.tmx", .pos = hills.origin});
    hills.heights[0] = trend < 0 ? 40 : 8;
    for (int i = 0; i < COLUMNS; i++) {
        const int from = hills.heights[i], most = from % 2 ? 1 : 2; // a slope stays in its tile
        const int rise = trend ? trend * gr_random_int(1, most) : gr_random_int(-most, most);
        hills.heights[i + 1] = from + rise >= 4 && from + rise <= 42 ? from + rise : from;
        build_column(map, i, one_way);
    }
}

static int walk_begin(gr_object *hero, gr_body *body) {
    build_hills(gauntlet_chance(2), 0);
    const bool leftwards = gauntlet_chance(2);
    const float start = gr_random(30, 60), way = COLUMNS * TILE - 120;
    hills.x = hero->pos.x = hills.origin.x + (leftwards ? COLUMNS * TILE - start : start);
    hero->pos.y = highest_under(hero) - hero->collider.size.y / 2;
    hills.pace = gauntlet_any(20, 15000) * (leftwards ? -1.0f : 1.0f);
    body->gravity = gauntlet_any(100, 5000);
    return 1 + (int)fminf(way / fabsf(hills.pace) * 60, 60);
}

static void walk_steer(gr_body *body, int frame) {
    body->velocity.x = frame > 1 ? hills.pace : 0;
    hills.x += body->velocity.x / 60;
}

static void walk_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    NEAR(hero->pos.x, hills.x);
    NEAR(gauntlet_feet(hero), highest_under(hero));
    HOLDS(body->on_floor && !body->on_wall);
    hills.x = hero->pos.x;
}

const trial walk_trial = {"walk", walk_begin, NULL, walk_steer, walk_check};

// A jump from the floor under a one-way slope gets on top of it, or comes back.
static int hop_begin(gr_object *hero, gr_body *body) {
    build_hills(true, gauntlet_chance(2) ? 1 : -1);
    hero->pos = gr_add(hills.origin, gr_xy(gr_random(30, 200), FLOOR - hero->collider.size.y / 2));
    hills.jump = hills.origin.y + FLOOR - highest_under(hero) + gr_random(-40, 10);
    body->gravity = 20000;
    body->velocity.y = -sqrtf(2 * body->gravity * fmaxf(hills.jump, 0));
    return 28;
}

static void hop_check(const gr_object *hero, const gr_body *body, int frames_left) {
    if (frames_left) return;
    HOLDS(body->on_floor);
    const float spare = hills.jump - (hills.origin.y + FLOOR - highest_under(hero));
    const bool on_top =
        spare > 3 || (spare > -0.05f && gauntlet_feet(hero) < hills.origin.y + FLOOR - 1);
    NEAR(gauntlet_feet(hero), on_top ? highest_under(hero) : hills.origin.y + FLOOR);
}

const trial hop_trial = {"hop", hop_begin, NULL, NULL, hop_check};

// A tall wall pushes the hero across the hills.
static int plough_begin(gr_object *hero, gr_body *body) {
    build_hills(false, 0);
    hero->pos.x = hills.origin.x + gr_random(30, 60);
    hero->pos.y = highest_under(hero) - hero->collider.size.y / 2;
    hills.x = hero->pos.x - hero->collider.size.x / 2;
    hills.wall = gauntlet_slab(SOLID, gr_xy(hills.x - 4, hills.origin.y), gr_xy(8, 4000));
    gauntlet_driver(SOLID);
    hills.pace = gauntlet_any(0.3f, 100);
    body->gravity = gauntlet_chance(2) ? 900 : 0;
    return (int)fminf((COLUMNS * TILE - 120) / hills.pace, 60);
}

static void plough_drive(int frame) {
    (void)frame;
    gr_edit(hills.wall)->pos.x += hills.pace;
}

static void plough_check(const gr_object *hero, const gr_body *body, int frames_left) {
    (void)frames_left;
    HOLDS(!body->crushed && gauntlet_feet(hero) <= highest_under(hero) + 0.05f);
    NEAR(hero->pos.x - hero->collider.size.x / 2, gr_read(hills.wall)->pos.x + 4);
}

const trial plough_trial = {"plough", plough_begin, plough_drive, NULL, plough_check};

// A wide press comes down on a hero who stands on them.
static int stamp_begin(gr_object *hero, gr_body *body) {
    build_hills(false, 0);
    hills.x = hero->pos.x = hills.origin.x + gr_random(30, 600);
    hero->pos.y = highest_under(hero) - hero->collider.size.y / 2;
    hills.pace = gauntlet_any(1, 500);
    const float head = hero->pos.y - hero->collider.size.y / 2;
    hills.wall = gauntlet_slab(SOLID, gr_xy(hills.x, head - 4 - 2.5f * hills.pace), gr_xy(400, 8));
    gauntlet_driver(SOLID);
    body->gravity = 900;
    return 3;
}

static void stamp_drive(int frame) {
    (void)frame;
    gr_edit(hills.wall)->pos.y += hills.pace;
}

static void stamp_check(const gr_object *hero, const gr_body *body, int frames_left) {
    HOLDS(body->crushed == !frames_left);
    NEAR(hero->pos.x, hills.x);
    NEAR(gauntlet_feet(hero), highest_under(hero));
}

const trial stamp_trial = {"stamp", stamp_begin, stamp_drive, NULL, stamp_check};
