#include "past.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace {

gr_id asked_id;
std::string asked_path;

bool is_asked(const std::string &path) {
    return gr_same(asked_id, selection()) && path == asked_path;
}

// A dump has every digit of a float's double.
std::string shorten(const char *value, int digits) {
    if (*value == '"' || !strchr(value, '.')) return value;
    char *end;
    const double x = std::strtod(value + (*value == '['), &end);
    if (*value != '[') return format("%.*g", digits, x);
    const double y = *end == ',' ? std::strtod(end + 1, &end) : 0;
    return *end == ']' ? format("%.*g, %.*g", digits, x, digits, y) : value;
}

void build_change(const gr_tool_change &change) {
    int digits = 6;
    while (digits < 17 && shorten(change.before, digits) == shorten(change.after, digits)) digits++;
    text("Frame " + std::to_string(change.frame), ORANGE);
    if (*change.before) wrapped("from " + shorten(change.before, digits));
    wrapped((*change.before ? "to " : "made as ") + shorten(change.after, digits));
    if (*change.place) wrapped(change.place, ORANGE);
    if (*change.plugin)
        wrapped(format("%s: %s%s%s", change.plugin, change.callback, *change.type ? " of " : "",
                       change.type),
                FAINT);
    if (*gr_type_of(change.by) && !gr_same(change.by, selection()))
        link(change.by, label_of(change.by));
    if (change.code_changed)
        wrapped("The code has changed since, and this is the new code's line.", RED);
    if (!change.reproduced) wrapped("That frame plays differently now.", RED);
    if (change.back && ImGui::Button("Go to just before")) gr_tool()->move(-change.back);
}

/// The least and the greatest of some values. It is empty if `low` is above `high`.
struct Range {
    double low = HUGE_VAL, high = -HUGE_VAL;
};

Range range_of(std::span<const gr_vec2> samples, float gr_vec2::*part) {
    Range range;
    for (const gr_vec2 &sample : samples) {
        const double value = sample.*part;
        if (std::isfinite(value)) range = {std::min(range.low, value), std::max(range.high, value)};
    }
    return range;
}

// Each column of pixels spans all of its frames' values, so that no spike is lost.
void build_plot(std::span<const gr_vec2> samples, float gr_vec2::*part) {
    const Range whole = range_of(samples, part);
    const double low = whole.low, high = whole.high;
    const ImVec2 from = ImGui::GetCursorScreenPos();
    const ImVec2 size = {std::max(std::floor(ImGui::GetContentRegionAvail().x), 1.0f), em(4)};
    ImGui::Dummy(size);
    ImDrawList &plot = *ImGui::GetWindowDrawList();
    plot.AddRectFilled(from, {from.x + size.x, from.y + size.y}, WELL);
    if (low > high) return;

    auto height_of = [&](double value) {
        const double share = high > low ? (value - low) / (high - low) : 0.5;
        return from.y + size.y - 3 - static_cast<float>(share) * (size.y - em(1.5f));
    };
    const size_t columns = static_cast<size_t>(size.x), last = samples.size() - 1;
    for (size_t column = 0; column < columns; column++) {
        const size_t first = column * last / columns, end = (column + 1) * last / columns + 1;
        const Range some = range_of(samples.subspan(first, end - first), part);
        const float x = from.x + static_cast<float>(column);
        if (some.low <= some.high)
            plot.AddRectFilled({x, height_of(some.high)}, {x + 1, height_of(some.low) + 1}, BLUE);
    }
    plot.AddText({from.x + 3, from.y}, FAINT, format("%.5g to %.5g", low, high).c_str());
}

} // namespace

void why_button(const std::string &path) {
    ImGui::SameLine();
    const float width = ImGui::GetFrameHeight();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    if (ImGui::Button(is_asked(path) ? "×###why" : "?###why", {width, 0})) {
        asked_path = is_asked(path) ? "" : path;
        asked_id = selection();
        if (is_asked(path)) gr_tool_history()->ask_why(asked_id, path.c_str());
    }
    if (!is_asked(path)) hint("Why? Finds the line that last changed it");
}

void why_answer(const std::string &path) {
    const gr_tool_change *change = is_asked(path) ? gr_tool_history()->answer() : nullptr;
    if (change && change->found) build_change(*change);
    if (change && !change->found) wrapped("It has not changed within history.", FAINT);
}

void plot_history(const std::string &path, bool is_vector) {
    int count = 0;
    const gr_vec2 *first = gr_tool_history()->samples(selection(), path.c_str(), &count);
    const std::span samples(first, static_cast<size_t>(count));
    build_plot(samples, &gr_vec2::x);
    if (is_vector) build_plot(samples, &gr_vec2::y);
}
