// The inspector: opening and closing it, who gets the input, and where the panels go.
#include "inspector.h"
#include "survey.h"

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
                        {"Console", "console", console_panel}};

bool is_open, picking = true;
const Tab *shown_tab = tabs, *asked_tab;
float side_width = 23, bottom_height = 18, tree_share = 0.38f; // the first two in ems
gr_vec2 free_corner, pointer;    // on the screen: where the panels begin, and the mouse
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

void set_open(bool open) {
    is_open = open;
    if (!open) backend::close();
    if (open && gr_is_null(selection())) select(gr_scene_id());
    tell_kernel();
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
    side_width -= splitter("edge", at, {em(0.3f), size.y}).x / em(1);
    ImGui::Checkbox("Pick", &picking);
    hint("On: click an object in the game to select it, and drag to move it.\n"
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
    bottom_height -= splitter("edge", at, {size.x, em(0.3f)}).y / em(1);
    timeline_panel();
    if (ImGui::BeginTabBar("tabs")) {
        for (const Tab &tab : tabs) {
            int flags = &tab == asked_tab ? ImGuiTabItemFlags_SetSelected : 0;
            if (!ImGui::BeginTabItem(tab.title, nullptr, flags)) continue;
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

void build() {
    ImVec2 whole = ImGui::GetIO().DisplaySize;
    side_width = std::clamp(side_width, 14.0f, 60.0f);
    bottom_height = std::clamp(bottom_height, 4.0f, 50.0f);
    ImVec2 room = {std::ceil(whole.x - std::min(em(side_width), whole.x * 0.7f)),
                   std::ceil(whole.y - std::min(em(bottom_height), whole.y * 0.7f))};
    world_panel(make_room(whole, room), picking);
    build_side({room.x, 0}, {whole.x - room.x, whole.y});
    build_bottom({0, room.y}, {room.x, whole.y - room.y});
}

void draw() {
    if (!is_open) return;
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

// A release goes where its press went. Function keys are the kernel's, or the game's.
bool keeps_key(const gr_tool_input &input) {
    bool &was_kept = kept[input.key];
    if (!input.down) return std::exchange(was_kept, false);
    bool is_function_key = input.key >= GR_KEY_F1 && input.key <= GR_KEY_F12;
    return was_kept = input.key >= GR_MOUSE_LEFT ? is_open && owns_pointer()
                      : is_function_key          ? input.key == GR_KEY_F1
                                                 : is_open && backend::wants_keys();
}

bool take_input(const gr_tool_input *input) {
    if (input->kind == GR_TOOL_INPUT_POINTER) pointer = input->at;
    bool taken = input->kind == GR_TOOL_INPUT_KEY    ? keeps_key(*input)
                 : input->kind == GR_TOOL_INPUT_TEXT ? is_open && backend::wants_keys()
                                                     : is_open && owns_pointer();
    if (input->kind == GR_TOOL_INPUT_KEY && input->key == GR_KEY_F1 && input->down) {
        asked_tab = shown_tab;
        set_open(!is_open);
    }
    if (!is_open) return taken;
    if (taken || input->kind != GR_TOOL_INPUT_KEY || input->key < GR_MOUSE_LEFT)
        backend::queue(*input);
    tell_kernel();
    return taken;
}

const char *show(const std::string &word) {
    for (const Tab &tab : tabs) {
        if (word != tab.word) continue;
        asked_tab = shown_tab = &tab;
        set_open(true);
        return nullptr;
    }
    return "the panels are events, plugins, profiler and console";
}

const char *run_command(int count, const char *const *words) {
    if (!gr_tool()) return "this run has no tools";
    std::string verb = count > 1 ? words[1] : "";
    for (char &c : verb) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (count == 2 && (verb == "on" || verb == "off")) {
        asked_tab = shown_tab;
        set_open(verb == "on");
        return nullptr;
    }
    if (count == 3 && verb == "show") return show(words[2]);
    if (count != 3 || verb != "select")
        return "write inspector on, inspector off, inspector select NAME or inspector show PANEL";
    gr_id found = subject_named(words[2]);
    if (gr_is_null(found)) return "no object or system has that name";
    select(found);
    set_open(true);
    return nullptr;
}

} // namespace

GR_TOOL("gr.inspector") {
    gr_on_tool(draw, take_input);
    gr_on_unload(backend::close);
    gr_register_tool_command("inspector", run_command);
}
