// The shooter has no image files: all of it is drawn with these.
#ifndef ART_H
#define ART_H

#include "shooter.h"

#include <graft/shader.h>
#include <graft/text.h>

enum {
    WHITE = 0xffffff,
    PALE = 0xa9b8dc,
    NIGHT = 0x070a1c,
    CYAN = 0x4fd8ff,
    GREEN = 0x62f0a0,
    GOLD = 0xffd166,
    ORANGE = 0xff8a3d,
    RED = 0xff4d6d,
    VIOLET = 0xb072ff
};

/// A colour from 0xRRGGBB, with an opacity from 0 to 1.
static inline gr_color faded(uint32_t hex, float opacity) {
    return gr_rgba(hex, (uint8_t)(255 * gr_clamp(opacity, 0, 1)));
}

/// `a` when `t` is 0, and `b` when it is 1.
static inline gr_color blend(gr_color a, gr_color b, float t) {
    t = gr_clamp(t, 0, 1);
    return (gr_color){(uint8_t)gr_lerp(a.r, b.r, t), (uint8_t)gr_lerp(a.g, b.g, t),
                      (uint8_t)gr_lerp(a.b, b.b, t), (uint8_t)gr_lerp(a.a, b.a, t)};
}

/// Swings from 0 to 1 and back. Drawing cannot use gr_random, so flames flicker by this.
static inline float pulse(float per_second) {
    double turns = gr_time() * per_second;
    return 0.5f + 0.5f * gr_sin(2 * GR_PI * (float)(turns - (double)(int64_t)turns));
}

/// A light that fades towards its rim.
static inline void draw_glow(gr_vec2 pos, gr_vec2 size, gr_color color) {
    enum { SIDES = 16 };
    gr_color faint = {color.r, color.g, color.b, color.a / 3};
    gr_color clear = {color.r, color.g, color.b, 0};
    gr_vertex vertices[1 + 2 * SIDES] = {{.color = color}};
    int indices[SIDES][9];
    for (int i = 0; i < SIDES; i++) {
        gr_vec2 rim = gr_rotate(gr_xy(0.5f, 0), 2 * GR_PI * (float)i / SIDES);
        int a = 1 + 2 * i, b = 1 + 2 * ((i + 1) % SIDES);
        vertices[a] = (gr_vertex){.pos = gr_mul(rim, 0.45f), .color = faint};
        vertices[a + 1] = (gr_vertex){.pos = rim, .color = clear};
        memcpy(indices[i], (int[]){0, a, b, a, a + 1, b + 1, a, b + 1, b}, sizeof indices[i]);
    }
    gr_draw_additive(true);
    gr_draw_mesh((gr_mesh){.vertices = vertices,
                           .vertex_count = COUNT(vertices),
                           .indices = indices[0],
                           .index_count = 9 * SIDES,
                           .pos = pos,
                           .scale = size});
    gr_draw_additive(false);
}

/// One plate of a ship: a cone over `outline`, with its tip at `peak`. Points are in hundredths of
/// the object's scale, and go clockwise. The outline ends before the first (0, 0).
typedef struct plate {
    uint32_t color;
    bool mirrored; ///< it has a twin on the left
    gr_vec2 peak;
    gr_vec2 outline[12];
} plate;

/// Where a point of a plate is in the world.
static inline gr_vec2 plate_point(const gr_object *self, gr_vec2 point, float side, float angle) {
    gr_vec2 scaled = {side * point.x * self->scale.x / 100, point.y * self->scale.y / 100};
    return gr_add(self->pos, gr_rotate(scaled, angle));
}

/// Draws a plate, or with `side` -1 its twin. Each facet is shaded as if lit from the top left.
static inline void draw_plate(const gr_object *self, const plate *part, float side, float angle,
                              float white) {
    int count = 0;
    while (count < COUNT(part->outline) && gr_length(part->outline[count]) > 0) count++;

    gr_vec2 peak = plate_point(self, part->peak, side, angle);
    for (int i = 0; i < count; i++) {
        gr_vec2 from = plate_point(self, part->outline[i], side, angle);
        gr_vec2 to = plate_point(self, part->outline[(i + 1) % count], side, angle);
        float lit = side * gr_dot(gr_normalize(gr_sub(to, from)), gr_xy(0.6f, -0.8f));
        gr_color color = blend(gr_rgb(part->color), gr_rgb(NIGHT), 0.3f - 0.3f * lit);
        color = blend(color, gr_rgb(WHITE), white);
        gr_vertex facet[] = {{.pos = peak, .color = blend(color, gr_rgb(WHITE), 0.12f)},
                             {.pos = from, .color = color},
                             {.pos = to, .color = color}};
        gr_draw_mesh((gr_mesh){.vertices = facet, .vertex_count = COUNT(facet)});
        gr_draw_line(from, to, 1.5f, color); // a mesh has hard edges, and a line has smooth ones
    }
}

/// Whether to draw with shaders. The title screen does without, as a machine with no OpenGL must.
static inline bool is_shaded(void) {
    return strcmp(gr_type_of(gr_scene_id()), "start") != 0 && gr_has_shaders();
}

/// Draws plates over each other. `flash` is the seconds left of a hit, which lights them up.
static inline void draw_ship(const gr_object *self, const plate *plates, int count, float angle,
                             float flash) {
    bool shaded = is_shaded();
    gr_color heat = self->group == GROUP_PLAYER ? gr_rgb(RED) : gr_rgb(0xfff4dc);
    if (shaded) gr_draw_flash(&(gr_flash){.amount = flash * 10, .color = heat});
    float white = shaded ? 0 : flash * 8;
    for (int i = 0; i < count; i++) {
        draw_plate(self, &plates[i], 1, angle, white);
        if (plates[i].mirrored) draw_plate(self, &plates[i], -1, angle, white);
    }
    if (shaded) gr_draw_no_shader();
}

/// Sets the pen for what lies over the game.
static inline void begin_hud(void) {
    gr_draw_layer(LAYER_HUD);
    gr_draw_on_screen(true);
}

/// Draws a line of text across the middle of the screen.
static inline void draw_centred(float y, float size, gr_color color, const char *text) {
    gr_text style = {
        .pos = {WIDTH / 2.0f, y}, .size = size, .color = color, .align = GR_ALIGN_CENTER};
    gr_draw_text(style, text);
}

#endif
