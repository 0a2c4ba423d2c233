// The sea, whose surface is the top of its box in the map: its waves, its splashes and its tide.
#include "brawl.h"

#define SEA_FIELDS(F) F(color, color, {40, 130, 200, 255}) F(f32, tide, 0)
GR_FIELDS(Sea, SEA_FIELDS);

static bool sea_init(gr_object *self, Sea *sea) {
    (void)sea;
    gr_connect(self->id, "splash");
    return true;
}

static void sea_update(gr_object *self, Sea *sea, float dt) { self->pos.y -= sea->tide * dt; }

static void sea_event(gr_object *self, Sea *sea, const gr_event *event) {
    (void)sea;
    if (!gr_event_is(event, "splash")) return;
    gr_vec2 pos = {gr_clamp(gr_arg_vec2(event, 0).x, 0, WIDTH), self->pos.y - self->scale.y / 2};
    float size = gr_arg_f32(event, 1);
    gr_burst((gr_particles){.pos = pos,
                            .area = {30, 0},
                            .gravity = {0, 1500},
                            .count = (int)(60 * size),
                            .angle = -GR_PI / 2,
                            .spread = 0.7f,
                            .speed = 250 + 600 * size,
                            .seconds = 1,
                            .variety = 0.7f,
                            .size = 10 + 14 * size,
                            .end_color = gr_rgb(0x9bdcf5),
                            .layer = LAYER_SEA});
    play_at("splash", pos, size);
}

static void draw_waves(float level, float phase, gr_color color) {
    enum { STEP = 16, MARGIN = 2 * STEP };
    gr_vec2 last = {0};
    for (int x = -MARGIN; x <= WIDTH + MARGIN; x += STEP) {
        gr_vec2 crest = {(float)x, level + 4 * gr_sin((float)x / 37 + phase) +
                                       2 * gr_sin((float)x / 83 - 1.7f * phase)};
        const gr_vertex corners[] = {{.pos = last, .color = color},
                                     {.pos = crest, .color = color},
                                     {.pos = {crest.x, HEIGHT + MARGIN}, .color = color},
                                     {.pos = {last.x, HEIGHT + MARGIN}, .color = color}};
        if (x > -MARGIN) {
            gr_draw_mesh((gr_mesh){.vertices = corners,
                                   .vertex_count = 4,
                                   .indices = (const int[]){0, 1, 2, 0, 2, 3},
                                   .index_count = 6});
            gr_draw_line(last, crest, 3, gr_rgba(0xffffff, color.a));
        }
        last = crest;
    }
}

static void sea_draw(const gr_object *self, const Sea *sea) {
    float level = self->pos.y - self->scale.y / 2, time = (float)gr_time();
    gr_color color = sea->color;
    gr_draw_layer(LAYER_SEA);
    color.a = 110;
    draw_waves(level - 4, 2 - 1.3f * time, color);
    color.a = 190;
    draw_waves(level + 6, 1.8f * time, color);
}

GR_TYPE(Sea, .init = sea_init, .update = sea_update, .draw = sea_draw, .event = sea_event);

GR_PLUGIN("sea") { gr_register(Sea); }
