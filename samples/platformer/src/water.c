// A lake in front of everything, in a map that has the properties "water" (the y of its surface)
// and "water_color". It only shows, so it is no object. assets/water.glsl paints it.
#include "ember.h"

#include <graft/shader.h>

#define WATER_FIELDS(F)                 \
    F(f32, surface, 0)                  \
    F(color, tint, {40, 120, 190, 255}) \
    F(f32, waves, 1)                    \
    F(f32, mirror, 0.6f)
GR_FIELDS(Water, WATER_FIELDS);

void draw_water(void) {
    gr_id map = gr_no_id();
    gr_find_all((gr_filter){.type = "gr.tilemap"}, &map, 1);
    gr_value surface = gr_map_property(map, NULL, "water");
    gr_value tint = gr_map_property(map, NULL, "water_color");
    if (surface.kind != GR_KIND_F64) return;
    Water water = gr_defaults(Water);
    water.surface = (float)surface.as.f;
    if (tint.kind == GR_KIND_COLOR) water.tint = tint.as.color;

    // From the surface to the foot of the screen, wherever the camera is.
    gr_vec2 size = gr_mul(gr_screen_size(), 1 / gr_get_camera().zoom);
    gr_vec2 centre = {gr_get_camera().pos.x, water.surface + size.y / 2};
    gr_draw_push();
    gr_draw_layer(LAYER_WATER);
    if (gr_has_shaders()) {
        gr_draw_clip(centre, gr_add(size, gr_xy(2, 8))); // with room for the crests
        gr_draw_filter("water.glsl", Water, &water);
    } else {
        water.tint.a = 170;
        gr_draw_rect(centre, gr_add(size, gr_xy(2, 0)), water.tint);
    }
    gr_draw_pop();
}
