// The camera of draw.h, and the calls of view.h.
#include "core/api/api.h"

static bool check_camera(gr_camera camera, const char *call_name) {
    if (!isfinite(camera.pos.x) || !isfinite(camera.pos.y) || !isfinite(camera.zoom))
        return api_not_finite(call_name);
    return camera.zoom >= 0 || api_mistake("%s was given a negative zoom", call_name);
}

static bool check_index(int index, const char *call_name) {
    return (index >= 0 && index < GR_VIEW_COUNT) ||
           api_mistake("%s was given a view that is not from 0 to %d", call_name,
                       GR_VIEW_COUNT - 1);
}

void api_gr_set_camera_(const gr_camera *given, size_t size) {
    const char *call_name = "gr_set_camera";
    gr_camera camera;
    if (api_may_change(call_name) && api_take(&camera, sizeof camera, given, size, call_name) &&
        check_camera(camera, call_name))
        render_set_camera(&api_game->render, 0, camera);
}

void api_gr_set_view_(int index, const gr_view *given, size_t size) {
    const char *call_name = "gr_set_view";
    gr_view view;
    if (!api_may_change(call_name) || !check_index(index, call_name) ||
        !api_take(&view, sizeof view, given, size, call_name) ||
        !check_camera(view.camera, call_name))
        return;
    if (!draw_is_finite(view.pos, view.size, 0))
        api_not_finite(call_name);
    else if (view.size.x < 0 || view.size.y < 0)
        api_mistake("gr_set_view was given a negative size");
    else if (api_check_player(view.player, call_name))
        render_set_view(&api_game->render, index, view);
}

int api_gr_current_view(void) { return render_current_view(&api_game->render); }

// What is placed by a camera, as a far background is, does not stand still in the world.
static gr_view look_through(int index) {
    api_game->render.queue.pen.still = false;
    return render_view(&api_game->render, index);
}

void api_gr_get_view_(int index, gr_view *into, size_t size) {
    const gr_view view = check_index(index, "gr_get_view") ? look_through(index) : (gr_view){0};
    gr_copy_struct(into, size, &view, sizeof view);
}

void api_gr_get_camera_(gr_camera *into, size_t size) {
    const gr_camera camera = look_through(api_gr_current_view()).camera;
    gr_copy_struct(into, size, &camera, sizeof camera);
}

gr_vec2 api_gr_to_world(gr_vec2 on_screen) {
    return gr_view_to_world(look_through(api_gr_current_view()), on_screen);
}

gr_vec2 api_gr_to_screen(gr_vec2 in_world) {
    const gr_view view = look_through(api_gr_current_view());
    return gr_add(gr_mul(gr_sub(in_world, view.camera.pos), view.camera.zoom), view.pos);
}
