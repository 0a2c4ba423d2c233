// What lies over the game's picture: the selection and its path, and picking and dragging.
#include "../common/outline.h"
#include "figure.h"
#include "inspector.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <vector>

namespace {

float view_scale(View view) { return view.size.x / gr_screen_size().x; }

int picked_in; // the game's view through which the selection is shown and dragged

gr_view picked_view() {
    const gr_view found = gr_get_view(picked_in);
    return found.size.x > 0 ? found : gr_get_view(0);
}

ImVec2 to_pixels(View view, gr_vec2 in_world) {
    const gr_view through = picked_view();
    gr_vec2 at = gr_mul(gr_sub(in_world, through.camera.pos), through.camera.zoom);
    at = gr_mul(gr_add(at, through.pos), view_scale(view));
    const float far = 1e6f;
    return {view.corner.x + gr_clamp(at.x, -far, far), view.corner.y + gr_clamp(at.y, -far, far)};
}

gr_vec2 to_screen(View view, ImVec2 at) {
    return gr_mul(gr_xy(at.x - view.corner.x, at.y - view.corner.y), 1 / view_scale(view));
}

// The one in front, of the game's views that have the point.
int view_at(gr_vec2 point) {
    int best = 0, layer = INT_MIN;
    for (int i = 1; i < GR_VIEW_COUNT; i++) {
        const gr_view each = gr_get_view(i);
        const gr_vec2 away = gr_sub(point, each.pos);
        if (std::abs(away.x) < each.size.x / 2 && std::abs(away.y) < each.size.y / 2 &&
            each.layer >= layer) {
            best = i;
            layer = each.layer;
        }
    }
    return best;
}

// The smallest, and of those the one drawn last.
gr_id object_at(gr_vec2 point, float slack) {
    std::vector<gr_id> all(static_cast<size_t>(gr_count({})) + 1);
    all.resize(static_cast<size_t>(gr_find_all({}, all.data(), static_cast<int>(all.size()))));
    gr_id best = {};
    float least = INFINITY;
    for (gr_id id : all) {
        const gr_hull figure = figure_of(*gr_read(id));
        // Equal shapes in different places have areas that differ by rounding.
        if (figure_holds(figure, point, slack) && figure_area(figure) <= least * 1.001f) {
            least = figure_area(figure);
            best = id;
        }
    }
    return best;
}

// An attached object moves on its owner, which would otherwise take it back.
void drag_to(const gr_object &held, gr_vec2 to) {
    const gr_attachment attachment = gr_attachment_of(held.id);
    const gr_object *owner = attachment.attached ? gr_read(held.owner) : nullptr;
    if (owner) {
        to = gr_rotate(to - owner->pos, -gr_angle_of(owner->id));
        to = gr_xy(std::round(to.x), std::round(to.y));
    }
    const gr_vec2 from = owner ? attachment.offset : held.pos;
    if (to.x != from.x || to.y != from.y)
        set_selected(owner ? "object:attachment.offset" : "pos", format("%.9g %.9g", to.x, to.y));
}

void pick_and_drag(View view) {
    static gr_vec2 grip, placed;
    ImGui::SetCursorScreenPos(view.corner);
    ImGui::InvisibleButton("world", {std::max(view.size.x, 1.0f), std::max(view.size.y, 1.0f)});
    const gr_vec2 on_screen = to_screen(view, ImGui::GetMousePos());
    if (ImGui::IsItemActivated()) picked_in = view_at(on_screen);
    const gr_vec2 pointer = gr_view_to_world(picked_view(), on_screen);
    if (ImGui::IsItemActivated()) {
        gr_id found = object_at(pointer, em(0.2f) / view_scale(view) / picked_view().camera.zoom);
        select(gr_is_null(found) ? gr_scene_id() : found);
        placed = gr_drawn_pos(found);
        grip = gr_sub(placed, pointer);
    }
    const gr_object *held = gr_read(selection());
    if (!held || held->dead || !ImGui::IsItemActive() || !ImGui::IsMouseDragging(0)) return;
    // A camera that follows the object would otherwise carry it off.
    ImVec2 moved = ImGui::GetIO().MouseDelta;
    if (moved.x != 0 || moved.y != 0)
        placed = gr_xy(std::round(pointer.x + grip.x), std::round(pointer.y + grip.y));
    drag_to(*held, placed);
}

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
    const float pixel = 1 / (view_scale(view) * std::abs(picked_view().camera.zoom));
    gr_hull figure = figure_of(object);
    figure.radius += 2 * pixel;
    const outline edge = outline_of(&figure, pixel / 4);
    std::vector<ImVec2> points;
    for (int i = 0; i < edge.count; i++) {
        if (!std::isfinite(edge.points[i].x + edge.points[i].y)) return;
        points.push_back(to_pixels(view, edge.points[i]));
    }
    over.AddPolyline(points.data(), edge.count, WELL, ImDrawFlags_Closed, em(0.25f));
    over.AddPolyline(points.data(), edge.count, INK, ImDrawFlags_Closed, em(0.1f));
}

} // namespace

void world_panel(View view, bool picking) {
    ImGui::SetNextWindowPos(view.corner);
    ImGui::SetNextWindowSize(view.size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("world", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    if (picking) pick_and_drag(view);
    ImDrawList &over = *ImGui::GetWindowDrawList();
    draw_path(view, over, true);
    draw_path(view, over, false);
    if (const gr_object *object = gr_read(selection())) draw_selection(view, over, *object);
    ImGui::End();
}
