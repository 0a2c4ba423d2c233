// The functions up to add_lamp are those of gr.light.glsl, which explains them.
#include "software.h"

#include "shadows.h"
#include "surface.h"

enum { TEXELS = 240 * 160 }; // about how many the light map has across the screen

// A blend cannot multiply by more than 1, so what is over is added, as if to a colour this bright.
static const float USUAL_COLOR = 0.25f;

// Its texels keep their places in the world, so that shadows do not crawl as the camera moves.
typedef struct light_map {
    gr_vec2 corner;
    float step;
    int columns, rows;
} light_map;

typedef struct sum {
    float of[3];
} sum;

static PILE(sum) sums;
static PILE(gr_color) pixels;
static surface shades[GR_VIEW_COUNT], glows[GR_VIEW_COUNT];

static float smoothstep(float from, float to, float x) {
    const float t = gr_clamp((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static gr_vec2 point_of(uint32_t texel, const Beam *b) {
    return gr_add(gr_mul(gr_xy((float)(texel & 0xffff), (float)(texel >> 16)), b->unit), b->corner);
}

static float hidden_by(gr_vec2 along, gr_vec2 beside, float source) {
    const gr_vec2 between = {gr_clamp(along.x, 0, 0.9999f), gr_clamp(along.y, 0, 0.9999f)};
    if (between.x == between.y && between.x != along.x) return 0;
    const float run = along.y - along.x, slope = run == 0 ? 0 : (beside.y - beside.x) / run;
    beside = gr_add(beside, gr_mul(gr_sub(between, along), slope));
    return smoothstep(-1, 1, beside.y / ((1 - between.y) * source)) -
           smoothstep(-1, 1, beside.x / ((1 - between.x) * source));
}

static float sunk_behind(edge e, gr_vec2 pixel, float depth) {
    const gr_vec2 way = gr_sub(e.to, e.from);
    const float across = cross(pixel, way);
    if (way.x * way.y != 0 && gr_dot(way, way) < 0.36f * depth * depth && across != 0)
        e.from = e.to = gr_add(e.from, gr_mul(way, gr_clamp(cross(e.from, pixel) / across, 0, 1)));
    return smoothstep(0.5f, 1, sqrtf(edge_distance_squared(e, pixel)) / depth);
}

static float unshadowed(const Beam *b, const uint32_t *part, gr_vec2 pixel, float reach) {
    const int ring = (int)gr_min(reach / b->radius * RINGS, RINGS - 1);
    const uint32_t cell = part[ring * WEDGES + (int)wedge_of(pixel.x, pixel.y) % WEDGES];
    if ((cell & CELL_DARK) == CELL_DARK) return 0;
    const gr_vec2 ray = gr_mul(pixel, 1 / reach), along = gr_mul(ray, 1 / reach);
    const uint32_t *texel = part + (cell >> CELL_BITS);
    float exits = -b->buried, entries = 0;
    for (uint32_t left = cell & CELL_DARK; left--; texel += 2) {
        const edge e = {point_of(texel[0], b), point_of(texel[1], b)};
        const float hidden =
            hidden_by(gr_xy(gr_dot(e.from, along), gr_dot(e.to, along)),
                      gr_xy(cross(ray, e.from), cross(ray, e.to)), gr_max(b->source, 1e-6f));
        if (hidden >= 0)
            exits += hidden;
        else
            entries -= hidden * sunk_behind(e, pixel, b->depth);
    }
    return 1 - gr_min(gr_max(exits, entries), 1);
}

static float amount_at(const Beam *b, const uint32_t *table, gr_vec2 pixel) {
    if (pixel.x == 0 && pixel.y == 0) pixel.x = 1e-4f;
    const float reach = sqrtf(gr_dot(pixel, pixel)), share = reach / b->radius;
    if (!(share < 1)) return 0;
    const float left = 1 - share * share,
                amount = (b->falloff == 2 ? left * left : powf(left, b->falloff)) *
                         smoothstep(b->cone.x, b->cone.y, gr_dot(pixel, b->heading) / reach);
    return amount > 0 && b->table >= 0 ? amount * unshadowed(b, table + b->table, pixel, reach)
                                       : amount;
}

static void add_lamp(light_map map, const lamp *l) {
    const uint32_t *table = shadows_table().texels;
    const gr_vec2 first = gr_mul(gr_sub(l->lit.min, map.corner), 1 / map.step),
                  last = gr_mul(gr_sub(l->lit.max, map.corner), 1 / map.step);
    const int left = (int)gr_clamp(first.x + 0.5f, 0, (float)map.columns),
              right = (int)gr_clamp(last.x + 0.5f, 0, (float)map.columns),
              top = (int)gr_clamp(first.y + 0.5f, 0, (float)map.rows),
              bottom = (int)gr_clamp(last.y + 0.5f, 0, (float)map.rows);
    const gr_vec2 origin = gr_sub(map.corner, l->beam.centre);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const gr_vec2 place = gr_mul(gr_xy((float)x + 0.5f, (float)y + 0.5f), map.step);
            const float amount = amount_at(&l->beam, table, gr_add(origin, place));
            for (int i = 0; i < 3; i++)
                sums.at[y * map.columns + x].of[i] += amount * l->beam.power[i];
        }
    }
}

static uint8_t channel_of(float share) { return (uint8_t)(gr_clamp(share, 0, 1) * 255 + 0.5f); }

// Draws `part` of the light that is over `floor`. Returns the part in which it is over 1.
static box draw_map(light_map map, box part, surface *on, const gr_ambient *ambient, float floor,
                    float gain) {
    const float base[] = {(float)ambient->color.r / 255 - floor,
                          (float)ambient->color.g / 255 - floor,
                          (float)ambient->color.b / 255 - floor};
    box over = BOX_NONE;
    for (int y = 0, i = 0; y < map.rows; y++) {
        for (int x = 0; x < map.columns; x++, i++) {
            float light[3];
            for (int c = 0; c < 3; c++) light[c] = base[c] + gr_min(sums.at[i].of[c], LIGHT_MOST);
            pixels.at[i] = (gr_color){channel_of(light[0] * gain), channel_of(light[1] * gain),
                                      channel_of(light[2] * gain), 255};
            if (gr_max(light[0], gr_max(light[1], light[2])) > 1)
                over = box_join(over,
                                (box){{(float)x - 1, (float)y - 1}, {(float)x + 2, (float)y + 2}});
        }
    }
    surface_fit(on, map.columns, map.rows, ambient->crisp);
    gr_texture_update(on->texture, 0, 0,
                      (gr_image){.pixels = pixels.at, .width = map.columns, .height = map.rows});
    const gr_vec2 size = box_size(part);
    gr_draw_quad((gr_quad){.texture = on->texture,
                           .pos = gr_add(map.corner, gr_mul(box_centre(part), map.step)),
                           .size = gr_mul(size, map.step),
                           .region = {(int)part.min.x, (int)part.min.y, (int)size.x, (int)size.y}},
                 gr_rgb(0xffffff));
    return box_overlap(over, part);
}

static light_map map_for(const lighting *now) {
    const gr_vec2 screen = gr_screen_size();
    const float asked = 1 / now->ambient.resolution,
                least = gr_max(sqrtf(screen.x * screen.y / TEXELS), gr_max(asked, 1)),
                units = now->ambient.crisp ? ceilf(least / asked - 0.01f) * asked : least,
                step = units / now->view.camera.zoom;
    const gr_vec2 seen = now->view.size,
                  first = gr_sub(now->view.camera.pos, gr_mul(seen, 0.5f / now->view.camera.zoom));
    return (light_map){{(floorf(first.x / step) - 1) * step, (floorf(first.y / step) - 1) * step},
                       step,
                       (int)gr_min(seen.x / units + 4, 2048),
                       (int)gr_min(seen.y / units + 4, 2048)};
}

void software_paint(const lighting *now) {
    const light_map map = map_for(now);
    const int count = map.columns * map.rows;
    pile_reserve(&sums, count);
    pile_reserve(&pixels, count);
    memset(sums.at, 0, (size_t)count * sizeof *sums.at);
    for (int i = 0; i < now->lamps.count; i++) add_lamp(map, &now->lamps.at[i]);
    const box all = {{0, 0}, {(float)map.columns, (float)map.rows}},
              bright = draw_map(map, all, &shades[now->index], &now->ambient, 0, 1);
    if (box_is_empty(bright)) return;
    gr_draw_blend(GR_BLEND_ADD);
    draw_map(map, bright, &glows[now->index], &now->ambient, 1, USUAL_COLOR);
}

void software_free(void) {
    pile_free(&sums);
    pile_free(&pixels);
    surfaces_free(shades, GR_VIEW_COUNT);
    surfaces_free(glows, GR_VIEW_COUNT);
}
