// The log of what has happened, and the matrix of groups.
#include "survey.h"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <vector>

namespace {

struct Kind {
    const char *verb;
    ImU32 color;
    unsigned want;
};

constexpr Kind kinds[] = {{"created", GREEN, GR_TOOL_WANT_CREATIONS}, // by gr_tool_note_kind
                          {"deleted", RED, GR_TOOL_WANT_DELETIONS},
                          {"enter", ORANGE, GR_TOOL_WANT_CONTACTS},
                          {"exit", FAINT, GR_TOOL_WANT_CONTACTS},
                          {"event", VIOLET, GR_TOOL_WANT_EVENTS}};

unsigned wanted =
    GR_TOOL_WANT_CREATIONS | GR_TOOL_WANT_DELETIONS | GR_TOOL_WANT_CONTACTS | GR_TOOL_WANT_EVENTS;
bool of_selection;
char filter[128] = "-gr.animation_end"; // Every lap of every clip sends it.
std::vector<std::string> terms = {filter};

bool passes(const gr_tool_note &note) {
    if (note.kind >= std::size(kinds) || !(wanted & kinds[note.kind].want)) return false;
    if (of_selection && !gr_same(note.subject, selection()) && !gr_same(note.other, selection()))
        return false;
    const char *parts[] = {note.text, note.subject_name, note.subject_type, note.other_name,
                           note.other_type};
    auto mentions = [&parts](const char *word) {
        return std::any_of(std::begin(parts), std::end(parts),
                           [word](const char *each) { return holds(each, word); });
    };
    return std::all_of(terms.begin(), terms.end(), [&mentions](const std::string &term) {
        return term[0] == '-' ? term.size() == 1 || !mentions(&term[1]) : mentions(term.c_str());
    });
}

void add_words(const std::string &words, ImU32 color) {
    ImGui::SameLine();
    text(words, color);
}

void add_party(gr_id id, const char *name, const char *type, const char *otherwise) {
    ImGui::SameLine();
    if (*type)
        link(id, label_of(name, type));
    else
        text(gr_is_null(id) ? otherwise : "one that is gone", FAINT);
}

void build_note(const gr_tool_note &note) {
    text(std::to_string(note.frame), FAINT);
    ImGui::SameLine(em(3.8f));
    text(kinds[note.kind].verb, kinds[note.kind].color);
    ImGui::SameLine(em(7.5f));
    ImGui::Dummy({0, 0});
    bool is_event = note.kind == GR_TOOL_NOTE_EVENT,
         is_contact = !is_event && note.kind >= GR_TOOL_NOTE_ENTER;
    if (is_event) {
        add_words(note.text, INK);
        add_words("from", FAINT);
    }
    add_party(note.subject, note.subject_name, note.subject_type, "the kernel");
    if (is_event || *note.other_type) {
        add_words(is_event ? "to" : is_contact ? "and" : "by", FAINT);
        add_party(note.other, note.other_name, note.other_type, "no listener");
    }
    if (!is_event && !is_contact) add_words(format("(%s)", note.text), FAINT);
}

void build_log(float width) {
    std::vector<int> passing;
    for (int i = 0; const gr_tool_note *note = gr_tool()->note(i); i++)
        if (passes(*note)) passing.push_back(i);
    ImGui::BeginChild("log", {width, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(passing.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step())
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++)
            build_note(*gr_tool()->note(passing[static_cast<size_t>(i)]));
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
}

std::vector<int> groups_in_use() {
    std::vector<int> used;
    for (int a = 0; a < GR_GROUP_COUNT; a++) {
        bool paired = false;
        for (int b = 0; b < GR_GROUP_COUNT; b++) paired |= gr_groups_checked(a, b);
        if (paired || survey_latest().groups & GR_GROUP(a)) used.push_back(a);
    }
    return used;
}

void build_matrix(const std::vector<int> &groups, float cell) {
    ImGui::BeginChild("matrix", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImDrawList &grid = *ImGui::GetWindowDrawList();
    ImVec2 corner = ImGui::GetCursorScreenPos();
    float side = cell * static_cast<float>(groups.size() + 1);
    ImGui::Dummy({side, side});
    for (size_t row = 0; row < groups.size(); row++) {
        std::string number = std::to_string(groups[row]);
        float along = cell * static_cast<float>(row + 1);
        float inset = (cell - ImGui::CalcTextSize(number.c_str()).x) / 2;
        grid.AddText({corner.x + along + inset, corner.y}, FAINT, number.c_str());
        grid.AddText({corner.x + inset, corner.y + along}, FAINT, number.c_str());
        for (size_t column = 0; column < groups.size(); column++) {
            ImVec2 from = {corner.x + cell * static_cast<float>(column + 1), corner.y + along};
            ImVec2 to = {from.x + cell - 2, from.y + cell - 2};
            bool meet = gr_groups_checked(groups[row], groups[column]);
            grid.AddRectFilled(from, to, meet ? ORANGE : ImGui::GetColorU32(ImGuiCol_FrameBg));
            if (ImGui::IsMouseHoveringRect(from, to))
                hint(format("Groups %d and %d %scollide", groups[row], groups[column],
                            meet ? "" : "do not ")
                         .c_str());
        }
    }
    ImGui::EndChild();
}

} // namespace

uint32_t events_wants() { return wanted; }

void events_panel() {
    auto offer = [](const char *label, unsigned want) {
        ImGui::CheckboxFlags(label, &wanted, want);
        ImGui::SameLine();
    };
    offer("Created", GR_TOOL_WANT_CREATIONS);
    offer("Deleted", GR_TOOL_WANT_DELETIONS);
    offer("Contacts", GR_TOOL_WANT_CONTACTS);
    offer("Events", GR_TOOL_WANT_EVENTS);
    ImGui::Checkbox("Of the selection", &of_selection);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputTextWithHint("##filter", "Words to show, or -words to hide", filter,
                                 sizeof filter)) {
        std::istringstream typed(filter);
        terms.assign(std::istream_iterator<std::string>(typed), {});
    }

    std::vector<int> groups = groups_in_use();
    float cell = em(1.2f), room = ImGui::GetContentRegionAvail().x;
    build_log(room -
              std::min(cell * static_cast<float>(groups.size() + 1) + em(1.5f), room * 0.4f));
    ImGui::SameLine();
    build_matrix(groups, cell);
}
