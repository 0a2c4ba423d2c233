// The buttons and the keys for editing, and the list of edits that are not kept.
#include "arrange.h"
#include "camera.h"
#include "edits.h"
#include "jobs.h"
#include "keep.h"
#include "undo.h"

#include <algorithm>

namespace {

constexpr size_t WRAPPED_MAX =
    100; // edits. A longer list is clipped, which needs rows of one height

void keep() {
    job_add([] { job_run("inspector keep"); });
    show_panel("edits");
}

struct Shortcut {
    int key;
    bool with_ctrl;
    void (*act)();
};

constexpr Shortcut shortcuts[] = {
    {GR_KEY_Z, true, [] { (ImGui::GetIO().KeyShift ? redo : undo)(); }},
    {GR_KEY_Y, true, redo},
    {GR_KEY_S, true, keep},
    {GR_KEY_D, true, duplicate_selection},
    {GR_KEY_F, true, camera_go_to_selection},
    {GR_KEY_HOME, false, camera_release},
    {GR_KEY_DELETE, false, edit_delete}};

const Shortcut *shortcut_of(int key, bool ctrl) {
    for (const Shortcut &each : shortcuts)
        if (each.key == key && each.with_ctrl == ctrl) return &each;
    return nullptr;
}

bool button(const char *label, bool enabled, const char *explanation) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    hint(explanation);
    ImGui::SameLine();
    return pressed;
}

void build_step(const char *name, float *step, float most, const char *pattern,
                const char *explanation) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(2.3f));
    ImGui::DragFloat(name, step, 0.2f, 1, most, pattern, ImGuiSliderFlags_AlwaysClamp);
    hint(explanation);
}

int count_lost(bool only_worth_keeping) {
    const std::vector<Edit *> all = unkept_edits();
    return static_cast<int>(std::count_if(all.begin(), all.end(), [=](const Edit *edit) {
        return edit->is_lost && (!only_worth_keeping || is_worth_keeping(*edit));
    }));
}

std::string words_for(const Edit &edit, const Place &place) {
    if (place.home == Home::Type && is_pose(edit.slot))
        return format("In every %s, in %s", edit.subject->owner_type.c_str(), place.file.c_str());
    return place.home == Home::Map
               ? "This object, in " + place.file
               : format("%s%s, in %s", edit.subject->role == GR_ROLE_TYPE ? "Every " : "",
                        edit.subject->type.c_str(), place.file.c_str());
}

void build_place(Edit &edit) {
    const Place now = place_of(edit),
                both[] = {place_in(edit, Home::Map), place_in(edit, Home::Type)};
    const std::string words =
        now.home == Home::None ? "Cannot be kept: " + now.file : words_for(edit, now);
    const auto is_other = [&now](const Place &each) {
        return each.home != Home::None && each.home != now.home;
    };
    if (!is_other(both[0]) && !is_other(both[1])) {
        text(words, now.home == Home::None ? FAINT : INK);
        hint(words.c_str());
        return;
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo("##home", backend::shown(words.c_str()))) {
        hint(words.c_str());
        return;
    }
    for (const Place &each : both)
        if (each.home != Home::None &&
            ImGui::Selectable(backend::shown(words_for(edit, each).c_str()), each.home == now.home))
            edit.chosen = each.home;
    ImGui::EndCombo();
}

void build_edit(Edit &edit, bool wraps) {
    ImGui::TableNextRow();
    ImGui::PushID(&edit);
    ImGui::TableNextColumn();
    if (ImGui::Button("×")) edit_discard(&edit);
    hint("Discard");
    ImGui::TableNextColumn();
    ImGui::PushTextWrapPos(wraps ? 0.0f : -1.0f);
    ImGui::AlignTextToFramePadding();
    link(edit.subject->id, label_of(*edit.subject));
    ImGui::TableNextColumn();
    const std::string words = (edit.is_lost ? "Not in the game: " : "") + describe(edit);
    text(words, edit.is_lost ? RED : ORANGE);
    hint(words.c_str());
    ImGui::TableNextColumn();
    build_place(edit);
    ImGui::PopTextWrapPos();
    ImGui::PopID();
}

