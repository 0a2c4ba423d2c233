// The inspector: opening and closing it, who gets the input, and where the panels go.
#include "inspector.h"
#include "camera.h"
#include "keep.h"
#include "survey.h"
#include "undo.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace {

struct Tab {
    const char *title, *word;
    void (*build)();
};

constexpr Tab tabs[] = {{"Events", "events", events_panel},
                        {"Plugins", "plugins", plugins_panel},
                        {"Profiler", "profiler", profiler_panel},
                        {"Console", "console", console_panel},
                        {"Edits", "edits", edits_panel}};

bool is_open, picking = true;
const Tab *shown_tab = tabs, *asked_tab;
float side_width, bottom_height; // in ems; 0 until they are dragged
float tree_share = 0.38f;
gr_vec2 free_corner, pointer;    // on the screen: where the panels begin, and the mouse
bool ctrl_down[2];               // left and right
bool kept[GR_MOUSE_FORWARD + 1]; // keys whose press the game did not get

void tell_kernel() {
    const gr_tool_table *tool = gr_tool();
    tool->follow(is_open && (gr_read(selection()) || !gr_alive(selection())) ? selection()
                                                                             : gr_no_id());
    uint32_t wants = events_wants();
    if (backend::wants_keys()) wants |= GR_TOOL_WANT_TEXT;
    if (backend::is_busy() || survey_is_under_way()) wants |= GR_TOOL_WANT_PICTURES;
    if (shown_tab->build == profiler_panel) wants |= GR_TOOL_WANT_COSTS;
    tool->want(is_open ? wants : 0);
    if (!is_open) tool->set_view({0, 0}, 1);
}

// A thin strip to drag. Returns how far it has been, in pixels.
ImVec2 splitter(const char *name, ImVec2 at, ImVec2 size) {
    ImVec2 cursor = ImGui::GetCursorScreenPos(), end = {at.x + size.x, at.y + size.y};
    ImGui::PushClipRect(at, end, false);
    ImGui::SetCursorScreenPos(at);
    ImGui::InvisibleButton(name, {std::max(size.x, 1.0f), std::max(size.y, 1.0f)});
    bool held = ImGui::IsItemActive();
    if (held || ImGui::IsItemHovered()) ImGui::GetWindowDrawList()->AddRectFilled(at, end, BLUE);
    ImGui::PopClipRect();
    ImGui::SetCursorScreenPos(cursor);
    return held && !ImGui::IsItemActivated() ? ImGui::GetIO().MouseDelta : ImVec2(0, 0);
}

void begin_panel(const char *name, ImVec2 at, ImVec2 size) {
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
}

void build_side(ImVec2 at, ImVec2 size) {
    begin_panel("side", at, size);
    const float wider = -splitter("edge", at, {em(0.3f), size.y}).x;
    if (wider != 0) side_width = std::max((size.x + wider) / em(1), 14.0f);
    ImGui::Checkbox("Pick", &picking);
    hint("On: click an object in the game to select it, and drag to move it.\n"
         "The right button pans, and the wheel zooms.\n"
         "Off: the game gets the mouse.");
    ImGui::SameLine();
    objects_panel(std::round(size.y * tree_share));
    ImVec2 between = ImGui::GetCursorScreenPos();
    tree_share += splitter("between", {at.x, between.y - em(0.2f)}, {size.x, em(0.4f)}).y / size.y;
    tree_share = std::clamp(tree_share, 0.15f, 0.85f);
    ImGui::Separator();
    fields_panel();
    ImGui::End();
}

