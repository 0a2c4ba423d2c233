// The log of what has happened, and the matrix of groups.
#include "survey.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>
#include <utility>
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

constexpr int FOLDED_FROM = 5; // contacts in a row

/// A note, or some contacts in a row that are shown as one.
struct Line {
    int note, folds;
    uint64_t after; ///< the frame of the note before them
};

std::set<uint64_t> unfolded; // by the frame of the note before them

bool is_contact(const gr_tool_note &note) {
    return note.kind == GR_TOOL_NOTE_ENTER || note.kind == GR_TOOL_NOTE_EXIT;
}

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
    bool is_event = note.kind == GR_TOOL_NOTE_EVENT;
    if (is_event) {
        add_words(note.text, INK);
        add_words("from", FAINT);
    }
    add_party(note.subject, note.subject_name, note.subject_type, "the kernel");
    if (is_event || *note.other_type) {
        add_words(is_event ? "to" : is_contact(note) ? "and" : "by", FAINT);
        add_party(note.other, note.other_name, note.other_type, "no listener");
    }
    if (!is_event && !is_contact(note)) add_words(format("(%s)", note.text), FAINT);
}

void fold_contacts(std::vector<Line> &lines, size_t from, uint64_t after) {
    const int count = static_cast<int>(lines.size() - from);
    if (count < FOLDED_FROM) return;
    const Line heading = {lines.back().note, count, after};
    if (!unfolded.contains(after)) lines.resize(from);
    lines.insert(lines.begin() + static_cast<ptrdiff_t>(from), heading);
}

std::vector<Line> list_lines() {
    std::vector<Line> lines;
    size_t first_contact = 0;
    uint64_t after = 0;
    for (int i = 0; const gr_tool_note *note = gr_tool()->note(i); i++) {
        if (!passes(*note)) continue;
        if (!is_contact(*note)) {
            fold_contacts(lines, first_contact, std::exchange(after, note->frame));
            first_contact = lines.size() + 1;
        }
        lines.push_back({i, 0, 0});
    }
    fold_contacts(lines, first_contact, after);
    return lines;
}

void build_line(const Line &line) {
    const gr_tool_note &note = *gr_tool()->note(line.note);
    if (!line.folds) {
        build_note(note);
        return;
    }
    text(std::to_string(note.frame), FAINT);
    ImGui::SameLine(em(3.8f));
    text(format("%d contacts begin or end; click to %s them", line.folds,
                unfolded.contains(line.after) ? "hide" : "show"),
         ORANGE);
    if (ImGui::IsItemClicked() && !unfolded.erase(line.after)) unfolded.insert(line.after);
}

void build_log(float width) {
    const std::vector<Line> passing = list_lines();
    ImGui::BeginChild("log", {width, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(passing.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step())
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++)
            build_line(passing[static_cast<size_t>(i)]);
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

float width_of_names(const std::vector<int> &groups) {
    float width = 0;
    for (int group : groups)
        if (*gr_group_name(group))
            width = std::max(width, ImGui::CalcTextSize(backend::shown(gr_group_name(group))).x +
                                        em(0.3f));
    return width;
}

void build_matrix(const std::vector<int> &groups, float cell) {
    ImGui::BeginChild("matrix", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImDrawList &grid = *ImGui::GetWindowDrawList();
    ImVec2 corner = ImGui::GetCursorScreenPos();
    float side = cell * static_cast<float>(groups.size() + 1);
    ImGui::Dummy({side + width_of_names(groups), side});
    corner.x += width_of_names(groups);
    for (size_t row = 0; row < groups.size(); row++) {
        std::string number = std::to_string(groups[row]);
        float along = cell * static_cast<float>(row + 1);
        float inset = (cell - ImGui::CalcTextSize(number.c_str()).x) / 2;
        grid.AddText({corner.x + along + inset, corner.y}, FAINT, number.c_str());
        grid.AddText({corner.x + inset, corner.y + along}, FAINT, number.c_str());
        const char *name = gr_group_name(groups[row]);
        grid.AddText({corner.x - ImGui::CalcTextSize(name).x - em(0.1f), corner.y + along}, INK,
                     name);
        for (size_t column = 0; column < groups.size(); column++) {
            ImVec2 from = {corner.x + cell * static_cast<float>(column + 1), corner.y + along};
            ImVec2 to = {from.x + cell - 2, from.y + cell - 2};
            bool meet = gr_groups_checked(groups[row], groups[column]);
            grid.AddRectFilled(from, to, meet ? ORANGE : ImGui::GetColorU32(ImGuiCol_FrameBg));
            if (ImGui::IsMouseHoveringRect(from, to))
                hint(format("Groups %s and %s %scollide", group_label(groups[row]).c_str(),
                            group_label(groups[column]).c_str(), meet ? "" : "do not ")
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
    build_log(room - std::min(cell * static_cast<float>(groups.size() + 1) +
                                  width_of_names(groups) + em(1.5f),
                              room * 0.4f));
    ImGui::SameLine();
    build_matrix(groups, cell);
}
