// The service gr.light. Its contract is in include/graft/light.h.
#include "../common/argument.h"
#include "casters.h"
#include "normals.h"
#include "shaded.h"
#include "shadows.h"
#include "software.h"
#include "walls.h"

#include <graft/material.h>

#include <float.h>
#include <limits.h>

// In units of the screen. A coarse light map is smoothed with texels from just outside the view.
static const float VIEW_MARGIN = 16;

static lighting now;
static bool is_begun, knows_shaders, has_shaders;
static uint64_t picture;

static bool is_current(void) {
    return is_begun && picture == gr_picture_number() && now.index == gr_current_view();
}

static gr_ambient with_defaults(gr_ambient ambient) {
    ambient.color.a = 255;
    ambient.depth = ambient.depth == 0 ? 24 : gr_max(ambient.depth, 1e-3f);
    ambient.resolution =
        gr_min(ambient.resolution > 0 ? gr_max(ambient.resolution, 0.02f) : INFINITY, now.density);
    return ambient;
}

// The first call in each view begins it, so nothing is left over from a picture that a fault ended.
static bool begin(const char *call) {
    if (!gr_may_draw(call)) return false;
    if (is_current()) return true;
    is_begun = true;
    knows_shaders = false;
    picture = gr_picture_number();
    now.index = gr_current_view();
    gr_draw_push(); // Reading the camera changes the pen.
    now.view = gr_get_view(now.index);
    gr_draw_on_screen(true);
    now.density = gr_draw_density();
    gr_draw_pop();
    now.world =
        (box){gr_view_to_world(now.view, gr_sub(now.view.pos, gr_mul(now.view.size, 0.5f))),
              gr_view_to_world(now.view, gr_add(now.view.pos, gr_mul(now.view.size, 0.5f)))};
    now.world = box_grown(now.world, VIEW_MARGIN / now.view.camera.zoom);
    now.ambient = with_defaults((gr_ambient){.color = gr_rgb(0xffffff)});
    now.lamps.count = 0;
    now.normals = (screen_map){.scale = {0, 0}};
    casters_clear();
    return true;
}

// Asking starts OpenGL in a headless run, which an ambient colour alone has no need of.
static bool can_shade(void) {
    if (!knows_shaders) has_shaders = gr_has_shaders();
    knows_shaders = true;
    return has_shaders;
}

static void draw_ambient(const gr_ambient *given, size_t size) {
    gr_ambient ambient;
    argument_take(&ambient, given, size);
    if (begin("gr_draw_ambient") &&
        argument_finite((double)ambient.depth + ambient.resolution, "gr_draw_ambient"))
        now.ambient = with_defaults(ambient);
}

static void draw_light(const gr_light *given, size_t size) {
    gr_light l;
    lamp made;
    argument_take(&l, given, size);
    const double all = (double)l.pos.x + l.pos.y + l.radius + l.brightness + l.falloff + l.angle +
                       l.spread + l.feather + l.softness + l.height + l.shrink + l.fade;
    if (!begin("gr_draw_light") || !argument_finite(all, "gr_draw_light") ||
        !lamp_make(&made, &l, now.world))
        return;
    if (now.lamps.count < GR_LIGHT_MAX)
        *pile_push(&now.lamps) = made;
    else
        gr_warn("more than %d lights reach into the view, so the rest are left out", GR_LIGHT_MAX);
}

static void draw_caster(const gr_vec2 *points, int count) {
    const char *call = "gr_draw_caster";
    if (!begin(call) || !count || !argument_given(points, call, "array of points")) return;
    if (count < 2 || count > GR_CASTER_POINTS_MAX) {
        gr_warn("%s is given %d points; it takes from 2 to %d", call, count, GR_CASTER_POINTS_MAX);
        return;
    }
    double all = 0;
    for (int i = 0; i < count; i++) all += (double)points[i].x + points[i].y;
    // What a scene or a system draws is no part of it, and shadows its lights too.
    const gr_id object = gr_read(gr_self()) ? gr_self() : gr_no_id();
    if (argument_finite(all, call)) casters_add_polygon(points, count, object);
}

static bool take_normal_map(gr_normal_map *map, const gr_normal_map *given, size_t size,
                            const char *call) {
    argument_take(map, given, size);
    // No light falls on what is in a target.
    return begin(call) && argument_finite((double)map->turn + map->fade, call) &&
           gr_draw_target_size().x == 0 && can_shade();
}

static void draw_quad_normals(const gr_quad *given, size_t quad_size,
                              const gr_normal_map *given_map, size_t size) {
    gr_quad quad;
    gr_normal_map map;
    argument_take(&quad, given, quad_size);
    if (take_normal_map(&map, given_map, size, "gr_draw_quad_normals"))
        normals_draw_quad(&now, quad, map);
}

static void draw_mesh_normals(const gr_mesh *given, size_t mesh_size, size_t stride,
                              const gr_normal_map *given_map, size_t size) {
    gr_mesh mesh;
    gr_normal_map map;
    argument_take(&mesh, given, mesh_size);
    if (take_normal_map(&map, given_map, size, "gr_draw_mesh_normals"))
        normals_draw_mesh(&now, mesh, stride, map);
}

static void cast_shadows(void) {
    lamp *const first = now.lamps.at, *const end = first + now.lamps.count;
    box area = BOX_NONE;
    for (lamp *l = first; l < end; l++)
        if (l->has_shadows) area = box_join(area, lamp_surroundings(l));
    walls_take(now.ambient.ignores_maps ? BOX_NONE : area);
    casters_add_colliders(now.ambient.casters, area);
    shadows_clear();
    for (lamp *l = first; l < end; l++) {
        l->beam.depth = now.ambient.depth;
        if (l->has_shadows) shadows_add(l);
    }
}

static void put_pen_over_all_that_is_lit(void) {
    gr_draw_layer(now.ambient.layer);
    gr_draw_sort_y(FLT_MAX);
    gr_draw_blend(GR_BLEND_MULTIPLY);
}

GR_NO_FIELDS(Lights);

static void lights_draw(const Lights *lights) {
    (void)lights;
    if (!is_current()) return;
    const gr_color ambient = now.ambient.color;
    if (!now.lamps.count) {
        put_pen_over_all_that_is_lit();
        if ((ambient.r & ambient.g & ambient.b) != 255)
            gr_draw_rect(box_centre(now.world), box_size(now.world), ambient);
        return;
    }
    gr_pause_watchdog();
    cast_shadows();
    if (can_shade()) {
        shaded_paint(&now);
    } else {
        put_pen_over_all_that_is_lit();
        software_paint(&now);
    }
    gr_resume_watchdog();
}

GR_SYSTEM(Lights, .name = "gr.light", .order = INT_MAX, .draw = lights_draw);

static void unload(void) {
    is_begun = false;
    pile_free(&now.lamps);
    casters_free();
    walls_free();
    shadows_free();
    normals_free();
    shaded_free();
    software_free();
}

GR_PLUGIN("gr.light") {
    static const gr_light_table table = {draw_ambient, draw_light, draw_caster, draw_quad_normals,
                                         draw_mesh_normals};
    gr_provide(GR_LIGHT_SERVICE, GR_LIGHT_VERSION, &table, sizeof table);
    gr_provide(GR_LIGHT_IF_USED, GR_LIGHT_VERSION, &table, sizeof table);
    gr_register(Lights);
    gr_on_unload(unload);
}
