#include "shaded.h"

#include "shadows.h"
#include "surface.h"

#include <graft/shader.h>

#include <limits.h>

#define APPLY_FIELDS(F) \
    F(color, ambient, {0}) F(vec2, start, {0, 0}) F(vec2, span, {0, 0}) F(f32, range, 0)
GR_FIELDS(Apply, APPLY_FIELDS);

static surface maps[GR_VIEW_COUNT], tables[GR_VIEW_COUNT], flat;

static gr_texture upload_table(surface *into) {
    const shadow_table table = shadows_table();
    int rows = into->height ? into->height : 16;
    while (rows < table.rows) rows *= 2;
    surface_fit(into, TABLE_WIDTH, rows, true);
    if (table.rows)
        gr_texture_update(into->texture, 0, 0,
                          (gr_image){.pixels = (const gr_color *)table.texels,
                                     .width = TABLE_WIDTH,
                                     .height = table.rows});
    return into->texture;
}

static gr_texture flat_normals(void) {
    if (!flat.texture.bits) {
        surface_fit(&flat, 1, 1, true);
        gr_texture_update(flat.texture, 0, 0,
                          (gr_image){.pixels = &NORMAL_FLAT, .width = 1, .height = 1});
    }
    return flat.texture;
}

// The most that the light map must hold. Less gives its 8 bits finer steps.
static float range_of(const lighting *now) {
    float sum = 0;
    for (int i = 0; i < now->lamps.count; i++) {
        const float *power = now->lamps.at[i].beam.power;
        sum += gr_max(power[0], gr_max(power[1], power[2]));
    }
    return gr_clamp(now->normals.target.texture.bits ? 2 * sum : sum, 1, LIGHT_MOST);
}

static gr_vec2 times(gr_vec2 a, gr_vec2 b) { return gr_xy(a.x * b.x, a.y * b.y); }

static void add_lamp(const lighting *now, const lamp *l, gr_vec2 shift, float range) {
    const gr_camera camera = now->view.camera;
    const gr_vec2 off = gr_add(gr_sub(l->beam.centre, camera.pos), now->normals.shift);
    Beam beam = l->beam;
    beam.centre = gr_add(beam.centre, shift);
    beam.range = range;
    beam.normals_centre =
        times(gr_add(now->view.pos, gr_mul(off, camera.zoom)), now->normals.scale);
    beam.normals_scale = gr_mul(now->normals.scale, camera.zoom);
    gr_draw_shader("gr.light.glsl", Beam, &beam);
    gr_draw_rect(gr_add(box_centre(l->lit), shift), box_size(l->lit), gr_rgb(0xffffff));
}

void shaded_paint(const lighting *now) {
    const screen_map map =
        surface_over_screen(&maps[now->index], now, gr_rgb(0), now->ambient.crisp);
    const Apply apply = {now->ambient.color,
                         times(gr_mul(map.shift, now->view.camera.zoom), map.scale),
                         times(gr_screen_size(), map.scale), range_of(now)};
    gr_shader_texture("light_shadows", upload_table(&tables[now->index]));
    gr_shader_texture("light_normals", now->normals.target.texture.bits
                                           ? now->normals.target.texture
                                           : flat_normals());
    gr_shader_texture("light_map", map.target.texture);

    gr_draw_push();
    gr_draw_target(map.target);
    gr_draw_on_screen(false);
    gr_draw_blend(GR_BLEND_ADD);
    for (int i = 0; i < now->lamps.count; i++)
        if (!box_is_empty(now->lamps.at[i].lit))
            add_lamp(now, &now->lamps.at[i], map.shift, apply.range);
    gr_draw_pop();

    gr_draw_layer(now->ambient.layer + (now->ambient.layer < INT_MAX));
    gr_draw_filter("gr.light_apply.glsl", Apply, &apply);
}

void shaded_free(void) {
    surfaces_free(maps, GR_VIEW_COUNT);
    surfaces_free(tables, GR_VIEW_COUNT);
    surfaces_free(&flat, 1);
}