void build_bottom(ImVec2 at, ImVec2 size) {
    begin_panel("bottom", at, size);
    const float higher = -splitter("edge", at, {size.x, em(0.3f)}).y;
    if (higher != 0) bottom_height = std::max((size.y + higher) / em(1), 4.0f);
    timeline_panel();
    if (ImGui::BeginTabBar("tabs")) {
        for (const Tab &tab : tabs) {
            int flags = &tab == asked_tab ? ImGuiTabItemFlags_SetSelected : 0;
            const size_t waiting = tab.build == edits_panel ? unkept_edits().size() : 0;
            const std::string count = waiting ? format(" (%zu)", waiting) : "";
            const std::string title = format("%s%s###%s", tab.title, count.c_str(), tab.word);
            if (!ImGui::BeginTabItem(title.c_str(), nullptr, flags)) continue;
            if (&tab == asked_tab) asked_tab = nullptr;
            if (!asked_tab) shown_tab = &tab;
            tab.build();
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

// The game shrinks into what the panels leave, so that none of it is hidden.
View make_room(ImVec2 whole, ImVec2 room) {
    float scale = std::min(room.x / whole.x, room.y / whole.y);
    ImVec2 size = {whole.x * scale, whole.y * scale};
    ImVec2 from = {std::floor((room.x - size.x) / 2), std::floor((room.y - size.y) / 2)};
    ImDrawList &behind = *ImGui::GetBackgroundDrawList();
    behind.AddRectFilled({0, 0}, {from.x, room.y}, WELL);
    behind.AddRectFilled({0, 0}, {room.x, from.y}, WELL);
    behind.AddRectFilled({from.x + size.x, 0}, room, WELL);
    behind.AddRectFilled({0, from.y + size.y}, room, WELL);
    float unit = 1 / gr_draw_density();
    gr_tool()->set_view({from.x * unit, from.y * unit}, scale);
    free_corner = {room.x * unit, room.y * unit};
    return {from, size};
}

// What is changed while one widget is held is one step to undo.
void end_step_between_gestures() {
    static ImGuiID held;
    const ImGuiID before = std::exchange(held, ImGui::GetActiveID());
    if (!held || (before && before != held)) undo_end_step();
}

void build() {
    ImVec2 whole = ImGui::GetIO().DisplaySize;
    const float side = side_width > 0 ? em(side_width) : std::clamp(whole.x * 0.3f, em(21), em(23));
    const float bottom = bottom_height > 0 ? em(bottom_height) : std::min(em(18), whole.y * 0.375f);
    ImVec2 room = {std::ceil(whole.x - std::min(side, whole.x * 0.7f)),
                   std::ceil(whole.y - std::min(bottom, whole.y * 0.7f))};
    take_shortcut();
    world_panel(make_room(whole, room), picking);
    build_side({room.x, 0}, {whole.x - room.x, whole.y});
    build_bottom({0, room.y}, {room.x, whole.y - room.y});
    end_step_between_gestures();
}

void draw() {
    if (!is_open) {
        notice_while_closed();
        return;
    }
    gr_draw_cursor({});
    profiler_listen();
    console_listen();
    backend::draw(build);
    tell_kernel();
}

bool owns_pointer() {
    return picking || kept[GR_MOUSE_LEFT] || backend::has_popup() || pointer.x >= free_corner.x ||
           pointer.y >= free_corner.y;
}

bool takes_as_shortcut(int key) {
    return owns_pointer() && is_shortcut(backend::key_by_layout(key), ctrl_down[0] || ctrl_down[1]);
}

// A release goes where its press went. Function keys are the kernel's, or the game's.
bool keeps_key(const gr_tool_input &input) {
    if (input.key == GR_KEY_LEFT_CTRL || input.key == GR_KEY_RIGHT_CTRL)
        ctrl_down[input.key == GR_KEY_RIGHT_CTRL] = input.down;
    bool &was_kept = kept[input.key];
    if (!input.down) return std::exchange(was_kept, false);
    bool is_function_key = input.key >= GR_KEY_F1 && input.key <= GR_KEY_F12;
    return was_kept = input.key >= GR_MOUSE_LEFT ? is_open && owns_pointer()
                      : is_function_key
                          ? input.key == GR_KEY_F1
                          : is_open && (backend::wants_keys() || takes_as_shortcut(input.key));
}

bool take_input(const gr_tool_input *input) {
    if (input->kind == GR_TOOL_INPUT_POINTER) pointer = input->at;
    bool taken = input->kind == GR_TOOL_INPUT_KEY    ? keeps_key(*input)
                 : input->kind == GR_TOOL_INPUT_TEXT ? is_open && backend::wants_keys()
                                                     : is_open && owns_pointer();
    if (input->kind == GR_TOOL_INPUT_KEY && input->key == GR_KEY_F1 && input->down)
        open_inspector(!is_open);
    if (input->kind == GR_TOOL_INPUT_BLUR) ctrl_down[0] = ctrl_down[1] = false;
    if (!is_open) return taken;
    if (taken || input->kind != GR_TOOL_INPUT_KEY || input->key < GR_MOUSE_LEFT)
        backend::queue(*input, taken);
    tell_kernel();
    return taken;
}

void unload() {
    backend::close();
    for (const Edit *edit : unkept_edits())
        if (is_worth_keeping(*edit)) gr_log("not kept: %s", edit_in_words(*edit).c_str());
}

} // namespace

void open_inspector(bool open) {
    asked_tab = shown_tab;
    is_open = open;
    if (!open) {
        backend::close();
        camera_release();
        undo_end_step();
    }
    if (open && gr_is_null(selection())) select_only(gr_scene_id());
    tell_kernel();
}

bool show_panel(const std::string &word) {
    for (const Tab &tab : tabs) {
        if (word != tab.word) continue;
        shown_tab = &tab;
        open_inspector(true);
        return true;
    }
    return false;
}

GR_TOOL("gr.inspector") {
    gr_on_tool(draw, take_input);
    gr_on_jump(ledger_jumped);
    gr_on_unload(unload);
    gr_register_tool_command("inspector", run_command);
}
