#include "editor.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace {

// A pixel of dragging is half a percent of the value.
float drag_speed(double value, double least) {
    return static_cast<float>(std::isfinite(value) ? std::clamp(std::abs(value) / 200, least, 1e30)
                                                   : least);
}

std::string edit_real(double value, bool is_single) {
    if (!ImGui::DragScalar("##", ImGuiDataType_Double, &value, drag_speed(value, 0.01), nullptr,
                           nullptr, is_single ? "%.7g" : "%.15g"))
        return "";
    return spell(value, is_single ? 9 : 17);
}

std::string edit_signed(int64_t value, int bits) {
    int64_t most = INT64_MAX >> (64 - bits), least = -most - 1;
    if (!ImGui::DragScalar("##", ImGuiDataType_S64, &value,
                           drag_speed(static_cast<double>(value), 0.1)))
        return "";
    return std::to_string(std::clamp(value, least, most));
}

std::string edit_unsigned(uint64_t value, int bits) {
    uint64_t least = 0, most = UINT64_MAX >> (64 - bits);
    if (!ImGui::DragScalar("##", ImGuiDataType_U64, &value,
                           drag_speed(static_cast<double>(value), 0.1), &least, &most, nullptr,
                           ImGuiSliderFlags_AlwaysClamp))
        return "";
    return std::to_string(value);
}

// A drag gives round numbers: from 200 to 2,000 of them across the range.
std::string edit_in_range(gr_value value, const gr_field_info &info) {
    const bool is_whole = value.kind < GR_KIND_F32;
    double number = !is_whole                  ? value.as.f
                    : value.kind >= GR_KIND_U8 ? static_cast<double>(value.as.u)
                                               : static_cast<double>(value.as.i);
    const double span = info.max - info.min;
    const char *pattern = is_whole ? "%.0f" : "%.7g";
    const bool slides = span > 0 && span < 1e9;
    if (!(slides ? ImGui::SliderScalar("##", ImGuiDataType_Double, &number, &info.min, &info.max,
                                       pattern)
                 : ImGui::DragScalar("##", ImGuiDataType_Double, &number, drag_speed(number, 0.1),
                                     nullptr, nullptr, pattern)) ||
        std::isnan(number))
        return "";
    if (slides && !is_whole && ImGui::IsMouseDown(0)) {
        const double step = std::pow(10, std::floor(std::log10(span / 200)));
        number = std::round(number / step) * step;
    }
    number = std::max(std::min(number, info.max), info.min);
    return is_whole ? format("%.0f", number) : spell(number, 15);
}

std::string edit_point(gr_vec2 value, std::string &path, const gr_field_info &info) {
    float pair[] = {value.x, value.y};
    bool small = std::abs(value.x) + std::abs(value.y) < 4;
    if (!ImGui::DragFloat2("##", pair, small ? 0.02f : 0.5f, 0, 0, "%.6g")) return "";
    const bool is_x = spell(pair[0], 9) != spell(value.x, 9);
    const double number = pair[is_x ? 0 : 1];
    path += is_x ? ".x" : ".y";
    return spell(info.has_range ? std::max(std::min(number, info.max), info.min) : number, 9);
}

std::string edit_color(gr_color value) {
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(IM_COL32(value.r, value.g, value.b, value.a));
    if (!ImGui::ColorEdit4("##", &parts.x,
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar))
        return "";
    auto level = [](float part) { return std::lround(std::clamp(part, 0.0f, 1.0f) * 255); };
    return format("%ld %ld %ld %ld", level(parts.x), level(parts.y), level(parts.z),
                  level(parts.w));
}

std::string edit_text(const char *value, int room) {
    std::string typed = backend::shown(value);
    typed.resize(std::max(typed.size() + 1, static_cast<size_t>(room)));
    if (!ImGui::InputText("##", typed.data(), typed.size())) return "";
    typed.resize(strlen(typed.data()));
    return in_quotes(typed);
}

