#include "normals.h"

#include "../common/argument.h"
#include "surface.h"

#include <graft/shader.h>

#define RELIEF_FIELDS(F) \
    F(array(f32, 4), region, {0}) F(vec2, right, {0, 0}) F(vec2, up, {0, 0}) F(f32, opacity, 0)
GR_FIELDS(Relief, RELIEF_FIELDS);

static surface surfaces[GR_VIEW_COUNT];

// As the texture is flipped by the signs of `size`, and then turned.
static gr_vec2 placed(gr_vec2 way, gr_vec2 size, float angle) {
    way = gr_xy(size.x < 0 ? -way.x : way.x, size.y < 0 ? -way.y : way.y);
    return angle == 0 ? way : gr_rotate(way, angle);
}

static void begin(lighting *now, gr_normal_map map, gr_region region, gr_vec2 size, float angle) {
    if (!now->normals.target.texture.bits)
        now->normals = surface_over_screen(&surfaces[now->index], now, NORMAL_FLAT, true);
    Relief relief = {
        .region = {(float)region.x, (float)region.y, (float)region.width, (float)region.height},
        .opacity = gr_clamp(1 - map.fade, 0, 1)};
    if (map.texture.bits) {
        const gr_vec2 right = placed(gr_xy(1, 0), gr_xy(1, 1), map.turn);
        relief.right = placed(right, size, angle);
        relief.up = placed(gr_xy(right.y, -right.x), size, angle);
    }
    gr_draw_push();
    gr_draw_target(now->normals.target);
    gr_draw_on_screen(false);
    gr_draw_blend(GR_BLEND_ALPHA);
    gr_shader_texture("light_normal_map", map.texture);
    gr_draw_shader("gr.light_normals.glsl", Relief, &relief);
}

void normals_draw_quad(lighting *now, gr_quad quad, gr_normal_map map) {
    begin(now, map, quad.region, quad.size, quad.angle);
    quad.pos = gr_add(quad.pos, now->normals.shift);
    gr_draw_quad(quad, gr_rgb(0xffffff));
    gr_draw_pop();
}

void normals_draw_mesh(lighting *now, gr_mesh mesh, size_t stride, gr_normal_map map) {
    begin(now, map, (gr_region){0}, mesh.scale, mesh.angle);
    mesh.pos = gr_add(mesh.pos, now->normals.shift);
    gr_draw_mesh_(&mesh, sizeof mesh, stride);
    gr_draw_pop();
}

void normals_free(void) { surfaces_free(surfaces, GR_VIEW_COUNT); }
