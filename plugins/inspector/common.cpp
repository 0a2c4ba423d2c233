#include "inspector.h"

#include <imgui_internal.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

gr_id subject_named(const std::string &word) {
    const std::string system = "system:";
    if (word == "scene") return gr_scene_id();
    if (word.starts_with("@")) return {std::strtoull(word.c_str() + 1, nullptr, 10)};
    if (word.starts_with(system)) return gr_system_id(word.c_str() + system.size());
    if (word.empty() || word.size() > GR_NAME_MAX) return gr_no_id();
    gr_id found = gr_find(word.c_str());
    return gr_is_null(found) ? gr_system_id(word.c_str()) : found;
}

std::string format(const char *pattern, ...) {
    va_list arguments, again;
    va_start(arguments, pattern);
    va_copy(again, arguments);
    std::string made(static_cast<size_t>(std::vsnprintf(nullptr, 0, pattern, arguments)), '\0');
    std::vsnprintf(made.data(), made.size() + 1, pattern, again);
    va_end(again);
    va_end(arguments);
    return made;
}

std::string in_quotes(const std::string &text) {
    std::string word = "\"";
    for (char c : text) {
        if (c == '"' || c == '\\') word += '\\';
        word += c;
    }
    return word + '"';
}

std::string word_for(gr_id id) { return "@" + std::to_string(id.bits); }

std::vector<gr_id> find_all(gr_filter filter) {
    std::vector<gr_id> all(static_cast<size_t>(gr_count(filter)) + 1);
    all.resize(static_cast<size_t>(gr_find_all(filter, all.data(), static_cast<int>(all.size()))));
    return all;
}

std::vector<gr_id> running_systems() {
    std::vector<gr_id> found;
    for (int i = 0; const char *name = gr_registered(GR_ROLE_SYSTEM, i); i++)
        if (gr_alive(gr_system_id(name))) found.push_back(gr_system_id(name));
    return found;
}

std::string counted(int count, const char *one, const char *several) {
    return format("%d %s", count, count == 1 ? one : several);
}

std::string group_label(int group) {
    return *gr_group_name(group) ? format("%d %s", group, gr_group_name(group))
                                 : std::to_string(group);
}

std::string label_of(const char *name, const char *type) {
    return !*name || strcmp(name, type) == 0 ? type : format("%s (%s)", name, type);
}

std::string label_of(gr_id id) {
    return label_of(gr_read(id) ? gr_name_of(id) : "", gr_variant_of(id));
}

bool holds(const char *text, const char *part) {
    return !*part || ImStristr(text, nullptr, part, nullptr);
}

void text(const std::string &words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(backend::shown(words.c_str()));
    ImGui::PopStyleColor();
}

void wrapped(const std::string &words, ImU32 color) {
    ImGui::PushTextWrapPos();
    text(words, color);
    ImGui::PopTextWrapPos();
}

void link(gr_id id, const std::string &words) {
    text(words, gr_alive(id) ? BLUE : FAINT);
    if (!ImGui::IsItemHovered()) return;
    ImVec2 end = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, BLUE);
    if (ImGui::IsMouseClicked(0)) select_only(id);
}

void hint(const char *words) {
    if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive())
        ImGui::SetTooltip("%s", backend::shown(words));
}
