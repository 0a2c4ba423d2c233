#include "surface.h"

static const float SIDE_MAX = 8192;

void surface_fit(surface *s, int width, int height, bool crisp) {
    if (s->width == width && s->height == height && s->crisp == crisp) return;
    gr_texture_destroy(s->texture);
    const gr_image blank = {.width = width, .height = height, .crisp = crisp};
    *s = (surface){gr_texture_create(blank), width, height, crisp};
}

// What puts the world's origin on a corner of a texel.
static float shift_of(float middle, float camera, float zoom, float density) {
    const double texels = (middle - (double)camera * zoom) * density;
    return (float)((round(texels) - texels) / density / zoom);
}

screen_map surface_over_screen(surface *s, const lighting *now, gr_color background, bool crisp) {
    const gr_vec2 screen = gr_screen_size();
    const float density = gr_min(now->ambient.resolution, SIDE_MAX / gr_max(screen.x, screen.y)),
                width = gr_clamp(ceilf(screen.x * density - 0.01f), 1, SIDE_MAX),
                height = gr_clamp(ceilf(screen.y * density - 0.01f), 1, SIDE_MAX);
    surface_fit(s, (int)width, (int)height, crisp);
    screen_map made = {
        {.texture = s->texture, .background = background, .density = density, .spills = true},
        .scale = {density / width, density / height}};
    const gr_camera camera = now->view.camera;
    if (density < now->density)
        made.shift = gr_xy(shift_of(now->view.pos.x, camera.pos.x, camera.zoom, density),
                           shift_of(now->view.pos.y, camera.pos.y, camera.zoom, density));
    return made;
}

void surfaces_free(surface *first, int count) {
    for (surface *s = first; s < first + count; s++) {
        gr_texture_destroy(s->texture);
        *s = (surface){.width = 0};
    }
}
