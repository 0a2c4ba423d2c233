// The mouse in the game's picture: picking, dragging, turning, the rubber band, panning and
// zooming.
#include "arrange.h"
#include "camera.h"
#include "figure.h"
#include "survey.h"
#include "world.h"

#include <algorithm>
#include <cmath>

namespace {

enum class Doing { Nothing, Moving, Turning, Banding, Panning };

struct {
    Doing doing;
    bool adds, has_dragged;
    gr_id clicked;
    gr_vec2 from, to; ///< the pointer in the world
    Grasp grasp;
} gesture;

// The smallest, and of those the one drawn last.
gr_id object_at(gr_vec2 point, float slack) {
    gr_id best = {};
    float least = INFINITY;
    for (gr_id id : find_all({})) {
        const gr_hull figure = figure_of(*gr_read(id));
        // Equal shapes in different places have areas that differ by rounding.
        if (figure_holds(figure, point, slack) && figure_area(figure) <= least * 1.001f &&
            !is_backdrop(id)) {
            least = figure_area(figure);
            best = id;
        }
    }
    return best;
}

bool is_in_band(gr_id id) {
    const auto is_between = [](float value, float a, float b) {
        return value >= gr_min(a, b) && value <= gr_max(a, b);
    };
    const gr_vec2 pos = gr_read(id)->pos;
    return is_between(pos.x, gesture.from.x, gesture.to.x) &&
           is_between(pos.y, gesture.from.y, gesture.to.y) && !is_backdrop(id);
}

// What is attached goes with its owner anyway.
void select_in_band() {
    for (gr_id id : find_all({}))
        if (is_in_band(id) && !(gr_attachment_of(id).attached && is_in_band(gr_owner_of(id))))
            select_too(id);
}

float angle_about(gr_vec2 middle, gr_vec2 point) {
    return gr_atan2(point.y - middle.y, point.x - middle.x);
}

// It stands above the selection, and turns with it. Returns whether the pointer is on it.
bool build_handle(View view, ImDrawList &over) {
    const Grasp grasp = grasp_selection();
    if (grasp.held.empty() || !std::isfinite(grasp.middle.x + grasp.middle.y)) return false;
    const gr_hull figure = figure_of(*gr_read(grasp.held.back().id));
    float reach = 0;
    for (int i = 0; i < figure.count; i++)
        reach = gr_max(reach, gr_distance(figure.points[i], grasp.held.back().pos) + figure.radius);
    const gr_vec2 arm = gr_rotate({0, -gr_min(reach / pixel_in_world(view), em(5)) - em(1.2f)},
                                  grasp.held.back().angle);
    const ImVec2 middle = to_pixels(view, grasp.middle),
                 knob = {middle.x + arm.x, middle.y + arm.y};
    const ImVec2 mouse = ImGui::GetMousePos();
    const bool is_pointed = gr_distance({mouse.x, mouse.y}, {knob.x, knob.y}) <= em(0.5f);
    over.AddLine(middle, knob, IM_COL32(226, 230, 238, 110));
    over.AddCircleFilled(knob, em(0.38f), WELL);
    over.AddCircleFilled(knob, em(0.28f),
                         is_pointed || gesture.doing == Doing::Turning ? ORANGE : INK);
    return is_pointed;
}

void draw_grid(View view, ImDrawList &over) {
    const float step = snap().grid / pixel_in_world(view);
    if (!snap().on || !(step >= 5)) return;
    const ImVec2 near =
        to_pixels(view, snapped(working_view().camera.pos, {0, 0}, grid_origin(selection())));
    const ImVec2 from = view.corner, to = {from.x + view.size.x, from.y + view.size.y};
    const ImU32 color = IM_COL32(160, 168, 186, 60);
    for (int i = 0; static_cast<float>(i - 1) * step < gr_max(view.size.x, view.size.y); i++) {
        const float x = from.x + std::fmod(near.x - from.x, step) + static_cast<float>(i) * step;
        const float y = from.y + std::fmod(near.y - from.y, step) + static_cast<float>(i) * step;
        over.AddRectFilled({std::floor(x), from.y}, {std::floor(x) + 1, to.y}, color);
        over.AddRectFilled({from.x, std::floor(y)}, {to.x, std::floor(y) + 1}, color);
    }
}

Doing begin(View view, bool on_handle) {
    if (!ImGui::IsMouseDown(0)) return Doing::Panning;
    gesture.adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    if (on_handle && !gesture.adds) return Doing::Turning;
    gesture.clicked = object_at(gesture.from, em(0.2f) * pixel_in_world(view));
    if (gesture.adds) return Doing::Banding;
    if (gr_is_null(gesture.clicked)) {
        select_only(gr_scene_id());
        return Doing::Banding;
    }
    (is_selected(gesture.clicked) ? select_too : select_only)(gesture.clicked);
    return Doing::Moving;
}

void drag(View view, ImDrawList &over) {
    const Grasp &grasp = gesture.grasp;
    if (gesture.doing == Doing::Moving) move_grasp(grasp, gesture.to - gesture.from, true);
    if (gesture.doing == Doing::Turning) {
        const float turned =
            angle_about(grasp.middle, gesture.to) - angle_about(grasp.middle, gesture.from);
        turn_grasp(grasp,
                   std::round(std::remainder(turned, 2 * GR_PI) * 180 / GR_PI) * GR_PI / 180);
    }
    if (gesture.doing != Doing::Banding) return;
    const ImVec2 from = to_pixels(view, gesture.from), to = to_pixels(view, gesture.to);
    over.AddRectFilled(from, to, IM_COL32(92, 168, 255, 40));
    over.AddRect(from, to, BLUE);
}

void end() {
    if (gesture.doing == Doing::Banding && gesture.has_dragged) select_in_band();
    if (!gesture.has_dragged && !gr_is_null(gesture.clicked))
        (gesture.adds ? select_or_drop : select_only)(gesture.clicked);
    gesture = {};
}

void pan(View view) {
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    const gr_vec2 by = to_screen(view, moved) - to_screen(view, {0, 0});
    if (moved.x != 0 || moved.y != 0)
        camera_set(camera_now().pos - by * (1 / camera_now().zoom), camera_now().zoom);
}

} // namespace

void take_gestures(View view, ImDrawList &over) {
    const ImGuiIO &io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(view.corner);
    ImGui::InvisibleButton("world", {std::max(view.size.x, 1.0f), std::max(view.size.y, 1.0f)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const gr_vec2 on_screen = to_screen(view, io.MousePos);
    draw_grid(view, over);
    const bool on_handle = build_handle(view, over);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        work_at(on_screen);
        camera_zoom(on_screen, std::exp2(io.MouseWheel / 3));
    }
    if (ImGui::IsItemActivated()) {
        if (!on_handle) work_at(on_screen);
        gesture = {};
        gesture.from = gesture.to = gr_view_to_world(working_view(), on_screen);
        gesture.doing = begin(view, on_handle);
        gesture.grasp = grasp_selection();
    } else if (!ImGui::IsItemActive()) {
        end();
    } else if (gesture.doing == Doing::Panning) {
        pan(view);
    } else if (ImGui::IsMouseDragging(0)) {
        // A camera that follows the object would otherwise carry it off.
        if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)
            gesture.to = gr_view_to_world(working_view(), on_screen);
        gesture.has_dragged = true;
        drag(view, over);
    }
}
