// The view of colliders, joints and maps' solids, which F2 turns on and off.
#include "../common/outline.h"

#include <graft/graft.h>
#include <graft/physics.h>
#include <graft/tilemap.h>
#include <graft/tool.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { SOLIDS_MAX = 16384 }; // in one picture

static bool shown;

static bool take_input(const gr_tool_input *input) {
    if (input->kind != GR_TOOL_INPUT_KEY || input->key != GR_KEY_F2) return false;
    shown ^= input->down;
    return true;
}

// As for a box, the line lies inside the edge, where the shape has a radius to take that from.
static void draw_outline(gr_hull hull, float width, gr_color color) {
    hull.radius = gr_max(hull.radius - width / 2, hull.radius / 2);
    const outline edge = outline_of(&hull, width / 8);
    for (int i = 0; i < edge.count; i++)
        gr_draw_line(edge.points[i], edge.points[(i + 1) % edge.count], width, color);
}

static void draw_collider(const gr_object *o, float width) {
    const gr_hull hull = gr_hull_of(o->id);
    const gr_color color = gr_rgb(o->contacts ? 0xff0000 : 0x00ff00);
    const float angle = gr_angle_of(o->id);
    float all = hull.radius;
    for (int i = 0; i < hull.count; i++) all += hull.points[i].x + hull.points[i].y;
    if (!hull.count || !isfinite(all)) return;
    if (angle == 0 && gr_shape_of(o->id).kind == GR_SHAPE_BOX) {
        gr_draw_rect_outline(gr_add(gr_drawn_pos(o->id), o->collider.offset), o->collider.size,
                             width, color);
    } else if (hull.count == 1) {
        const gr_vec2 centre = hull.points[0], spoke = gr_rotate(gr_xy(hull.radius, 0), angle);
        gr_draw_ellipse_outline(centre, gr_xy(2 * hull.radius, 2 * hull.radius), width, color);
        gr_draw_line(centre, gr_add(centre, spoke), width, color);
    } else {
        draw_outline(hull, width, color);
    }
}

static void draw_attachment(const gr_object *o, float width) {
    if (!o->enabled || gr_is_null(o->owner) || !gr_attachment_of(o->id).attached) return;
    const gr_vec2 from = gr_drawn_pos(o->owner), to = gr_drawn_pos(o->id);
    if (!isfinite(from.x + from.y + to.x + to.y)) return;
    gr_draw_line(from, to, width, gr_rgb(0x00ffff));
    gr_draw_ellipse(to, gr_xy(3 * width, 3 * width), gr_rgb(0x00ffff));
}

static void draw_joint(const gr_physics_table *physics, gr_id id, float width) {
    gr_vec2 a, b;
    if (!gr_read(id)->enabled || !physics->joint_ends(id, &a, &b) ||
        !isfinite(a.x + a.y + b.x + b.y))
        return;
    gr_draw_line(a, b, width, gr_rgb(0xffff00));
    gr_draw_ellipse(a, gr_xy(3 * width, 3 * width), gr_rgb(0xffff00));
    gr_draw_ellipse(b, gr_xy(3 * width, 3 * width), gr_rgb(0xffff00));
}

static void draw_solids(float width) {
    const gr_tilemap_table *maps = gr_service(GR_TILEMAP_IF_USED, GR_TILEMAP_VERSION, sizeof *maps);
    gr_map_solid *all = maps ? malloc(SOLIDS_MAX * sizeof *all) : NULL;
    if (!all) return;
    const int count = maps->solids(gr_to_world(gr_xy(0, 0)), gr_to_world(gr_screen_size()), all,
                                   sizeof *all, SOLIDS_MAX);
    for (int i = 0; i < count; i++) {
        gr_vec2 corners[4];
        gr_map_solid_corners(&all[i], corners);
        for (int k = 0; k < (all[i].one_way ? 1 : 4); k++)
            gr_draw_line(corners[k], corners[(k + 1) % 4], width, gr_rgb(0x4080ff));
    }
    free(all);
}

// An overlay, and not a tool's own drawing, so that it shrinks with the game's picture. A query
// finds just the colliders that count: none of a disabled, dormant or waiting object.
static void draw(void) {
    const int capacity = shown ? gr_count((gr_filter){0}) : 0;
    gr_id *ids = capacity ? malloc((size_t)capacity * sizeof *ids) : NULL;
    if (!ids) return;
    gr_draw_on_screen(false);
    gr_draw_layer(INT_MIN);
    const float width = 2 / gr_get_camera().zoom;
    draw_solids(width / 2);
    int count = gr_query_box(gr_xy(0, 0), gr_xy(INFINITY, INFINITY), (gr_filter){0}, ids, capacity);
    for (int i = 0; i < count; i++) draw_collider(gr_read(ids[i]), width);
    count = gr_find_all((gr_filter){0}, ids, capacity);
    for (int i = 0; i < count; i++) draw_attachment(gr_read(ids[i]), width);
    const gr_physics_table *physics =
        gr_service(GR_PHYSICS_SERVICE, GR_PHYSICS_VERSION, sizeof *physics);
    for (int i = 0; physics && i < count; i++) draw_joint(physics, ids[i], width);
    free(ids);
}

GR_TOOL("gr.colliders") {
    gr_on_overlay(draw);
    gr_on_tool(NULL, take_input);
}
