// A spark. It warms up, harmless, and then bounces around the screen.
#include <graft/graft.h>

#define SPARK_FIELDS(F) \
    F(f32, speed, 170)  \
    F(f32, warm_up, 1)  \
    F(vec2, heading, {1, 0})
GR_FIELDS(Spark, SPARK_FIELDS);

static bool spark_init(gr_object *self, Spark *spark) {
    self->scale = gr_xy(22, 22);
    spark->heading = gr_rotate(spark->heading, gr_random(0, 2 * GR_PI));
    return true;
}

static void spark_update(gr_object *self, Spark *spark, float dt) {
    if (spark->warm_up > 0) {
        spark->warm_up -= dt;
        return;
    }
    self->collider.size = gr_xy(16, 16);
    self->pos = gr_add(self->pos, gr_mul(spark->heading, spark->speed * dt));
    if (self->pos.x < 0) spark->heading.x = gr_abs(spark->heading.x);
    if (self->pos.y < 0) spark->heading.y = gr_abs(spark->heading.y);
    if (self->pos.x > gr_screen_size().x) spark->heading.x = -gr_abs(spark->heading.x);
    if (self->pos.y > gr_screen_size().y) spark->heading.y = -gr_abs(spark->heading.y);
}

static void spark_draw(const gr_object *self, const Spark *spark) {
    if (spark->warm_up > 0) {
        gr_vec2 ring = gr_mul(self->scale, 1 + 2 * spark->warm_up);
        gr_draw_ellipse_outline(self->pos, ring, 2, gr_rgb(0xff6b81));
        return;
    }
    for (int i = 4; i >= 0; i--) {
        gr_vec2 behind = gr_sub(self->pos, gr_mul(spark->heading, 8.0f * (float)i));
        gr_vec2 size = gr_mul(self->scale, 1 - 0.15f * (float)i);
        gr_draw_ellipse(behind, size, gr_rgba(0xff6b81, i == 0 ? 255 : 50));
    }
}

GR_TYPE(Spark, .group = 3, .init = spark_init, .update = spark_update, .draw = spark_draw);

GR_PLUGIN("spark") { gr_register(Spark); }
