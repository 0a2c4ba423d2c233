// What lies over the game's picture: the selection and its path.
#include "world.h"

#include "../common/outline.h"
#include "camera.h"
#include "figure.h"

#include <cmath>
#include <vector>

namespace {

float view_scale(View view) { return view.size.x / gr_screen_size().x; }

// A dark rim goes under it, since a game may have any colour.
void draw_path(View view, ImDrawList &over, bool rim) {
    float wider = rim ? em(0.08f) : 0;
    ImVec2 before;
    uint64_t frame_before = 0;
    for (int i = 0; const gr_tool_footprint *next = gr_tool()->footprint(i); i++) {
        ImVec2 at = to_pixels(view, next->pos);
        ImU32 color = rim ? WELL : next->frame > gr_frame() ? ORANGE : BLUE;
        if (i) over.AddLine(before, at, color, em(0.12f) + 2 * wider);
        if (i && next->frame / 10 != frame_before / 10)
            over.AddCircleFilled(at, em(0.17f) + wider, color, 8);
        before = at;
        frame_before = next->frame;
    }
}

void draw_selection(View view, ImDrawList &over, const gr_object &object) {
    const float pixel = pixel_in_world(view);
    gr_hull figure = figure_of(object);
    figure.radius += 2 * pixel;
    const outline edge = outline_of(&figure, pixel / 4);
    std::vector<ImVec2> points;
    for (int i = 0; i < edge.count; i++) {
        if (!std::isfinite(edge.points[i].x + edge.points[i].y)) return;
        points.push_back(to_pixels(view, edge.points[i]));
    }
    over.AddPolyline(points.data(), edge.count, WELL, ImDrawFlags_Closed, em(0.25f));
    over.AddPolyline(points.data(), edge.count, gr_same(object.id, selection()) ? INK : BLUE,
                     ImDrawFlags_Closed, em(0.1f));
}

} // namespace

ImVec2 to_pixels(View view, gr_vec2 in_world) {
    const gr_view through = working_view();
    gr_vec2 at = gr_mul(gr_sub(in_world, through.camera.pos), through.camera.zoom);
    at = gr_mul(gr_add(at, through.pos), view_scale(view));
    const float far = 1e6f;
    return {view.corner.x + gr_clamp(at.x, -far, far), view.corner.y + gr_clamp(at.y, -far, far)};
}

gr_vec2 to_screen(View view, ImVec2 at) {
    return gr_mul(gr_xy(at.x - view.corner.x, at.y - view.corner.y), 1 / view_scale(view));
}

float pixel_in_world(View view) { return 1 / (view_scale(view) * working_view().camera.zoom); }

void world_panel(View view, bool picking) {
    ImGui::SetNextWindowPos(view.corner);
    ImGui::SetNextWindowSize(view.size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("world", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImDrawList &over = *ImGui::GetWindowDrawList();
    draw_path(view, over, true);
    draw_path(view, over, false);
    for (gr_id id : selected_objects()) draw_selection(view, over, *gr_read(id));
    if (picking) take_gestures(view, over);
    ImGui::End();
    picture_notices(view);
}
