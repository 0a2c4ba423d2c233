// The controls of time, and the bar of history.
#include "keep.h"

#include <algorithm>
#include <cmath>

namespace {

struct Mark {
    gr_tool_mark bit;
    ImU32 color;
    const char *name;
};

constexpr Mark marks[] = {{GR_TOOL_MARK_SCENE, INK, "scene change"},
                          {GR_TOOL_MARK_LOAD, VIOLET, "load"},
                          {GR_TOOL_MARK_RELOAD, GREEN, "reload"},
                          {GR_TOOL_MARK_FAULT, RED, "fault"}};

void build_speed(float speed) {
    ImGui::SetNextItemWidth(em(5.5f));
    if (!ImGui::BeginCombo("##speed", format("%g×", speed).c_str())) return;
    for (float each : {0.05f, 0.1f, 0.25f, 0.5f, 1.0f, 2.0f})
        if (ImGui::Selectable(format("%g×", each).c_str(), each == speed))
            gr_tool()->set_speed(each);
    ImGui::EndCombo();
}

void build_controls(const gr_tool_times &times) {
    const gr_tool_table *tool = gr_tool();
    if (ImGui::Button(times.paused ? "Play###pause" : "Pause###pause", {em(4), 0}))
        tool->pause(!times.paused);
    hint("F7");
    ImGui::PushButtonRepeat(true);
    ImGui::SameLine();
    if (ImGui::ArrowButton("back", ImGuiDir_Left)) tool->move(-1);
    hint("A frame back (F6)");
    ImGui::SameLine();
    if (ImGui::ArrowButton("on", ImGuiDir_Right)) tool->move(1);
    hint("A frame on (F8)");
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    build_speed(times.speed);
    ImGui::SameLine();
    bool on_nan = gr_tool_history()->pauses_on_nan();
    if (ImGui::Checkbox("NaN", &on_nan)) gr_tool_history()->set_pause_on_nan(on_nan);
    hint("Pause at the line that puts a NaN in a position or a field");
    ImGui::SameLine(0, em(1));
    text("Frame " + std::to_string(gr_frame()));
    ImGui::SameLine();
    text(format("%.1f s behind, %.1f s ahead%s", static_cast<float>(times.past) * times.step,
                static_cast<float>(times.future) * times.step,
                times.replaying ? ", playing a recording" : ""),
         FAINT);
    const std::string failure = times.faulted ? "Stopped by a fault" : tool->failure();
    if (failure.empty() || keep_was_refused_with(failure)) return; // The panel Edits has it.
    ImGui::SameLine();
    if (ImGui::CalcTextSize(backend::shown(failure.c_str())).x > ImGui::GetContentRegionAvail().x)
        ImGui::NewLine();
    wrapped(failure, RED);
    if (*tool->failure()) hint(tool->failure());
}

void build_bar(const gr_tool_times &times) {
    ImVec2 from = ImGui::GetCursorScreenPos();
    ImVec2 size = {std::max(ImGui::GetContentRegionAvail().x, 1.0f), std::round(em(1.2f))};
    ImGui::InvisibleButton("history", size);
    float per_frame = size.x / static_cast<float>(std::max(times.past + times.future, 1));
    float current = from.x + static_cast<float>(times.past) * per_frame, bottom = from.y + size.y;
    float pointer = std::clamp(ImGui::GetMousePos().x, from.x, from.x + size.x);
    int pointed = std::clamp(static_cast<int>(std::lround((pointer - current) / per_frame)),
                             -times.past, times.future);

    ImDrawList &bar = *ImGui::GetWindowDrawList();
    bar.AddRectFilled(from, {current, bottom}, IM_COL32(40, 72, 116, 255));
    bar.AddRectFilled({current, from.y}, {from.x + size.x, bottom}, IM_COL32(110, 78, 36, 255));
    std::string near;
    for (int offset = -times.past; offset <= times.future; offset++) {
        uint32_t bits = gr_tool()->marks(offset);
        float x = current + static_cast<float>(offset) * per_frame;
        for (const Mark &mark : marks) {
            if (!(bits & mark.bit)) continue;
            bar.AddRectFilled({x - em(0.1f), from.y + size.y / 3}, {x + em(0.1f), bottom},
                              mark.color);
            if (std::abs(x - pointer) < em(0.3f) && !holds(near.c_str(), mark.name))
                near += format(", %s", mark.name);
        }
    }
    bar.AddTriangleFilled({current - em(0.4f), from.y}, {current + em(0.4f), from.y},
                          {current, from.y + size.y * 0.6f}, ORANGE);
    hint(format("%+.2f s%s", static_cast<float>(pointed) * times.step, near.c_str()).c_str());
    if (ImGui::IsItemActive()) gr_tool()->move(pointed);
}

} // namespace

void timeline_panel() {
    gr_tool_times times = *gr_tool()->times();
    build_controls(times);
    build_bar(times);
}
