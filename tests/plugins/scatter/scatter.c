#include "scatter.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DOT_FIELDS(F) F(vec2, step, {0, 0}) F(u64, partners, 0)
GR_FIELDS(Dot, DOT_FIELDS);

// `trail` depends on every event and on their order.
#define PLANE_FIELDS(F) F(u32, trail, 0) F(i32, enters, 0) F(i32, stays, 0) F(i32, exits, 0)
GR_FIELDS(Plane, PLANE_FIELDS);

static char layout[32];
static int planned, added;
static uint32_t matrix[DOT_GROUPS];

static bool is(const char *name) { return strcmp(layout, name) == 0; }

static gr_vec2 random_vec(float reach) {
    float x = gr_random(-reach, reach);
    return gr_xy(x, gr_random(-reach, reach));
}

// Where a box of 16 by 16 goes.
static gr_vec2 place(int n) {
    const int side = (int)gr_sqrt((float)planned), row = n / side;
    const float along = gr_random(-8, 8) * (float)planned;
    const gr_vec2 anywhere = random_vec(16 * (float)side);
    if (is("clusters"))
        return gr_add(gr_mul(anywhere, 0.3f), gr_xy((float)(n % 3) * 3e6f, (float)(n % 2) * -1e7f));
    if (is("far") && n == 1) return gr_xy(1e7f, -1e7f);
    if (is("brink")) return gr_add(anywhere, gr_xy(1.2e8f, -1.2e8f)); // floats are 8 px apart
    if (is("row") || (is("cross") && n % 2)) return gr_xy(along, 0);
    if (is("column") || is("cross")) return gr_xy(0, along);
    if (is("pile")) return random_vec(10);
    if (is("tiles")) return gr_xy((float)(n % side - 9) * 16, (float)(row - 9) * 16);
    return anywhere;
}

gr_id dot_add(void) {
    const int n = added++;
    gr_vec2 pos = place(n), size = {16, 16}, step = random_vec(4);
    int group = is("groups") || is("scales") ? gr_random_int(0, DOT_GROUPS - 1)
                                             : is("bullets") && n % 97 == 0;
    if (is("mixed") && n % 50 == 0) size = gr_xy(512, 512);
    if (is("mixed") && n == 7) size = gr_xy(3e37f, 3e37f);
    if (is("groups")) size = gr_add(gr_xy(33, 33), random_vec(32));
    if (is("beams")) size = n % 9 == 0 ? gr_xy(3000, 1) : n % 9 == 1 ? gr_xy(1, 900) : size;
    if (is("bullets")) size = gr_mul(size, group ? 6 : 0.5f);
    if (is("tiles")) step = gr_xy(n % 7 ? 0 : 8, 0);
    if (is("row") || is("cross")) step.y = 0;
    if (is("column") || is("cross")) step.x = 0;
    int power = is("huge") ? 110 : is("tiny") ? -140 : is("scales") ? 12 * gr_random_int(-4, 4) : 0;
    float scale = ldexpf(1, power);
    gr_id id = gr_create((gr_spawn){.type = "Dot", .pos = gr_mul(pos, scale), .group = group});
    gr_edit(id)->collider.size = gr_mul(size, scale);
    gr_fields(Dot, id)->step = gr_mul(step, scale);
    gr_place_collider(id);
    return id;
}

const seen_dot *dots_seen(int *count) {
    static gr_id ids[DOTS_MAX];
    static seen_dot seen[DOTS_MAX];
    *count = 0;
    for (int i = 0, all = gr_find_all((gr_filter){0}, ids, DOTS_MAX); i < all; i++) {
        const gr_object *o = gr_read(ids[i]);
        bounds box = bounds_of(o->pos, o->collider.size);
        if (o->enabled && bounds_overlap(box, box)) seen[(*count)++] = (seen_dot){o, box};
    }
    return seen;
}

static uint64_t mark_of(const gr_object *o) { return o->id.bits * o->id.bits * 0x9e3779b97f4a7c15; }

static Plane *note(uint32_t phase, const gr_object *self, const gr_object *other) {
    Plane *plane = gr_fields(Plane, gr_scene_id());
    plane->trail =
        (plane->trail + phase + (uint32_t)(self->id.bits * 8191 + other->id.bits)) * 0x01000193;
    return plane;
}

static void dot_update(gr_object *self, Dot *dot, float dt) {
    (void)dt;
    self->pos = gr_add(self->pos, dot->step);
}

static void dot_enter(gr_object *self, Dot *dot, const gr_object *other) {
    dot->partners += mark_of(other);
    note(1, self, other)->enters++;
}

static void dot_stay(gr_object *self, Dot *dot, const gr_object *other) {
    (void)dot;
    note(2, self, other)->stays++;
}

static void dot_exit(gr_object *self, Dot *dot, const gr_object *other) {
    dot->partners -= mark_of(other);
    note(3, self, other)->exits++;
}

GR_TYPE(Dot, .update = dot_update, .collision_enter = dot_enter, .collision_stay = dot_stay,
        .collision_exit = dot_exit);
GR_SCENE(Plane, .name = "plane");

static void pair(int a, int b) {
    matrix[a] |= GR_GROUP(b);
    matrix[b] |= GR_GROUP(a);
    gr_check_groups(a, b, true);
}

// scatter LAYOUT COUNT
static const char *scatter_command(int count, const char *const *words) {
    if (count != 3) return "takes a layout and a count";
    snprintf(layout, sizeof layout, "%s", words[1]);
    planned = (int)strtol(words[2], NULL, 10);
    pair(0, is("bullets"));
    for (int i = 0; i < 4 && (is("groups") || is("scales")); i++) {
        int a = gr_random_int(1, DOT_GROUPS - 1);
        pair(a, gr_random_int(0, DOT_GROUPS - 1));
    }
    while (added < planned) dot_add();
    return NULL;
}

// Holds what each object has been told to a test of all against all.
static const char *contacts_command(int count, const char *const *words) {
    (void)words;
    const seen_dot *dots = dots_seen(&count);
    for (const seen_dot *a = dots; a < dots + count; a++) {
        uint64_t partners = 0;
        uint32_t contacts = 0;
        for (const seen_dot *b = dots; b < dots + count; b++) {
            if (a == b || !bounds_overlap(a->box, b->box) ||
                !(matrix[a->object->group] >> b->object->group & 1))
                continue;
            partners += mark_of(b->object);
            contacts++;
        }
        if (contacts != a->object->contacts) return "an object has the wrong count of contacts";
        if (partners != gr_fields(Dot, a->object->id)->partners)
            return "an object has heard of the wrong partners";
    }
    const Plane *plane = gr_fields(Plane, gr_scene_id());
    gr_log("trail %08x of %d enters, %d stays, %d exits", plane->trail, plane->enters, plane->stays,
           plane->exits);
    return NULL;
}

GR_PLUGIN("scatter") {
    gr_register(Dot);
    gr_register(Plane);
    gr_register_command("scatter", scatter_command);
    gr_register_command("contacts", contacts_command);
    gr_register_command("probe", probe_command);
}
