// Where the frames' time goes, by step, plugin and type.
#include "inspector.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace {

struct Share {
    std::string name;
    double seconds;
};

struct Tally {
    std::vector<Share> steps, plugins, types;
    double seconds;
    int frames;
};

constexpr int FRAMES_AVERAGED = 30;
constexpr size_t FRAMES_PLOTTED = 240;

Tally growing, finished;
std::vector<float> milliseconds;
uint64_t last_frame;

void add(std::vector<Share> &shares, const std::string &name, double seconds) {
    auto found = std::find_if(shares.begin(), shares.end(),
                              [&name](const Share &each) { return each.name == name; });
    (found == shares.end() ? shares.emplace_back(Share{name, 0}) : *found).seconds += seconds;
}

void build_shares(const char *title, std::vector<Share> shares, const Tally &tally, bool sorted) {
    if (sorted)
        std::sort(shares.begin(), shares.end(),
                  [](const Share &a, const Share &b) { return a.seconds > b.seconds; });
    ImGui::TableNextColumn();
    ImGui::BeginChild(title);
    for (const Share &each : shares) {
        ImVec2 at = ImGui::GetCursorScreenPos();
        float width = ImGui::GetContentRegionAvail().x;
        float part = static_cast<float>(std::min(each.seconds / tally.seconds, 1.0));
        if (each.name != "present")
            ImGui::GetWindowDrawList()->AddRectFilled(at, {at.x + width * part, at.y + em(1)},
                                                      ImGui::GetColorU32(ImGuiCol_Header));
        text(format("%.3f", each.seconds * 1000 / tally.frames));
        ImGui::SameLine(em(3.2f));
        text(each.name == "present" ? "present, and wait" : each.name,
             each.name == "present" ? FAINT : INK);
        hint(each.name.c_str());
    }
    ImGui::EndChild();
}

// Presenting waits for the display, so it is no part of the frame's work. Returns the index of the
// next frame's first cost.
int take_frame(int index) {
    uint64_t frame = gr_tool()->cost(index)->frame;
    double work = 0;
    for (const gr_tool_cost *cost; (cost = gr_tool()->cost(index)) && cost->frame == frame;
         index++) {
        add(growing.steps, cost->step, cost->seconds);
        if (strcmp(cost->step, "present") == 0) continue;
        work += cost->seconds;
        add(growing.plugins, *cost->plugin ? cost->plugin : "the kernel", cost->seconds);
        if (*cost->type)
            add(growing.types, format("%s %s", cost->type, cost->callback), cost->seconds);
    }
    growing.seconds += work;
    if (++growing.frames == FRAMES_AVERAGED) finished = std::exchange(growing, {});
    milliseconds.push_back(static_cast<float>(work * 1000));
    if (milliseconds.size() > FRAMES_PLOTTED) milliseconds.erase(milliseconds.begin());
    return index;
}

} // namespace

void profiler_listen() {
    const gr_tool_cost *first = gr_tool()->cost(0);
    if (!first || first->frame == last_frame) return;
    last_frame = first->frame;
    for (int index = 0; gr_tool()->cost(index);) index = take_frame(index);
}

void profiler_panel() {
    const Tally &tally = finished.frames ? finished : growing;
    if (!tally.frames) {
        text("Frames are timed while this panel shows. Play or step.", FAINT);
        return;
    }
    if (!ImGui::BeginTable("profile", 4, ImGuiTableFlags_SizingStretchSame)) return;
    ImGui::TableSetupColumn("Frame", ImGuiTableColumnFlags_WidthStretch, 2);
    for (const char *title : {"ms by step", "ms by plugin", "ms by type"})
        ImGui::TableSetupColumn(title, ImGuiTableColumnFlags_WidthStretch, 3);
    ImGui::TableHeadersRow();
    ImGui::TableNextColumn();
    float worst = *std::max_element(milliseconds.begin(), milliseconds.end());
    wrapped(format("%.2f ms, at worst %.2f", tally.seconds * 1000 / tally.frames, worst));
    ImGui::PlotHistogram(
        "##frames", milliseconds.data(), static_cast<int>(milliseconds.size()), 0, nullptr, 0,
        worst,
        {ImGui::GetContentRegionAvail().x, std::min(em(6), ImGui::GetContentRegionAvail().y)});
    build_shares("steps", tally.steps, tally, false);
    build_shares("plugins", tally.plugins, tally, true);
    build_shares("types", tally.types, tally, true);
    ImGui::EndTable();
}
