// Turns each "burst" into a flash, a ring, flying sparks and, for a large one, a shock wave and a
// shaken camera. They are items in a system's list and not objects, since nothing needs to find or
// touch them. The bloom is here too, since it swells with the shaking.
#include "art.h"

/// With a `radius`, it is the flash in the middle of a burst.
#define SPARK_FIELDS(F)           \
    F(vec2, pos, {0, 0})          \
    F(vec2, velocity, {0, 0})     \
    F(color, color, {0, 0, 0, 0}) \
    F(f32, radius, 0)             \
    F(f32, life, 0)               \
    F(f32, age, 0)
GR_FIELDS(Spark, SPARK_FIELDS);

#define SPARKS_FIELDS(F) F(list(struct(Spark)), all, {0}) F(f32, shake, 0)
GR_FIELDS(Sparks, SPARKS_FIELDS);

static void add(Sparks *sparks, Spark spark) {
    Spark *added = gr_list_push(Spark, sparks->all);
    if (added) *added = spark;
}

static void burst(Sparks *sparks, gr_vec2 pos, gr_color color, float radius) {
    float life = 0.2f + radius / 220;
    add(sparks, (Spark){.pos = pos, .color = color, .radius = radius, .life = life});
    for (int i = 0; i < (int)radius / 3; i++) {
        float speed = gr_random(1, 6) * radius;
        gr_vec2 velocity = gr_rotate(gr_xy(speed, 0), gr_random(0, 2 * GR_PI));
        add(sparks, (Spark){.pos = pos,
                            .velocity = velocity,
                            .color = color,
                            .life = life * gr_random(0.7f, 1.5f)});
    }
    if (radius > 100) sparks->shake = radius / 400;
}

static void sparks_start(Sparks *sparks) {
    (void)sparks;
    gr_connect(gr_self(), "burst");
    gr_connect(gr_self(), "gr.scene");
}

static void sparks_event(Sparks *sparks, const gr_event *event) {
    if (gr_event_is(event, "burst"))
        burst(sparks, gr_arg_vec2(event, 0), gr_arg_color(event, 1), gr_arg_f32(event, 2));
    if (gr_event_is(event, "gr.scene")) {
        gr_list_resize(sparks->all, 0);
        sparks->shake = 0;
    }
}

static void sparks_update(Sparks *sparks, float dt) {
    if (gr_group_paused(GROUP_SCENERY)) return;
    for (int i = gr_list_count(sparks->all) - 1; i >= 0; i--) {
        Spark *spark = gr_list_at(Spark, sparks->all, i);
        spark->pos = gr_add(spark->pos, gr_mul(spark->velocity, dt));
        spark->velocity = gr_mul(spark->velocity, 1 - 3 * dt);
        spark->age += dt;
        if (spark->age >= spark->life) gr_list_remove(sparks->all, i);
    }
    if (sparks->shake > 0) {
        sparks->shake = count_down(sparks->shake, dt);
        gr_vec2 jolt = gr_rotate(gr_xy(20 * sparks->shake, 0), gr_random(0, 2 * GR_PI));
        gr_set_camera((gr_camera){.pos = gr_add(gr_mul(gr_screen_size(), 0.5f), jolt)});
    }
}

// Filters repaint what lies below the pen's layer, so the HUD stays sharp.
static void draw_filters(const Sparks *sparks) {
    gr_draw_layer(LAYER_LENS);
    for (int i = 0; i < gr_list_count(sparks->all); i++) {
        const Spark *spark = gr_list_at(Spark, sparks->all, i);
        if (spark->radius < 60) continue;
        gr_draw_clip(spark->pos, gr_xy(4 * spark->radius, 4 * spark->radius));
        gr_draw_filter("shock.glsl", Spark, spark);
    }
    gr_draw_unclip();
    gr_draw_bloom(&(gr_bloom){.strength = 1.4f + sparks->shake, .threshold = 0.7f, .spread = 0.8f});
}

static void sparks_draw(const Sparks *sparks) {
    if (is_shaded()) draw_filters(sparks);
    gr_draw_layer(LAYER_SPARKS);
    for (int i = 0; i < gr_list_count(sparks->all); i++) {
        const Spark *spark = gr_list_at(Spark, sparks->all, i);
        float left = 1 - spark->age / spark->life;
        gr_color color = blend(spark->color, gr_rgb(WHITE), 2 * left - 1.2f);
        color.a = (uint8_t)(255 * left);
        gr_draw_additive(true);
        if (spark->radius > 0) {
            gr_vec2 size = gr_xy(2 * spark->radius, 2 * spark->radius);
            gr_draw_ellipse_outline(spark->pos, gr_mul(size, 1 - left * left * left), 4 * left,
                                    color);
            draw_glow(spark->pos, gr_mul(size, 1.5f), color);
            draw_glow(spark->pos, gr_mul(size, left), faded(WHITE, left));
        } else {
            gr_vec2 tail = gr_sub(spark->pos, gr_mul(spark->velocity, 0.06f));
            gr_draw_line(tail, spark->pos, 1 + 2 * left, color);
        }
    }
}

GR_SYSTEM(Sparks, .start = sparks_start, .update = sparks_update, .draw = sparks_draw,
          .event = sparks_event);

GR_PLUGIN("sparks") { gr_register(Sparks); }
