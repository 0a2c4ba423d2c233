// The inspector's colours and sizes.
#ifndef INSPECTOR_LOOK_H
#define INSPECTOR_LOOK_H

#include <imgui.h>

#include <initializer_list>

constexpr float FONT_SIZE = 15;

constexpr ImU32 INK = IM_COL32(226, 230, 238, 255), FAINT = IM_COL32(140, 148, 166, 255),
                PANEL = IM_COL32(24, 27, 35, 255), WELL = IM_COL32(12, 14, 19, 255),
                BLUE = IM_COL32(92, 168, 255, 255), ORANGE = IM_COL32(255, 178, 72, 255),
                GREEN = IM_COL32(110, 214, 140, 255), RED = IM_COL32(255, 112, 112, 255),
                VIOLET = IM_COL32(196, 148, 255, 255);

/// So many times the height of text.
inline float em(float count) { return count * ImGui::GetFontSize(); }

inline void look_apply(float scale) {
    ImGuiStyle &style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 3;
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {4, 1};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 12;
    style.WindowMinSize = {4, 4};
    style.AntiAliasedLinesUseTex = false; // The atlas is not smoothed.
    style.ScaleAllSizes(scale);
    auto paint = [&style](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(INK, {ImGuiCol_Text});
    paint(FAINT, {ImGuiCol_TextDisabled});
    paint(PANEL, {ImGuiCol_WindowBg});
    paint(IM_COL32(34, 38, 50, 255), {ImGuiCol_PopupBg, ImGuiCol_Tab, ImGuiCol_TableHeaderBg});
    paint(IM_COL32(41, 46, 60, 255), {ImGuiCol_FrameBg});
    paint(IM_COL32(54, 62, 82, 255),
          {ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_FrameBgHovered});
    paint(IM_COL32(44, 84, 138, 255), {ImGuiCol_Header, ImGuiCol_TabActive});
    paint(BLUE, {ImGuiCol_PlotLines, ImGuiCol_PlotHistogram, ImGuiCol_CheckMark});
}

#endif