void build_list(const std::vector<Edit *> &all) {
    if (!ImGui::BeginTable("edits", 4, ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupColumn("discard", ImGuiTableColumnFlags_WidthFixed);
    for (float share : {2.5f, 3.5f, 5.0f})
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, share);
    if (all.size() <= WRAPPED_MAX) {
        for (Edit *edit : all) build_edit(*edit, true);
    } else {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(all.size()));
        while (clipper.Step())
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++)
                build_edit(*all[static_cast<size_t>(i)], false);
    }
    ImGui::EndTable();
}

void begin_notice(const char *name, ImVec2 at, ImVec2 pivot) {
    ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
}

std::string lost_words(int count) {
    return counted(count, "edit that is not kept has", "edits that are not kept have") +
           " left the game.";
}

} // namespace

bool is_shortcut(int key, bool ctrl) { return shortcut_of(key, ctrl); }

void take_shortcut() {
    const Shortcut *found = shortcut_of(backend::pressed(), ImGui::GetIO().KeyCtrl);
    if (found && !ImGui::IsAnyItemActive() && !backend::has_popup()) found->act();
}

void edit_bar() {
    if (button("Undo", can_undo(), "Ctrl+Z")) undo();
    if (button("Redo", can_redo(), "Ctrl+Y")) redo();
    const bool any = !unkept_edits().empty();
    ImGui::PushStyleColor(ImGuiCol_Text, any ? ORANGE : INK);
    if (button("Keep", any, "Writes your edits to the map and to the types' files (Ctrl+S)"))
        keep();
    ImGui::PopStyleColor();
    ImGui::Checkbox("Snap", &snap().on);
    hint("Moves by the grid, and turns by steps");
    build_step("##grid", &snap().grid, 4096, "%.0f", "The size of the grid, in pixels");
    build_step("##degrees", &snap().degrees, 180, "%.0f°", "The step of turning");
}

void edits_panel() {
    const std::vector<Edit *> all = unkept_edits();
    if (!all.empty()) {
        if (button(
                "Apply again", true,
                "Puts back the edits that have left the game,\nand accepts files that have changed meanwhile"))
            edit_apply_again();
        if (button("Discard all", true,
                   "Gives the game the values that it had. Undo brings the edits back"))
            edit_discard(nullptr);
    }
    const Outcome &outcome = keep_outcome();
    if (!outcome.words.empty())
        wrapped(outcome.words, outcome.failed ? RED : GREEN);
    else
        wrapped(all.empty() ? "What you change is listed here until you keep it."
                            : "Keep writes these:",
                FAINT);
    if (!all.empty()) build_list(all);
}

void picture_notices(View view) {
    const float left = view.corner.x + em(0.3f);
    if (camera_is_free()) {
        // The top is for the kernel's notices, such as a mistake in a type file.
        begin_notice(
            "camera",
            {view.corner.x + view.size.x - em(0.3f), view.corner.y + view.size.y - em(0.3f)},
            {1, 1});
        if (ImGui::Button("Game's camera")) camera_release();
        hint("Home");
        ImGui::SameLine();
        text(format("%.0f%%", camera_now().zoom * 100), FAINT);
        ImGui::End();
    }
    const int lost = count_lost(false);
    if (!lost) return;
    begin_notice("lost", {left, view.corner.y + view.size.y - em(1.8f)}, {0, 1});
    ImGui::AlignTextToFramePadding();
    text(lost_words(lost), RED);
    ImGui::SameLine();
    if (ImGui::Button("Show")) show_panel("edits");
    ImGui::End();
}

void notice_while_closed() {
    if (!count_lost(true)) return;
    backend::draw([] {
        begin_notice("lost", {em(0.3f), ImGui::GetIO().DisplaySize.y - em(3)}, {0, 1});
        text(lost_words(count_lost(true)) + " See Edits, under F1.", RED);
        ImGui::End();
    });
}