std::string edit_id(gr_id value) {
    std::string chosen;
    if (ImGui::Button("Set")) ImGui::OpenPopup("subject");
    if (ImGui::BeginPopup("subject")) {
        char word[GR_NAME_MAX + 16] = "";
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(em(14));
        if (ImGui::InputTextWithHint("##", "A name, @id or null", word, sizeof word,
                                     ImGuiInputTextFlags_EnterReturnsTrue)) {
            chosen = in_quotes(word);
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (gr_is_null(value))
        text("null", FAINT);
    else if (*gr_type_of(value))
        link(value, label_of(value));
    else
        link(value, gr_is_away(value) ? "away"
                    : gr_alive(value) ? "a timer or a connection"
                                      : "gone");
    return chosen;
}

gr_shape hexagon_of(gr_vec2 size) {
    const float x = size.x > 0 ? size.x / 2 : 16, y = size.y > 0 ? size.y / 2 : 16;
    return {
        GR_SHAPE_POLYGON, 6, {{-x, 0}, {-x / 2, -y}, {x / 2, -y}, {x, 0}, {x / 2, y}, {-x / 2, y}}};
}

// Cutting off the last corner keeps a polygon convex, where a point on a side might round inwards.
void add_corner(gr_shape &shape) {
    const gr_vec2 last = shape.points[shape.count - 1];
    shape.points[shape.count - 1] = last + (shape.points[shape.count - 2] - last) * 0.25f;
    shape.points[shape.count++] = last + (shape.points[0] - last) * 0.25f;
}

} // namespace

std::string spell(double number, int digits) {
    if (std::isnan(number)) return "NaN";
    if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
    return format("%.*g", digits, number);
}

std::string spell_polygon(const gr_shape &shape) {
    std::string words = SHAPE_NAMES[GR_SHAPE_POLYGON];
    for (int i = 0; i < shape.count; i++)
        words += " " + spell(shape.points[i].x, 9) + " " + spell(shape.points[i].y, 9);
    return words;
}

std::string edit_value(gr_value value, std::string &path, int room, const gr_field_info &info) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (info.has_range && value.kind >= GR_KIND_I8 && value.kind <= GR_KIND_F64)
        return edit_in_range(value, info);
    switch (value.kind) {
    case GR_KIND_BOOL: {
        bool on = value.as.i;
        return !ImGui::Checkbox("##", &on) ? "" : on ? "true" : "false";
    }
    case GR_KIND_I8:
    case GR_KIND_I16:
    case GR_KIND_I32:
    case GR_KIND_I64: return edit_signed(value.as.i, 8 << (value.kind - GR_KIND_I8));
    case GR_KIND_U8:
    case GR_KIND_U16:
    case GR_KIND_U32:
    case GR_KIND_U64: return edit_unsigned(value.as.u, 8 << (value.kind - GR_KIND_U8));
    case GR_KIND_F32:
    case GR_KIND_F64: return edit_real(value.as.f, value.kind == GR_KIND_F32);
    case GR_KIND_VEC2: return edit_point(value.as.vec2, path, info);
    case GR_KIND_COLOR: return edit_color(value.as.color);
    case GR_KIND_ID: return edit_id(value.as.id);
    case GR_KIND_TEXT: return edit_text(value.as.text, room);
    default: return "";
    }
}

std::string edit_constant(const char *path) {
    int64_t number = gr_get_i64(selection(), path);
    std::string current = gr_get_text(selection(), path), chosen;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##", (current.empty() ? std::to_string(number) : current).c_str()))
        return "";
    for (int i = 0; const char *name = gr_field_name(selection(), path, i); i++)
        if (ImGui::Selectable(backend::shown(name), current == name)) chosen = in_quotes(name);
    ImGui::EndCombo();
    return chosen;
}

std::string edit_angle(float radians) {
    const double per_degree = std::numbers::pi / 180;
    double degrees = radians / per_degree;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::DragScalar("##", ImGuiDataType_Double, &degrees, 0.5f, nullptr, nullptr, "%.6g°"))
        return "";
    return spell(degrees * per_degree, 9);
}

std::string edit_shape(const gr_shape &shape, gr_vec2 size) {
    int kind = shape.kind;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::Combo("##", &kind, SHAPE_NAMES, IM_ARRAYSIZE(SHAPE_NAMES)) ||
        kind == static_cast<int>(shape.kind))
        return "";
    return kind == GR_SHAPE_POLYGON ? spell_polygon(hexagon_of(size)) : SHAPE_NAMES[kind];
}

std::string edit_corners(gr_shape shape) {
    const int count = shape.count;
    if (ImGui::Button("Add") && count < GR_POLYGON_MAX) add_corner(shape);
    ImGui::SameLine();
    if (ImGui::Button("Drop") && count > 3) shape.count--;
    return shape.count == count ? "" : spell_polygon(shape);
}
