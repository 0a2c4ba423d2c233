#include "camera.h"

#include "../common/outline.h"
#include "figure.h"
#include "selection.h"

#include <graft/tool.h>

#include <climits>
#include <cmath>

namespace {

constexpr float ZOOM_LEAST = 1.0f / 32, ZOOM_MOST = 64, SHARE_OF_VIEW = 0.8f;

int working;
gr_camera own; // of no zoom while the game's is used

int working_index() { return gr_get_view(working).size.x > 0 ? working : 0; }

} // namespace

gr_view working_view() { return gr_get_view(working_index()); }

void work_at(gr_vec2 on_screen) {
    int best = 0, layer = INT_MIN;
    for (int i = 1; i < GR_VIEW_COUNT; i++) {
        const gr_view each = gr_get_view(i);
        const gr_vec2 away = on_screen - each.pos;
        if (std::abs(away.x) < each.size.x / 2 && std::abs(away.y) < each.size.y / 2 &&
            each.layer >= layer) {
            best = i;
            layer = each.layer;
        }
    }
    if (best != working) camera_release();
    working = best;
}

gr_camera camera_now() { return camera_is_free() ? own : working_view().camera; }

void camera_set(gr_vec2 pos, float zoom) {
    if (!std::isfinite(pos.x + pos.y + zoom)) return;
    own.pos = pos;
    own.zoom = gr_clamp(zoom, ZOOM_LEAST, ZOOM_MOST);
    gr_tool_editing()->set_camera(working_index(), own.pos, own.zoom);
}

void camera_zoom(gr_vec2 on_screen, float by) {
    const gr_camera from = camera_now();
    const float zoom = gr_clamp(from.zoom * by, ZOOM_LEAST, ZOOM_MOST);
    camera_set(from.pos + (on_screen - working_view().pos) * (1 / from.zoom - 1 / zoom), zoom);
}

void camera_go_to_selection() {
    gr_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (gr_id id : selected_objects()) {
        const gr_hull figure = figure_of(*gr_read(id));
        gr_vec2 min, max;
        outline_bounds(&figure, &min, &max);
        low = {gr_min(low.x, min.x), gr_min(low.y, min.y)};
        high = {gr_max(high.x, max.x), gr_max(high.y, max.y)};
    }
    const gr_vec2 room = working_view().size * SHARE_OF_VIEW, size = high - low;
    camera_set((low + high) * 0.5f, gr_min(camera_now().zoom, gr_min(room.x / gr_max(size.x, 1),
                                                                     room.y / gr_max(size.y, 1))));
}

void camera_release() {
    if (camera_is_free()) gr_tool_editing()->set_camera(0, {0, 0}, 0);
    own.zoom = 0;
}

bool camera_is_free() { return own.zoom > 0; }
