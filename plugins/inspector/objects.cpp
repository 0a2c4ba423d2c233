// The tree of objects, by group and owner, or a flat list of those that a search finds.
#include "camera.h"
#include "edits.h"
#include "survey.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>
#include <vector>

namespace {

/// A heading, or what has an id.
struct Row {
    gr_id id;
    int depth;
    int heading; ///< a group, SYSTEMS, or NONE
    int count;   ///< of what lies under it; an object's is looked up when it is shown
};

constexpr int NONE = -1, SYSTEMS = GR_GROUP_COUNT, DEPTH_SHOWN_MAX = 12, CROWD = 200;

struct {
    std::vector<Row> rows;
    std::unordered_set<uint64_t> unfolded;
    signed char chosen[SYSTEMS + 1]; ///< for each heading: 1 for open, -1 for shut, 0 for neither
    char search[GR_NAME_MAX + 1];
    gr_id revealed;
    bool scrolls, toggled;
} tree;

bool is_unfolded(int heading, int count) {
    return tree.chosen[heading] ? tree.chosen[heading] > 0 : heading != SYSTEMS && count <= CROWD;
}

void add_with_owned(gr_id root) {
    std::vector<Row> waiting = {{root, 1, NONE, 0}};
    std::vector<gr_id> owned;
    while (!waiting.empty()) {
        Row next = tree.rows.emplace_back(waiting.back());
        waiting.pop_back();
        if (!tree.unfolded.contains(next.id.bits)) continue;
        owned.resize(static_cast<size_t>(gr_owned(next.id, nullptr, 0)));
        if (!owned.empty()) gr_owned(next.id, owned.data(), static_cast<int>(owned.size()));
        for (size_t i = owned.size(); i--;) waiting.push_back({owned[i], next.depth + 1, NONE, 0});
    }
}

void list_tree() {
    const std::vector<gr_id> running = running_systems();
    if (gr_alive(gr_scene_id())) tree.rows.push_back({gr_scene_id(), 0, NONE, 0});
    for (int i = 0; i <= SYSTEMS; i++) {
        const int heading = (i + SYSTEMS) % (SYSTEMS + 1);
        const std::vector<gr_id> &roots =
            heading == SYSTEMS ? running : survey_latest().roots[heading];
        const int count = static_cast<int>(roots.size());
        if (count) tree.rows.push_back({{}, 0, heading, count});
        if (!is_unfolded(heading, count)) continue;
        for (gr_id id : roots) {
            if (tree.unfolded.contains(id.bits))
                add_with_owned(id);
            else
                tree.rows.push_back({id, 1, NONE, 0});
        }
    }
}

void list_found() {
    for (gr_id id : running_systems())
        if (holds(gr_type_of(id), tree.search)) tree.rows.push_back({id, 0, NONE, 0});
    for (gr_id id : survey_latest().found) tree.rows.push_back({id, 0, NONE, 0});
}

void list_rows() {
    tree.rows.clear();
    (*tree.search ? list_found : list_tree)();
}

// Unfolds the way to a selection that was made elsewhere.
void reveal(gr_id id) {
    tree.revealed = id;
    tree.scrolls = true;
    survey_restart(tree.search);
    const gr_object *object = gr_read(id);
    for (; object && !is_root(*object) && gr_read(object->owner); object = gr_read(object->owner))
        tree.unfolded.insert(object->owner.bits);
    if (object) tree.chosen[object->group] = 1;
    if (!object && gr_alive(id) && !gr_same(id, gr_scene_id())) tree.chosen[SYSTEMS] = 1;
}

void toggle(const Row &row, bool was_open) {
    if (row.heading != NONE)
        tree.chosen[row.heading] = was_open ? -1 : 1;
    else if (!tree.unfolded.erase(row.id.bits))
        tree.unfolded.insert(row.id.bits);
    tree.toggled = true;
}

std::string heading_of(int heading) {
    if (heading == SYSTEMS) return "Systems";
    std::string words = format("Group %s%s", group_label(heading).c_str(),
                               gr_group_paused(heading) ? ", paused" : "");
    const double scale = gr_time_scale(heading);
    return scale == 1 ? words : words + format(", time scale %g", scale);
}

void draw_arrow(ImVec2 at, bool open) {
    ImVec2 middle = {at.x + em(0.4f), at.y + em(0.5f)};
    float r = em(0.25f);
    ImVec2 corners[] = {{middle.x - r, middle.y - r},
                        {middle.x + r, open ? middle.y - r : middle.y},
                        {open ? middle.x : middle.x - r, middle.y + r}};
    ImGui::GetWindowDrawList()->AddTriangleFilled(corners[0], corners[1], corners[2], FAINT);
}

void select_up_to(const Row &row) {
    const Row *from = &row, *to = &row;
    for (const Row &each : tree.rows)
        if (gr_same(each.id, selection())) (&each < &row ? from : to) = &each;
    for (const Row *each = from; each <= to; each++)
        if (gr_read(each->id)) select_too(each->id);
    select_too(row.id);
}

void click(const Row &row) {
    if (ImGui::GetIO().KeyShift)
        select_up_to(row);
    else
        (ImGui::GetIO().KeyCtrl ? select_or_drop : select_only)(row.id);
    tree.revealed = selection();
}

void build_row(const Row &row) {
    bool is_heading = row.heading != NONE;
    const gr_object *object = gr_read(row.id);
    int under = is_heading                                        ? row.count
                : object && !*tree.search && !is_backdrop(row.id) ? gr_owned(row.id, nullptr, 0)
                                                                  : 0;
    bool open =
        is_heading ? is_unfolded(row.heading, row.count) : tree.unfolded.contains(row.id.bits);
    ImVec2 at = ImGui::GetCursorScreenPos();
    at.x += em(0.9f) * static_cast<float>(std::min(row.depth, DEPTH_SHOWN_MAX));
    ImGui::PushID(is_heading ? row.heading
                             : SYSTEMS + 1 + static_cast<int>(row.id.bits % 0xfffffff));
    if (ImGui::Selectable("", !is_heading && is_selected(row.id))) {
        if (is_heading || (under && ImGui::GetMousePos().x < at.x + em(1)))
            toggle(row, open);
        else
            click(row);
    }
    if (object && ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0))
        camera_go_to_selection();
    ImGui::PopID();
    if (under) draw_arrow(at, open);
    ImGui::SameLine();
    ImGui::SetCursorScreenPos({at.x + em(1), at.y});
    if (is_heading) {
        text(heading_of(row.heading), FAINT);
    } else {
        const bool edited = is_unkept(row.id);
        bool active = gr_alive(row.id) && (!object || object->enabled);
        text(!*gr_type_of(row.id) ? (gr_is_away(row.id) ? "away" : "gone")
                                  : (gr_same(row.id, gr_scene_id()) ? "Scene " : "") +
                                        label_of(row.id) + (edited ? "*" : ""),
             edited   ? ORANGE
             : active ? INK
                      : FAINT);
    }
    if (!under) return;
    ImGui::SameLine();
    text(format("(%d)", under), FAINT);
}

