#include "lamp.h"

#include "../common/argument.h"

static float number_or(float given, float otherwise) { return given == 0 ? otherwise : given; }

static void aim(Beam *b, const gr_light *light) {
    const float half = fabsf(light->spread) / 2;
    b->cone = gr_xy(-3, -2);
    if (half == 0 || half >= GR_PI) return;
    const float feather = gr_clamp(number_or(light->feather, 0.25f), 0, 1);
    b->heading = gr_xy(cosf(light->angle), sinf(light->angle));
    b->cone.x = cosf(half);
    b->cone.y = gr_max(cosf(half * (1 - feather)), b->cone.x + 1e-6f);
}

// Around the centre, both ends of the arc, and its farthest points along each axis.
static box bounds_of(const Beam *b) {
    const float c = gr_max(b->cone.x, -1), s = sqrtf(1 - c * c);
    const gr_vec2 h = b->heading;
    const gr_vec2 ways[] = {{1, 0},
                            {0, 1},
                            {-1, 0},
                            {0, -1},
                            {h.x * c - h.y * s, h.y * c + h.x * s},
                            {h.x * c + h.y * s, h.y * c - h.x * s}};
    box around = {b->centre, b->centre};
    for (int i = 0; i < 6; i++) {
        const gr_vec2 end = gr_add(b->centre, gr_mul(ways[i], b->radius));
        if (i >= 4 || gr_dot(ways[i], h) >= c) around = box_join(around, (box){end, end});
    }
    return around;
}

bool lamp_make(lamp *made, const gr_light *light, box view) {
    const gr_color color = color_or(light->color, gr_rgb(0xffffff));
    const float radius = number_or(light->radius, 200) * gr_max(1 - light->shrink, 0);
    const float power = number_or(light->brightness, 1) * gr_clamp(1 - light->fade, 0, 1) *
                        (float)color.a / (255 * 255);
    if (!(radius > 0 && power > 0)) return false;
    *made = (lamp){
        .beam = {.centre = light->pos,
                 .radius = radius,
                 .falloff = gr_max(number_or(light->falloff, 2), 1e-3f),
                 .power = {power * (float)color.r, power * (float)color.g, power * (float)color.b},
                 .height = light->height > 0 ? light->height : radius / 4,
                 .source = gr_clamp(number_or(light->softness, 4), 0, radius),
                 .table = -1},
        .holder = gr_is_null(light->holder) ? gr_self() : light->holder,
        .has_shadows = !light->no_shadows};
    aim(&made->beam, light);
    made->lit = box_overlap(bounds_of(&made->beam), view);
    return !box_is_empty(made->lit);
}

box lamp_surroundings(const lamp *l) {
    return box_grown(box_join(l->lit, (box){l->beam.centre, l->beam.centre}), l->beam.source + 1);
}