void scroll_to_selection() {
    tree.scrolls = false;
    auto found = std::find_if(tree.rows.begin(), tree.rows.end(),
                              [](const Row &row) { return gr_same(row.id, selection()); });
    float y = static_cast<float>(found - tree.rows.begin()) * ImGui::GetTextLineHeightWithSpacing();
    float top = ImGui::GetScrollY(), height = ImGui::GetWindowHeight();
    if (found != tree.rows.end() && (y < top || y + em(1) > top + height))
        ImGui::SetScrollY(y - height / 2);
}

void build_creation() {
    if (ImGui::Button("Create")) ImGui::OpenPopup("types");
    hint("Creates an object in the middle of the picture");
    if (!ImGui::BeginPopup("types")) return;
    const gr_vec2 middle = camera_now().pos;
    for (int i = 0; const char *type = gr_registered(GR_ROLE_TYPE, i); i++) {
        if (std::string_view(type).starts_with("gr.")) continue; // Their plugins' calls make those.
        if (ImGui::Selectable(backend::shown(type)))
            edit_create(type, {std::round(middle.x), std::round(middle.y)});
        if (!*gr_base_of(type)) continue;
        ImGui::SameLine();
        text(format("a variant of %s", gr_base_of(type)), FAINT);
    }
    ImGui::EndPopup();
}

} // namespace

void objects_panel(float height) {
    build_creation();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const size_t count = survey_latest().count;
    std::string empty = format("Search %zu object%s", count, count == 1 ? "" : "s");
    if (ImGui::InputTextWithHint("##search", empty.c_str(), tree.search, sizeof tree.search))
        survey_restart(tree.search);
    if (!gr_same(tree.revealed, selection())) reveal(selection());
    const bool surveyed = survey_advance();
    if (std::exchange(tree.toggled, false) || surveyed) list_rows();

    edit_bar();
    ImGui::BeginChild("tree", {0, height - ImGui::GetFrameHeightWithSpacing()});
    if (tree.scrolls && surveyed) scroll_to_selection();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(tree.rows.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step())
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++)
            build_row(tree.rows[static_cast<size_t>(i)]);
    ImGui::EndChild();
}
